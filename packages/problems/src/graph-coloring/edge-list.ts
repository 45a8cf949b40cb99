import { InputError, type Reading } from "backtrail";
import { parseNumber } from "../shared/numbers.ts";
import { Headings } from "../shared/table/header.ts";
import type { Layout } from "../shared/table/layout.ts";
import { Table } from "../shared/table/table.ts";
import { grouped, plural } from "../shared/text.ts";
import { quote } from "../shared/words.ts";
import type { Edges, Lines } from "./edges.ts";
import { type ColoringInput, MOST_VERTICES } from "./input.ts";

const EDGES: Layout<"source" | "target"> = {
  roles: {
    source: { headings: ["source|src|from|(?:node|vertex|id) ?1|(?:node|vertex) a"] },
    target: { headings: ["target|dst|dest|to|(?:node|vertex|id) ?2|(?:node|vertex) b"] },
  },
  required: ["source", "target"],
  thing: "edge",
  mostRows: 1_000_000,
  units: "id|node",
};
/** What else stands around the ends of an edge, as in `(1, 2)`, `1-2` and `a -> b`. */
const JOINT = /[()[\]]|^--?>?$|(?<=^\d+)-(?=\d+$)|^\{\}$/;
const WHOLE = /^\d{1,9}(?:\.0*)?$/;
const TOO_MANY = `there can be at most ${grouped(MOST_VERTICES)} vertices`;

interface Line {
  line: number;
  fields: string[];
}

/** Numbers the vertices as they appear. A vertex is a whole number, or else a name. */
export class Vertices {
  readonly labels: (number | string)[] = [];
  readonly #small = new Int32Array(MOST_VERTICES + 1).fill(-1);
  readonly #others = new Map<number | string, number>();

  indexOf(label: number | string, line: number): number {
    const isSmall = typeof label === "number" && label <= MOST_VERTICES;
    const known = isSmall ? this.#small[label] : (this.#others.get(label) ?? -1);
    if (known >= 0) return known;
    if (this.labels.length === MOST_VERTICES) throw new InputError(TOO_MANY, { line });
    if (isSmall) this.#small[label] = this.labels.length;
    else this.#others.set(label, this.labels.length);
    return this.labels.push(label) - 1;
  }
}

