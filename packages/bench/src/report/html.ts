import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { isFaulty } from "../compare/rank.ts";
import type { Comparison } from "../compare/types.ts";
import { SCRIPT, STYLE } from "./page-assets.ts";
import {
  costAgainstTime,
  palette,
  solvedAgainstTime,
  timeAgainstSize,
  type Plot,
} from "./plots.ts";
import {
  faultLines,
  heading,
  inputTable,
  rowsByInput,
  separateSkipped,
  summaryTable,
  type Table,
} from "./tables.ts";

/** With more inputs than this, each starts folded unless it has a fault. */
const MOST_UNFOLDED = 6;

function escape(text: string): string {
  return text.replace(/[&<>"']/g, (letter) => `&#${letter.charCodeAt(0)};`);
}

function uplot(file: string): string {
  return readFileSync(createRequire(import.meta.url).resolve(`uplot/${file}`), "utf8");
}

function tableHtml({ header, numeric, lines }: Table): string {
  const cellsHtml = (tag: string, cells: string[]): string =>
    cells
      .map((cell, column) => {
        const span = column === cells.length - 1 ? header.length - column : 1;
        const attribute =
          span > 1 ? ` colspan="${span}"` : numeric.includes(column) ? ' class="number"' : "";
        return `<${tag}${attribute}>${escape(cell)}</${tag}>`;
      })
      .join("");
  const body = lines.map(({ cells, tone }) => `<tr class="${tone}">${cellsHtml("td", cells)}</tr>`);
  return `<div class="scroll"><table><thead><tr>${cellsHtml("th", header)}</tr></thead><tbody>\n${body.join("\n")}\n</tbody></table></div>`;
}

function plotHtml(plot: Plot | undefined): string {
  return plot
    ? `<figure data-plot="${escape(JSON.stringify(plot))}"><figcaption>${plot.title}</figcaption></figure>`
    : "";
}

function overview(comparison: Comparison): string {
  const summary = summaryTable(comparison);
  return [
    `<h2>Over ${summary.title}</h2>`,
    tableHtml(summary),
    plotHtml(solvedAgainstTime(comparison)),
    plotHtml(timeAgainstSize(comparison)),
    "<h2>Each input</h2>",
  ].join("\n");
}

/** One page that needs no other file and no network. */
export function toHtml(comparison: Comparison): string {
  const { shown, skipped } = separateSkipped(comparison);
  const groups = rowsByInput(shown);
  const colour = palette(comparison);
  const sections = groups.map(([input, rows]) => {
    const table = inputTable(input, rows);
    const open = groups.length <= MOST_UNFOLDED || rows.some(isFaulty) ? " open" : "";
    return `<details${open}><summary>${escape(table.title)}</summary>\n${tableHtml(table)}\n${plotHtml(costAgainstTime(rows, colour))}</details>`;
  });
  const faults = faultLines(comparison).map((line) => `<li>${escape(line)}</li>`);
  const title = escape(heading(comparison));
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>${title}</title>
<style>${uplot("dist/uPlot.min.css")}${STYLE}</style>
</head>
<body>
<h1>${title}</h1>
<p class="faint">${escape(comparison.machine)}</p>
${faults.length > 0 ? `<ul class="fault">${faults.join("")}</ul>` : ""}
${groups.length > 1 ? overview(comparison) : ""}
${sections.join("\n")}
${skipped.map((table) => `<h2>Skipped on every input</h2>${tableHtml(table)}`).join("")}
<script>/* uPlot: ${uplot("LICENSE")} */
${uplot("dist/uPlot.iife.min.js")}</script>
<script>${SCRIPT}</script>
</body>
</html>`;
}
