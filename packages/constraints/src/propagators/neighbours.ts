import { bothBounds, type Literal } from "../core/literal.ts";
import type { Network } from "../core/network.ts";
import { Propagator } from "../core/propagator.ts";
import type { Gap, SetupTimes } from "../core/setup-times.ts";
import { lastAtMost, sortBy } from "../core/sorted.ts";
import type { Store } from "../core/store.ts";
import {
  becausePresent,
  canDelay,
  delay,
  isAbsent,
  isPresent,
  mirrored,
  type Task,
} from "./task.ts";

/** Each task waits for its setup after the one just before it. That none overlap is enforced apart. */
export function postSetups(
  network: Network,
  tasks: readonly Task[],
  { between, longest }: SetupTimes,
  least: Gap,
  guard: Literal,
): void {
  network.add(new Neighbours(tasks, between, least, longest), guard);
  network.add(
    new Neighbours(tasks.map(mirrored), swapped(between), swapped(least), longest),
    guard,
  );
}

function swapped(gap: Gap): Gap {
  return (before, after) => gap(after, before);
}

/**
 * Delays a task that cannot come before another. A detour by a third task may be shorter than the
 * setup, so the whole setup is due only as far as no third can end sooner.
 */
class Neighbours extends Propagator {
  private readonly tasks: readonly Task[];
  private readonly setup: Gap;
  private readonly least: Gap;
  private readonly longest: number;
  private readonly byLatestStart: number[];

  constructor(tasks: readonly Task[], setup: Gap, least: Gap, longest: number) {
    super();
    this.tasks = tasks;
    this.setup = setup;
    this.least = least;
    this.longest = longest;
    this.byLatestStart = [...tasks.keys()];
    this.cost = 16 + 12 * tasks.length;
  }

  watched(): number[] {
    const operands = this.tasks.flatMap((task) => [
      task.start,
      task.end,
      task.duration,
      task.demand,
    ]);
    return [...new Set(bothBounds(operands))];
  }

  propagate(store: Store): boolean {
    const { tasks, byLatestStart, longest } = this;
    sortBy(byLatestStart, (index) => store.max(tasks[index].start));
    const present = byLatestStart.filter((index) => isPresent(store, tasks[index]));
    const latestStarts = present.map((index) => store.max(tasks[index].start));
    for (let after = 0; after < tasks.length; after++) {
      const end = store.min(tasks[after].end);
      for (let at = lastAtMost(latestStarts, end + longest - 1); at >= 0; at--) {
        if (isAbsent(store, tasks[after])) break;
        const before = present[at];
        if (before === after || latestStarts[at] >= end + this.least(after, before)) continue;
        if (!this.separate(store, before, after)) return false;
        // The tasks that start earlier still act on it through this one.
        if (latestStarts[at] < end) break;
      }
    }
    return true;
  }

  private separate(store: Store, before: number, after: number): boolean {
    const { tasks } = this;
    const [first, second] = [tasks[before], tasks[after]];
    const end = store.min(first.end);
    let time = end + this.setup(before, after);
    if (!canDelay(store, second, time)) return true;
    const sure = end + this.least(before, after);
    for (let index = 0; index < tasks.length && time > sure; index++) {
      const third = tasks[index];
      if (index === before || index === after || isAbsent(store, third)) continue;
      if (store.max(third.start) >= end)
        time = Math.max(sure, Math.min(time, store.min(third.end)));
    }
    if (!canDelay(store, second, time)) return true;
    becausePresent(store, first);
    store.becauseMin(first.end);
    store.becauseMax(first.start);
    store.becauseMin(second.end, store.max(first.start) + 1 - this.least(after, before));
    if (time > sure) this.blameThirds(store, before, after, time);
    return delay(store, second, time);
  }

  /** No other task runs between the end of the one before and this time. */
  private blameThirds(store: Store, before: number, after: number, time: number): void {
    const from = store.min(this.tasks[before].end);
    this.tasks.forEach(({ start, end, duration, demand }, index) => {
      if (index === before || index === after) return;
      if (store.min(end) >= time) store.becauseMin(end, time);
      else if (store.max(start) < from) store.becauseMax(start, from - 1);
      else store.becauseMax(store.max(demand) <= 0 ? demand : duration, 0);
    });
  }
}
