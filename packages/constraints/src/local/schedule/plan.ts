import type { Choice, Choices } from "./choices.ts";
import { List } from "./list.ts";
import { jobsOf } from "./order.ts";
import type { Operation, Shop, Task, Use } from "./shop.ts";

/** A list and choices, with the schedule that comes of starting each operation in turn as soon as it can. */
export class Plan {
  readonly shop: Shop;
  readonly list: List;
  readonly choices: Choices;
  /** As a structure gives it, but for what rules it breaks. */
  cost = 0;
  /** How far it is from keeping all rules, roughly in steps of time. */
  excess = 0;
  readonly jobs: readonly (readonly Operation[])[];
  /** Those that have a weight. */
  readonly weighted: readonly Operation[];
  /** Of those, or Infinity. */
  readonly leastWeight: number;
  /** Whether their weights are all there is to the cost. */
  readonly isWeighed: boolean;
  /** The mean duration, which is what a broken rule or an overloaded resource adds to the excess. */
  readonly span: number;
  /** No task starts sooner. */
  readonly dawn: number;
  private steps = 0;
  /** The operations from the one position until just before the other have an old start to go back to. */
  private placedFrom = 0;
  private placedUntil = 0;
  private committed = { cost: 0, excess: 0 };

  constructor(shop: Shop) {
    this.shop = shop;
    this.list = new List(shop.operations);
    this.choices = shop.choices;
    this.jobs = jobsOf(shop.operations);
    this.weighted = shop.operations.filter(({ weight }) => weight > 0);
    this.leastWeight = this.weighted.reduce(
      (least, { weight }) => Math.min(least, weight),
      Infinity,
    );
    this.isWeighed =
      shop.ranks.length === 1 &&
      shop.choices.evaluator.graph.nodes[shop.ranks[0].node].input.sources.length === 0;
    const spans = shop.operations.flatMap(({ tasks, uses }) => [...tasks, ...uses]);
    this.span = spans.reduce((sum, { duration }) => sum + duration, 0) / spans.length || 1;
    this.dawn = shop.operations.reduce(
      (least, { competes, release }) => (competes ? Math.min(least, release) : least),
      Infinity,
    );
  }

  get work(): number {
    let work = this.steps + this.list.work / 2 + this.choices.evaluator.work;
    for (const profile of this.shop.profiles) work += profile.work / 4;
    return work;
  }

  /** What the evaluator makes of the objectives. */
  get otherCost(): number {
    const { values } = this.choices.evaluator;
    let cost = 0;
    for (const { node, least, worth } of this.shop.ranks) cost += worth * (values[node] - least);
    return cost;
  }

  spend(steps: number): void {
    this.steps += steps;
  }

  choose(choice: Choice, value: number): void {
    const first = this.choices.choose(choice, value);
    if (first < Infinity) this.list.touch(Math.max(0, first));
    this.steps += 10;
  }

  /**
   * Works out the starts that may have changed, and then the cost and the excess. It gives up, and
   * returns false, once the operations that it has placed cost more by so much.
   */
  update(leeway = Infinity): boolean {
    const { items, first } = this.list;
    let overloads = this.rewind(first);
    let at = first;
    for (let rise = 0; at < items.length && rise <= leeway; at++) {
      const operation = items[at];
      operation.oldStart = operation.start;
      operation.start = this.earliest(operation);
      overloads += this.occupy(operation);
      rise += operation.weight * (operation.start - operation.oldStart);
    }
    this.placedFrom = first;
    this.placedUntil = at;
    this.steps += 10 + 1.5 * (at - first);
    if (at === items.length) this.judge(overloads);
    return at === items.length;
  }

  private judge(overloads: number): void {
    const { limits, operations, grain } = this.shop;
    const { evaluator, watched } = this.choices;
    let [cost, late, broken] = [0, 0, overloads];
    for (const { start, weight, deadline } of operations) {
      cost += weight * start;
      if (start > deadline) late += start - deadline;
    }
    for (const { from, to, lag, isOn } of limits)
      if (isOn && from.start + lag > to.start) late += from.start + lag - to.start;
    for (const { operation, variable } of watched) {
      const { start, deadline } = operation;
      if (!evaluator.set(variable, Math.min(start, deadline) / grain)) broken++;
    }
    evaluator.settle();
    this.cost = Math.round(cost) + this.otherCost;
    this.excess =
      late +
      this.span * (broken + evaluator.broken) +
      (evaluator.broken > 0 ? evaluator.penalty : 0);
    this.steps += (operations.length + limits.length) / 4 + watched.length;
  }

