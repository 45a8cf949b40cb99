import type { Meter } from "../../support/meter.ts";
import { Random } from "../../support/random.ts";
import type { Forecast } from "./forecast.ts";
import type { Labels } from "./labels.ts";
import type { Path } from "./path.ts";
import { FREE, type Plan } from "./plan.ts";
import type { Walker } from "./walker.ts";

const MOST_SLOTS = 512;
const MOST_VALUES = 512;
const MOST_CHANGES = 16;
const OPERATIONS_A_NODE = 1024;
/** A slot's costs count as foretold while the squared error is below this part of their variance. */
const MOST_ERROR = 0.1;
/** What is known of two slots with the same value: that it was on offer, or is blamed for not being. */
const [SHARE, CLASH] = [1, 2];
const [MISSING, OFFERED, EXPLAINED] = [0, 1, 2];

/** For each observation that it got wrong, a slot goes over this many earlier ones again. */
const REVIEWS = 12;
const MOST_LESSONS = 256;

/** A value's cost in a slot, and the earlier slots that had the value. */
interface Lesson {
  kind: number;
  cost: number;
  others: number[];
}

/** All that is known of one position. */
class Slot {
  /** For each value: its cost with no other slot. NaN is not known yet, and Infinity is given up on. */
  readonly alone: number[] = [];
  /** For each earlier slot: what having its value adds, and whether that is allowed. */
  readonly together: Float64Array;
  readonly sharing: Uint8Array;
  /** Running means of the cost, its variance and the squared error. */
  mean = 0;
  variance = 0;
  error = 0;
  private readonly lessons: Lesson[] = [];

  constructor(position: number) {
    this.together = new Float64Array(position);
    this.sharing = new Uint8Array(position);
  }

  /** An observation costs a replay, and arithmetic does not, so surprising ones are used many times. */
  study(lesson: Lesson, random: Random): void {
    const { lessons, alone, together } = this;
    lessons[lessons.length < MOST_LESSONS ? lessons.length : random.index(MOST_LESSONS)] = lesson;
    for (let review = 0; review <= REVIEWS; review++) {
      const { kind, cost, others } = review === 0 ? lesson : lessons[random.index(lessons.length)];
      let error = cost - alone[kind];
      for (const other of others) error -= together[other];
      error /= others.length + 1;
      alone[kind] += error;
      for (const other of others) together[other] += error;
    }
  }

  get isForetold(): boolean {
    return this.error <= MOST_ERROR * this.variance;
  }
}

/**
 * Where each move gives the next slot a value (a table, a colour, a nurse), its cost is often one for
 * the value, plus one for each earlier slot with the same value. Those are fitted by Kaczmarz's method.
 */
export class SlotCosts implements Forecast {
  holds: boolean;
  private readonly slots: Slot[] = [];
  /** For each value, in one observation: what its earlier slots add, and whether it is on offer. */
  private readonly sums = new Float64Array(MOST_VALUES);
  private readonly marks = new Uint8Array(MOST_VALUES);
  private readonly random = new Random(0);
  private readonly walker: Walker;
  private readonly path: Path;
  private readonly labels: Labels;
  private readonly meter: Meter;

  constructor(walker: Walker, path: Path, labels: Labels, meter: Meter) {
    this.labels = labels;
    this.walker = walker;
    this.path = path;
    this.meter = meter;
    this.holds = walker.model.costs.cost !== undefined && !walker.model.problem.cyclic;
  }

  /** The part of the slots whose costs are foretold. */
  get fit(): number {
    return this.slots.filter((slot) => slot.isForetold).length / this.slots.length;
  }

