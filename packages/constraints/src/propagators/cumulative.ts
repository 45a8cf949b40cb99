import { atLeast, atMost, type Literal, not, type Operand, shifted } from "../core/literal.ts";
import type { Network } from "../core/network.ts";
import type { Gap } from "../core/setup-times.ts";
import { Overload } from "./overload.ts";
import { postPrecedence } from "./precedence.ts";
import type { Task } from "./task.ts";
import { Timetable } from "./timetable.ts";

/** Up to so many tasks, each pair that cannot overlap gets a boolean for its order. */
const MOST_ORDERED = 120;
const MOST_OVERLOAD = 200;

/**
 * At no time do the running tasks demand more than the capacity. Another rule may ensure a `gap`
 * between any two, which their order then carries too.
 */
export function postCumulative(
  network: Network,
  all: readonly Task[],
  capacity: Operand,
  guard: Literal,
  gap?: Gap,
): void {
  network.clause([not(guard), atLeast(capacity, 0)]);
  const tasks = all.filter(
    (task) => network.max(task.duration) > 0 && network.max(task.demand) > 0,
  );
  if (network.isTrue(guard)) network.resources.push({ tasks, capacity });
  const most = network.max(capacity);
  let isOrdered = tasks.length <= MOST_ORDERED && network.isRoomy && network.isTrue(guard);
  const isCertain = (task: Task): boolean => network.min(task.duration) > 0;
  const clash = (one: Task, other: Task): boolean =>
    network.min(one.demand) + network.min(other.demand) > most;
  for (const { duration, demand } of tasks) {
    if (network.min(duration) > 0) postPrecedence(network, demand, capacity, guard);
    else network.clause([not(guard), atMost(duration, 0), atMost(demand, most)]);
  }
  if (isOrdered) {
    const places = new Map(all.map((task, place) => [task, place]));
    const clearing = (one: Task, other: Task): Operand =>
      shifted(one.end, gap?.(places.get(one)!, places.get(other)!) ?? 0);
    tasks.forEach((one, index) => {
      for (const other of tasks.slice(0, index)) {
        if (clash(one, other) && isCertain(one) && isCertain(other))
          order(network, other, one, clearing);
        else isOrdered = false;
      }
    });
  }
  tasks.sort((one, other) => network.max(other.demand) - network.max(one.demand));
  if (!isOrdered || !tasks.every(isCertain)) network.add(new Timetable(tasks, capacity), guard);
  if (tasks.length > 2 && tasks.length <= MOST_OVERLOAD) {
    network.add(new Overload(tasks, capacity), guard);
  }
}

/** `clearing` gives when the one task leaves the way clear for the other. */
function order(
  network: Network,
  one: Task,
  other: Task,
  clearing: (one: Task, other: Task) => Operand,
): void {
  if (network.max(one.end) <= network.min(other.start)) return;
  if (network.max(other.end) <= network.min(one.start)) return;
  const isFirst = network.boolean();
  postPrecedence(network, clearing(one, other), other.start, isFirst);
  postPrecedence(network, clearing(other, one), one.start, not(isFirst));
}
