import type { Plan } from "./plan.ts";
import type { Operation } from "./shop.ts";

/** Sorts the list for `justify`. */
export function sortByEnds({ list }: Plan): void {
  for (const operation of list.items) {
    const { start, uses } = operation;
    operation.key = uses.length > 0 ? start + uses[0].offset + uses[0].duration : start;
  }
  list.sort();
}

/**
 * Places the operations from the last to the first, each as late as it can be without costing more,
 * and sorts the list by those starts. Placing that list forwards then closes up the holes in the
 * resources (Valls's double justification). It gives up, and returns false, once one has to start too soon by more than the leeway.
 */
export function justify(plan: Plan, leeway: number): boolean {
  const { items } = plan.list;
  plan.rewind(0);
  for (let at = items.length - 1; at >= 0; at--) {
    const operation = items[at];
    operation.key = latest(operation);
    plan.spend(4);
    if (operation.release - operation.key > leeway) return false;
  }
  plan.list.sort();
  return true;
}

/** The profiles hold time reversed. */
function latest({ start, weight, deadline, arcsOut, tasks, uses }: Operation): number {
  let time = weight > 0 ? start : deadline;
  for (let at = 0; at < arcsOut.length; at++) {
    const { to, lag, isOn } = arcsOut[at];
    if (isOn && to.key - lag < time) time = to.key - lag;
  }
  for (const task of tasks) {
    const { last } = task.machine;
    if (last) time = Math.min(time, last.operation.key + last.offset - task.offset - task.duration);
    task.machine.last = task;
  }
  for (let at = 0, fitting = 0; fitting < uses.length; at = at + 1 < uses.length ? at + 1 : 0) {
    const { profile, offset, duration, demands } = uses[at];
    const end = time + offset + duration;
    const early = duration > 0 ? profile.fit(0 - end, duration, demands) + end : 0;
    time -= early;
    fitting = early > 0 ? 1 : fitting + 1;
  }
  for (const { profile, offset, duration, demands } of uses)
    if (duration > 0) profile.take(0 - time - offset - duration, duration, demands);
  return Math.floor(time);
}
