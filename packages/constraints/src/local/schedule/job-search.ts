import type { Random } from "backtrail";
import type { Dispatcher } from "./dispatch.ts";
import type { Plan } from "./plan.ts";
import type { Operation } from "./shop.ts";
import { Snapshot } from "./snapshot.ts";

/** The first temperature, as a share of the mean rise in cost. */
const HOT = 0.15;

/**
 * Anneals the order in which whole jobs are dispatched. Moves of single operations seldom take one
 * job past another, and never where only the last of them pays, as when late jobs are counted.
 */
export class JobSearch {
  /** Not where a job is one operation, nor for a makespan, to which it is all one which job is last. */
  readonly mayPay: boolean;
  private readonly plan: Plan;
  private readonly dispatcher: Dispatcher;
  private readonly random: Random;
  private order: readonly (readonly Operation[])[];
  /** By id: its job's place in the order that is tried. */
  private readonly ranks: Int32Array;

  constructor(plan: Plan, dispatcher: Dispatcher, random: Random) {
    this.plan = plan;
    this.dispatcher = dispatcher;
    this.random = random;
    this.order = plan.jobs.toSorted((one, other) => one.at(-1)!.start - other.at(-1)!.start);
    this.ranks = new Int32Array(plan.shop.operations.length);
    this.mayPay =
      this.order.length > 1 &&
      this.order.some(({ length }) => length > 1) &&
      !(plan.isWeighed && plan.weighted.length === 1);
  }

  /** Takes about so much work, and leaves the best plan that it made. */
  *run(work: number): Generator<number, void, void> {
    const { plan, random, ranks } = this;
    const best = new Snapshot(plan);
    const until = plan.work + work;
    let { order } = this;
    let [score, least, risen, rises] = [Infinity, Infinity, 0, 0];
    for (let tried = order; least === Infinity || plan.work < until; tried = this.changed(order)) {
      tried.forEach((job, rank) => job.forEach(({ id }) => (ranks[id] = rank)));
      yield* this.dispatcher.dispatch(({ id }) => ranks[id]);
      // The caller may keep the plan.
      yield 0;
      const rise = scoreOf(plan) - score;
      if (rise > 0) [risen, rises] = [risen + rise, rises + 1];
      const temperature = (HOT * risen * (until - plan.work)) / (Math.max(1, rises) * work);
      if (rise > -temperature * Math.log(1 - random.fraction())) continue;
      [order, score] = [tried, scoreOf(plan)];
      if (score >= least) continue;
      [this.order, least] = [order, score];
      best.take();
    }
    best.restore();
  }

  /** With two jobs swapped, or one moved. */
  private changed(order: JobSearch["order"]): JobSearch["order"] {
    const { random } = this;
    const [one, other] = [random.index(order.length), random.index(order.length)];
    return random.index(2) === 0
      ? order.with(one, order[other]).with(other, order[one])
      : order.toSpliced(one, 1).toSpliced(other, 0, order[one]);
  }
}

function scoreOf({ cost, excess, weighted }: Plan): number {
  return cost + excess * Math.max(1, weighted.length);
}
