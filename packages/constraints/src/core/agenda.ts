import type { Propagator } from "./propagator.ts";

/** Cheap propagators run first. These are the greatest costs of all queues but the last. */
const QUEUE_COSTS = [8, 128];

/** The propagators that have something new to look at. */
export class Agenda {
  /** By view: where its entries in `subscribers` start. */
  private readonly starts: Int32Array;
  /** Triples: a propagator, and the literal that puts it to sleep, which is its guard negated. */
  private readonly subscribers: Int32Array;
  private readonly queueOf: Uint8Array;
  /** By propagator: the next in its queue, `LAST`, or `IDLE`. */
  private readonly next: Int32Array;
  private readonly heads = new Int32Array(QUEUE_COSTS.length + 1).fill(LAST);
  private readonly tails = new Int32Array(QUEUE_COSTS.length + 1);

  constructor(propagators: readonly Propagator[], lower: Int32Array) {
    const watched = propagators.map((propagator) =>
      [...propagator.wakers(), propagator.guard.view].filter(
        (view) => lower[view] + lower[view ^ 1] < 0,
      ),
    );
    const starts = new Int32Array(lower.length + 1);
    for (const views of watched) for (const view of views) starts[view] += 3;
    for (let view = 1; view <= lower.length; view++) starts[view] += starts[view - 1];
    this.subscribers = new Int32Array(starts[lower.length]);
    for (let id = propagators.length - 1; id >= 0; id--) {
      const { guard } = propagators[id];
      for (const view of watched[id]) {
        const at = (starts[view] -= 3);
        this.subscribers[at] = id;
        this.subscribers[at + 1] = guard.view ^ 1;
        this.subscribers[at + 2] = 1 - guard.bound;
      }
    }
    this.starts = starts;
    this.queueOf = Uint8Array.from(
      propagators,
      ({ cost }) => QUEUE_COSTS.findLastIndex((most) => cost > most) + 1,
    );
    this.next = new Int32Array(propagators.length).fill(IDLE);
  }

  wake(view: number, lower: Int32Array): void {
    const { subscribers, next } = this;
    for (let at = this.starts[view], end = this.starts[view + 1]; at < end; at += 3) {
      const id = subscribers[at];
      if (lower[subscribers[at + 1]] < subscribers[at + 2] && next[id] === IDLE) this.enqueue(id);
    }
  }

  wakeAll(): void {
    for (let id = 0; id < this.next.length; id++) if (this.next[id] === IDLE) this.enqueue(id);
  }

  /** The next propagator to run, or -1. */
  take(): number {
    const { heads, next } = this;
    for (let queue = 0; queue < heads.length; queue++) {
      const id = heads[queue];
      if (id === LAST) continue;
      heads[queue] = next[id];
      next[id] = IDLE;
      return id;
    }
    return -1;
  }

  clear(): void {
    while (this.take() >= 0);
  }

  private enqueue(id: number): void {
    const queue = this.queueOf[id];
    if (this.heads[queue] === LAST) this.heads[queue] = id;
    else this.next[this.tails[queue]] = id;
    this.tails[queue] = id;
    this.next[id] = LAST;
  }
}

const LAST = -1;
const IDLE = -2;
