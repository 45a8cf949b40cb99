import { count, solve } from "backtrail";
import { constraints, findConflict, session } from "backtrail/constraints";
import { describe, expect, test } from "vitest";
import { generator } from "../../fixtures/random-models.ts";

const range = (size) => [...Array(size).keys()];
const [WIDTH, HEIGHT] = [24, 16];

/** Cuts whole sheets at random, so that the parts are known to fill them. */
function cutUp(sheets, each, seed) {
  const { int } = generator(seed);
  return range(sheets).flatMap(() => {
    const parts = [[WIDTH, HEIGHT]];
    while (parts.length < each) {
      const [part] = parts.sort((one, other) => other[0] * other[1] - one[0] * one[1]);
      const axis = part[0] > part[1] ? 0 : 1;
      const cut = int(2, part[axis] - 2);
      parts.push(part.with(axis, cut));
      part[axis] -= cut;
    }
    return parts;
  });
}

const pairsOf = (boxes) =>
  boxes.flatMap((one, at) => boxes.slice(0, at).map((other) => [one, other]));
const waysApart = (a, b) => [
  a.x.plus(a.width).le(b.x),
  b.x.plus(b.width).le(a.x),
  a.y.plus(a.height).le(b.y),
  b.y.plus(b.height).le(a.y),
];

/** By local search alone, with a check of its own. */
function packed(build, cost) {
  const result = solve(constraints(build), undefined, {
    strategy: "local",
    limit: { nodes: 40_000, cost },
  });
  const cells = result.answer
    .filter(({ when = true }) => when)
    .flatMap(({ x, y, width, height, sheet }) =>
      range(width * height).map(
        (at) => `${sheet} ${x + (at % width)} ${y + Math.floor(at / width)}`,
      ),
    );
  expect(new Set(cells).size).toBe(cells.length);
  return result.cost;
}

function turning(m, [long, short]) {
  const isTurned = m.bool();
  const box = {
    x: m.int(0, WIDTH),
    y: m.int(0, HEIGHT),
    width: m.element([short, long], isTurned),
    height: m.element([long, short], isTurned),
  };
  m.require(box.x.plus(box.width).le(WIDTH).and(box.y.plus(box.height).le(HEIGHT)));
  return box;
}

describe("a strip is filled with no gap", () => {
  const parts = [...cutUp(1, 14, 1), [WIDTH, 3]];
  const boxesOf = (m) =>
    parts.map(([width, height]) => ({
      x: m.int(0, WIDTH - width),
      y: m.int(0, 200),
      width,
      height,
    }));
  const topOf = (m, boxes) => m.max(boxes.map(({ y, height }) => y.plus(height)));

  test.each(
    Object.entries({
      "by m.noOverlap2D"(m, boxes) {
        m.require(m.noOverlap2D(boxes));
        m.minimize(topOf(m, boxes));
      },
      "by pairs"(m, boxes) {
        for (const pair of pairsOf(boxes)) m.require(m.or(waysApart(...pair)));
        m.minimize(topOf(m, boxes));
      },
      "along x"(m, boxes) {
        m.require(
          m.noOverlap2D(
            boxes.map(({ x, y, width, height }) => ({ x: y, y: x, width: height, height: width })),
          ),
        );
        m.minimize(topOf(m, boxes));
      },
      "below a variable"(m, boxes) {
        const top = m.int(0, 300);
        m.require(m.noOverlap2D(boxes));
        for (const { y, height } of boxes) m.require(y.plus(height).le(top));
        m.minimize(top);
      },
      "up to a variable"(m, boxes) {
        const top = m.int(0, 300);
        m.require(m.noOverlap2D(boxes).and(top.eq(topOf(m, boxes))));
        m.minimize(top);
      },
    }),
  )("%s", (_, state) => {
    const build = (m) => {
      const boxes = boxesOf(m);
      state(m, boxes);
      return boxes;
    };
    expect(packed(build, HEIGHT + 3)).toBe(HEIGHT + 3);
  });

  test("in a session, with a labelled rule and a pick", () => {
    const strip = session(
      constraints((m) => {
        const boxes = boxesOf(m);
        m.require(m.noOverlap2D(boxes), "apart");
        m.minimize(topOf(m, boxes));
        return boxes.at(-1).y;
      }),
    );
    const limit = { nodes: 40_000, cost: HEIGHT + 3 };
    const result = strip.solve([strip.variables.eq(HEIGHT)], { strategy: "local", limit });
    expect(result).toMatchObject({ cost: HEIGHT + 3, answer: HEIGHT });
  });

  test("around fixed boxes, and with a rule between two", () => {
    const build = (m) => {
      const boxes = range(34).map(() => ({
        x: m.int(0, 10),
        y: m.int(0, 99),
        width: 2,
        height: 2,
      }));
      const all = [
        ...boxes,
        { x: 4, y: 4, width: 2, height: 2 },
        { x: 8, y: 6, width: 2, height: 2 },
      ];
      m.require(m.noOverlap2D(all));
      m.require(boxes[0].y.gt(boxes[33].y));
      m.minimize(topOf(m, boxes));
      return all;
    };
    expect(packed(build, 12)).toBe(12);
  });
});

