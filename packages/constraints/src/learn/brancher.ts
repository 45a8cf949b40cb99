import type { Compiled } from "../core/compiled.ts";
import { atLeast, atMost, type Literal } from "../core/literal.ts";
import type { Order } from "../core/order.ts";
import { EVENT, type Store, VIEW } from "../core/store.ts";
import { Activity } from "./activity.ts";

/** What is decided first: the model's order, the objective's terms at their best, or nothing but activity. */
export type DecisionRule = "ordered" | "greedy" | "active";

/** Where booleans decide an order, the times that follow from it make poor decisions. */
const INTEGER_WEIGHT = 0.1;

/** Chooses decisions: by the model's order, or where the conflicts are. */
export class Brancher {
  readonly activity: Activity;
  /** No slot of the order before this one is open. */
  firstOpen = 0;
  /** The values to steer towards, by view, in place of those that the variables last had. */
  target: Int32Array | undefined;
  /** The model's order then chooses only the variable, and the saved values choose its value. */
  isShuffled = false;
  /** No term of the objective before this one is open. */
  private firstCost = 0;
  private readonly costs: readonly number[];
  private readonly store: Store;
  private readonly order: Order;
  /** By variable: the value that it last had. */
  private readonly phases: Int32Array;
  /** By variable: the `t` of the last `variable ≥ t`, or its negation, that a conflict blamed. */
  private readonly thresholds: Int32Array;

  constructor(store: Store, order: Order, { objectives }: Compiled) {
    const { lower } = store;
    this.store = store;
    this.order = order;
    this.costs = objectives.flatMap(({ views }) => views);
    this.activity = new Activity(
      lower.length / 2,
      order.slots.map(({ operand }) => operand.view >> 1),
    );
    this.phases = new Int32Array(lower.length / 2).map((_, variable) => lower[2 * variable]);
    this.thresholds = this.phases.slice();
    const better = order.slots.map(({ operand: { view }, branching: { value } }) =>
      value === "max" || value === "upper-half" ? view ^ 1 : view,
    );
    for (const view of [
      ...better.reverse(),
      ...objectives.toReversed().flatMap(({ views }) => views),
    ]) {
      this.phases[view >> 1] = view & 1 ? -lower[view] : lower[view];
    }
  }

  readonly blame = (view: number, bound: number): void => {
    const { root } = this.store;
    this.activity.bump(view >> 1, root[view] + root[view ^ 1] === -1 ? 1 : INTEGER_WEIGHT);
    this.thresholds[view >> 1] = view & 1 ? 1 - bound : bound;
  };

  /** To be called before the events from this one on are taken back. */
  release(from: number): void {
    const { trail, lower, now } = this.store;
    const { phases, activity } = this;
    this.firstCost = 0;
    for (let event = from; event < now; event += EVENT) {
      const view = trail[event + VIEW] & ~1;
      if (lower[view] + lower[view + 1] === 0) phases[view >> 1] = lower[view];
      activity.insert(view >> 1);
    }
  }

  /** Saved values can hold a search in a barren region for good. */
  shuffle(random: () => number): void {
    const { phases } = this;
    const { root } = this.store;
    for (const { operand } of this.order.slots) {
      const view = operand.view & ~1;
      phases[view >> 1] = root[view] + Math.floor(random() * (1 - root[view + 1] - root[view]));
    }
  }

  /** Undefined once every variable is fixed. */
  decide(rule: DecisionRule): Literal | undefined {
    const first =
      rule === "ordered" ? this.byOrder() : rule === "greedy" ? this.byCost() : undefined;
    return first ?? this.byActivity();
  }

  private byCost(): Literal | undefined {
    const { lower } = this.store;
    for (; this.firstCost < this.costs.length; this.firstCost++) {
      const view = this.costs[this.firstCost];
      const span = -lower[view ^ 1] - lower[view];
      if (span > 0) return { view: view ^ 1, bound: -lower[view] - Math.floor(span / 2) };
    }
    return undefined;
  }

  private byOrder(): Literal | undefined {
    const { store, order } = this;
    this.firstOpen = order.firstOpen(store.lower, this.firstOpen);
    if (this.firstOpen === order.slots.length) return undefined;
    const { operand, branching } = order.slots[order.choose(store.lower, this.firstOpen)];
    if (this.isShuffled) return this.towardsWanted(operand.view >> 1);
    const [min, max] = [store.min(operand), store.max(operand)];
    const middle = Math.floor((min + max) / 2);
    if (branching.value === "min") return atMost(operand, min);
    if (branching.value === "max") return atLeast(operand, max);
    return branching.value === "upper-half"
      ? atLeast(operand, middle + 1)
      : atMost(operand, middle);
  }

  private byActivity(): Literal | undefined {
    const { activity } = this;
    const { lower } = this.store;
    for (let variable = activity.top; variable >= 0; variable = activity.top) {
      if (lower[2 * variable] + lower[2 * variable + 1] < 0) return this.towardsWanted(variable);
      activity.removeTop();
    }
    return undefined;
  }

  private towardsWanted(variable: number): Literal {
    const { lower } = this.store;
    const view = 2 * variable;
    const min = lower[view];
    const max = -lower[view + 1];
    const wanted = this.target?.[view] ?? this.phases[variable];
    let threshold = this.thresholds[variable];
    if (threshold <= min || threshold > max) threshold = Math.min(max, Math.max(min + 1, wanted));
    return wanted >= threshold
      ? { view, bound: threshold }
      : { view: view + 1, bound: 1 - threshold };
  }
}
