import { best, count, ProblemError, solve } from "backtrail";
import { constraints, findConflict } from "backtrail/constraints";
import { describe, expect, test, vi } from "vitest";

const range = (length) => Array.from({ length }, (_, at) => at);
const pairs = (size) => range(size * size).map((at) => [Math.floor(at / size), at % size]);
const bumpy = (x, y) => Math.sin(3 * x + y * y) * (x + 1);
const rounded = (value) => Math.round(value * 1e6) / 1e6;

describe("m.compute with a range", () => {
  const digitSum = (x, y) =>
    String(x * y)
      .split("")
      .reduce((sum, digit) => sum + Number(digit), 0);

  test.each([20, 150])(
    "is counted, proved and named in a conflict, over %i values a side",
    (size) => {
      const problem = constraints((m, least) => {
        const [x, y] = m.ints(2, 0, size - 1);
        const sum = m.compute([x, y], digitSum, { min: 0, max: 45 });
        m.require(x.plus(y).lt(30), "small");
        m.require(x.le(y), "in order");
        m.require(sum.ge(least), "rich");
        m.maximize(sum);
        return sum;
      });
      const sums = pairs(size)
        .filter(([x, y]) => x + y < 30 && x <= y)
        .map(([x, y]) => digitSum(x, y));
      const most = Math.max(...sums);
      expect(count(problem, 12).count).toBe(BigInt(sums.filter((sum) => sum >= 12).length));
      expect(solve(problem, 0)).toMatchObject({ status: "optimal", cost: most, answer: most });
      expect(findConflict(problem, most + 1).labels).toContain("rich");
    },
  );

  test("gets choices, decimals and rules as the model has them, and rounds to its places", () => {
    const problem = constraints((m) => {
      const parts = [m.oneOf(["ab", "abc"]), m.oneOf([0.5, 2.5]), m.bool()];
      const share = (word, size, isHalved) => size / word.length / (isHalved === true ? 2 : 1);
      m.minimize(m.compute(parts, share, { min: 0, max: 2, places: 2 }));
      return parts;
    });
    expect(solve(problem)).toMatchObject({ cost: 0.08, answer: ["abc", 0.5, true] });
  });
});

describe("m.compute with no range", () => {
  const problem = constraints((m, size) => {
    const [x, y] = m.ints(2, 0, size - 1);
    m.require(x.ne(y));
    m.maximize(
      m
        .min([m.compute([x, y], bumpy), 4])
        .times(2)
        .minus(m.abs(x.minus(y))),
    );
    return [x, y];
  });

  test("is proved best, within other terms, by every strategy that proves", () => {
    const costs = pairs(9)
      .filter(([x, y]) => x !== y)
      .map(([x, y]) => rounded(2 * Math.min(rounded(bumpy(x, y)), 4) - Math.abs(x - y)))
      .sort((one, other) => other - one);
    for (const strategy of ["learn", "dfs"])
      expect(solve(problem, 9, { strategy })).toMatchObject({ status: "optimal", cost: costs[0] });
    expect(best(problem, 9, 8).solutions.map(({ cost }) => cost)).toEqual(costs.slice(0, 8));
  });

  test.each(["learn", "local", "dfs"])("gives %s no bound", (strategy) => {
    const result = solve(problem, 5000, { strategy, limit: { nodes: 3000 } });
    expect(result.status).toBe("stopped");
    expect(result.cost).toBeDefined();
    expect(result.bound).toBeUndefined();
  });

  test("never sees a value that its variable lacks", () => {
    const seen = new Set();
    const gapped = constraints((m) =>
      m.minimize(m.compute([m.oneOf([1, 5, 900])], (x) => (seen.add(x), -x))),
    );
    expect(solve(gapped).cost).toBe(-900);
    expect(seen).toEqual(new Set([1, 5, 900]));
  });

  test.each([
    ["a rule", (m, term) => m.require(term.plus(1).le(3))],
    ["an index", (m, term) => m.minimize(m.element([1, 2], term))],
    ["the answer", (_, term) => term],
  ])("is refused in %s", (_, use) => {
    const misused = constraints((m) =>
      use(
        m,
        m.compute([m.int(0, 3)], (x) => x, { places: 0 }),
      ),
    );
    expect(() => solve(misused)).toThrow("may stand only in the objective");
  });
});

test.each([
  [() => NaN, undefined, "gave NaN for 0, but must give a finite number"],
  [() => "3", undefined, 'gave "3" for 0'],
  [async () => 1, undefined, "gave a Promise for 0"],
  [() => 1e12, undefined, "must give a number from"],
  [(x) => x + 2, { min: 0, max: 4 }, "gave 5 for 3, but must give a number from 0 to 4"],
  [
    (x) => x / 2,
    { min: 0, max: 4 },
    'gave 0.5 for 1, but must give a whole number, unless "places" is set',
  ],
  [(x) => x, { min: 0 }, 'its "max": expected a number'],
  [(x) => x, { min: 3, max: 1 }, 'is above its "max"'],
  [(x) => x, { places: 7 }, '"places" must be from 0 to 6'],
  [3, undefined, "expected a function"],
])("m.compute says what is wrong: %#", (valueOf, options, message) => {
  const problem = constraints((m) => m.minimize(m.compute([m.int(0, 3)], valueOf, options)));
  expect(() => solve(problem)).toThrow(ProblemError);
  expect(() => solve(problem)).toThrow(message);
});

test.for([
  [
    "tabulated",
    (m, slow) => m.minimize(m.compute(m.ints(4, 0, 9), slow, { min: 0, max: 99 })),
    "auto",
  ],
  ["tested", (m, slow) => m.require(m.test(m.ints(4, 0, 9), (x) => slow(x) > 5)), "auto"],
  [
    "searched locally",
    (m, slow) => {
      const distance = (from, to) => (from * to) % 17;
      m.minimize(m.compute([m.routes(range(40).slice(1), { depot: 0, distance }).distance], slow));
    },
    "local",
  ],
])("a slow function keeps to the time limit where it is %s", ([, build, strategy], context) => {
  let now = 0;
  const clock = vi.spyOn(performance, "now").mockImplementation(() => now);
  context.onTestFinished(() => clock.mockRestore());
  const slow = (value) => {
    now += 10;
    return value;
  };
  const result = solve(constraints(build), slow, { strategy, limit: { ms: 7000 } });
  expect(result.reason).toBe("time");
  expect(now).toBeLessThan(7200);
});

test("a function that expects its values as one list gets a notice", () => {
  const noticesOf = (use, size = 2) =>
    solve(constraints((m) => use(m, m.ints(size, 0, 2)))).notices;
  const scored = (score) => (m, xs) => m.maximize(m.compute(xs, score));
  const tested = (m, xs) => m.require(m.test(xs, (values) => values[0] !== 1));
  const distinct = (values) => new Set(Array.from(values)).size;
  expect(noticesOf(scored(distinct))).toEqual([
    expect.stringContaining("m.compute has one parameter"),
  ]);
  expect(noticesOf(tested)).toEqual([expect.stringContaining("m.test has one parameter")]);
  expect(
    noticesOf(
      scored((x) => x),
      1,
    ),
  ).toBeUndefined();
  expect(noticesOf(scored((...values) => distinct(values)))).toBeUndefined();
  expect(noticesOf(scored((first, ...rest) => first + rest[0]))).toBeUndefined();
});
