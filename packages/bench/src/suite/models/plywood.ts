import { ok } from "node:assert/strict";
import { constraints } from "backtrail/constraints";
import { range, seeded } from "../../shared/seeded.ts";

/** In millimetres. Sheets and parts include a kerf of 3. */
export const [LENGTH, BREADTH] = [2443, 1223];

type Part = Record<"width" | "height", number>;
type Rectangle = Part & Record<"x" | "y", number>;
type Cut = Rectangle & { sheet: number };

export function makeParts(count: number, seed: number): Part[] {
  const random = seeded(seed);
  const size = (min: number, max: number): number =>
    10 * (min + Math.floor(random() * (max - min + 1))) + 3;
  return range(count).map(() => ({ width: size(30, 120), height: size(15, 70) }));
}

const areaOf = ({ width, height }: Part): number => width * height;

/** Parts may turn. Use the fewest sheets, and the least of the last. */
export const plywood = constraints((m, parts: Part[]) => {
  const sheets =
    Math.ceil(parts.reduce((sum, part) => sum + areaOf(part), 0) / (LENGTH * BREADTH)) + 3;
  const cuts = parts.map(({ width, height }) => {
    const isTurned = m.bool();
    return {
      x: m.int(0, LENGTH),
      y: m.int(0, BREADTH),
      sheet: m.int(0, sheets - 1),
      width: m.element([width, height], isTurned),
      height: m.element([height, width], isTurned),
    };
  });
  for (const { x, y, width, height } of cuts)
    m.require(x.plus(width).le(LENGTH).and(y.plus(height).le(BREADTH)));
  for (const sheet of range(sheets))
    m.require(m.noOverlap2D(cuts.map((cut) => ({ ...cut, when: cut.sheet.eq(sheet) }))));
  m.minimize(m.max(cuts.map(({ sheet, x, width }) => sheet.times(LENGTH).plus(x, width))));
  return cuts;
});

function overlap(one: Rectangle, other: Rectangle): boolean {
  return (
    one.x < other.x + other.width &&
    other.x < one.x + one.width &&
    one.y < other.y + other.height &&
    other.y < one.y + one.height
  );
}

function contains(outer: Rectangle, { x, y, width, height }: Rectangle): boolean {
  return (
    x >= outer.x &&
    y >= outer.y &&
    x + width <= outer.x + outer.width &&
    y + height <= outer.y + outer.height
  );
}

const SHEET: Rectangle = { x: 0, y: 0, width: LENGTH, height: BREADTH };

/** With a fraction for the last. */
function sheetsOf(cuts: Cut[]): number {
  return Math.max(...cuts.map(({ sheet, x, width }) => sheet + (x + width) / LENGTH));
}

/** The sheets that the cuts take. It throws unless they are the parts, and can be cut. */
export function verified(parts: Part[], cuts: Cut[]): number {
  const sizes = (all: Part[]): string =>
    String(
      all
        .map(({ width, height }) => `${Math.min(width, height)}x${Math.max(width, height)}`)
        .sort(),
    );
  ok(sizes(parts) === sizes(cuts), "these are other parts");
  cuts.forEach((cut, at) => {
    ok(contains(SHEET, cut), "a part is off its sheet");
    ok(
      !cuts.slice(0, at).some((other) => other.sheet === cut.sheet && overlap(cut, other)),
      "two parts overlap",
    );
  });
  return sheetsOf(cuts);
}

/** The largest empty rectangles that are left around a cut. */
function without(free: Rectangle[], cut: Rectangle): Rectangle[] {
  const [right, top] = [cut.x + cut.width, cut.y + cut.height];
  const all = free.filter((space) => !overlap(space, cut));
  const kept = all.length;
  for (const space of free) {
    if (!overlap(space, cut)) continue;
    const { x, y, width, height } = space;
    if (cut.x > x) all.push({ x, y, width: cut.x - x, height });
    if (cut.y > y) all.push({ x, y, width, height: cut.y - y });
    if (right < x + width) all.push({ x: right, y, width: x + width - right, height });
    if (top < y + height) all.push({ x, y: top, width, height: y + height - top });
  }
  return all.filter(
    (space, at) => at < kept || !all.some((other, place) => place !== at && contains(other, space)),
  );
}

/** MaxRects: each part goes on the first sheet that has room, where it leaves the shortest side over. */
function maxRects(order: Part[]): Cut[] {
  const sheets: Rectangle[][] = [];
  return order.map((part) => {
    for (let sheet = 0; ; sheet++) {
      let [best, least]: [Cut | undefined, number] = [undefined, Infinity];
      for (const space of (sheets[sheet] ??= [SHEET])) {
        for (let turn = 0; turn < 2; turn++) {
          const width = turn ? part.height : part.width;
          const height = turn ? part.width : part.height;
          const over = Math.min(space.width - width, space.height - height);
          if (over >= 0 && over < least)
            [best, least] = [{ x: space.x, y: space.y, width, height, sheet }, over];
        }
      }
      if (!best) continue;
      sheets[sheet] = without(sheets[sheet], best);
      return best;
    }
  });
}

/** What a user would write: it swaps two parts in the order, and keeps what is no worse. */
export function climb(parts: Part[], ms: number): Cut[] {
  const random = seeded(7);
  let order = parts.toSorted((one, other) => areaOf(other) - areaOf(one));
  let best = maxRects(order);
  for (const until = performance.now() + ms; performance.now() < until;) {
    const [one, other] = range(2).map(() => Math.floor(random() * parts.length));
    const next = order.with(one, order[other]).with(other, order[one]);
    const cuts = maxRects(next);
    if (sheetsOf(cuts) <= sheetsOf(best)) [order, best] = [next, cuts];
  }
  return best;
}