describe("parts that may turn fill three sheets", () => {
  const parts = cutUp(3, 6, 2);
  const SHEETS = range(6);
  const lastSheet = (m, boxes) => m.minimize(m.max(boxes.map(({ sheet }) => sheet)).plus(1));
  const bySheet = (m, boxes) => {
    for (const sheet of SHEETS)
      m.require(m.noOverlap2D(boxes.map((box) => ({ ...box, when: box.sheet.eq(sheet) }))));
  };

  test.each(
    Object.entries({
      "by a rule for each sheet"(m, boxes) {
        bySheet(m, boxes);
        lastSheet(m, boxes);
      },
      "laid end to end"(m, boxes) {
        m.require(
          m.noOverlap2D(boxes.map((box) => ({ ...box, x: box.sheet.times(WIDTH).plus(box.x) }))),
        );
        lastSheet(m, boxes);
      },
      "by pairs"(m, boxes) {
        for (const [a, b] of pairsOf(boxes))
          m.require(a.sheet.eq(b.sheet).implies(m.or(waysApart(a, b))));
        lastSheet(m, boxes);
      },
      "that are marked as used"(m, boxes) {
        const used = SHEETS.map(() => m.bool());
        bySheet(m, boxes);
        for (const box of boxes)
          for (const sheet of SHEETS) m.require(box.sheet.eq(sheet).implies(used[sheet]));
        m.minimize(m.count(used));
      },
    }),
  )("%s", (_, state) => {
    const build = (m) => {
      const boxes = parts.map((part) => ({
        ...turning(m, part),
        sheet: m.int(0, SHEETS.length - 1),
      }));
      state(m, boxes);
      return boxes;
    };
    expect(packed(build, 3)).toBe(3);
  });
});

test("of more parts than fit, those that are worth most are chosen", () => {
  const [dear, cheap] = [cutUp(1, 5, 3), cutUp(2, 8, 4)];
  const worths = [
    ...dear.map(([long, short]) => 2 * long * short),
    ...cheap.map(([long, short]) => long * short),
  ];
  const build = (m) => {
    const boxes = [...dear, ...cheap].map((part) => ({ ...turning(m, part), when: m.bool() }));
    m.require(m.noOverlap2D(boxes));
    m.maximize(
      m.sum(
        boxes.map(({ when }) => when),
        worths,
      ),
    );
    return boxes;
  };
  expect(packed(build, 2 * WIDTH * HEIGHT)).toBe(2 * WIDTH * HEIGHT);
});

describe("m.noOverlap2D", () => {
  const dominoes = constraints((m, size: number) => {
    const boxes = range(size).map(() => {
      const width = m.int(1, 2);
      return { x: m.int(0, 3), y: m.int(0, 2), width, height: width.times(-1).plus(3) };
    });
    for (const { x, y, width, height } of boxes)
      m.require(x.plus(width).le(4).and(y.plus(height).le(3)));
    const cells = boxes.map(({ x, y }) => y.times(4).plus(x));
    cells.slice(1).forEach((cell, at) => m.require(cell.gt(cells[at])));
    m.require(m.noOverlap2D(boxes), "apart");
  });

  test("counts the 11 ways to tile 3 by 4 with dominoes", () => {
    expect(count(dominoes, 6).count).toBe(11n);
  });

  test("is named in a conflict", () => {
    expect(findConflict(dominoes, 7).labels).toEqual(["apart"]);
  });

  test("takes sizes with decimals", () => {
    const row = constraints((m) => {
      const boxes = range(3).map(() => ({ x: m.int(0, 20), y: 0, width: 2.5, height: 0.1 }));
      m.require(m.noOverlap2D(boxes));
      m.minimize(m.max(boxes.map(({ x, width }) => x.plus(width))));
    });
    expect(solve(row)).toMatchObject({ status: "optimal", cost: 8.5 });
  });

  test.each([
    [{ x: 0, y: 0, w: 1, h: 1 }, "m.noOverlap2D, box 0, its width"],
    [{ x: 0, y: 0, width: 1, height: -1 }, "m.noOverlap2D, box 0: its height can be negative"],
    [null, "m.noOverlap2D, box 0, its x"],
  ])("refuses the box %j", (box, message) => {
    expect(() => solve(constraints((m) => m.require(m.noOverlap2D([box]))))).toThrow(message);
  });
});
