import type { Plan } from "./plan.ts";

/** The moves before the first attempt. Each wait is twice the one before, and an attempt may take as long. */
const FIRST_WAIT = 500;
/** There are attempts only where vehicles make up this much of the cost. */
const LEAST_SHARE = 0.5;

/**
 * Tries to do with one vehicle less, which no single move leads to. It takes a round's stops out, and
 * lets no other round open until moves have placed them all, or else brings the old plan back.
 */
export class FleetReduction {
  private readonly plan: Plan;
  private wait = FIRST_WAIT;
  private movesLeft = FIRST_WAIT;
  private earlier: { rounds: number[][]; cost: number } | undefined;

  constructor(plan: Plan) {
    this.plan = plan;
  }

  /** Before each move, with the plan's cost, which is Infinity while it breaks a rule. */
  advance(cost: number): void {
    const { plan, earlier } = this;
    const hasSucceeded = earlier !== undefined && cost < earlier.cost;
    if (--this.movesLeft > 0 && !hasSucceeded) return;
    if (earlier) {
      if (!hasSucceeded) plan.replace(earlier.rounds);
      [this.earlier, plan.mostUsed] = [undefined, Infinity];
      this.movesLeft = hasSucceeded ? FIRST_WAIT : (this.wait *= 2);
    } else {
      if (cost < Infinity && this.mayPay()) this.begin(cost);
      this.movesLeft = this.wait;
    }
  }

  private mayPay(): boolean {
    const { plan } = this;
    const { stops, capacities } = plan.problem;
    const price = stops.reduce(
      (least, stop) => Math.min(least, plan.costOf(plan.places, stop)),
      Infinity,
    );
    const load = plan.loads.reduce((sum, own) => sum + own);
    const largest = capacities.reduce((one, other) => Math.max(one, other));
    const mayFit = plan.used > 1 && load <= (plan.used - 1) * largest;
    return mayFit && price * plan.used > LEAST_SHARE * Math.abs(plan.cost);
  }

  private begin(cost: number): void {
    const { plan } = this;
    const rounds = plan.rounds();
    const shortest = rounds
      .filter(({ length }) => length > 0)
      .reduce((one, other) => (other.length < one.length ? other : one));
    this.earlier = { rounds, cost };
    plan.mostUsed = plan.used - 1;
    plan.replace(rounds.map((round) => (round === shortest ? [] : round)));
  }
}
