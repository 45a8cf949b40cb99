import type { Limits } from "backtrail";
import { Agenda } from "./agenda.ts";
import { Clauses, LENGTH, LITERALS } from "./clauses.ts";
import { refuteCycle } from "./cycles.ts";
import { Ints } from "./ints.ts";
import { TRUE } from "./literal.ts";
import type { Network } from "./network.ts";
import type { Propagator } from "./propagator.ts";
import { CLAUSE, DECISION, EVENT, IMPLIED, NEW, OLD, STORED, Store, VIEW } from "./store.ts";
import { techniques } from "./techniques.ts";

export type Propagation = "fixpoint" | "conflict" | "paused";

/** What is worked out about a network before a search. */
export interface Presolved {
  /** Its clauses follow from the network. */
  readonly implied: Network;
  /** Given those, these need never run. */
  readonly idle: ReadonlySet<Propagator>;
}

/** A propagation this long may be going round a cycle. */
const SUSPECT_EVENTS = 2048 * EVENT;
const MOST_SKIPS = 64;
const WORDS_A_VIEW = 12;

/** A store with the network's clauses and propagators at work on it. */
export class Solver {
  readonly store: Store;
  readonly clauses: Clauses;
  agenda!: Agenda;
  propagators!: readonly Propagator[];
  /** Steps taken, as the measure of time that repeats from run to run. */
  work = 0;
  /** The clauses contradict the first bounds. */
  isInfeasible: boolean;
  /** The first event whose consequences are still to be drawn. */
  private head = 0;
  private suspectAt = SUSPECT_EVENTS;
  /** By redundant propagator: its runs in a row that found nothing, and the runs yet to skip. */
  private misses!: Int32Array;
  private skips!: Int32Array;
  /** By propagator. They are of so many classes that reading their own fields is slow. */
  costs!: Float64Array;
  private mindsGuard!: Uint8Array;
  private readonly learns: boolean;
  private readonly filters: boolean;
  private readonly idle: ReadonlySet<Propagator> | undefined;

  /** One that `learns` moves by its trail alone. Any other may be handed new bounds at any time. */
  constructor(
    network: Network,
    lower: ArrayLike<number>,
    learns: boolean,
    limits?: Limits,
    presolved?: Presolved,
  ) {
    this.learns = learns;
    this.filters = learns && techniques.filtering;
    this.idle = presolved?.idle;
    this.store = new Store(lower);
    this.clauses = new Clauses(this.store, !learns);
    this.clauses.reserve(network.clauses);
    this.enlist(network.propagators);
    this.isInfeasible = network.isInfeasible || !this.load(network.clauses, limits);
    if (presolved) this.isInfeasible ||= !this.take(presolved.implied, limits);
  }

  /** An estimate of the memory that it takes. */
  get bytes(): number {
    const { store, clauses } = this;
    const words =
      WORDS_A_VIEW * store.lower.length + store.trail.length + store.reasons.items.length;
    return 4 * (words + clauses.arena.size) + clauses.watches.bytes;
  }

  /** At the root: takes on the rules of another network, which has no variables of its own. */
  extend(network: Network): void {
    for (const propagator of network.propagators) propagator.id += this.propagators.length;
    this.enlist([...this.propagators, ...network.propagators]);
    this.isInfeasible ||= !this.take(network, undefined);
    this.work += 8 * (this.propagators.length + this.store.lower.length);
  }

  /** Draws every consequence of the new events, or pauses once `work` reaches `until`. */
  propagate(until: number): Propagation {
    const { store, clauses, agenda } = this;
    for (;;) {
      while (this.head < store.now) {
        const { trail } = store;
        const event = this.head;
        const view = trail[event + VIEW];
        this.head += EVENT;
        this.work += 4;
        if (!clauses.propagate(view, trail[event + OLD], trail[event + NEW])) return "conflict";
        // A later event on the view will wake the same propagators.
        if (store.latest[view] === event || !this.filters) agenda.wake(view, store.lower);
      }
      if (this.work >= until) return "paused";
      if (store.now > this.suspectAt) {
        this.suspectAt = 2 * store.now;
        if (refuteCycle(store, this.propagators)) return "conflict";
      }
      const id = agenda.take();
      if (id < 0) break;
      if (!this.run(id)) return "conflict";
    }
    this.suspectAt = store.now + SUSPECT_EVENTS;
    return "fixpoint";
  }

  /** Goes back to a moment at which all consequences had been drawn. */
  unwind(event: number, reasons: number): void {
    this.store.unwind(event, reasons);
    this.agenda.clear();
    this.head = event;
    this.suspectAt = event + SUSPECT_EVENTS;
  }

