import type { TileGraph } from "./tiles.ts";

export const NONE = -1;

// Scratch space, used and left within one call. Marks only rise, so they never need clearing.
let marks = new Float64Array(64);
let queue = new Int32Array(64);
let lastMark = 0;

/**
 * The turn at `vertex` that would leave other tiles of that vertex out of reach, or `NONE`.
 * While the remaining tiles form a chain from here, there is at most one.
 */
export function strandingTurn(vertex: number, left: Int32Array, graph: TileGraph): number {
  const { from, turnsAt } = graph;
  if (marks.length < turnsAt.length) {
    marks = new Float64Array(turnsAt.length);
    queue = new Int32Array(turnsAt.length);
  }
  const firstMark = lastMark + 1;
  let halves = 0;
  for (const turn of turnsAt[vertex]) {
    if (left[turn >> 1] === 0) continue;
    const neighbour = from[turn ^ 1];
    halves += left[turn >> 1] * (neighbour === vertex ? 2 : 1);
    marks[neighbour] = ++lastMark;
  }
  // With an even number of halves the chain must come back here, and so crosses no bridge.
  if (halves === 1 || halves % 2 === 0) return NONE;
  for (const turn of turnsAt[vertex]) {
    const neighbour = from[turn ^ 1];
    if (left[turn >> 1] !== 1 || neighbour === vertex) continue;
    if (!meetsAnother(neighbour, vertex, firstMark, left, graph)) return turn;
  }
  return NONE;
}

/** Spreads a neighbour's mark, around `vertex`, until it meets the mark of another neighbour. */
function meetsAnother(
  neighbour: number,
  vertex: number,
  firstMark: number,
  left: Int32Array,
  { from, turnsAt }: TileGraph,
): boolean {
  const mark = marks[neighbour];
  queue[0] = neighbour;
  for (let head = 0, tail = 1; head < tail; head++) {
    for (const turn of turnsAt[queue[head]]) {
      const next = from[turn ^ 1];
      if (left[turn >> 1] === 0 || next === vertex || marks[next] === mark) continue;
      if (marks[next] >= firstMark) return true;
      marks[next] = mark;
      queue[tail++] = next;
    }
  }
  return false;
}
