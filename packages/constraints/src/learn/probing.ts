import { HEAD_START } from "../core/head-start.ts";
import { not } from "../core/literal.ts";
import type { Learner } from "./learner.ts";

/** It may take this part of the work since the head start, up to a limit that rises for each boolean that it fixes. */
const [SHARE, FIRST_LIMIT, REWARD] = [0.15, 1e7, 100_000];

/** Tries each boolean both ways, once and between dives, and fixes it where propagation refutes one. */
export class Probing {
  private readonly learner: Learner;
  private readonly start: number;
  /** The next to try. */
  private view = 2;
  private spent = 0;
  private most = FIRST_LIMIT;

  constructor(learner: Learner) {
    this.learner = learner;
    this.start = learner.solver.work + HEAD_START;
  }

  /** Takes the turn that it is owed, and yields its nodes. */
  *advance(): Generator<number, void, void> {
    const { learner } = this;
    const { solver } = learner;
    const { root } = learner.store;
    const allowed = Math.min(this.most, SHARE * (solver.work - this.start - this.spent));
    for (; this.view < root.length && this.spent < allowed && !solver.isInfeasible; this.view++) {
      const { view } = this;
      if (root[view] + root[view ^ 1] !== -1) continue;
      const { work } = solver;
      const literal = { view, bound: root[view] + 1 };
      const ending = yield* learner.dive({ ...TRIAL, given: [literal] });
      this.spent += solver.work - work;
      if (ending !== "refuted") continue;
      learner.require([not(literal)]);
      this.most += REWARD;
    }
  }
}

const TRIAL = { assumptions: [], firm: 0, rule: "active", conflicts: 1, depth: 0 } as const;
