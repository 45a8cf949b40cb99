import {
  best,
  check,
  count,
  createSearch,
  cursor,
  sample,
  solutions,
  solve,
  solveAsync,
} from "backtrail";
import { constraints, findConflict } from "backtrail/constraints";
import { describe, expect, test } from "vitest";

const queens = constraints((m, size) => {
  const columns = m.ints(size, 0, size - 1);
  m.require(m.allDifferent(columns), "one a column");
  m.require(m.allDifferent(columns.map((column, row) => column.plus(row))), "one a rising line");
  m.require(m.allDifferent(columns.map((column, row) => column.minus(row))), "one a falling line");
  return columns;
});

const ruler = constraints((m, marks) => {
  const places = m.ints(marks, 0, marks ** 2);
  m.require(places[0].eq(0));
  places.slice(1).forEach((place, before) => m.require(place.gt(places[before])));
  m.require(
    m.allDifferent(
      places.flatMap((place, at) => places.slice(0, at).map((other) => place.minus(other))),
    ),
  );
  m.minimize(places.at(-1));
  return places;
});

/** More pigeons than holes, stated so that no propagator sees it. */
const pigeons = constraints((m, holes) => {
  const homes = m.ints(holes + 1, 1, holes);
  homes.forEach((home, at) =>
    homes.slice(0, at).forEach((other) => m.require(home.ne(other), `pigeon ${at}`)),
  );
});

const solved = (build, options) => solve(constraints(build), undefined, options);

describe("a model is an ordinary problem", () => {
  test("it is counted, listed and sampled", () => {
    expect([0, 1, 3, 8].map((size) => count(queens, size).count)).toEqual([1n, 1n, 0n, 92n]);
    const listed = [...solutions(queens, 4)].map(({ answer }) => answer.join(""));
    expect(listed).toEqual(["1302", "2031"]);
    const drawn = sample(queens, 4, 20).solutions.map(({ answer }) => answer.join(""));
    expect(new Set(drawn)).toEqual(new Set(listed));
  });

  test.each(["auto", "learn", "dfs", "dp", "astar", "idastar", "beam", "lds", "restarts"])(
    "%s proves Golomb's ruler of five marks",
    (strategy) => {
      expect(solve(ruler, 5, { strategy })).toMatchObject({ status: "optimal", cost: 11 });
    },
  );

  test("it gives the best few, and looks only beyond betterThan", () => {
    expect(best(ruler, 4, 3).solutions.map(({ cost }) => cost)).toEqual([6, 6, 7]);
    expect(solve(ruler, 5, { betterThan: 11 }).status).toBe("none-better");
    expect(solve(ruler, 5, { betterThan: 11.5 }).cost).toBe(11);
  });

  test("the moves of learn's solution lead to it", () => {
    const { moves, answer, strategy } = solve(ruler, 7);
    const place = cursor(ruler, 7);
    expect(moves.every((move) => place.push(move))).toBe(true);
    expect([strategy, place.answer(), place.cost]).toEqual(["learn", answer, 25]);
  });

  test("it keeps the laws", async () => {
    expect((await check(queens, { inputs: [3, 5] })).ok).toBe(true);
    expect((await check(ruler, { inputs: [3] })).ok).toBe(true);
  });
});

