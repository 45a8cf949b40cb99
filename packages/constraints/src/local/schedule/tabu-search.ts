import type { Random } from "backtrail";
import type { Temperatures } from "../structure.ts";
import type { Mode } from "./modes.ts";
import type { Moves } from "./moves.ts";
import type { Plan } from "./plan.ts";
import type { Snapshot } from "./snapshot.ts";
import { Tabu } from "./tabu.ts";

/** After so many iterations with no gain it goes back to the best plan, and makes so many random moves. */
const [STALL, KICKS] = [5000, 3];

/** Runs of tabu search, each from near the best plan. The plan is worked out only where it may be as good. */
export class TabuSearch {
  /** Its shortest plan breaks a rule, to which it is blind. */
  isAstray = false;
  private readonly plan: Plan;
  private readonly tabu: Tabu;
  private readonly moves: Moves;
  private readonly kept: Snapshot;
  private stalled = 0;

  constructor(
    plan: Plan,
    modes: readonly (readonly Mode[])[],
    moves: Moves,
    kept: Snapshot,
    random: Random,
  ) {
    this.plan = plan;
    this.tabu = new Tabu(plan, modes, random);
    this.moves = moves;
    this.kept = kept;
  }

  begin(): Temperatures {
    this.tabu.load();
    this.isAstray = this.plan.excess > 0;
    return { hot: 0, cold: 0 };
  }

  step(): void {
    const { plan, tabu, kept } = this;
    if (++this.stalled > STALL) this.restart();
    const { least } = tabu;
    tabu.step();
    if (tabu.makespan >= least) return;
    this.stalled = 0;
    const toMatch = kept.cost < Infinity ? kept.starts[plan.weighted[0].id] : Infinity;
    if (plan.dawn + tabu.makespan > toMatch) return;
    plan.refresh();
    this.isAstray = plan.excess > 0;
    // The next run starts from the latest of equal plans.
    if (!this.isAstray && plan.cost === kept.cost) kept.take();
  }

  private restart(): void {
    this.stalled = 0;
    if (this.kept.cost < Infinity) this.kept.restore();
    for (let kick = 0; kick < KICKS; kick++) this.moves.make();
    this.tabu.load();
  }
}
