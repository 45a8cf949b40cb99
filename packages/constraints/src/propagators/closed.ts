import { Calendar } from "../core/calendar.ts";
import type { Literal } from "../core/literal.ts";
import type { Network } from "../core/network.ts";
import { Propagator } from "../core/propagator.ts";
import type { Store } from "../core/store.ts";
import { canDelay, delay, isAbsent, mirrored, type Task } from "./task.ts";

/** No task runs while the calendar is closed. */
export function postClosed(
  network: Network,
  tasks: readonly Task[],
  calendar: Calendar,
  guard: Literal,
): void {
  const { froms, untils } = calendar;
  const reversed = new Calendar(froms.map((from, at) => [-untils[at], -from]));
  for (const task of tasks) {
    network.add(new Closed(task, calendar), guard);
    network.add(new Closed(mirrored(task), reversed), guard);
  }
}

/** Delays one task until it fits between closed stretches. */
class Closed extends Propagator {
  private readonly task: Task;
  private readonly calendar: Calendar;

  constructor(task: Task, calendar: Calendar) {
    super();
    this.task = task;
    this.calendar = calendar;
    this.cost = 4;
  }

  watched(): number[] {
    const { start, duration, demand } = this.task;
    return [start.view, start.view ^ 1, duration.view, demand.view];
  }

  propagate(store: Store): boolean {
    const { task, calendar } = this;
    if (isAbsent(store, task)) return true;
    const earliest = store.min(task.start);
    const length = Math.max(1, store.min(task.duration));
    const time = calendar.fit(earliest, length);
    if (!canDelay(store, task, time)) return true;
    store.becauseMin(task.start, calendar.froms[calendar.next(earliest)] - length + 1);
    store.becauseMin(task.duration);
    return delay(store, task, time);
  }
}
