export type NodeOutcome = "open" | "goal" | "dead-end" | "cut" | "reused" | "cycle";

/**
 * Why a node is cut: its bound cannot beat the `best` so far, is above the pass's `threshold`, or is
 * infinite (`hopeless`); or its move is `free`, in a pass that does not look for cycles.
 */
export type Cut = "best" | "threshold" | "hopeless" | "free";

/** A node of a depth-first run. Nodes come in preorder, so their depths give the tree. */
export interface TraceNode {
  depth: number;
  /** `undefined` at the root. */
  move: unknown;
  /** The place of that move among those that the problem offered, before any shuffle. */
  index: number;
  /** A copy of the state after `apply`. */
  state: Record<string, unknown>;
  /** The values on which the future depends, unless the node ends at once. They may be live ones. */
  key?: unknown[];
  outcome: NodeOutcome;
  cost: number;
  /** On the whole cost. Under `idastar` with no objective, on the number of moves. */
  bound?: number;
  /** The cost of the best solution before this node. */
  best?: number;
  cut?: Cut;
  /** Of a goal: whether it beats that solution. */
  improves?: boolean;
  /**
   * Of a node that a transposition table turned away: the one that makes it needless, counted from
   * the root of this pass. One that `dominates` has other values in its dominance fields.
   */
  rival?: { node: number; dominates: boolean };
  /** Of a root: what its pass allows. The first threshold of `idastar` is infinitely strict. */
  threshold?: number;
  discrepancies?: number;
}

/** The search is done with the open node at this depth. A pass that is given up leaves some open. */
export interface TraceExit {
  depth: number;
  /** Set if moves were left untried. Lazy moves cannot be counted, and may have been none. */
  skipped?: { moves: number | undefined; why: "best" | "discrepancies"; best?: number };
}

export interface Observer {
  onNode(node: TraceNode): void;
  onExit?(exit: TraceExit): void;
}
