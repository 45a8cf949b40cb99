// What `noOverlap` can ask beyond a capacity of 1.
import type { Machine } from "../core/formula.ts";
import type { Literal } from "../core/literal.ts";
import type { Network } from "../core/network.ts";
import type { Gap } from "../core/setup-times.ts";
import { postClosed } from "../propagators/closed.ts";
import { postSetups } from "../propagators/neighbours.ts";
import type { Task } from "../propagators/task.ts";

/** Gives the gap that it ensures between any two of the tasks. */
export function postMachine(
  network: Network,
  tasks: readonly Task[],
  { calendar, setups }: Machine,
  guard: Literal,
): Gap | undefined {
  if (calendar) postClosed(network, tasks, calendar, guard);
  if (!setups?.longest) return undefined;
  const least = setups.least(tasks.map(({ duration }) => Math.max(1, network.min(duration))));
  postSetups(network, tasks, setups, least, guard);
  return least;
}

/** By how much tasks start too soon, given the start, end and demand of each from `first` on. */
export function haste(
  { calendar, setups }: Machine,
  values: readonly number[],
  first: number,
): number {
  if (!calendar && !setups) return 0;
  const run: Record<"index" | "start" | "end", number>[] = [];
  for (let index = 0, at = first; at < values.length; index++, at += 3) {
    const [start, end, demand] = values.slice(at, at + 3);
    if (start < end && demand > 0) run.push({ index, start, end });
  }
  run.sort((one, other) => one.start - other.start);
  return run.reduce((total, { index, start, end }, at) => {
    const before = run[at - 1];
    const ready = at > 0 && setups ? before.end + setups.between(before.index, index) : start;
    return total + Math.max(ready, calendar?.fit(start, end - start) ?? start) - start;
  }, 0);
}
