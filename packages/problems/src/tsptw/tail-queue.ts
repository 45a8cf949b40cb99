import type { Tail } from "./walks.ts";

function precedes(one: Tail, other: Tail): boolean {
  return (
    one.deadline > other.deadline || (one.deadline === other.deadline && one.cost < other.cost)
  );
}

/**
 * Gives tails by latest deadline, and then by least cost. Most become needless while they wait, so
 * they wait unsorted in buckets, and only what is still needed of one bucket goes into a heap.
 */
export class TailQueue {
  readonly #buckets: (Tail[] | undefined)[];
  readonly #heap: Tail[] = [];
  readonly #bucketsPerTick: number;
  readonly #isNeeded: (tail: Tail) => boolean;
  #current: number;

  /** Deadlines are from 0 to `horizon`, and none is pushed that is later than the last one popped. */
  constructor(horizon: number, buckets: number, isNeeded: (tail: Tail) => boolean) {
    this.#bucketsPerTick = Math.min(1, buckets / horizon);
    this.#current = Math.floor(horizon * this.#bucketsPerTick);
    this.#buckets = Array.from({ length: this.#current });
    this.#isNeeded = isNeeded;
  }

  push(tail: Tail): void {
    const bucket = Math.floor(tail.deadline * this.#bucketsPerTick);
    if (bucket < this.#current) (this.#buckets[bucket] ??= []).push(tail);
    else this.#sortIn(tail);
  }

  pop(): Tail | undefined {
    while (this.#heap.length === 0 && this.#current > 0) {
      this.#current--;
      for (const tail of this.#buckets.pop() ?? []) if (this.#isNeeded(tail)) this.#sortIn(tail);
    }
    return this.#takeFirst();
  }

  #sortIn(tail: Tail): void {
    const heap = this.#heap;
    let hole = heap.length;
    while (hole > 0 && precedes(tail, heap[(hole - 1) >> 1])) {
      heap[hole] = heap[(hole - 1) >> 1];
      hole = (hole - 1) >> 1;
    }
    heap[hole] = tail;
  }

  #takeFirst(): Tail | undefined {
    const heap = this.#heap;
    const last = heap.pop();
    if (last === undefined || heap.length === 0) return last;
    const first = heap[0];
    let hole = 0;
    for (let child = 1; child < heap.length; child = 2 * hole + 1) {
      if (child + 1 < heap.length && precedes(heap[child + 1], heap[child])) child++;
      if (!precedes(heap[child], last)) break;
      heap[hole] = heap[child];
      hole = child;
    }
    heap[hole] = last;
    return first;
  }
}
