import type { Operand } from "../core/literal.ts";
import { Propagator } from "../core/propagator.ts";
import { sortBy } from "../core/sorted.ts";
import type { Store } from "../core/store.ts";
import type { Task } from "./task.ts";
import { watchedOf } from "./timetable.ts";

/** The tasks that lie within a window need no more than its length times the capacity. */
export class Overload extends Propagator {
  override isRedundant = true;
  private readonly byStart: Task[];
  private readonly byEnd: Task[];
  private readonly capacity: Operand;

  constructor(tasks: readonly Task[], capacity: Operand) {
    super();
    this.byStart = [...tasks];
    this.byEnd = [...tasks];
    this.capacity = capacity;
    this.cost = 128 + tasks.length ** 2;
  }

  watched(): number[] {
    return watchedOf(this.byStart, this.capacity);
  }

  propagate(store: Store): boolean {
    const { byStart, byEnd } = this;
    sortBy(byStart, ({ start }) => store.min(start));
    sortBy(byEnd, ({ end }) => store.max(end));
    const most = store.max(this.capacity);
    let from = -Infinity;
    for (const first of byStart) {
      if (store.min(first.start) === from) continue;
      from = store.min(first.start);
      let energy = 0;
      for (const { start, end, duration, demand } of byEnd) {
        if (store.min(start) < from) continue;
        energy += store.min(duration) * store.min(demand);
        // Past this, sums are not exact.
        if (energy > Number.MAX_SAFE_INTEGER) break;
        if (energy > 0 && energy > most * (store.max(end) - from)) {
          return this.refute(store, from, store.max(end));
        }
      }
    }
    return true;
  }

  private refute(store: Store, from: number, until: number): boolean {
    const most = store.max(this.capacity);
    const inside = this.byEnd.filter(
      ({ start, end }) => store.min(start) >= from && store.max(end) <= until,
    );
    const energy = inside.reduce(
      (sum, task) => sum + store.min(task.duration) * store.min(task.demand),
      0,
    );
    const isExact = most > 0 && energy <= Number.MAX_SAFE_INTEGER;
    const widest = isExact ? from + Math.floor((energy - 1) / most) : until;
    for (const { start, end, duration, demand } of inside) {
      store.becauseMin(start, from);
      store.becauseMax(end, widest);
      store.becauseMin(duration);
      store.becauseMin(demand);
    }
    store.becauseMax(this.capacity);
    return store.fail();
  }
}