  /** Keeps the bounds, and drops the events. Not after a conflict. */
  forget(): void {
    this.store.forget();
    this.head = 0;
    this.suspectAt = SUSPECT_EVENTS;
  }

  /**
   * Adds to the store's open reason the literals for which a cause made `view ≥ bound` true at the
   * event `time`.
   */
  explain(cause: number, detail: number, bound: number, time: number): void {
    const { store } = this;
    if (cause >= 0) this.propagators[cause].explain(store, detail, bound, time);
    else if (cause <= IMPLIED) store.because(IMPLIED - cause, detail);
    else if (cause === STORED) {
      const { items } = store.reasons;
      for (let at = items[detail]; at < detail; at += 2) store.because(items[at], items[at + 1]);
    } else if (cause === CLAUSE) {
      const { items } = this.clauses.arena;
      const end = detail + LITERALS + items[detail + LENGTH];
      for (let at = detail + LITERALS + 2; at < end; at += 2) {
        store.because(items[at] ^ 1, 1 - items[at + 1]);
      }
    }
  }

  /** Adds to the open reason true literals that cannot hold together. */
  explainConflict(): void {
    const { store } = this;
    const { view, bound, cause, detail } = store.conflict;
    // A propagator can explain a weaker bound than it asked for. Other reasons are as they are.
    const opposite = cause >= 0 ? store.lower[view ^ 1] : 1 - bound;
    this.explain(cause, detail, 1 - opposite, store.now);
    store.because(view ^ 1, opposite);
  }

  private enlist(propagators: readonly Propagator[]): void {
    const { length } = (this.propagators = propagators);
    this.agenda = new Agenda(propagators, this.store.root, this.filters, this.idle);
    this.agenda.wakeAll();
    this.misses = new Int32Array(length);
    this.skips = new Int32Array(length);
    this.costs = new Float64Array(length).map((_, id) => propagators[id].cost);
    this.mindsGuard = new Uint8Array(length).map((_, id) => +propagators[id].mindsGuard);
  }

  private run(id: number): boolean {
    const { store, misses, skips, costs } = this;
    const propagator = this.propagators[id];
    if (this.mindsGuard[id]) {
      this.work += costs[id];
      return propagator.propagate(store);
    }
    const { guard } = propagator;
    if (!store.isTrue(guard)) return store.isFalse(guard) || this.refuteGuard(propagator);
    if (skips[id]-- > 0) return true;
    const before = store.now;
    store.guard = guard;
    this.work += costs[id];
    const holds = propagator.propagate(store);
    skips[id] = 0;
    if (propagator.isRedundant && this.learns) {
      misses[id] = holds && store.now === before ? misses[id] + 1 : 0;
      skips[id] = Math.min(MOST_SKIPS, misses[id] >> 2);
    }
    return holds;
  }

  /** Once a rule's inputs are fixed and break it, its guard is false. */
  private refuteGuard(propagator: Propagator): boolean {
    const { store } = this;
    const { lower, reasonStart } = store;
    const views = propagator.wakers();
    this.work++;
    if (views.some((view) => lower[view] + lower[view ^ 1] < 0)) return true;
    this.work += propagator.cost;
    store.guard = TRUE;
    if (propagator.propagate(store)) return true;
    store.reasons.size = store.reasonStart = reasonStart;
    for (const view of views) store.because(view, lower[view]);
    return store.inferFalse(propagator.guard);
  }

  /** Takes on a network's bounds and clauses. False if they cannot hold. */
  private take({ isInfeasible, lower, clauses }: Network, limits: Limits | undefined): boolean {
    return (
      !isInfeasible &&
      lower.every((bound, view) => this.store.raise(view, bound, DECISION, 0)) &&
      this.load(clauses, limits)
    );
  }

  private load({ items, size }: Ints, limits: Limits | undefined): boolean {
    const { store } = this;
    const { root } = store;
    const open = new Ints();
    for (let at = 0, loaded = 1; at < size; loaded++) {
      if (loaded % 4096 === 0) limits?.check();
      const end = at + 1 + 2 * items[at];
      let isSatisfied = false;
      open.size = 0;
      for (at++; at < end; at += 2) {
        if (root[items[at]] >= items[at + 1]) isSatisfied = true;
        else if (root[items[at] ^ 1] + items[at + 1] <= 0) open.pushPair(items[at], items[at + 1]);
      }
      if (isSatisfied) continue;
      if (open.size > 2) this.clauses.add(open);
      else if (open.size === 0 || !store.raise(open.items[0], open.items[1], DECISION, 0)) {
        return false;
      }
    }
    return true;
  }
}
