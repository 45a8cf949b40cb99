import { InputError, type Reading } from "backtrail";
import { readInteger } from "../shared/numbers.ts";
import { numbered } from "../shared/reading.ts";
import { grouped, plural } from "../shared/text.ts";
import { quote } from "../shared/words.ts";
import type { Edges, Lines } from "./edges.ts";
import { type ColoringInput, MOST_EDGES, MOST_VERTICES } from "./input.ts";

interface Header {
  vertices: number;
  edges: number;
  line: number;
}

/** `c` comments, one `p edge VERTICES EDGES`, then `e u v` for each edge. */
export function readDimacs(lines: Lines, edges: Edges, reading: Reading): ColoringInput {
  let header: Header | undefined;
  const weights: number[] = [];
  while (lines.next()) {
    const { fields, line } = lines;
    const kind = fields ? fields[0].toLowerCase() : "e";
    if (kind === "e") {
      if (header) addEdge(lines, edges, header);
      else throw new InputError('an edge comes before the line "p edge VERTICES EDGES"', { line });
    } else if (kind === "p") {
      if (header) throw new InputError(`line ${header.line} is a "p" line already`, { line });
      header = readHeader(fields!, line);
    } else if (kind !== "n") {
      throw new InputError(`a line starts with c, p or e, not ${quote(fields![0])}`, { line });
    } else if (weights.push(line) > 2 * MOST_VERTICES) {
      throw new InputError('there are more "n" lines than there can be vertices', { line });
    }
  }
  const line = Math.max(1, lines.line);
  if (!header) throw new InputError('the line "p edge VERTICES EDGES" is missing', { line });
  checkCount(edges, header, line, reading);
  if (weights.length > 0) {
    reading.notice(`passed over ${numbered("line", weights)}: a vertex's weight plays no part`);
  }
  return { vertices: header.vertices, edges: edges.toPairs() };
}

function readHeader(fields: string[], line: number): Header {
  if (fields.length !== 4 || !/^(?:edges?|col)$/i.test(fields[1])) {
    throw new InputError('expected "p edge VERTICES EDGES"', { line });
  }
  const read = (text: string, what: string, max: number): number =>
    readInteger({ text, line }, `the number of ${what}`, { min: 0, max });
  return {
    vertices: read(fields[2], "vertices", MOST_VERTICES),
    edges: read(fields[3], "edges", MOST_EDGES),
    line,
  };
}

function addEdge({ fields, line, one, other }: Lines, edges: Edges, header: Header): void {
  const max = header.vertices;
  if (edges.length === 2 * header.edges) throw tooMany(header, line);
  if (!fields && Math.min(one, other) >= 1 && Math.max(one, other) <= max)
    return edges.add(one, other, line);
  const ends = fields?.slice(1) ?? [String(one), String(other)];
  if (ends.length !== 2) {
    throw new InputError(`an edge needs 2 vertices, but this has ${ends.length}`, { line });
  }
  const [from, to] = ends.map((text) => readInteger({ text, line }, "a vertex", { min: 1, max }));
  edges.add(from, to, line);
}

/** Files list each edge once or both ways round, and count it once or twice. */
function checkCount(edges: Edges, header: Header, line: number, reading: Reading): void {
  if (edges.length === header.edges) return;
  const distinct = edges.countDistinct(header.vertices);
  if (edges.length > header.edges) {
    if (distinct !== header.edges) throw tooMany(header, line);
    return;
  }
  const promised = `${plural(header.edges, "edge")} that line ${header.line} announces`;
  if (
    2 * edges.length !== header.edges ||
    distinct !== edges.length ||
    !edges.has(header.vertices)
  ) {
    throw new InputError(`the input ends after ${grouped(edges.length)} of the ${promised}`, {
      line,
    });
  }
  reading.notice(
    `found just half of the ${promised}, and took it to count each both ways; if it does not, the file is cut short`,
  );
}

function tooMany(header: Header, line: number): InputError {
  const promised = `${grouped(header.edges)} that line ${header.line} announces`;
  return new InputError(`there are more edges than the ${promised}`, { line });
}

/**
 * Binary DIMACS as text. It has the length of its preamble in a line, the preamble, and then the
 * lower triangle of the adjacency matrix: a row in whole bytes, with the highest bit first.
 */
export function decodeBinary(bytes: Uint8Array): string | undefined {
  const decoder = new TextDecoder();
  const [first, length] =
    /^(\d{1,6})\r?\n(?=[cp]\s)/.exec(decoder.decode(bytes.subarray(0, 12))) ?? [];
  if (first === undefined) return undefined;
  let at = first.length + Number(length);
  const preamble = decoder.decode(bytes.subarray(first.length, at));
  const vertices = Number(/^p\s+\w+\s+(\d+)/m.exec(preamble)?.[1] ?? NaN);
  if (Number.isNaN(vertices)) return undefined;
  const rows = [preamble.trimEnd()];
  for (
    let row = 0, edges = 0;
    row < vertices && vertices <= MOST_VERTICES;
    at += (row++ >> 3) + 1
  ) {
    if (at + (row >> 3) >= bytes.length) {
      throw new InputError(`this binary DIMACS file ends after ${row} of its ${vertices} rows`);
    }
    const lines: string[] = [];
    for (let column = 0; column <= row; column++) {
      if (bytes[at + (column >> 3)] & (0x80 >> (column & 7)))
        lines.push(`e ${row + 1} ${column + 1}`);
    }
    if ((edges += lines.length) > MOST_EDGES) {
      throw new InputError(`there can be at most ${grouped(MOST_EDGES)} edges`);
    }
    if (lines.length > 0) rows.push(lines.join("\n"));
  }
  if (at >= bytes.length || vertices > MOST_VERTICES) return rows.join("\n");
  throw new InputError(`this binary DIMACS file goes on after its ${vertices} rows`);
}
