import { type FlagValues, InputError } from "backtrail";
import { readInteger } from "../shared/numbers.ts";
import { grouped, plural } from "../shared/text.ts";
import { quote } from "../shared/words.ts";
import { type ColoringInput, MOST_EDGES, MOST_VERTICES } from "./input.ts";

interface Header {
  vertices: number;
  edges: number;
  line: number;
}

/** DIMACS: `c` comments, one `p edge VERTICES EDGES`, then `e u v` for each edge. */
export function readDimacs(text: string, flags: FlagValues = {}): ColoringInput {
  let header: Header | undefined;
  let lastLine = 1;
  const listed: [number, number][] = [];
  // A file may have millions of lines, so words are not kept with their places.
  for (const [index, content] of text.split("\n").entries()) {
    const fields = content.replace(/\s[#%].*/, "").match(/[^\s,;"]+/g);
    // An `n` line weighs a vertex, which plays no part in coloring.
    if (fields === null || /^(?:[c#%]|n$)/i.test(fields[0])) continue;
    const line = (lastLine = index + 1);
    const kind = fields[0].toLowerCase();
    if (kind === "p") {
      if (header) throw new InputError(`line ${header.line} is a "p" line already`, { line });
      header = readHeader(fields, line);
    } else if (kind !== "e") {
      throw new InputError(`a line starts with c, p or e, not ${quote(fields[0])}`, { line });
    } else if (header === undefined) {
      throw new InputError('an edge comes before the line "p edge VERTICES EDGES"', { line });
    } else {
      if (listed.length === 2 * header.edges) throw tooMany(header, line);
      listed.push(readEdge(fields, line, header.vertices, flags.ignoreLoops === true));
    }
  }
  if (!header)
    throw new InputError('the line "p edge VERTICES EDGES" is missing', { line: lastLine });
  checkCount(listed, header, lastLine);

  const graph = {
    vertices: header.vertices,
    edges: listed.filter(([one, other]) => one !== other),
  };
  if (typeof flags.colors !== "string") return graph;
  return { ...graph, colors: readInteger({ text: flags.colors }, "--colors", { min: 1 }) };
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

function readEdge(fields: string[], line: number, max: number, loops: boolean): [number, number] {
  if (fields.length !== 3) {
    throw new InputError(`an edge needs 2 vertices, but this has ${fields.length - 1}`, { line });
  }
  const one = readInteger({ text: fields[1], line }, "a vertex", { min: 1, max });
  const other = readInteger({ text: fields[2], line }, "a vertex", { min: 1, max });
  if (one !== other || loops) return [one, other];
  throw new InputError(
    `vertex ${one} is joined to itself, so no coloring exists; --ignore-loops skips such edges`,
    { line },
  );
}

/** Files that list each edge both ways round count it either once or twice. */
function checkCount(listed: [number, number][], header: Header, line: number): void {
  if (listed.length === header.edges) return;
  if (listed.length < header.edges) {
    const promised = `${plural(header.edges, "edge")} that line ${header.line} announces`;
    throw new InputError(`the input ends after ${grouped(listed.length)} of the ${promised}`, {
      line,
    });
  }
  const distinct = new Set(
    listed.map((ends) => Math.min(...ends) * MOST_VERTICES + Math.max(...ends)),
  );
  if (distinct.size !== header.edges) throw tooMany(header, line);
}

function tooMany(header: Header, line: number): InputError {
  const promised = `${grouped(header.edges)} that line ${header.line} announces`;
  return new InputError(`there are more edges than the ${promised}`, { line });
}
