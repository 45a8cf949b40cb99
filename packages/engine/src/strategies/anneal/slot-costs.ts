import type { Meter } from "../../support/meter.ts";
import { Random } from "../../support/random.ts";
import type { Forecast } from "./forecast.ts";
import { Kernel, KERNEL_SIZE } from "./kernel.ts";
import type { Labels } from "./labels.ts";
import type { Path } from "./path.ts";
import { FREE, type Plan } from "./plan.ts";
import { bytesOfSlot, CLASH, type Lesson, REVIEWS, SHARE, Slot } from "./slot.ts";
import type { Walker } from "./walker.ts";

export const MOST_SLOTS = 512;
export const MOST_VALUES = 512;
const MOST_CHANGES = 16;
const REPLAYS_A_LESSON = 16;
export const OPERATIONS_A_NODE = 1024;
const [MISSING, OFFERED, EXPLAINED] = [0, 1, 2];

/**
 * Where each move gives the next slot a value (a table, a period, a nurse), its cost is often one for
 * the value, plus one for each earlier slot: the weight between the two, times the kernel of their values.
 */
export class SlotCosts implements Forecast {
  holds: boolean;
  kernel = new Kernel();
  slots: Slot[] = [];
  /** How often a weight or a clash has changed. */
  revisions = 0;
  /** For each value, in one observation: the weight of its earlier slots, and whether it is on offer. */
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

  /** The part of the slots from this one on whose costs are foretold. */
  fitFrom(first: number): number {
    const slots = this.slots.slice(first);
    return slots.filter((slot) => slot.isForetold).length / slots.length;
  }

  /** Whether to show it the states of the next replay, which then has to price every move on offer. */
  wantsLesson(): boolean {
    return this.random.index(REPLAYS_A_LESSON) === 0;
  }

  /** Forgets all that it has learnt. */
  restart(kernel: Kernel): void {
    this.kernel = kernel;
    this.meter.used -= this.slots.reduce((bytes, _, at) => bytes + bytesOfSlot(at), 0);
    this.slots = [];
  }

  /** For each value on offer after the first `at` of these: its cost, and what the weights leave of that. */
  inspect(
    ids: readonly number[],
    at: number,
    visit: (id: number, cost: number, rest: number, slot: Slot) => void,
  ): void {
    const { walker, sums, kernel } = this;
    const slot = this.slotAt(at);
    if (!slot) return;
    walker.winnow();
    const { size } = walker.ids;
    sums.fill(0, 0, size);
    for (let other = 0; other < at; other++) sums[ids[other]] += slot.weights[other];
    for (let index = 0, count = walker.list(); index < count; index++) {
      const id = walker.ids.of(walker.offered[index]);
      const cost = walker.costOf(walker.offered[index]);
      if (id >= this.mostValues || cost === Infinity) continue;
      let rest = cost;
      if (kernel.isEquality) rest -= id < size ? sums[id] : 0;
      else for (let other = 1; other < size; other++) rest -= sums[other] * kernel.of(id, other);
      visit(id, cost, rest, slot);
    }
  }

  observe(ids: readonly number[], at: number): void {
    const { marks } = this;
    marks.fill(MISSING, 0, this.walker.ids.size);
    this.inspect(ids, at, (id, cost, rest, slot) => {
      const { alone } = slot;
      const kind = this.kindOf(id);
      marks[id] = OFFERED;
      while (alone.length <= kind) alone.push(NaN);
      if (!(alone[kind] < Infinity)) alone[kind] = rest;
      if (slot.note(cost, rest - alone[kind])) this.teach(slot, ids, id, cost);
    });
    if (this.holds) this.blame(ids, at);
  }

  miss(ids: readonly number[], at: number): void {
    const alone = this.slots[at]?.alone;
    const kind = this.kindOf(ids[at]);
    while (alone && alone.length <= kind) alone.push(NaN);
    if (alone && Number.isNaN(alone[kind])) alone[kind] = Infinity;
  }

  rise({ ids, from, to, shift }: Plan): number {
    const { slots, kernel } = this;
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
      const [cost, oldCost] = [this.alone(at, id), this.alone(at, oldId)];
      if (cost === Infinity || id >= this.mostValues) return Infinity;
      if (slots[at].isForetold && oldCost < Infinity) rise += cost - oldCost || 0;
      for (let other = 0; other < old.length; other++) {
        if (kernel.isEquality && ids[other] !== id && old[other] !== oldId) continue;
        // Two slots that both change count once, at the later.
        if (other >= at && ids[other] !== old[other]) continue;
        const later = Math.max(at, other);
        const earlier = Math.min(at, other);
        const slot = slots[later];
        const meets = ids[other] === id && old[other] !== oldId;
        if (meets && slot.sharing[earlier] === CLASH) return Infinity;
        if (slot.weights[earlier] === 0 || !slot.isForetold) continue;
        const change = kernel.of(ids[later], ids[earlier]) - kernel.of(old[later], old[earlier]);
        rise += slot.weights[earlier] * change;
      }
    }
    return changes === 0 ? Infinity : rise;
  }

  /** What a value costs in a slot by itself. It is not below Infinity unless it has been on offer there. */
  alone(at: number, id: number): number {
    const { alone } = this.slots[at];
    const kind = this.kindOf(id);
    return kind < alone.length ? alone[kind] : NaN;
  }

  private get mostValues(): number {
    return this.kernel.isEquality ? MOST_VALUES : KERNEL_SIZE;
  }

  private teach(slot: Slot, ids: readonly number[], id: number, cost: number): void {
    const lesson: Lesson = { kind: this.kindOf(id), cost, others: [], factors: [] };
    const { length } = slot.weights;
    for (let other = 0; other < length; other++) {
      const factor = this.kernel.of(id, ids[other]);
      if (factor === 0) continue;
      lesson.others.push(other);
      lesson.factors.push(factor);
    }
    slot.study(lesson, this.random);
    this.revisions++;
    this.walker.work += (length + 4 * REVIEWS * lesson.others.length) / OPERATIONS_A_NODE;
  }

  /** For each value that was missing, the latest slot that could be the cause takes the blame. */
  private blame(ids: readonly number[], at: number): void {
    const { marks } = this;
    const { sharing } = this.slots[at];
    for (let other = at - 1; other >= 0; other--) {
      const id = ids[other];
      const wasClash = sharing[other] === CLASH;
      if (marks[id] === OFFERED) sharing[other] = SHARE;
      else if (marks[id] === MISSING && sharing[other] !== SHARE && this.alone(at, id) < Infinity) {
        sharing[other] = CLASH;
        marks[id] = EXPLAINED;
      }
      if (wasClash !== (sharing[other] === CLASH)) this.revisions++;
    }
  }

  /** Values that are all alike share one cost. */
  private kindOf(id: number): number {
    return this.labels.areAlike ? 0 : id;
  }

  private slotAt(at: number): Slot | undefined {
    const { slots, meter } = this;
    this.holds &&=
      at < MOST_SLOTS && this.walker.ids.size <= this.mostValues && meter.used < meter.limit / 2;
    while (this.holds && slots.length <= at) {
      meter.take(bytesOfSlot(slots.length));
      slots.push(new Slot(slots.length));
    }
    return this.holds ? slots[at] : undefined;
  }
}