  observe(ids: readonly number[], at: number): void {
    const { walker, sums, marks } = this;
    const slot = this.slotAt(at);
    if (!slot) return;
    const { alone, together, sharing } = slot;
    sums.fill(0, 0, walker.ids.size);
    marks.fill(MISSING, 0, walker.ids.size);
    for (let other = 0; other < at; other++) sums[ids[other]] += together[other];
    for (let index = 0, count = walker.list(); index < count; index++) {
      const id = walker.ids.of(walker.offered[index]);
      const cost = walker.costOf(walker.offered[index]);
      if (id >= MOST_VALUES || cost === Infinity) continue;
      marks[id] = OFFERED;
      const kind = this.kindOf(id);
      while (alone.length <= kind) alone.push(NaN);
      if (!(alone[kind] < Infinity)) alone[kind] = cost - sums[id];
      const error = cost - alone[kind] - sums[id];
      slot.mean += (cost - slot.mean) / 64;
      slot.variance += ((cost - slot.mean) ** 2 - slot.variance) / 64;
      slot.error += (error * error - slot.error) / 64;
      if (error * error <= 1e-3 * slot.variance) continue;
      const others: number[] = [];
      for (let other = 0; other < at; other++) if (ids[other] === id) others.push(other);
      slot.study({ kind, cost, others }, this.random);
      walker.work += (at + 4 * REVIEWS * others.length) / OPERATIONS_A_NODE;
    }
    for (let other = at - 1; other >= 0; other--) {
      const id = ids[other];
      if (marks[id] === OFFERED) sharing[other] = SHARE;
      else if (
        marks[id] === MISSING &&
        sharing[other] !== SHARE &&
        alone[this.kindOf(id)] < Infinity
      ) {
        // The latest slot that could be the cause takes the blame.
        sharing[other] = CLASH;
        marks[id] = EXPLAINED;
      }
    }
  }

  miss(ids: readonly number[], at: number): void {
    const alone = this.slots[at]?.alone;
    const kind = this.kindOf(ids[at]);
    while (alone && alone.length <= kind) alone.push(NaN);
    if (alone && Number.isNaN(alone[kind])) alone[kind] = Infinity;
  }

  rise({ ids, from, to, shift }: Plan): number {
    const { slots } = this;
    const old = this.path.ids;
    if (shift !== 0 || old.length > slots.length) return -Infinity;
    let changes = 0;
    for (let at = from; at < to; at++) {
      if (ids[at] === FREE || (ids[at] !== old[at] && ++changes > MOST_CHANGES)) return -Infinity;
    }
    this.walker.work += (changes * old.length) / OPERATIONS_A_NODE;
    let rise = 0;
    for (let at = from; at < to; at++) {
      const [id, oldId] = [ids[at], old[at]];
      if (id === oldId) continue;
      const { alone, isForetold } = slots[at];
      const [cost, oldCost] = [alone[this.kindOf(id)], alone[this.kindOf(oldId)]];
      if (cost === Infinity) return Infinity;
      if (isForetold && oldCost < Infinity) rise += cost - oldCost || 0;
      for (let other = 0; other < old.length; other++) {
        if (ids[other] !== id && old[other] !== oldId) continue;
        const sign = (ids[other] === id ? 1 : 0) - (old[other] === oldId ? 1 : 0);
        // Two slots that both change count once, at the later.
        if (sign === 0 || (other > at && ids[other] !== old[other])) continue;
        const later = slots[Math.max(at, other)];
        const earlier = Math.min(at, other);
        if (sign > 0 && later.sharing[earlier] === CLASH) return Infinity;
        if (later.isForetold) rise += sign * later.together[earlier];
      }
    }
    return changes === 0 ? Infinity : rise;
  }

  /** Values that are all alike share one cost. */
  private kindOf(id: number): number {
    return this.labels.areAlike ? 0 : id;
  }

  private slotAt(at: number): Slot | undefined {
    const { slots, meter } = this;
    this.holds &&=
      at < MOST_SLOTS && this.walker.ids.size <= MOST_VALUES && meter.used < meter.limit / 2;
    while (this.holds && slots.length <= at) {
      meter.take(MOST_LESSONS * (64 + slots.length));
      slots.push(new Slot(slots.length));
    }
    return this.holds ? slots[at] : undefined;
  }
}
