import fc from "fast-check";
import { describe, expect, expectTypeOf, test } from "vitest";
import {
  best,
  check,
  count,
  cursor,
  formatCheck,
  ProblemError,
  sample,
  solutions,
  solve,
} from "../index.ts";
import { isDense } from "./dense.ts";
import { type CoverMatrix, exactCover } from "./index.ts";
import { numberMatrix } from "./number.ts";

interface Option {
  items: string[];
  colors: Record<string, number>;
  cost?: number;
  id: number;
}
type Matrix = { primary: string[]; secondary: string[]; options: Option[] };

const PRIMARY = ["a", "b", "c", "d"];
const SECONDARY = ["x", "y", "z"];
const range = (size: number) => Array.from({ length: size }, (_, index) => index);

/** Tries every subset of the options, and knows only the definition of a cover. */
function bruteForce({ primary, secondary, options }: Matrix): Option[][] {
  const subsets = range(2 ** options.length).map((bits) =>
    options.filter((_, at) => (bits >> at) & 1),
  );
  return subsets.filter((chosen) => {
    const takers = (item: string) => chosen.filter((option) => option.items.includes(item)).length;
    const colors = (item: string) =>
      new Set(chosen.flatMap((option) => option.colors[item] ?? [])).size;
    return (
      primary.every((item) => takers(item) === 1) &&
      secondary.every((item) => takers(item) + colors(item) <= 1)
    );
  });
}

/** Forced options change no count, but make the matrix sparse and spread it over several words. */
function padded(matrix: Matrix): Matrix {
  const primary = range(90).map((index) => `pad${index}`);
  const options = primary.map((item): Option => ({ items: [item], colors: {}, id: -1 }));
  matrix.options.forEach((option, index) => options.splice(index * 9, 0, option));
  return { ...matrix, primary: [...primary, ...matrix.primary], options };
}

function matrices(cost: fc.Arbitrary<number | undefined>): fc.Arbitrary<Matrix> {
  const option = fc.record({
    own: fc.subarray(PRIMARY, { minLength: 1, maxLength: 2 }),
    uses: fc.array(fc.constantFrom(-1, -1, -1, -1, 0, 1, 1, 2), { minLength: 3, maxLength: 3 }),
    cost,
  });
  return fc.array(option, { minLength: 6, maxLength: 10 }).map((options) => ({
    primary: PRIMARY,
    secondary: SECONDARY,
    options: options.map(({ own, uses, cost }, id) => ({
      items: [...own, ...SECONDARY.filter((_, at) => uses[at] === 0)],
      colors: Object.fromEntries(
        SECONDARY.map((item, at) => [item, uses[at]] as const).filter(([, use]) => use > 0),
      ),
      cost,
      id,
    })),
  }));
}

const itself = (matrix: Matrix) => matrix;
const plain = exactCover(itself);
const memoized = exactCover(itself, { memoize: true });
const name = (chosen: Option[]) => chosen.flatMap(({ id }) => (id < 0 ? [] : id)).join();
const total = (chosen: Option[]) => chosen.reduce((sum, option) => sum + (option.cost ?? 0), 0);
const RUNS = { seed: 5, numRuns: 80 };

