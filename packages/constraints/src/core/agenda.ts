import { Ints } from "./ints.ts";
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
    const starts = (this.starts = new Int32Array(lower.length + 1));
    /** Pairs of an open view and a propagator that it wakes. */
    const pairs = new Ints();
    const subscribe = (view: number, id: number): void => {
      if (lower[view] + lower[view ^ 1] === 0) return;
      pairs.pushPair(view, id);
      starts[view] += 3;
    };
    this.queueOf = new Uint8Array(propagators.length);
    propagators.forEach((propagator, id) => {
      for (const view of propagator.wakers()) subscribe(view, id);
      subscribe(propagator.guard.view, id);
      this.queueOf[id] = QUEUE_COSTS.findLastIndex((most) => propagator.cost > most) + 1;
    });
    for (let view = 1; view <= lower.length; view++) starts[view] += starts[view - 1];
    const subscribers = (this.subscribers = new Int32Array(starts[lower.length]));
    for (let pair = pairs.size - 2; pair >= 0; pair -= 2) {
      const at = (starts[pairs.items[pair]] -= 3);
      const { guard } = propagators[(subscribers[at] = pairs.items[pair + 1])];
      subscribers[at + 1] = guard.view ^ 1;
      subscribers[at + 2] = 1 - guard.bound;
    }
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