describe("learn", () => {
  test("it proves what needs thousands of conflicts", () => {
    expect(solve(pigeons, 7).status).toBe("infeasible");
  });

  test("a run repeats under a limit on nodes, however it is stepped", async () => {
    const options = { limit: { nodes: 3500 }, seed: 5 };
    const { answer, cost, bound, reason } = solve(ruler, 11, options);
    expect([reason, bound <= 72, cost >= 72]).toEqual(["nodes", true, true]);
    expect(await solveAsync(ruler, 11, options)).toMatchObject({ answer, bound });
    const search = createSearch(ruler, 11, options);
    while (!search.step(7));
    expect(search.result.answer).toEqual(answer);
  });

  test("it goes on from the solution that it is started with", () => {
    const first = solve(ruler, 9, { limit: { nodes: 300 } });
    const costs = [];
    const onImproved = ({ cost }) => costs.push(cost);
    solve(ruler, 9, { start: first.moves, limit: { nodes: 1500 }, onImproved });
    expect([costs[0], costs.at(-1) < first.cost]).toEqual([first.cost, true]);
  });

  test("a strict order gives the first solution in that order", () => {
    const { answer } = solved((m) => {
      const digits = m.ints(3, 0, 9);
      m.require(m.allDifferent(digits).and(m.sum(digits).eq(12)));
      m.branch(digits, { value: "max", strict: true });
      return digits;
    });
    expect(answer).toEqual([9, 3, 0]);
  });

  test("penalties are taken off what is maximised, and the broken wishes are named", () => {
    const result = solved((m) => {
      const size = m.int(0, 10);
      m.maximize(size.times(2));
      m.prefer(size.le(4), 5, "small");
      m.prefer(size.le(8), size.minus(8).times(3), "not huge");
      return { size, broken: m.broken() };
    });
    expect(result).toMatchObject({ cost: 11, answer: { size: 8, broken: ["small"] } });
  });

  test("a long sum is exact", () => {
    const weights = Array.from({ length: 400 }, (_, at) => 1 + ((at * 37) % 11));
    const { answer } = solved((m) => {
      const taken = weights.map(() => m.bool());
      m.require(m.sum(taken, weights).eq(1234));
      return taken;
    });
    expect(weights.reduce((sum, weight, at) => sum + weight * answer[at], 0)).toBe(1234);
  });
});

describe.each(["learn", "dfs"])("wide domains, under %s", (strategy) => {
  const options = { strategy, limit: { nodes: 100_000 } };

  test("a cycle of precedences is refuted at once", () => {
    const result = solved((m) => {
      const [a, b, c] = m.ints(3, 0, 1e9);
      m.require(a.lt(b).and(b.plus(m.int(0, 5)).le(c), m.max([c, 7]).le(a)));
    }, options);
    expect(result.status).toBe("infeasible");
  });

  test("tasks are scheduled", () => {
    const result = solved((m) => {
      const tasks = [3e8, 1, 2e8, 5].map((duration) => ({ start: m.int(0, 1e9), duration }));
      m.require(m.noOverlap(tasks));
      m.require(tasks[1].start.eq(1e8));
      m.require(m.max(tasks.map(({ start, duration }) => start.plus(duration))).le(6e8 + 1));
      return tasks.map(({ start }) => start).slice(0, 3);
    }, options);
    expect([
      [1e8 + 1, 1e8, 4e8 + 1],
      [3e8 + 1, 1e8, 1e8 + 1],
    ]).toContainEqual(result.answer);
  });

  test("an objective may be wider than any variable, and a variable may lie far from zero", () => {
    const result = solved((m) => {
      const [a, b] = [m.int(0, 1e9), m.int(1.7e12, 1.7e12 + 1e9)];
      m.require(a.ge(123_456_789).and(b.ge(a.plus(1.7e12))));
      m.minimize(m.sum([a, b], [1000, 7]));
    }, options);
    expect(result).toMatchObject({ status: "optimal", cost: 1007 * 123_456_789 + 7 * 1.7e12 });
  });

  test("a limit ends a propagation that would take a billion steps", () => {
    const result = solved(
      (m) => {
        const [a, b, c] = m.ints(3, 0, 1e9);
        m.require(a.times(2).plus(1).le(b.plus(c)).and(b.le(a), c.le(a)));
      },
      { strategy, limit: { nodes: 20 } },
    );
    expect(["stopped", "infeasible"]).toContain(result.status);
    expect(result.stats.nodes).toBeLessThanOrEqual(20);
  });
});

