import {
  defineProblem,
  defineStrategy,
  type Limits,
  type Options,
  solve,
  type Stats,
  type StopReason,
  UsageError,
} from "backtrail";
import type { Compiled } from "./core/compiled.ts";
import { type Literal, not } from "./core/literal.ts";
import { Order } from "./core/order.ts";
import { type Dive, Learner } from "./learn/learner.ts";
import { restartConflicts } from "./learn/turns.ts";
import { type Build, compile } from "./model/compile.ts";
import { buildOf, type ConstraintProblem } from "./problem.ts";

export type ConflictResult = { labels: string[]; stats: Stats } & (
  | {
      /** Without any one of the `labels`, the others can hold. If there are none, the rules without labels are at fault. */
      status: "infeasible";
    }
  | { status: "feasible" }
  | {
      /** If there are `labels`, they cannot hold together, but some may be needless. */
      status: "stopped";
      reason: StopReason;
    }
);

/** Narrows a conflict down, one label at a time. */
class Inquiry {
  /** The fewest switches that are known not to hold together. */
  #culprits: Literal[] | undefined;
  readonly #compiled: Compiled;

  constructor(compiled: Compiled) {
    this.#compiled = compiled;
  }

  get labels(): string[] | undefined {
    const culprits = this.#culprits && new Set(this.#culprits);
    return (
      culprits &&
      [...this.#compiled.switches].filter(([, on]) => culprits.has(on)).map(([label]) => label)
    );
  }

  *run(limits: Limits): Generator<number, void, void> {
    const compiled = this.#compiled;
    const learner = new Learner(compiled, new Order(compiled), compiled.network.lower, limits);
    const switches = [...compiled.switches.values()];
    this.#culprits = yield* refute(learner, switches);
    const off = new Set<Literal>();
    for (const tried of this.#culprits ?? []) {
      const culprits = new Set(this.#culprits);
      if (!culprits.has(tried)) continue;
      for (const on of switches)
        if (!culprits.has(on) && !off.has(on) && off.add(on)) learner.require(not(on));
      const others = [...culprits].filter((on) => on !== tried);
      this.#culprits = (yield* refute(learner, others)) ?? this.#culprits;
    }
  }
}

/** Some of the assumptions that cannot hold together, or undefined if they all can. */
function* refute(
  learner: Learner,
  assumptions: Literal[],
): Generator<number, Literal[] | undefined, void> {
  for (let dives = 1; ; dives++) {
    const dive: Dive = {
      assumptions,
      mayFail: 0,
      rule: dives % 4 === 1 ? "ordered" : "active",
      conflicts: restartConflicts(dives),
    };
    const ending = yield* learner.dive(dive);
    if (ending === "solution") return undefined;
    if (ending !== "unfinished") return ending === "refuted" ? learner.culprits(dive) : [];
  }
}

interface Case {
  build: Build<unknown>;
  input: unknown;
  opened(inquiry: Inquiry): Inquiry;
}

/** It has no moves. It is there so that the engine holds the inquiry to its limits. */
const inquiries = /* @__PURE__ */ defineProblem({
  prepare: ({ build, input, opened }: Case, limits) =>
    opened(new Inquiry(compile(build, input, true, limits))),
  initial: () => ({ depth: 0 }),
  moves() {},
  apply() {},
  isGoal: () => false,
});

const inquire = /* @__PURE__ */ defineStrategy<{ depth: number }, number, Inquiry, "learn">({
  name: "learn",
  search(_, control) {
    for (const nodes of control.data.run({ check: () => control.spend(0) })) control.spend(nodes);
    return "exhausted";
  },
});

/**
 * Says why a model has no solution: `labels` names required rules that cannot hold together, none of
 * which can be dropped. Rules that share a label count as one, and rules without one always hold.
 *
 * @example
 * const party = constraints((m) => {
 *   const guests = m.int(0, 50);
 *   m.require(guests.ge(20), "all the family");
 *   m.require(guests.le(12), "one table");
 * });
 * findConflict(party, undefined).labels; // ["all the family", "one table"]
 */
export function findConflict<Input, Answer>(
  problem: ConstraintProblem<Input, Answer>,
  input: NoInfer<Input>,
  options: Pick<Options, "limit" | "signal"> = {},
): ConflictResult {
  const build = problem?.prepare && buildOf(problem.prepare);
  if (!build) throw new UsageError("findConflict needs a problem that was made by constraints()");
  let inquiry: Inquiry | undefined;
  const opened = (made: Inquiry): Inquiry => (inquiry = made);
  const result = solve(inquiries, { build, input, opened }, { ...options, strategy: inquire });
  const { stats } = result;
  const labels = inquiry?.labels;
  if (result.status === "stopped")
    return { status: "stopped", reason: result.reason, labels: labels ?? [], stats };
  return { status: labels ? "infeasible" : "feasible", labels: labels ?? [], stats };
}
