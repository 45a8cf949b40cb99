import { bothBounds, type Operand } from "../core/literal.ts";
import { Propagator } from "../core/propagator.ts";
import { lastAtMost, sortBy } from "../core/sorted.ts";
import type { Store } from "../core/store.ts";
import type { Task } from "./task.ts";

export function watchedOf(tasks: readonly Task[], capacity: Operand): number[] {
  const views = tasks.flatMap(({ start, end, duration, demand }) => [
    ...bothBounds([start, end]),
    duration.view,
    demand.view,
  ]);
  return [...new Set([...views, capacity.view ^ 1])];
}

/**
 * A task surely runs from its latest start to its earliest end. These parts add up to a profile,
 * which must fit under the capacity, and which other tasks must keep clear of.
 */
export class Timetable extends Propagator {
  private readonly tasks: readonly Task[];
  private readonly capacity: Operand;
  /** By task, as they were when the profile was made: its sure part, and its least demand. */
  private readonly from: Float64Array;
  private readonly until: Float64Array;
  private readonly demands: Float64Array;
  private readonly byFrom: number[];
  private readonly byUntil: number[];
  /** The profile has `heights[step]` from `times[step]` until the next time. */
  private readonly times: number[] = [];
  private readonly heights: number[] = [];

  /** Reasons are shortest with the largest demands first. */
  constructor(tasks: readonly Task[], capacity: Operand) {
    super();
    this.tasks = tasks;
    this.capacity = capacity;
    this.from = new Float64Array(tasks.length);
    this.until = new Float64Array(tasks.length);
    this.demands = new Float64Array(tasks.length);
    this.byFrom = [...tasks.keys()];
    this.byUntil = [...tasks.keys()];
    this.cost = 16 + 12 * tasks.length;
  }

  watched(): number[] {
    return watchedOf(this.tasks, this.capacity);
  }

  propagate(store: Store): boolean {
    const { tasks, capacity, times, heights, demands } = this;
    const peak = this.makeProfile(store);
    if (peak < 0) return true;
    const most = store.max(capacity);
    if (heights[peak] > store.min(capacity)) {
      const time = times[peak] + Math.floor((times[peak + 1] - times[peak]) / 2);
      const height = Math.min(heights[peak], most + 1);
      this.blameProfile(store, time, time + 1, height, -1);
      if (!store.inferMin(capacity, height)) return false;
    }
    for (let index = 0; index < tasks.length; index++) {
      const { start, end, demand } = tasks[index];
      if (!store.isFixed(demand) && !this.limitDemand(store, index, most)) return false;
      if (demands[index] + heights[peak] <= most || (store.isFixed(start) && store.isFixed(end)))
        continue;
      if (!this.pushLater(store, index, most) || !this.pushEarlier(store, index, most))
        return false;
    }
    return true;
  }

  /** Gives the highest step, or -1 if there is none. */
  private makeProfile(store: Store): number {
    const { tasks, from, until, demands, byFrom, byUntil, times, heights } = this;
    for (let index = 0; index < tasks.length; index++) {
      from[index] = store.max(tasks[index].start);
      until[index] = store.min(tasks[index].end);
      demands[index] = store.min(tasks[index].demand);
    }
    sortBy(byFrom, (index) => from[index]);
    sortBy(byUntil, (index) => until[index]);
    times.length = heights.length = 0;
    let height = 0;
    for (let begun = 0, ended = 0; ended < tasks.length;) {
      const begins = begun < tasks.length && from[byFrom[begun]] < until[byUntil[ended]];
      const index = begins ? byFrom[begun++] : byUntil[ended++];
      if (from[index] >= until[index]) continue;
      const time = begins ? from[index] : until[index];
      height += begins ? demands[index] : -demands[index];
      if (times.length === 0 || times[times.length - 1] < time) times.push(time);
      heights[times.length - 1] = height;
    }
    let peak = heights.length > 0 ? 0 : -1;
    for (let step = 1; step < heights.length; step++)
      if (heights[step] > heights[peak]) peak = step;
    return peak;
  }

  /** Whether the task has no room in a step. It has in the steps of its own sure part. */
  private blocks(step: number, index: number, most: number): boolean {
    const time = this.times[step];
    const isOwn = this.from[index] <= time && time < this.until[index];
    return !isOwn && this.heights[step] + this.demands[index] > most;
  }

  private pushLater(store: Store, index: number, most: number): boolean {
    const { times } = this;
    const { start, duration } = this.tasks[index];
    const length = store.min(duration);
    if (length <= 0) return true;
    for (
      let step = Math.max(0, lastAtMost(times, store.min(start)));
      step + 1 < times.length;
      step++
    ) {
      const reach = store.min(start) + length;
      if (times[step] >= reach) break;
      if (!this.blocks(step, index, most) || times[step + 1] <= store.min(start)) continue;
      const time = Math.min(times[step + 1], reach) - 1;
      this.blameBlock(store, index, time, times[step + 1], most);
      store.becauseMin(start, time + 1 - length);
      if (!store.inferMin(start, times[step + 1])) return false;
    }
    return true;
  }

  private pushEarlier(store: Store, index: number, most: number): boolean {
    const { times } = this;
    const { end, duration } = this.tasks[index];
    const length = store.min(duration);
    if (length <= 0) return true;
    for (
      let step = Math.min(times.length - 2, lastAtMost(times, store.max(end) - 1));
      step >= 0;
      step--
    ) {
      const reach = store.max(end) - length;
      if (times[step + 1] <= reach) break;
      if (!this.blocks(step, index, most) || times[step] >= store.max(end)) continue;
      const time = Math.max(times[step], reach);
      this.blameBlock(store, index, times[step], time + 1, most);
      store.becauseMax(end, time + length);
      if (!store.inferMax(end, times[step])) return false;
    }
    return true;
  }

  /** A task may demand no more than the others leave during its sure part. */
  private limitDemand(store: Store, index: number, most: number): boolean {
    const { times, heights, from, until } = this;
    const { start, end, demand } = this.tasks[index];
    if (from[index] >= until[index]) return true;
    for (let step = lastAtMost(times, from[index]); times[step] < until[index]; step++) {
      const others = heights[step] - this.demands[index];
      if (most - others >= store.max(demand)) continue;
      this.blameProfile(store, times[step], times[step] + 1, others, index);
      store.becauseMax(start, times[step]);
      store.becauseMin(end, times[step] + 1);
      store.becauseMax(this.capacity, most);
      if (!store.inferMax(demand, most - others)) return false;
    }
    return true;
  }

  private blameBlock(store: Store, index: number, from: number, until: number, most: number): void {
    const { duration, demand } = this.tasks[index];
    this.blameProfile(store, from, until, most - this.demands[index] + 1, index);
    store.becauseMin(duration);
    store.becauseMin(demand, this.demands[index]);
    store.becauseMax(this.capacity, most);
  }

  /** Blames tasks that run throughout a stretch of one step, up to a height. */
  private blameProfile(store: Store, from: number, until: number, height: number, but: number) {
    const { tasks, demands } = this;
    for (let index = 0; index < tasks.length && height > 0; index++) {
      if (index === but || this.from[index] > from || this.until[index] < until) continue;
      store.becauseMax(tasks[index].start, from);
      store.becauseMin(tasks[index].end, until);
      store.becauseMin(tasks[index].demand, demands[index]);
      height -= demands[index];
    }
  }
}