  /** Works out all afresh, and commits. */
  refresh(): void {
    this.list.touchAll();
    this.update();
    this.commit();
  }

  commit(): void {
    this.list.commit();
    this.choices.commit();
    this.placedUntil = 0;
    this.committed.cost = this.cost;
    this.committed.excess = this.excess;
  }

  /** Takes back all since the last commit, which may be placed only once meanwhile. */
  rollback(): void {
    const { items } = this.list;
    for (let at = this.placedFrom; at < this.placedUntil; at++)
      items[at].start = items[at].oldStart;
    this.placedUntil = 0;
    this.list.revert();
    this.choices.rollback();
    this.cost = this.committed.cost;
    this.excess = this.committed.excess;
  }

  /** Leaves the resources with just the operations before a position. Gives how many uses find no room. */
  rewind(position: number): number {
    const { machines, profiles } = this.shop;
    const { items } = this.list;
    for (const machine of machines) machine.last = undefined;
    let at = position - 1;
    for (let left = machines.length; at >= 0 && left > 0; at--) {
      for (const task of items[at].tasks) {
        const { last } = task.machine;
        if (!last) left--;
        if (!last || last.operation === task.operation) task.machine.last = task;
      }
    }
    this.steps += (machines.length + position - at) / 2;
    if (profiles.length === 0) return 0;
    for (const profile of profiles) profile.clear();
    let overloads = 0;
    for (at = 0; at < position; at++) overloads += use(items[at]);
    this.steps += 4 * items.length;
    return overloads;
  }

  /** The soonest that an operation can start after those that have been placed. */
  earliest(operation: Operation): number {
    const { arcsIn, tasks, rivals, position } = operation;
    let time = operation.release;
    let cause: Operation | undefined;
    for (let at = 0; at < arcsIn.length; at++) {
      const { from, lag, isOn } = arcsIn[at];
      if (isOn && from.start + lag >= time) {
        time = from.start + lag;
        cause = from;
      }
    }
    let hasWindows = operation.grain > 1 || operation.uses.length + operation.gaps.length > 0;
    for (let at = 0; at < tasks.length; at++) {
      const task = tasks[at];
      const { last, setups, calendar } = task.machine;
      if (calendar) hasWindows = true;
      if (!last) continue;
      let free = last.operation.start + last.offset + last.duration - task.offset;
      if (setups) free += setups.between(last.index, task.index);
      if (free > time) {
        time = free;
        cause = last.operation;
      }
    }
    for (let at = 0; at < rivals.length; at++) {
      const { from, lag } = rivals[at];
      if (from.position < position && from.start + lag > time) {
        time = from.start + lag;
        cause = from;
      }
    }
    if (rivals.length > 0) this.steps += rivals.length / 4;
    operation.cause = cause;
    // It is whole already, but so it is stored as a small integer and not in a box.
    return Math.floor(hasWindows ? this.window(operation, time) : time);
  }

  /** Gives how many of its uses find no room. */
  occupy(operation: Operation): number {
    const { tasks } = operation;
    for (let at = 0; at < tasks.length; at++) tasks[at].machine.last = tasks[at];
    return operation.uses.length > 0 ? use(operation) : 0;
  }

  /** The first time from this one on that suits all of its calendars, resources and gaps at once. */
  window({ tasks, uses, gaps, grain }: Operation, time: number): number {
    if (grain === 1 && gaps.length === 0 && tasks.length + uses.length === 1) {
      this.steps += 1;
      if (tasks.length > 0) return fitTask(tasks[0], time);
      return fitUse(uses[0], time);
    }
    for (let before = NaN; time !== before;) {
      before = time;
      if (grain > 1) time = Math.ceil(time / grain) * grain + 0;
      for (const task of tasks) time = fitTask(task, time);
      for (const each of uses) time = fitUse(each, time);
      for (const [until, from] of gaps)
        if (until.isOn && time + until.lag > 0 && time < from.lag) time = from.lag;
      this.steps += 1 + uses.length + gaps.length / 4;
    }
    return time;
  }
}

function use({ uses, start }: Operation): number {
  let overloads = 0;
  for (const { profile, offset, duration, demands } of uses)
    if (duration > 0 && !profile.take(start + offset, duration, demands)) overloads++;
  return overloads;
}

function fitTask({ machine: { calendar }, offset, duration }: Task, time: number): number {
  return calendar ? calendar.fit(time + offset, duration) - offset : time;
}

function fitUse({ profile, offset, duration, demands }: Use, time: number): number {
  return duration > 0 ? profile.fit(time + offset, duration, demands) - offset : time;
}
