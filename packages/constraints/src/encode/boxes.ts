import type { BoxFormula, Formula } from "../core/formula.ts";
import { constant, type Literal, MOST_VALUE, TRUE } from "../core/literal.ts";
import type { Network, Resource } from "../core/network.ts";
import { NoOverlap2D } from "../propagators/no-overlap-2d.ts";
import { extreme } from "./arithmetic.ts";
import { atMostRule } from "./comparisons.ts";
import { type Condition, type Encoding, type Expression, formulasOf } from "./expression.ts";
import { fault } from "./faults.ts";
import { conjunction, disjunction, enforce, literalOf, literalRule, negation } from "./logic.ts";
import { globalRule } from "./relations.ts";
import { cumulative } from "./schedules.ts";
import { operandOf } from "./sums.ts";

/** Its starts and sizes are by axis. */
export interface Extent extends Record<"starts" | "sizes", readonly Expression[]> {
  when: Condition | undefined;
}

interface Solid extends Extent {
  ends: readonly Expression[];
  /** It takes part, and has an area. */
  present: Condition;
}

const PLACE = "m.noOverlap2D";
const SIZES = ["width", "height"];
const AXES = [0, 1];
/** Up to so many boxes that always take part, those that cross a line must also fit along it. */
const MOST_SUMMED = 200;
/** Each box has so many parts in the formula: its starts, its ends, and whether it is present. */
const PARTS = 5;

export function noOverlap2D(encoding: Encoding, given: readonly Extent[]): Condition {
  const boxes = given.map((box, index) => solidOf(encoding, box, `${PLACE}, box ${index}`));
  const formula: Formula = {
    kind: "noOverlap2D",
    boxes: given.map(({ starts, sizes, when }): BoxFormula => ({
      starts: formulasOf(starts),
      sizes: formulasOf(sizes),
      when: when?.formula,
    })),
    parts: formulasOf(boxes.flatMap(({ starts, ends, present }) => [...starts, ...ends, present])),
    breach: overlap,
  };
  const post = (guard: Literal): void => {
    const rectangles = boxes.map(({ starts, ends, present }) => ({
      starts: starts.map((start) => operandOf(PLACE, start)),
      ends: ends.map((end) => operandOf(PLACE, end)),
      present: literalOf(present),
    }));
    const { network } = encoding;
    network.add(new NoOverlap2D(rectangles), guard);
    const certain = boxes.filter(({ when }) => !when);
    if (certain.length < 2) return;
    for (const axis of AXES) {
      if (certain.length <= MOST_SUMMED) fitAcross(encoding, certain, axis, guard);
      else if (network.isTrue(guard)) network.resources.push(resourceAlong(network, certain, axis));
    }
  };
  return globalRule(encoding, formula, post, () =>
    conjunction(
      encoding,
      boxes.flatMap((one, index) => boxes.slice(0, index).map((other) => apart(one, other))),
    ),
  );
}

function solidOf(encoding: Encoding, box: Extent, place: string): Solid {
  const { starts, sizes, when } = box;
  let present = when ?? literalRule(encoding, TRUE);
  sizes.forEach((size, axis) => {
    const least = encoding.network.min(operandOf(place, size));
    if (least < 0) throw fault(place, `its ${SIZES[axis]} can be negative`);
    if (least === 0)
      present = conjunction(encoding, [present, atMostRule(place, encoding.number(1), size, 0)]);
  });
  const ends = AXES.map((axis) => encoding.sum([starts[axis], sizes[axis]]));
  return { ...box, ends, present };
}

function apart(one: Solid, other: Solid): Condition {
  const ways = AXES.flatMap((axis) => [
    atMostRule(PLACE, one.ends[axis], other.starts[axis], 0),
    atMostRule(PLACE, other.ends[axis], one.starts[axis], 0),
  ]);
  return disjunction(one.present.encoding, [
    negation(one.present),
    negation(other.present),
    ...ways,
  ]);
}

/** At each point of an axis, the boxes there fit side by side in the room that all of them span. */
function fitAcross(
  encoding: Encoding,
  boxes: readonly Solid[],
  axis: number,
  guard: Literal,
): void {
  const { network } = encoding;
  const across = 1 - axis;
  const ends = boxes.map((box) => box.ends[across]);
  const least = Math.min(
    ...boxes.map(({ starts }) => network.min(operandOf(PLACE, starts[across]))),
  );
  if (ends.some((end) => network.max(operandOf(PLACE, end)) - least > MOST_VALUE)) return;
  const room = encoding.sum([extreme(PLACE, encoding, ends, 1), encoding.number(-least)]);
  const tasks = boxes.map(({ starts, sizes }) => ({
    start: starts[axis],
    duration: sizes[axis],
    demand: sizes[across],
    when: undefined,
  }));
  enforce(cumulative(PLACE, tasks, room), true, guard);
}

/** As `fitAcross` has them, but only for the bound by area. */
function resourceAlong(network: Network, boxes: readonly Solid[], axis: number): Resource {
  let [from, to] = [Infinity, -Infinity];
  const tasks = boxes.map(({ starts, sizes, ends }) => {
    from = Math.min(from, network.min(operandOf(PLACE, starts[1 - axis])));
    to = Math.max(to, network.max(operandOf(PLACE, ends[1 - axis])));
    const [start, duration, end, demand] = [
      starts[axis],
      sizes[axis],
      ends[axis],
      sizes[1 - axis],
    ].map((part) => operandOf(PLACE, part));
    return { start, duration, end, demand };
  });
  return { tasks, capacity: constant(to - from) };
}

/** The area that two boxes share, summed over the pairs. */
function overlap(values: readonly number[]): number {
  const shared = (one: number, other: number): number =>
    Math.max(
      0,
      Math.min(values[one + 2], values[other + 2]) - Math.max(values[one], values[other]),
    );
  let area = 0;
  for (let one = 0; one < values.length; one += PARTS) {
    for (let other = 0; other < one && values[one + 4]; other += PARTS)
      if (values[other + 4]) area += shared(one, other) * shared(one + 1, other + 1);
  }
  return area;
}
