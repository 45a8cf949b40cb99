import type { Thread } from "backtrail";
import type { Way } from "./turns.ts";

/** How one thread of a portfolio searches. */
export interface Role {
  /** What the weights of the ways are multiplied by, where not by 1. */
  readonly emphasis: Partial<Record<Way["name"], number>>;
  readonly searchesLocally: boolean;
  /** It starts from random values. */
  readonly shuffles: boolean;
}

export const ALONE: Role = { emphasis: {}, searchesLocally: true, shuffles: false };

const PROVER: Role = { emphasis: { near: 0, below: 0 }, searchesLocally: false, shuffles: false };
/** It closes the gap from both ends, and leaves the model's order to the prover. */
const IMPROVER: Role = {
  emphasis: { ordered: 0.3, near: 3, below: 3 },
  searchesLocally: true,
  shuffles: false,
};

/** From the third on, threads also differ by their seeds. */
export function roleOf(thread: Thread | undefined): Role {
  if (!thread || thread.count === 1) return ALONE;
  return { ...(thread.index % 2 === 0 ? PROVER : IMPROVER), shuffles: thread.index > 1 };
}
