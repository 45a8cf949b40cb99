import type { RunResult } from "backtrail";
import { oneLine, table } from "../../shared/text.ts";
import type { Order, Plan } from "../order.ts";
import { formatDimension } from "./format.ts";
import { type Pattern, runsOf, settings, summarize } from "./summary.ts";

/** Longer lists of cuts go on in the next line. */
const CUTS_WIDTH = 56;

export function text(plans: Plan[], order: Order, result?: RunResult): string {
  return plans.map((plan) => planText(plan, order, result)).join("\n\n");
}

function planText(plan: Plan, order: Order, result?: RunResult): string {
  const { patterns, totals } = summarize(order, plan, result);
  const rows = patterns.flatMap((pattern) => patternRows(pattern, order));
  const cuts = table([["#", "Bars", "Cuts from each bar", "Offcut", ""], ...rows], "rllrl");
  return [settings(order), rows.length > 0 && cuts, table(totals)].filter(Boolean).join("\n\n");
}

function patternRows(pattern: Pattern, { unit }: Order): string[][] {
  const { number, count, stock, material, owned, offcut, fate = "" } = pattern;
  const lines: string[] = [];
  for (const { copies, length, label } of runsOf(pattern.cuts)) {
    const cut = `${copies} × ${formatDimension(length, unit)}${label ? ` (${oneLine(label)})` : ""}`;
    const last = lines.pop();
    if (last === undefined) lines.push(cut);
    else if (last.length + cut.length < CUTS_WIDTH) lines.push(`${last}, ${cut}`);
    else lines.push(`${last},`, cut);
  }
  const bars = [count, "×", formatDimension(stock, unit), material, owned && "(owned)"];
  return lines.map((line, index) =>
    index > 0
      ? ["", "", line]
      : [
          `${number}`,
          oneLine(bars.filter(Boolean).join(" ")),
          line,
          formatDimension(offcut, unit),
          fate,
        ],
  );
}
