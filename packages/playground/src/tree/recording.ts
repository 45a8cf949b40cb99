import type { NodeOutcome, Observer, TraceExit, TraceNode } from "#engine";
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
  /** Whether that is the plugin's words for the move, and not its value. */
  isWorded: boolean[];
  /** The move's place among those offered. */
  index: number[];
  /** JSON of what the move changed. At a root that is the whole state. */
  changes: string[];
  cost: number[];
  /** NaN where there is none. */
  bound: number[];
  /** The node of this pass that makes this one needless, or else the first with its key, or -1. */
  twin: number[];
  /** Whether the search was done with it. It may give up a pass, or be stopped, below a node. */
  isDone: boolean[];
  /** For the few nodes that have any. */
  reasons: Map<number, Reasons>;
  /** Whether the run went on past what a recording holds. */
  cutOff: boolean;
}

/** What the search went by at a node. */
export type Reasons = Pick<TraceNode, "best" | "cut" | "improves" | "threshold" | "discrepancies"> &
  Pick<TraceExit, "skipped"> & { isDominated?: boolean };

type Fields = TraceNode["state"];

function emptyRecording(): Recording {
  return {
    depth: [],
    outcome: [],
    move: [],
    isWorded: [],
    index: [],
    changes: [],
    cost: [],
    bound: [],
    twin: [],
    isDone: [],
    reasons: new Map(),
    cutOff: false,
  };
}

export function createRecorder(): Required<Observer> & { recording: Recording } {
  const recording = emptyRecording();
  const path: { node: number; state: Fields }[] = [];
  const firstByKey = new Map<string, number>();
  let written = 0;

  function twinOf(values: unknown[]): number {
    if (weigh(values) > HEAVIEST_KEY) return -1;
    const key = show(values);
    const first = firstByKey.get(key);
    if (first !== undefined) return first;
    // Keys are a nicety, so they may never be what cuts a recording short.
    if (written < MOST_WEIGHT / 2) {
      firstByKey.set(key, recording.twin.length);
      written += key.length;
    }
    return -1;
  }

  function onNode(traced: TraceNode): void {
    const { depth, move, outcome, state, key, rival } = traced;
    const node = recording.depth.length;
    recording.cutOff ||= node === MOST_NODES || written + depth * weigh(state) > MOST_WEIGHT;
    if (recording.cutOff) return;
    if (depth === 0) firstByKey.clear();
    const changes = JSON.stringify(changesBetween(path[depth - 1]?.state, state));
    const shownMove = depth === 0 ? "" : typeof move === "string" ? move : show(move);
    path.length = depth;
    path.push({ node, state });
    written += changes.length + shownMove.length;
    recording.depth.push(depth);
    recording.outcome.push(outcome);
    recording.move.push(shownMove);
    recording.isWorded.push(false);
    recording.index.push(traced.index);
    recording.changes.push(changes);
    recording.cost.push(traced.cost);
    recording.bound.push(traced.bound ?? NaN);
    recording.twin.push(rival ? path[0].node + rival.node : key ? twinOf(key) : -1);
    recording.isDone.push(outcome !== "open");
    const { best, cut, improves, threshold, discrepancies } = traced;
    const isDominated = rival?.dominates;
    if (depth === 0 || outcome === "goal" || cut || isDominated)
      recording.reasons.set(node, { best, cut, improves, threshold, discrepancies, isDominated });
  }

  function onExit({ depth, skipped }: TraceExit): void {
    if (recording.cutOff) return;
    const { node } = path[depth];
    recording.isDone[node] = true;
    if (skipped) recording.reasons.set(node, { ...recording.reasons.get(node), skipped });
  }

  return { recording, onNode, onExit };
}