describe.each([
  ["dense", itself],
  ["sparse", padded],
])("a %s matrix, against brute force", (kind, shape) => {
  test("is handled as one", () => {
    const options = [{ items: PRIMARY, colors: {}, id: 0 }];
    const matrix = shape({ primary: PRIMARY, secondary: [], options });
    expect(isDense(numberMatrix(matrix))).toBe(kind === "dense");
  });

  test("gives each cover once, by every strategy", () => {
    let covers = 0;
    fc.assert(
      fc.property(matrices(fc.constant(undefined)), (matrix) => {
        const expected = bruteForce(matrix).map(name).sort();
        const input = shape(matrix);
        covers += expected.length;
        const found = Array.from(solutions(plain, input), ({ answer }) => name(answer));
        expect(found.sort()).toEqual(expected);
        expect(count(memoized, input)).toMatchObject({ count: BigInt(expected.length) });
        for (const strategy of ["dfs", "dp", "bfs", "beam", "lds", "restarts"] as const) {
          const result = solve(memoized, input, { strategy });
          if (result.status === "solved") expect(expected).toContain(name(result.answer));
          else expect([result.status, expected]).toEqual(["infeasible", []]);
        }
      }),
      RUNS,
    );
    expect(covers).toBeGreaterThan(50);
  });

  test.each([
    ["minimize", "whole", fc.integer({ min: -9, max: 9 })],
    ["maximize", "whole", fc.integer({ min: -9, max: 9 })],
    ["minimize", "fractional", fc.integer({ min: -99, max: 99 }).map((cost) => cost / 8)],
    ["maximize", "huge", fc.integer({ min: -9, max: 9 }).map((cost) => 2 ** 48 + cost)],
  ] as const)("can %s %s costs", (objective, _, costs) => {
    const problem = exactCover(itself, { objective });
    const keyed = exactCover(itself, { objective, memoize: true });
    const sign = objective === "minimize" ? 1 : -1;
    fc.assert(
      fc.property(matrices(costs), (matrix) => {
        const totals = bruteForce(matrix).map(total);
        totals.sort((left, right) => sign * (left - right));
        const input = shape(matrix);
        const expected =
          totals.length > 0 ? { status: "optimal", cost: totals[0] } : { status: "infeasible" };
        for (const strategy of ["dfs", "dp", "astar", "idastar", "beam", "lds"] as const) {
          expect(solve(problem, input, { strategy })).toMatchObject(expected);
        }
        expect(solve(keyed, input)).toMatchObject(expected);
        expect(best(problem, input, 3).solutions.map(({ cost }) => cost)).toEqual(
          totals.slice(0, 3),
        );
      }),
      { ...RUNS, numRuns: 30 },
    );
  });

  test("keeps the laws that check tests", async () => {
    const costs = fc.integer({ min: -9, max: 9 });
    const inputs = fc.sample(matrices(costs), { seed: 6, numRuns: 3 }).map(shape);
    const problem = exactCover(itself, { objective: "minimize", memoize: true });
    const report = await check(problem, { inputs });
    expect(report.ok, formatCheck(report)).toBe(true);
  });

  test("is left byte for byte as it was by undo and by a dead end", () => {
    fc.assert(
      fc.property(matrices(fc.constant(undefined)), (matrix) => {
        const data = plain.prepare!(shape(matrix));
        const state = plain.initial(data);
        const visit = (): void => {
          if (plain.isGoal(state, data)) return;
          const before = JSON.stringify(state);
          const offered: number[] = [];
          plain.moves!(state, (move) => offered.push(move), data);
          for (const move of offered) {
            if (plain.apply(state, move, data) !== false) {
              visit();
              plain.undo!(state, move, data);
            }
            expect(JSON.stringify(state)).toBe(before);
          }
        };
        visit();
      }),
      { ...RUNS, numRuns: 30 },
    );
  });
});

const queens = exactCover((size: number) => ({
  primary: range(size).flatMap((line) => [`row ${line}`, `column ${line}`]),
  secondary: range(2 * size).flatMap((line) => [`up ${line}`, `down ${line}`]),
  options: range(size * size).map((square) => {
    const [row, column] = [Math.floor(square / size), square % size];
    const diagonals = [`up ${row + column}`, `down ${row - column + size}`];
    return { items: [`row ${row}`, `column ${column}`, ...diagonals], row, column };
  }),
  answer: (chosen) => chosen.map(({ column }) => column),
}));

function dominoes([rows, columns]: [number, number]): CoverMatrix<number[]> {
  const cells = range(rows * columns);
  const across = cells.filter((cell) => (cell + 1) % columns).map((cell) => [cell, cell + 1]);
  const down = cells.slice(columns).map((cell) => [cell - columns, cell]);
  return { primary: cells, options: [...across, ...down] };
}

describe("known values", () => {
  test("queens", () => {
    expect(count(queens, 9)).toMatchObject({ status: "complete", count: 352n });
    expect(count(queens, 9, { atMost: 2 })).toMatchObject({ status: "capped" });
    expect(count(queens, 9, { limit: { nodes: 50 } })).toMatchObject({ status: "stopped" });
    const drawn = sample(queens, 4, 40);
    const boards =
      drawn.status === "complete" ? drawn.solutions.map(({ answer }) => answer.join("")) : [];
    expect(new Set(boards)).toEqual(new Set(["1302", "2031"]));
  });

  test.each([20, 40])("%i queens, where every item starts with many options", (size) => {
    const result = solve(queens, size);
    const columns = result.status === "solved" ? result.answer : [];
    for (const slope of [-1, 0, 1]) {
      expect(new Set(columns.map((column, row) => column + slope * row)).size).toBe(size);
    }
  });

  test("the example of colours in Knuth's section 7.2.2.1", () => {
    const problem = exactCover({
      primary: ["p", "q", "r"],
      secondary: ["x", "y"],
      options: [
        { items: ["p", "q", "x"], colors: { y: "A" } },
        { items: ["p", "r", "y"], colors: { x: "A" } },
        { items: ["p"], colors: { x: "B" } },
        { items: ["q"], colors: { x: "A" } },
        { items: ["r"], colors: { y: "B" } },
      ],
    });
    const found = Array.from(solutions(problem, undefined), ({ moves }) => new Set(moves));
    expect(found).toEqual([new Set([1, 3])]);
  });

  test("memoize counts the domino tilings of a chessboard without visiting them", () => {
    const result = count(exactCover(dominoes, { memoize: true }), [8, 8]);
    expect(result).toMatchObject({ count: 12_988_816n });
    expect(result.stats.nodes).toBeLessThan(100_000);
  });

  // 4,200 is also too many options for a table of conflicts.
  test.each([40, 4200])("%i colours on one item", (colors) => {
    const options = ["a", "b"].flatMap((item) =>
      range(colors).map((color) => ({ items: [item], colors: { x: color } })),
    );
    const problem = exactCover({ primary: ["a", "b"], secondary: ["x"], options });
    expect(count(problem, undefined)).toMatchObject({ count: BigInt(colors) });
  });

  test("a solution of 20,000 options", () => {
    expect(count(exactCover(dominoes), [1, 40_000])).toMatchObject({ count: 1n });
  });

  test("prices prove an assignment of 20 workers", () => {
    // By the rearrangement inequality, the least sum pairs the largest with the smallest.
    const options = range(400).map((pair) => {
      const [worker, job] = [Math.floor(pair / 20), pair % 20];
      return { items: [worker, 20 + job], cost: worker * job };
    });
    const problem = exactCover({ primary: range(40), options }, { objective: "minimize" });
    const cost = range(20).reduce((sum, worker) => sum + worker * (19 - worker));
    expect(solve(problem, undefined, { limit: { nodes: 100_000 } })).toMatchObject({
      status: "optimal",
      cost,
    });
  });
});

