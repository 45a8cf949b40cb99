export type NodeOutcome = "open" | "goal" | "dead-end" | "cut" | "reused" | "cycle";

/** A node of a depth-first run. Nodes come in preorder, so their depths give the tree. */
export interface TraceNode {
  depth: number;
  /** `undefined` at the root. */
  move: unknown;
  /** A copy of the state after `apply`. */
  state: Record<string, unknown>;
  outcome: NodeOutcome;
  cost: number;
  bound?: number;
}
