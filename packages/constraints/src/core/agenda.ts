import { Ints } from "./ints.ts";
import type { Propagator } from "./propagator.ts";

/** Cheap propagators run first. These are the greatest costs of all queues but the last. */
const QUEUE_COSTS = [8, 128];

/** The fields of a subscription. The propagator sleeps while its guard is false. */
const [ID, GUARD_VIEW, GUARD_BOUND] = [0, 1, 2];
/** Where its rule is a `difference`: the other view, and the most that the two may add up to. Else `ANY`. */
const [OTHER, MOST] = [3, 4];
const SUBSCRIPTION = 5;
const ANY = -1;

/** The propagators that have something new to look at. */
export class Agenda {
  /** By view: where its subscriptions start. */
  private readonly starts: Int32Array;
  private readonly subscriptions: Int32Array;
  private readonly queueOf: Uint8Array;
  /** By propagator: the next in its queue, `LAST`, or `IDLE`. */
  private readonly next: Int32Array;
  private readonly heads = new Int32Array(QUEUE_COSTS.length + 1).fill(LAST);
  private readonly tails = new Int32Array(QUEUE_COSTS.length + 1);

  /** One that `filters` wakes a difference only when that has something to infer. The `idle` are never woken. */
  constructor(
    propagators: readonly Propagator[],
    lower: Int32Array,
    filters: boolean,
    idle?: ReadonlySet<Propagator>,
  ) {
    const starts = (this.starts = new Int32Array(lower.length + 1));
    /** Pairs of an open view and a propagator that it wakes. */
    const pairs = new Ints();
    const subscribe = (view: number, id: number): void => {
      if (lower[view] + lower[view ^ 1] === 0) return;
      pairs.pushPair(view, id);
      starts[view] += SUBSCRIPTION;
    };
    this.queueOf = new Uint8Array(propagators.length);
    propagators.forEach((propagator, id) => {
      if (idle?.has(propagator)) return;
      for (const view of propagator.wakers()) subscribe(view, id);
      subscribe(propagator.guard.view, id);
      this.queueOf[id] = QUEUE_COSTS.findLastIndex((most) => propagator.cost > most) + 1;
    });
    for (let view = 1; view <= lower.length; view++) starts[view] += starts[view - 1];
    const subscriptions = (this.subscriptions = new Int32Array(starts[lower.length]));
    for (let pair = pairs.size - 2; pair >= 0; pair -= 2) {
      const view = pairs.items[pair];
      const at = (starts[view] -= SUBSCRIPTION);
      const propagator = propagators[(subscriptions[at + ID] = pairs.items[pair + 1])];
      const { guard } = propagator;
      const difference = filters && view !== guard.view ? propagator.difference(view) : undefined;
      subscriptions[at + GUARD_VIEW] = guard.view;
      subscriptions[at + GUARD_BOUND] = guard.bound;
      subscriptions[at + MOST] = difference?.most ?? 0;
      subscriptions[at + OTHER] =
        difference?.most === subscriptions[at + MOST] ? difference.other : ANY;
    }
    this.next = new Int32Array(propagators.length).fill(IDLE);
  }

  wake(view: number, lower: Int32Array): void {
    const { subscriptions, next } = this;
    for (let at = this.starts[view], end = this.starts[view + 1]; at < end; at += SUBSCRIPTION) {
      const guardView = subscriptions[at + GUARD_VIEW];
      const guardBound = subscriptions[at + GUARD_BOUND];
      if (lower[guardView ^ 1] + guardBound > 0) continue;
      const other = subscriptions[at + OTHER];
      if (other !== ANY) {
        // In force, it narrows the other view. Until then it only waits to be broken.
        const reach = lower[guardView] >= guardBound ? -lower[other ^ 1] : lower[other];
        if (lower[view] + reach <= subscriptions[at + MOST]) continue;
      }
      const id = subscriptions[at + ID];
      if (next[id] === IDLE) this.enqueue(id);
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
