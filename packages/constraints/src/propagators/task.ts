import { negated, type Operand } from "../core/literal.ts";
import type { Store } from "../core/store.ts";

/**
 * It runs from `start` until just before `end`, and takes place if it has both a duration and a
 * demand. That `end = start + duration` is enforced apart.
 */
export interface Task {
  readonly start: Operand;
  readonly duration: Operand;
  readonly end: Operand;
  readonly demand: Operand;
}

/** With time reversed, so that what delays its start brings the true task's end forward. */
export function mirrored(task: Task): Task {
  return { ...task, start: negated(task.end), end: negated(task.start) };
}

export function isPresent(store: Store, { duration, demand }: Task): boolean {
  return store.min(duration) > 0 && store.min(demand) > 0;
}

export function isAbsent(store: Store, { duration, demand }: Task): boolean {
  return store.max(duration) <= 0 || store.max(demand) <= 0;
}

export function becausePresent(store: Store, { duration, demand }: Task): void {
  store.becauseMin(duration, 1);
  store.becauseMin(demand, 1);
}

/** Whether `delay` would infer anything about a task that is not absent. */
export function canDelay(store: Store, task: Task, time: number): boolean {
  if (isPresent(store, task)) return time > store.min(task.start);
  return time > store.max(task.start) && store.min(task.duration) + store.min(task.demand) > 0;
}

/** For the reason that has just been given, the task starts no earlier, or does not take place. */
export function delay(store: Store, task: Task, time: number): boolean {
  const { start, duration, demand } = task;
  if (isPresent(store, task)) {
    becausePresent(store, task);
    return store.inferMin(start, time);
  }
  const [sure, open] = store.min(duration) > 0 ? [duration, demand] : [demand, duration];
  store.becauseMin(sure, 1);
  store.becauseMax(start, time - 1);
  return store.inferMax(open, 0);
}
