// The forms that give each vertex a line, with its name first.
import { InputError, type Reading } from "backtrail";
import { listed, numbered } from "../shared/reading.ts";
import { cellAt, cellError } from "../shared/table/cells.ts";
import { type GridRow, peek, rowError, rowsOf, SEPARATORS } from "../shared/table/grid.ts";
import { plural } from "../shared/text.ts";
import { linesOf, opening, quote } from "../shared/words.ts";
import { toInput, Vertices } from "./edge-list.ts";
import type { Edges } from "./edges.ts";
import type { ColoringInput } from "./input.ts";

const HEAD = /^\s*([^:,;\t{\s][^:,;\t{]*):(?!\S)/;
const PROBLEM_LINE = /^[ \t"]*p[ \t,;"]+(?:edges?|col)\b/im;
const NOBODY = /^\s*\(?(?:none|null|nil|n\/a|[-–—∅])\)?\s*$/i;
const NUMBER = /^\d{1,9}$/;

/** Lines such as `North: East, South`, or `undefined` for any other text. */
export function readAdjacencyList(
  quoted: string,
  edges: Edges,
  reading: Reading,
): ColoringInput | undefined {
  const top = opening(quoted).trim().split("\n");
  if (top.filter((content) => HEAD.test(content)).length <= top.length / 2) return undefined;
  const text = quoted.replaceAll('"', "");
  const heads = new Vertices();
  for (const { content, line } of linesOf(text)) {
    const head = HEAD.exec(content)?.[1].trim();
    if (!head) throw new InputError("expected a vertex, a colon and its neighbours", { line });
    heads.indexOf(head, line);
    reading.check();
  }
  const names = new Set(heads.labels as string[]);
  const areNumbers = [...names].every((name) => NUMBER.test(name));
  const vertices = new Vertices();
  const indexOf = (name: string, line: number): number => {
    if (!areNumbers || NUMBER.test(name)) return vertices.indexOf(areNumbers ? +name : name, line);
    throw new InputError(`the vertex ${quote(name)} is not a whole number, as the others are`, {
      line,
    });
  };
  const hasCommas = top.some((content) => /[,;]/.test(content));
  const hasSpaces = [...names].some((name) => name.includes(" "));
  const unlisted = new Map<string, number>();
  for (const { content, line } of linesOf(text)) {
    reading.check();
    const [whole, head] = HEAD.exec(content)!;
    const one = indexOf(head.trim(), line);
    if (NOBODY.test(content.slice(whole.length)) && !names.has(content.slice(whole.length).trim()))
      continue;
    for (const item of content.slice(whole.length).match(/[^,;\s[\]][^,;\t[\]]*/g) ?? []) {
      const words = item.trim().split(/\s+/);
      const isSeveral =
        areNumbers || !(hasCommas || hasSpaces) || words.every((word) => names.has(word));
      for (const name of isSeveral && !names.has(item.trim()) ? words : [item.trim()]) {
        if (!names.has(name)) unlisted.set(name, line);
        edges.add(one, indexOf(name, line), line, name);
      }
    }
  }
  // Only a list that gives each edge once can leave a vertex without a line.
  const isTwoWay = unlisted.size > 0 && edges.countDistinct(vertices.labels.length) < edges.length;
  const all = [...names, ...unlisted.keys()];
  const spellings = new Map(all.toReversed().map((name) => [name.toLowerCase(), name]));
  // A lost separator joins two names, or makes a number past all the others.
  const isSlip = (name: string): boolean =>
    areNumbers
      ? Number(name) > all.length
      : !/^(?!and$)[\p{L}\d](?:.*[\p{L}\p{M}\d)])?$/u.test(name) ||
        [name, ...name.split(" ")].some(
          (word) => (spellings.get(word.toLowerCase()) ?? name) !== name,
        );
  for (const [name, line] of unlisted) {
    if (!isTwoWay && !isSlip(name)) continue;
    throw new InputError(`${quote(name)} has no line: add one, or spell it as its line does`, {
      line,
    });
  }
  if (unlisted.size > 0)
    reading.notice(`found no line for the neighbours ${listed([...unlisted.keys()].map(quote))}`);
  return toInput(vertices.labels, undefined, edges, reading);
}

/** The names over a matrix's columns, if the next row starts with the first, and then has numbers. */
function namesIn({ cells }: GridRow, next: GridRow | undefined): string[] | undefined {
  const [first, ...rest] = next?.cells ?? [];
  const hasCorner = cells[0] !== first && !/^[\d.]+$/.test(cells[0]);
  const names = cells.slice(+hasCorner, cells.findLastIndex(Boolean) + 1);
  const isMatrix =
    names.length > 1 &&
    !/^[#%]/.test(cells[0]) &&
    names[0] === first &&
    (hasCorner || (rest.length === names.length && names.length > 2)) &&
    rest.every((cell) => /^[\d.]*$|^-$/.test(cell));
  return isMatrix ? names : undefined;
}

/** A matrix with the vertices' names above and beside it, or `undefined` for any other text. */
export function readLabelledMatrix(
  text: string,
  edges: Edges,
  reading: Reading,
): ColoringInput | undefined {
  if (PROBLEM_LINE.test(opening(text))) return undefined;
  for (const separator of SEPARATORS) {
    const top = peek({ text }, separator).slice(0, 10);
    const at = top.findIndex((row, index) => namesIn(row, top[index + 1]));
    if (at < 0) continue;
    const [header, ...rows] = rowsOf({ text }, separator, reading, top[at].number);
    const names = namesIn(header, rows[0]);
    if (!names) continue;
    const vertices = new Vertices();
    names.forEach((name, index) => {
      if (vertices.indexOf(name, header.number) !== index)
        throw rowError(header, ` has ${quote(name)} twice`);
    });
    rows.forEach((row, one) => {
      reading.check();
      const { cells, number } = row;
      if (cells[0] !== names[one]) {
        const wanted = one < names.length ? `start with ${quote(names[one])}` : "not be there";
        throw rowError(
          row,
          ` should ${wanted}: a matrix has a row for each column, in their order`,
        );
      }
      if (cells.length !== rows[0].cells.length || cells.length <= names.length)
        throw rowError(row, ` must have a name and ${plural(names.length, "cell")}`);
      cells.slice(1).forEach((cell, other) => {
        if (/^1(?:\.0+)?$/.test(cell) && other < names.length)
          edges.add(one, other, number, cells[0]);
        else if (!/^(?:0(?:\.0+)?|-|)$/.test(cell))
          throw cellError(cellAt(row, other + 1)!, "must be 0 or 1, under a vertex's name");
      });
    });
    if (rows.length < names.length)
      throw rowError(rows.at(-1)!, ` is the last, but ${quote(names[rows.length])} has none`);
    const titles = top.slice(0, at).map(({ number }) => number);
    if (at > 0) reading.notice(`passed over ${numbered("row", titles)}`);
    reading.notice("took this for an adjacency matrix");
    return toInput(names, undefined, edges, reading);
  }
  return undefined;
}
