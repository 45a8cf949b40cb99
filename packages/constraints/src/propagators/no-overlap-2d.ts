import type { Literal, Operand } from "../core/literal.ts";
import { Propagator } from "../core/propagator.ts";
import type { Store } from "../core/store.ts";

/** By axis, it reaches from its start until just before its end. That it has an area is part of `present`. */
export interface Rectangle {
  readonly starts: readonly Operand[];
  readonly ends: readonly Operand[];
  readonly present: Literal;
}

/** Either of two rectangles may lie before the other, on either axis. */
const WAYS = [0, 1, 2, 3];

/** Two rectangles that have one way left to lie apart take it. With none left, they are not both present. */
export class NoOverlap2D extends Propagator {
  private readonly rectangles: readonly Rectangle[];
  /** By rectangle and axis: its latest start and its earliest end, as a run began. */
  private readonly cores: Float64Array;

  constructor(rectangles: readonly Rectangle[]) {
    super();
    this.rectangles = rectangles;
    this.cores = new Float64Array(4 * rectangles.length);
    this.cost = 16 + 4 * rectangles.length + Math.floor(rectangles.length ** 2 / 8);
  }

  watched(): number[] {
    return this.rectangles.flatMap(({ starts, ends, present }) => [
      ...starts.map(({ view }) => view ^ 1),
      ...ends.map(({ view }) => view),
      present.view,
    ]);
  }

  propagate(store: Store): boolean {
    const { rectangles, cores } = this;
    const present = rectangles.filter((each) => store.isTrue(each.present));
    if (present.length === 0) return true;
    const all = present.concat(
      rectangles.filter((each) => !store.isTrue(each.present) && !store.isFalse(each.present)),
    );
    all.forEach(({ starts, ends }, index) => {
      for (let axis = 0; axis < 2; axis++) {
        cores[4 * index + 2 * axis] = store.max(starts[axis]);
        cores[4 * index + 2 * axis + 1] = store.min(ends[axis]);
      }
    });
    for (let one = 0; one < present.length; one++) {
      for (let other = one + 1; other < all.length; other++) {
        const mustMeet = meet(cores, 4 * one, 4 * other) || meet(cores, 4 * one + 2, 4 * other + 2);
        if (mustMeet && !separate(store, all[one], all[other])) return false;
      }
    }
    return true;
  }
}

/** Whether neither can lie before the other on an axis. */
function meet(cores: Float64Array, one: number, other: number): boolean {
  return cores[one + 1] > cores[other] && cores[other + 1] > cores[one];
}

/** The first is present. */
function separate(store: Store, one: Rectangle, other: Rectangle): boolean {
  let open = -1;
  for (let way = 0; way < WAYS.length; way++) {
    if (store.min(endOf(one, other, way)) > store.max(startOf(one, other, way))) continue;
    if (open >= 0) return true;
    open = way;
  }
  if (open < 0) {
    blame(store, one, other, open);
    return store.inferFalse(other.present);
  }
  if (!store.isTrue(other.present)) return true;
  const [end, start] = [endOf(one, other, open), startOf(one, other, open)];
  if (store.min(start) < store.min(end)) {
    blame(store, one, other, open);
    store.becauseMin(end);
    if (!store.inferMin(start, store.min(end))) return false;
  }
  if (store.max(end) <= store.max(start)) return true;
  blame(store, one, other, open);
  store.becauseMax(start);
  return store.inferMax(end, store.max(start));
}

/** Why every way but the open one is shut, and that the rectangles are present. */
function blame(store: Store, one: Rectangle, other: Rectangle, open: number): void {
  store.becauseTrue(one.present);
  if (open >= 0) store.becauseTrue(other.present);
  for (const way of WAYS) {
    if (way === open) continue;
    const [end, start] = [endOf(one, other, way), startOf(one, other, way)];
    const between = Math.floor((store.min(end) + store.max(start)) / 2);
    store.becauseMin(end, between + 1);
    store.becauseMax(start, between);
  }
}

/** Of the rectangle that comes first in this way. */
function endOf(one: Rectangle, other: Rectangle, way: number): Operand {
  return (way & 1 ? other : one).ends[way >> 1];
}

/** Of the rectangle that comes second in this way. */
function startOf(one: Rectangle, other: Rectangle, way: number): Operand {
  return (way & 1 ? one : other).starts[way >> 1];
}
