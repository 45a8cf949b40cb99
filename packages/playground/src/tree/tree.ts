import type { NodeOutcome } from "#engine";
import type { Recording } from "./recording.ts";
import { applyChanges, type Changes, type Snapshot } from "./snapshot.ts";

/**
 * A `repeat` is a state that the search explores although it has been there before. One that is
 * `dominated` is new, but no better than an earlier one. One that is `left` had moves to try.
 */
export type NodeKind = NodeOutcome | "repeat" | "dominated" | "left";

/** Stands above the roots, of which a strategy that makes several passes has several. */
export const ABOVE = -1;

/** Every so many levels a state is kept, so that none is far from one that is known. */
const KEEP_EVERY = 64;

/** A recording with its structure. Nodes are numbered in preorder, so a subtree is a range. */
export class Tree {
  readonly size: number;
  readonly recording: Recording;
  readonly parent: Int32Array;
  readonly #end: Int32Array;
  readonly #goalsBefore: Int32Array;
  readonly #hopesBefore: Int32Array;
  readonly #states = new Map<number, Snapshot>();

  /** `reuseMayLeadToGoals`: a memo stands for goals too, while a transposition only prunes. */
  constructor(recording: Recording, run: { reuseMayLeadToGoals: boolean }) {
    const size = recording.depth.length;
    this.size = size;
    this.recording = recording;
    this.parent = new Int32Array(size);
    this.#end = new Int32Array(size).fill(size);
    this.#goalsBefore = new Int32Array(size + 1);
    this.#hopesBefore = new Int32Array(size + 1);
    const path: number[] = [];
    for (let node = 0; node < size; node++) {
      for (const left of path.splice(recording.depth[node])) this.#end[left] = node;
      this.parent[node] = path.at(-1) ?? ABOVE;
      path.push(node);
      const outcome = recording.outcome[node];
      const twin = recording.twin[node];
      const goal = outcome === "goal";
      const hope =
        goal ||
        (run.reuseMayLeadToGoals && outcome === "reused" && (twin < 0 || !this.hasFailed(twin)));
      this.#goalsBefore[node + 1] = this.#goalsBefore[node] + Number(goal);
      this.#hopesBefore[node + 1] = this.#hopesBefore[node] + Number(hope);
    }
  }

  /** One past the last node of the subtree. */
  end(node: number): number {
    return node === ABOVE ? this.size : this.#end[node];
  }

  children(node: number): number[] {
    const children: number[] = [];
    for (let child = node + 1; child < this.end(node); child = this.end(child)) {
      children.push(child);
    }
    return children;
  }

  goalsBetween(from: number, to: number): number {
    return this.#goalsBefore[to] - this.#goalsBefore[from];
  }

  /** The first node of the pass. */
  root(node: number): number {
    while (this.parent[node] !== ABOVE) node = this.parent[node];
    return node;
  }

  /** The place of each move on the way to a node, among those offered. */
  path(node: number): number[] {
    const path: number[] = [];
    for (; this.parent[node] !== ABOVE; node = this.parent[node])
      path.push(this.recording.index[node]);
    return path.reverse();
  }

  /** Whether the search finished this subtree and found nothing in it. */
  hasFailed(node: number): boolean {
    return (
      this.recording.isDone[node] && this.#hopesBefore[this.#end[node]] === this.#hopesBefore[node]
    );
  }

  kind(node: number): NodeKind {
    const { outcome, isDone, reasons } = this.recording;
    if (outcome[node] !== "open")
      return reasons.get(node)?.isDominated ? "dominated" : outcome[node];
    if (this.#end[node] === node + 1)
      return isDone[node] && !reasons.get(node)?.skipped ? "dead-end" : "left";
    return this.recording.twin[node] < 0 ? "open" : "repeat";
  }

  state(node: number): Snapshot {
    const missing: number[] = [];
    let known = node;
    for (; known !== ABOVE && !this.#states.has(known); known = this.parent[known]) {
      missing.push(known);
    }
    let state: Snapshot = this.#states.get(known) ?? new Map();
    for (const next of missing.reverse()) {
      state = applyChanges(state, JSON.parse(this.recording.changes[next]) as Changes);
      if (this.recording.depth[next] % KEEP_EVERY === 0) this.#states.set(next, state);
    }
    return state;
  }
}
