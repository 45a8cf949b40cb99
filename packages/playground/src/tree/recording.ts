import type { NodeOutcome, TraceNode } from "#engine";
import { changesBetween, show, weigh } from "./snapshot.ts";

export const MOST_NODES = 100_000;
/** Characters of changes and keys, plus the values held along the path. */
const MOST_WEIGHT = 60_000_000;
/** Writing out the key of a larger state at every node would take longer than the search. */
const HEAVIEST_KEY = 400;

/** A run's nodes in the order that the engine visited them, one array a property. */
export interface Recording {
  depth: number[];
  outcome: NodeOutcome[];
  move: string[];
  /** JSON of what the move changed. At a root that is the whole state. */
  changes: string[];
  cost: number[];
  /** NaN where there is none. */
  bound: number[];
  /** The first node of this pass with the same key, or -1. */
  twin: number[];
  /** Whether the run went on past what a recording holds. */
  cutOff: boolean;
}

type Fields = TraceNode["state"];

/** `keyFields` are those on which the future depends. Default: all. */
export function createRecorder(keyFields?: readonly string[]): {
  recording: Recording;
  record(node: TraceNode): void;
} {
  const recording: Recording = {
    depth: [],
    outcome: [],
    move: [],
    changes: [],
    cost: [],
    bound: [],
    twin: [],
    cutOff: false,
  };
  const path: Fields[] = [];
  const firstByKey = new Map<string, number>();
  let written = 0;

  function twinOf(state: Fields): number {
    const fields = keyFields ?? Object.keys(state);
    const part = Object.fromEntries(fields.map((field) => [field, state[field]]));
    if (weigh(part) > HEAVIEST_KEY) return -1;
    const key = show(Object.values(part));
    const first = firstByKey.get(key);
    if (first !== undefined) return first;
    // Keys are a nicety, so they may never be what cuts a recording short.
    if (written < MOST_WEIGHT / 2) {
      firstByKey.set(key, recording.twin.length);
      written += key.length;
    }
    return -1;
  }

  function record({ depth, move, outcome, cost, bound, state }: TraceNode): void {
    recording.cutOff ||=
      recording.depth.length === MOST_NODES || written + depth * weigh(state) > MOST_WEIGHT;
    if (recording.cutOff) return;
    if (depth === 0) firstByKey.clear();
    const changes = JSON.stringify(changesBetween(path[depth - 1], state));
    const shownMove = depth === 0 ? "" : typeof move === "string" ? move : show(move);
    path.length = depth;
    path.push(state);
    written += changes.length + shownMove.length;
    recording.depth.push(depth);
    recording.outcome.push(outcome);
    recording.move.push(shownMove);
    recording.changes.push(changes);
    recording.cost.push(cost);
    recording.bound.push(bound ?? NaN);
    recording.twin.push(outcome === "open" || outcome === "reused" ? twinOf(state) : -1);
  }

  return { recording, record };
}