/** A table under a header such as `source,target`, or `undefined` for any other text. */
export function readEdgeTable(
  text: string,
  edges: Edges,
  reading: Reading,
): ColoringInput | undefined {
  const headings = new Headings(EDGES, new Map());
  const header = headings.find({ text });
  // Lists of pairs often name their columns in a comment.
  if (!header || /^[#%]./.test(header.row.cells.join(" "))) return undefined;
  const table = new Table({ text }, header, headings, reading);
  const pairs = table.rows.map((row) =>
    headings.roles.map((role) => table.required(row, role).text),
  );
  const numberOf = (label: string): number => parseNumber(label.normalize("NFKC")) ?? NaN;
  const areNumbers = pairs.every((pair) =>
    pair.every((label) => WHOLE.test(String(numberOf(label)))),
  );
  const vertices = new Vertices();
  pairs.forEach((pair, index) => {
    table.check();
    const line = table.rows[index].number;
    const [one, other] = pair.map((label) =>
      vertices.indexOf(areNumbers ? numberOf(label) : label, line),
    );
    edges.add(one, other, line, pair[0]);
  });
  return toInput(vertices.labels, undefined, edges, reading);
}

/** Two vertices a line, perhaps with a weight, and perhaps under their counts. */
export function readEdgeList(lines: Lines, edges: Edges, reading: Reading): ColoringInput {
  const current = (): Line => ({
    line: lines.line,
    fields: lines.fields?.flatMap((text) => text.split(JOINT)).filter(Boolean) ?? [
      String(lines.one),
      String(lines.other),
    ],
  });
  const vertices = new Vertices();
  let width = 0;
  let areNumbers: boolean | undefined;
  function add({ line, fields }: Line): void {
    width ||= fields.length === 3 && parseNumber(fields[2]) !== undefined ? 3 : 2;
    if (fields.length !== width) {
      const wanted =
        width === 3
          ? "2 vertices and a weight, as above"
          : '2 vertices, or DIMACS lines under "p edge VERTICES EDGES"';
      throw new InputError(`expected ${wanted}, but found ${plural(fields.length, "word")}`, {
        line,
      });
    }
    const [one, other] = fields.slice(0, 2).map((text) => {
      const isNumber = WHOLE.test(text);
      areNumbers ??= isNumber;
      if (areNumbers === isNumber && (isNumber || /^\p{L}/u.test(text)))
        return isNumber ? Number(text) : text;
      if (areNumbers)
        throw new InputError(`the vertex ${quote(text)} is not a whole number, as the others are`, {
          line,
        });
      if (!isNumber)
        throw new InputError(
          `${quote(text)} is not a vertex: expected two a line, as numbers or names`,
          { line },
        );
      const fix = 'head the columns "source" and "target", or put # before a title';
      throw new InputError(`the vertex ${quote(text)} is not a name, as the first is: ${fix}`, {
        line,
      });
    });
    edges.add(vertices.indexOf(one, line), vertices.indexOf(other, line), line, one);
    // Any two words look like an edge, but a graph does not say the same over and over.
    if (edges.length <= (areNumbers ? 100 : 1) * (1000 + 2 * vertices.labels.length ** 2)) return;
    throw new InputError("these lines repeat too much to be the edges of a graph", { line });
  }

  if (!lines.next())
    throw new InputError('there are no edges, and the line "p edge VERTICES EDGES" is missing', {
      line: 1,
    });
  // What the first line is shows only once the others are counted.
  const first = current();
  const isNumeric = first.fields.every((text) => WHOLE.test(text));
  if (!isNumeric || first.fields.length > 3) add(first);
  else areNumbers = true;
  while (lines.next()) {
    const { line, one, other } = lines;
    if (lines.fields || width !== 2 || !areNumbers) add(current());
    else edges.add(vertices.indexOf(one, line), vertices.indexOf(other, line), line, one);
  }
  const count = isNumeric ? countIn(first, edges.length, vertices.labels) : undefined;
  if (count !== undefined) {
    const counted = first.fields.length > 1 ? "vertices and of edges" : "vertices";
    reading.notice(`took this line for the number of ${counted}, and not for an edge`, first);
  } else if (isNumeric) add(first);
  if (width === 3) reading.notice("passed over the third number of each line, as an edge's weight");
  return toInput(vertices.labels, count, edges, reading);
}

/** The number of vertices, if the line is `VERTICES`, `VERTICES EDGES` or Matrix Market's sizes. */
function countIn(
  { fields, line }: Line,
  listed: number,
  labels: Vertices["labels"],
): number | undefined {
  const numbers = fields.map(Number);
  const [count, last] = [numbers[0], numbers.at(-1)!];
  const highest = Math.max(-1, ...(labels as number[])) + (labels.includes(0) ? 1 : 0);
  if (numbers.length === 3 && numbers[1] !== count) return undefined;
  if (numbers.length > 1 && highest > count) return undefined;
  if (numbers.length === 1 ? highest <= count : last === listed) {
    if (count > MOST_VERTICES) throw new InputError(TOO_MANY, { line });
    return count;
  }
  if (numbers.length === 1)
    throw new InputError(`this announces ${plural(count, "vertex", "vertices")}, but more follow`, {
      line,
    });
  // Its second number is no vertex of any other edge, nor the next one.
  if (last <= Math.max(count, highest) + 1 || numbers.length === 3) return undefined;
  const cause = `this reads as the numbers of vertices and edges, but ${grouped(listed)} edges follow`;
  throw new InputError(`${cause}; if it is an edge, move it down`, { line });
}

export function toInput(
  labels: Vertices["labels"],
  count: number | undefined,
  edges: Edges,
  reading: Reading,
): ColoringInput {
  const numbers = labels.filter((label) => typeof label === "number");
  const shift = numbers.includes(0) ? 1 : 0;
  const vertices = count ?? Math.max(0, ...numbers) + shift;
  if (numbers.length < labels.length || vertices > MOST_VERTICES) {
    const names = numbers.length > 0 ? numbers.toSorted((a, b) => a - b) : labels;
    const places = new Map(names.map((name, index) => [name, index + 1]));
    const vertexOf = labels.map((label) => places.get(label)!);
    return {
      vertices: names.length,
      edges: edges.toPairs((index) => vertexOf[index]),
      names: names.map(String),
    };
  }
  if (count === undefined && vertices > labels.length) {
    reading.notice(
      `took the ${grouped(vertices - labels.length)} lower numbers that no edge has for vertices too`,
    );
  }
  const graph = { vertices, edges: edges.toPairs((index) => numbers[index] + shift) };
  if (shift === 0) return graph;
  reading.notice("the vertices are numbered from 0, so a list of colors starts with vertex 0");
  return { ...graph, names: Array.from({ length: vertices }, (_, vertex) => String(vertex)) };
}
