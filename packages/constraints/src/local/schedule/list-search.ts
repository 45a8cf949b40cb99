import type { Temperatures } from "../structure.ts";
import { justify, sortByEnds } from "./justify.ts";
import type { Moves } from "./moves.ts";
import type { Plan } from "./plan.ts";

/** The temperatures, as shares of the mean rise in cost of a move and of the least. */
const [HOT, COLD] = [0.1, 0.2];
/** Nor is it cooled to less than this share of the mean. */
const COLDEST = 0.002;
/** A list of more operations is heated less, since it would not find back to a good order in time. */
const MOST_MELTED = 100;
const SAMPLES = 100;
/** The work after which it takes no more samples. */
const SAMPLING_WORK = 200_000;
/** After so many steps the list is put in the order of time again. */
const SORT_EVERY = 50;
/** A move is given up where the pass backwards overshoots by this share of the mean duration. */
const OVERSHOOT = 0.3;
/** By so much the price of excess rises at each step while there is any, and otherwise falls. */
const PRICE_GROWTH = 1.001;
const [LEAST_PRICE, MOST_PRICE] = [1e-3, 1e9];

/** Tries moves on the list and the choices. Rules may be broken on the way, at a price. */
export class ListSearch {
  private readonly plan: Plan;
  private readonly moves: Moves;
  /** Then the list is kept in the order of the ends, and each move is followed by a pass each way. */
  private readonly justifies: boolean;
  /** Of one step of excess. */
  private price = 1;
  private steps = 0;

  constructor(plan: Plan, moves: Moves) {
    this.plan = plan;
    this.moves = moves;
    this.justifies = plan.shop.profiles.length > 0;
  }

  begin(): Temperatures {
    const { plan } = this;
    plan.refresh();
    this.accept();
    const { cost } = plan;
    const rises: number[] = [];
    const until = plan.work + SAMPLING_WORK;
    for (let left = SAMPLES; left > 0 && plan.work < until; left--) {
      this.moves.make();
      if (this.justifies) justify(plan, Infinity);
      plan.update();
      if (plan.cost > cost) rises.push(plan.cost - cost);
      plan.rollback();
    }
    const mean = meanOf(rises) || 1;
    // Later ranks are fractions, and their temperature would freeze the first.
    const firstMean = meanOf(rises.filter((rise) => rise > 0.5)) || mean;
    const cold = Math.max(COLD * Math.min(mean, ...rises), COLDEST * mean);
    const hot = HOT * firstMean * Math.min(1, MOST_MELTED / plan.list.items.length);
    return { hot: Math.max(cold, hot), cold };
  }

  step(slack: number): void {
    const { plan, price, justifies } = this;
    if (!justifies && ++this.steps % SORT_EVERY === 0) {
      plan.list.sortBy(({ start, offset }) => start + offset);
      plan.refresh();
    }
    const { cost, excess } = plan;
    const leeway = slack + price * excess;
    this.moves.make();
    const isWorkedOut =
      (!justifies || justify(plan, OVERSHOOT * plan.span + excess + leeway / plan.leastWeight)) &&
      plan.update(plan.isWeighed ? leeway : Infinity);
    if (isWorkedOut && plan.cost - cost + price * plan.excess <= leeway) this.accept();
    else plan.rollback();
    this.price =
      plan.excess > 0
        ? Math.min(MOST_PRICE, price * PRICE_GROWTH)
        : Math.max(LEAST_PRICE, price / PRICE_GROWTH);
  }

  private accept(): void {
    if (this.justifies) sortByEnds(this.plan);
    this.plan.commit();
  }
}

function meanOf(numbers: readonly number[]): number {
  return numbers.reduce((sum, number) => sum + number, 0) / numbers.length;
}