test("a signal ends the building of a model", () => {
  const signal = { aborted: false };
  const result = solved(
    (m) => {
      for (let made = 0; ; made++) {
        m.require(m.int(0, 9).ne(m.int(0, 9)));
        signal.aborted = made > 100;
      }
    },
    { signal },
  );
  expect(result).toMatchObject({ status: "stopped", reason: "aborted" });
});

test("long chains of terms and rules need no deep stack", () => {
  const { answer } = solved((m) => {
    const bits = Array.from({ length: 8000 }, () => m.bool());
    m.require(bits.reduce((sum, bit) => sum.plus(bit), m.sum([])).eq(1));
    m.require(bits.reduce((odd, bit) => odd.ne(bit)));
    m.require(bits.slice(0, -1).reduce((none, bit) => none.and(bit.not()), m.and([])));
    return bits;
  });
  expect(answer.indexOf(true)).toBe(7999);
});

test("the answer has the shape that was returned, and shares what holds no variable", () => {
  const people = [
    { name: "Ann", wage: 9 },
    { name: "Bob", wage: 7 },
  ];
  people[0].friend = people[0];
  const { answer } = solved((m) => {
    const cook = m.oneOf(people);
    const guest = m.oneOf(people.toReversed());
    const wage = cook.map((person) => person.wage);
    m.require(m.allDifferent([cook, guest]).and(m.test([guest], ({ name }) => name === "Ann")));
    return {
      cook,
      people,
      pay: new Map([["week", [wage.times(5), wage.gt(8)]]]),
      guests: new Set([guest]),
    };
  });
  expect(answer.cook).toBe(people[1]);
  expect(answer.people).toBe(people);
  expect([answer.pay.get("week"), answer.guests.has(people[0])]).toEqual([[35, false], true]);
});

test.each([
  ["an empty range", (m) => m.int(3, 2).plus(1)],
  ["no values", (m) => m.require(m.oneOf([]).ne("a"))],
  ["an index that is never in its list", (m) => m.element([1, 2], m.int(5, 9))],
  ["a divisor of 0", (m) => m.int(0, 9).div(0)],
])("%s is infeasible", (_, build) => {
  expect([solved(build).status, count(constraints(build), undefined).count]).toEqual([
    "infeasible",
    0n,
  ]);
});

const stranger = [];
solved((m) => void stranger.push(m.int(0, 1)));

const TWO_TASKS = [0, 5].map((start) => ({ start, duration: 1 }));