describe("a matrix", () => {
  const countOf = (matrix: unknown) => count(exactCover(matrix as CoverMatrix), undefined);

  test.each([
    ["nothing to cover", { primary: [], options: [] }, 1n],
    ["an item in no option", { primary: ["a", "b"], options: [["a"]] }, 0n],
    ["no options", { primary: ["a"], options: [] }, 0n],
    ["equal options", { primary: ["a"], options: [["a"], ["a"]] }, 2n],
    ["numbers as text", { primary: new Set([1, "2"]), options: [["1", 2]].values() }, 1n],
    ["names from Object", { primary: ["__proto__", ""], options: [["__proto__", ""]] }, 1n],
  ])("with %s", (_, matrix, expected) => {
    expect(countOf(matrix)).toMatchObject({ count: expected });
  });

  const one = (option: unknown) => ({ primary: ["a"], secondary: ["x"], options: [["a"], option] });
  test.each([
    [one(["b"]), 'options[1] has "b", which is in neither'],
    [one(["a", "a"]), 'options[1] has "a" twice'],
    [one({ items: ["a", "x"], colors: { x: 1 } }), 'options[1] has "x" twice'],
    [one({ items: [], colors: { a: 1 } }), "only a secondary item"],
    [one({ items: ["a"], colors: { x: undefined } }), 'colours "x" with undefined'],
    [one({ items: ["a"], colors: new Map() }), "must be a plain object"],
    [one({ items: ["a"], colours: { x: 1 } }), 'write "colors"'],
    [one(["x"]), "options[1] has no primary item"],
    [one("a"), "options[1] must be a list of items"],
    [one(null), "options[1] must be a list of items"],
    [one({ items: ["a"], cost: NaN }), "options[1].cost must be a finite number"],
    [one({ items: ["a"], cost: 1 }), 'pass { objective: "minimize" }'],
    [{ primary: [1], secondary: ["1"], options: [] }, 'the item "1" is declared twice'],
    [{ primary: [[0, 0]], options: [] }, "a string or a number, not a list"],
    [{ primary: 3, options: [] }, "primary must be a list, not 3"],
    [{ items: [], options: [] }, 'no field "items"'],
    [undefined, "the matrix must be an object"],
  ])("is refused: %j", (matrix, message) => {
    expect(() => countOf(matrix)).toThrow(ProblemError);
    expect(() => countOf(matrix)).toThrow(message);
  });

  test("takes only known settings", () => {
    // @ts-expect-error
    expect(() => exactCover(itself, { minimize: true })).toThrow('no setting "minimize"');
    // @ts-expect-error
    expect(() => exactCover(itself, { objective: "least" })).toThrow("objective must be");
  });

  test("gives back the caller's own options, typed and in order", () => {
    const options = [
      { items: ["b"], label: "second" },
      { items: ["a"], label: "first" },
    ];
    const walk = cursor(exactCover({ primary: ["a", "b"], options }), undefined);
    while (!walk.isGoal()) walk.push(walk.moves()[0]);
    expectTypeOf(walk.answer()).toEqualTypeOf<typeof options>();
    expect(walk.answer()[0]).toBe(options[0]);
    expectTypeOf(cursor(queens, 1).answer).returns.toEqualTypeOf<number[]>();
  });
});
