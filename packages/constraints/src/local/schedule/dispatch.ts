import { lastAtMost } from "../../core/sorted.ts";
import type { Choice } from "./choices.ts";
import type { Plan } from "./plan.ts";
import { LONG_AGO, type Operation, type Task } from "./shop.ts";

/** It tries so many gaps from the time at which a task is ready, and then so many of the last. */
const MOST_GAPS = 50;
/** Of a choice with more options, it tries so many. */
const MOST_OPTIONS = 64;
/** Against the time at which an operation ends. */
const BROKEN_RULE = 2 ** 40;
const SLICE = 50_000;

/** What operations are due by. The objective goes by deadlines where it has no weights. */
type Urgency = "objective" | "deadlines";

/** Builds a plan afresh. Each operation in turn takes the first gap that fits, by the choices that end it soonest. */
export class Dispatcher {
  private readonly plan: Plan;
  /** By machine: the tasks that have been placed, in the order of time, and when each begins. */
  private readonly queues: { tasks: Task[]; begins: number[] }[];

  constructor(plan: Plan) {
    this.plan = plan;
    this.queues = plan.shop.machines.map(() => ({ tasks: [], begins: [] }));
  }

  byUrgency(urgency: Urgency): Generator<number, void, void> {
    const latest = latestStarts(this.plan, urgency);
    return this.dispatch(({ id, offset }) => latest[id] + offset);
  }

  /** Those with the least rank go first. */
  *dispatch(rankOf: (operation: Operation) => number): Generator<number, void, void> {
    const { plan, queues } = this;
    plan.list.sortBy((operation) =>
      // What cannot move takes its place first.
      operation.release === operation.deadline ? LONG_AGO : rankOf(operation),
    );
    let { work } = plan;
    plan.rewind(0);
    for (const { tasks, begins } of queues) tasks.length = begins.length = 0;
    for (const operation of plan.list.items) {
      for (const choice of operation.choices)
        if (choice.operations.every(({ position }) => position >= operation.position))
          this.chooseBest(operation, choice);
      operation.start = this.firstFit(operation);
      plan.occupy(operation);
      for (const task of operation.tasks) {
        const { tasks, begins } = queues[task.machine.id];
        const at = lastAtMost(begins, operation.start + task.offset) + 1;
        tasks.splice(at, 0, task);
        begins.splice(at, 0, operation.start + task.offset);
      }
      if (plan.work < work + SLICE) continue;
      yield plan.work - work;
      work = plan.work;
    }
    plan.list.sortBy(({ start, offset }) => start + offset);
    plan.refresh();
  }

  private chooseBest(operation: Operation, choice: Choice): void {
    const { plan } = this;
    const { choices } = plan;
    const { domain } = choice;
    const count = Math.min(domain.size, MOST_OPTIONS);
    let best = domain.min;
    let least = Infinity;
    for (let tried = 0; tried < count; tried++) {
      const value = domain.at(Math.floor((tried * domain.size) / count));
      plan.choose(choice, value);
      const start = this.firstFit(operation);
      let length = 0;
      for (const { offset, duration } of operation.tasks)
        length = Math.max(length, offset + duration);
      for (const { offset, duration } of operation.uses)
        length = Math.max(length, offset + duration);
      const broken = choices.evaluator.broken + Number(start > operation.deadline);
      // To be left out is no better than to be last.
      const end =
        length > 0 || operation.hasRivals ? start + length : operation.deadline + plan.span;
      const score = end + plan.otherCost + BROKEN_RULE * broken;
      if (score < least) [best, least] = [value, score];
      choices.commit();
    }
    plan.choose(choice, best);
    choices.commit();
  }

  private firstFit(operation: Operation): number {
    const { plan } = this;
    const { arcsIn, tasks, rivals, position } = operation;
    let time = operation.release;
    for (const { from, lag, isOn } of arcsIn) if (isOn) time = Math.max(time, from.start + lag);
    for (let before = NaN; time !== before;) {
      before = time = plan.window(operation, time);
      for (const task of tasks) time = this.gapFor(task, time + task.offset) - task.offset;
      for (const { from, lag, back } of rivals)
        if (from.position < position && time + back.lag > from.start)
          time = Math.max(time, from.start + lag);
      plan.spend(3 + rivals.length / 2);
    }
    return time;
  }

  private gapFor({ machine: { id, setups }, index, duration }: Task, time: number): number {
    const { tasks, begins } = this.queues[id];
    const first = lastAtMost(begins, time) + 1;
    for (let at = first; ; at++) {
      if (at === first + MOST_GAPS) at = Math.max(at, tasks.length - MOST_GAPS);
      let begin = time;
      if (at > 0) {
        const { index: before, duration: length } = tasks[at - 1];
        begin = Math.max(time, begins[at - 1] + length + (setups?.between(before, index) ?? 0));
      }
      this.plan.spend(1);
      if (at === tasks.length) return begin;
      if (begin + duration + (setups?.between(index, tasks[at].index) ?? 0) <= begins[at])
        return begin;
    }
  }
}

/** By id. What has a weight is due when its arcs alone would have it. */
function latestStarts({ shop: { operations } }: Plan, urgency: Urgency): Float64Array {
  const latest = new Float64Array(operations.length);
  for (const { id, release, arcsIn } of operations)
    latest[id] = arcsIn.reduce(
      (time, { from, lag, isOn }) => (isOn ? Math.max(time, (latest[from.id] ?? 0) + lag) : time),
      release,
    );
  for (const { id, deadline, weight, arcsOut } of operations.toReversed()) {
    const due = weight > 0 && urgency === "objective" ? latest[id] : deadline;
    latest[id] = arcsOut.reduce(
      (time, { to, lag, isOn }) => (isOn ? Math.min(time, latest[to.id] - lag) : time),
      due,
    );
  }
  return latest;
}
