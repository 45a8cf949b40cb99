import { show } from "../support/show.ts";
import type { Trace } from "./contract.ts";

export type State = Record<string, unknown>;

/** Costs and bounds are signed throughout, so that less is better. */
export interface Edge {
  from: Node;
  /** The move's place among those offered. */
  index: number;
  cost: number;
  to: Node;
}

/** One whole state. */
export interface Node {
  state: State;
  /** The last step of the way by which it was first reached. */
  arrival: Edge | undefined;
  isGoal: boolean;
  /** At a goal: the final cost or the score. */
  final: number;
  bound: number | undefined;
  /** The digest of what a `key` function gave. */
  key: number | undefined;
  moves: unknown[];
  /** The digest of each move as it was offered. */
  offered: number[];
  /** There were more moves than were kept. */
  hasMore: boolean;
  /** A move from here, in the puzzle's words. */
  name: ((move: unknown, state: State) => string) | undefined;
  /** By move, once it has been tried. */
  edges: (Edge | "dead end" | undefined)[];
}

const MOST_MOVES_SHOWN = 40;
const ROUNDING = 1e-9;

export function edgesOf(node: Node): Edge[] {
  return node.edges.filter((edge) => typeof edge === "object");
}

export function moveOf({ from, index }: Edge): unknown {
  return from.moves[index];
}

export function pathTo(node: Node, last = (each: Node): Edge | undefined => each.arrival): Edge[] {
  const path: Edge[] = [];
  for (let edge = last(node); edge !== undefined; edge = last(edge.from)) path.push(edge);
  return path.reverse();
}

function showMove(edge: Edge): string {
  const { name, state } = edge.from;
  try {
    // Quoted, since the words may hold the commas that part the moves.
    if (name) return `"${name(moveOf(edge), state)}"`;
  } catch {
    // The law of examples reports that.
  }
  return show(moveOf(edge), 1);
}

export function showMoves(path: Edge[]): string[] {
  const shown = path.map(showMove);
  const hidden = shown.length - MOST_MOVES_SHOWN;
  return hidden > 1 ? shown.toSpliced(MOST_MOVES_SHOWN / 2, hidden, `… ${hidden} more`) : shown;
}

export function traceOf(node: Node, path = pathTo(node)): Trace {
  return { moves: showMoves(path), state: show(node.state) };
}

/** More, and not by rounding alone. */
export function exceeds(left: number, right: number): boolean {
  const isExact = [left, right].every((side) => Number.isInteger(side) || !Number.isFinite(side));
  return left - right > (isExact ? 0 : ROUNDING * Math.max(1, Math.abs(right)));
}

export function differs(left: number, right: number): boolean {
  return exceeds(left, right) || exceeds(right, left);
}
