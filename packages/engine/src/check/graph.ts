import { show } from "../support/show.ts";
import type { Trace } from "./contract.ts";
import type { Position, World } from "./world.ts";

export type State = Record<string, unknown>;

/** Costs and bounds are signed throughout, so that less is better. */
export interface Edge {
  from: Node;
  /** The move's place among those offered. */
  index: number;
  cost: number;
  to: Node;
}

export interface Node extends Position {
  world: World;
  /** The last step of the way by which it was first reached. */
  arrival: Edge | undefined;
  isGoal: boolean;
  /** At a goal: the final cost or the score. */
  final: number;
  bound: number | undefined;
  /** The digest of the key, and the values of the fields that `dominance` names. */
  key: number;
  ranks: unknown[];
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

/** Loads the node. The state and the node's moves read truly until another is loaded. */
export function stateOf(node: Node): State {
  return node.world.enter(node) as State;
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
  const { name } = edge.from;
  const state = stateOf(edge.from);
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
  return { moves: showMoves(path), state: show(stateOf(node)) };
}

/** More, and not by rounding alone. */
export function exceeds(left: number, right: number): boolean {
  const isExact = [left, right].every((side) => Number.isInteger(side) || !Number.isFinite(side));
  return left - right > (isExact ? 0 : ROUNDING * Math.max(1, Math.abs(right)));
}

export function differs(left: number, right: number): boolean {
  return exceeds(left, right) || exceeds(right, left);
}
