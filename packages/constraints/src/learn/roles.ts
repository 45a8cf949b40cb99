import type { Thread } from "backtrail";
import type { Way } from "./turns.ts";

/** How one thread of a portfolio searches. */
export interface Role {
  /** What the weights of the ways are multiplied by, where not by 1. */
  readonly emphasis: Partial<Record<Way["name"], number>>;
  readonly searchesLocally: boolean;
  readonly relaxes: boolean;
  /** It starts from random values. */
  readonly shuffles: boolean;
}

export const ALONE: Role = { emphasis: {}, searchesLocally: true, relaxes: true, shuffles: false };

/** It gives all its time to conflicts and the bound, and leaves all else to the other. */
const PROVER: Role = {
  ...ALONE,
  emphasis: { near: 0, below: 4 },
  searchesLocally: false,
  relaxes: false,
};
/** It looks for solutions as a lone thread would, and leaves the bound to the other. */
const IMPROVER: Role = { ...ALONE, emphasis: { below: 0.1 } };

/** From the third on, threads also differ by their seeds. */
export function roleOf(thread: Thread | undefined): Role {
  if (!thread || thread.count === 1) return ALONE;
  return { ...(thread.index % 2 === 0 ? PROVER : IMPROVER), shuffles: thread.index > 1 };
}
