import { grown, Ints } from "./ints.ts";
import { Bounds, FALSE, type Literal, type Operand, TRUE } from "./literal.ts";

/** An event's cause is a propagator's id, or one of these. */
export const DECISION = -1;
/** The detail is where the clause lies. */
export const CLAUSE = -2;
/** The detail is where the reason lies in `reasons`. */
export const STORED = -3;
/** `IMPLIED - view`: one literal is the reason, and the detail is its bound. */
export const IMPLIED = -4;

/** The fields of an event. */
export const VIEW = 0;
export const OLD = 1;
export const NEW = 2;
/** The event before this on the same view, or -1. */
export const PREVIOUS = 3;
export const CAUSE = 4;
export const DETAIL = 5;
export const LEVEL = 6;
/** An event is named by its offset in the trail, so a later event has a larger name. */
export const EVENT = 8;

/** The bounds, and the trail of events that led to them, each with its cause. */
export class Store extends Bounds {
  lower: Int32Array;
  /** The bounds that hold before any decision. */
  readonly root: Int32Array;
  /** By view: its last event, or -1. */
  readonly latest: Int32Array;
  trail: Int32Array = new Int32Array(64 * EVENT);
  /** The name of the next event. */
  now = 0;
  level = 0;
  /** Literals as pairs. A stored reason ends in its own start. */
  readonly reasons = new Ints();
  /** Where the reason that is being given starts. */
  reasonStart = 0;
  /** Joins each reason that the running propagator stores. */
  guard = TRUE;
  /** The inference that could not be made. */
  readonly conflict = { view: 0, bound: 0, cause: 0, detail: 0 };

  constructor(lower: ArrayLike<number>) {
    super();
    this.lower = new Int32Array(lower);
    this.root = this.lower.slice();
    this.latest = new Int32Array(lower.length).fill(-1);
  }

  /** Makes `view ≥ bound` true. False if it cannot be. */
  raise(view: number, bound: number, cause: number, detail: number): boolean {
    const { lower, latest } = this;
    const old = lower[view];
    if (bound <= old) return true;
    if (bound + lower[view ^ 1] > 0) {
      this.conflict.view = view;
      this.conflict.bound = bound;
      this.conflict.cause = cause;
      this.conflict.detail = detail;
      return false;
    }
    const event = this.now;
    if (event === this.trail.length) this.trail = grown(this.trail, 0);
    const { trail } = this;
    trail[event + VIEW] = view;
    trail[event + OLD] = old;
    trail[event + NEW] = bound;
    trail[event + PREVIOUS] = latest[view];
    trail[event + CAUSE] = cause;
    trail[event + DETAIL] = detail;
    trail[event + LEVEL] = this.level;
    lower[view] = bound;
    latest[view] = event;
    this.now = event + EVENT;
    return true;
  }

  /** Adds a true literal to the reason that is being given. */
  because(view: number, bound: number): void {
    if (bound > this.root[view]) this.reasons.pushPair(view, bound);
  }

  becauseTrue({ view, bound }: Literal): void {
    this.because(view, bound);
  }

  becauseFalse({ view, bound }: Literal): void {
    this.because(view ^ 1, 1 - bound);
  }

  becauseMin(operand: Operand, value = this.min(operand)): void {
    this.because(operand.view, value - operand.offset);
  }

  becauseMax(operand: Operand, value = this.max(operand)): void {
    this.because(operand.view ^ 1, operand.offset - value);
  }

  /** As `raise`, for the reason that has just been given. */
  infer(view: number, bound: number): boolean {
    if (bound > this.lower[view]) return this.raise(view, bound, STORED, this.closeReason());
    this.reasons.size = this.reasonStart;
    return true;
  }

  /** Stores the reason that has just been given, and says where. */
  closeReason(): number {
    const { reasons } = this;
    this.becauseTrue(this.guard);
    reasons.push(this.reasonStart);
    this.reasonStart = reasons.size;
    return reasons.size - 1;
  }

  inferTrue({ view, bound }: Literal): boolean {
    return this.infer(view, bound);
  }

  inferFalse({ view, bound }: Literal): boolean {
    return this.infer(view ^ 1, 1 - bound);
  }

  inferMin({ view, offset }: Operand, value: number): boolean {
    return this.infer(view, value - offset);
  }

  inferMax({ view, offset }: Operand, value: number): boolean {
    return this.infer(view ^ 1, offset - value);
  }

  /** The reason that has just been given cannot hold. */
  fail(): boolean {
    return this.inferTrue(FALSE);
  }

  /** Whether every variable is fixed. */
  isComplete(): boolean {
    const { lower } = this;
    for (let view = 0; view < lower.length; view += 2)
      if (lower[view] + lower[view + 1] < 0) return false;
    return true;
  }

  /** The view's lower bound just before an event. */
  lowerAt(view: number, time: number): number {
    const { trail } = this;
    let value = this.lower[view];
    for (let event = this.latest[view]; event >= time; event = trail[event + PREVIOUS]) {
      value = trail[event + OLD];
    }
    return value;
  }

  /** The view's last event before another, or -1. */
  eventBefore(view: number, time: number): number {
    let event = this.latest[view];
    while (event >= time) event = this.trail[event + PREVIOUS];
    return event;
  }

  /** The event that made a literal true. It must not be true at the root. */
  eventOf(view: number, bound: number): number {
    const { trail } = this;
    let event = this.latest[view];
    while (trail[event + OLD] >= bound) event = trail[event + PREVIOUS];
    return event;
  }

  /** Takes back the events from this one on, and the reasons from this offset on. */
  unwind(event: number, reasons: number): void {
    const { trail, lower, latest } = this;
    for (let last = this.now - EVENT; last >= event; last -= EVENT) {
      const view = trail[last + VIEW];
      lower[view] = trail[last + OLD];
      latest[view] = trail[last + PREVIOUS];
    }
    this.now = event;
    this.reasons.size = this.reasonStart = reasons;
  }

  /** Keeps the bounds, and drops the events that led to them. */
  forget(): void {
    const { trail, lower, latest, root } = this;
    for (let event = 0; event < this.now; event += EVENT) {
      const view = trail[event + VIEW];
      latest[view] = -1;
      if (this.level === 0) root[view] = lower[view];
    }
    this.now = this.reasons.size = this.reasonStart = 0;
  }
}