test.each([
  [
    (m) => m.require(m.int(0, 1) === 1, "first"),
    'm.require "first": got a plain false where a rule was meant',
  ],
  [(m) => m.or([m.bool(), true]), "m.or, item 1: got a plain true"],
  [(m) => m.require(m.int(0, 1)), "expected a rule, but got a term; compare it"],
  [(m) => m.require(m.bool(), m.bool()), "it takes one rule and a label; join rules by a.and(b)"],
  [(m) => [m.bool()].forEach(m.require), "write rules.forEach((rule) => m.require(rule))"],
  [(m) => m.int(0, 5) < 3, "write x.plus(y)"],
  [(m) => m.sum([m.int(0, 1), stranger[0]]), "m.sum, item 1: this variable is from another model"],
  [() => stranger, "the answer: this variable is from another model"],
  [(m) => m.sum([1, undefined]), "m.sum, item 1: expected a term or a number, but got undefined"],
  [(m) => m.int(0, 1).times(1 / 3), "times: 0.3333333333333333 has more than six decimal places"],
  [(m) => m.int(0, 2.5), "m.int, its max: 2.5 is not a whole number"],
  [(m) => m.element([1, 2], m.int(0, 2).times(0.5)), "m.element, its index: it must be whole"],
  [(m) => m.int(0, 9).eq(1, 2), "eq: it takes one argument, but got 2"],
  [(m) => m.bool().implies(m.bool(), m.bool()), "implies: it takes one argument"],
  [(m) => m.oneOf(["a", "b"]).ne("a", "b"), "ne: it takes one argument"],
  [(m) => m.or([m.bool()], [m.bool()]), "m.or: it takes one argument"],
  [(m) => m.minimize(m.bool(), m.bool()), "m.minimize: it takes one argument"],
  [(m) => m.require(m.bool(), "a", m.bool()), "m.require: it takes at most 2 arguments"],
  [(m) => m.int(3, 0, 9), "m.int: its last argument is a name, but got 9"],
  [(m) => m.minimize([]), "m.minimize: the list is empty"],
  [(m) => m.int(0, Infinity), "m.int, its max: Infinity is not a whole number"],
  [(m) => m.int(0, 1e10), "m.int: overflow"],
  [(m) => m.int(0, 1e9).times(m.int(0, 1e9)).le(5), "times: overflow"],
  [(m) => m.int(0, 1e9).times(1e9).le(5), "le: overflow"],
  [(m) => m.sum(m.ints(2, 0, 1), [1]), "the lists must be equally long, but have 2 and 1 items"],
  [
    (m) => m.table(m.ints(2, 0, 1), [[0, 1], [1]]),
    "m.table, the rows, item 1: it has 1 values for 2 variables",
  ],
  [
    (m) => m.test([m.bool()], () => 1),
    "m.test: the test must give true or false, but gave 1 for false",
  ],
  [
    (m) => m.noOverlap([{ start: 0, length: 2 }]),
    "m.noOverlap, task 0, its duration: expected a term",
  ],
  [(m) => m.noOverlap([{ start: 0, duration: m.int(-1, 1) }]), "its duration can be negative"],
  [(m) => m.noOverlap([], { setups: () => 1 }), 'its options: expected one of "setup", "closed"'],
  [(m) => m.noOverlap([], { setup: [[0]] }), "its setup: expected a function, but got a list"],
  [(m) => m.noOverlap(TWO_TASKS, { setup: () => -1 }), "from task 0 to task 1: -1 is negative"],
  [(m) => m.noOverlap(TWO_TASKS, { setup() {} }), "task 1: expected a number, but got undefined"],
  [(m) => m.noOverlap([], { closed: [8, 12] }), "item 0: expected a pair [from, to], but got 8"],
  [(m) => m.noOverlap([], { closed: [[12, 8]] }), "it ends at 8, before it begins at 12"],
  [(m) => m.sum([m.oneOf(["a"])]), "a choice is not a number"],
  [(m) => m.int(0, 1).map((value) => value), "map: it works only on what m.oneOf gives"],
  [(m) => m.branch([], { value: "most" }), 'expected one of "min", "max"'],
  [(m) => [m.minimize(1), m.maximize(2)], "m.maximize: the model has an objective already"],
  [(m) => void m.allDifferent(m.ints(2, 0, 1)), "m.allDifferent: its rule is never used"],
  [async (m) => m.bool(), "cannot be async"],
])("a faulty model is refused: %#", (build, message) => {
  expect(() => solved(build)).toThrow(message);
});

describe("findConflict", () => {
  test("it names the rules, or says that there is no conflict", () => {
    expect(findConflict(queens, 3).labels).toEqual([
      "one a column",
      "one a rising line",
      "one a falling line",
    ]);
    expect(findConflict(queens, 4)).toMatchObject({ status: "feasible", labels: [] });
    const unlabelled = constraints((m) => [m.require(m.bool(), "harmless"), m.require(m.or([]))]);
    expect(findConflict(unlabelled, undefined)).toMatchObject({ status: "infeasible", labels: [] });
  });

  test("it stops at a limit, and refuses other problems", () => {
    expect(findConflict(pigeons, 14, { limit: { nodes: 500 } })).toMatchObject({
      status: "stopped",
      reason: "nodes",
    });
    expect(() => findConflict({ initial() {} }, 1)).toThrow("made by constraints()");
  });
});
