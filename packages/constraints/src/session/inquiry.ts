import {
  defineProblem,
  defineStrategy,
  type Limits,
  type Options,
  solve,
  type Stats,
  type StopReason,
} from "backtrail";

/** What a question to a session takes. */
export type Bounds = Pick<Options, "limit" | "signal">;

/** What all results have. */
export interface Report {
  stats: Stats;
  /** Sentences on what is worth knowing about the model. Absent if there are none. */
  notices?: string[];
}

/** It yields the nodes that it takes, and tells `limits` of its memory. */
type Work = (limits: Limits) => Iterable<number>;

/** It has no moves. It is there so that the engine holds an inquiry to its limits. */
const inquiries = /* @__PURE__ */ defineProblem<{ depth: number }, Work>({
  initial: () => ({ depth: 0 }),
  moves() {},
  apply() {},
  isGoal: () => false,
});

const working = /* @__PURE__ */ defineStrategy<{ depth: number }, number, Work, "learn">({
  name: "learn",
  search(_, control) {
    const check = (bytes?: number): void =>
      bytes === undefined ? control.spend(0) : control.hold(bytes);
    for (const nodes of control.data({ check })) control.spend(nodes);
    return "exhausted";
  },
});

/** `reason` is undefined if the work was done. */
export function inquire(
  work: Work,
  options: Bounds,
): { stats: Stats; reason: StopReason | undefined } {
  const result = solve(inquiries, work, { ...options, strategy: working });
  return { stats: result.stats, reason: result.status === "stopped" ? result.reason : undefined };
}
