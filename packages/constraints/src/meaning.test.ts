import { best, check, count, cursor, explore, solutions, solve } from "backtrail";
import { constraints, findConflict, session } from "backtrail/constraints";
import { describe, expect, test } from "vitest";

const solved = (build, options) => solve(constraints(build), undefined, options);
const range = (size) => [...Array(size).keys()];

describe("a partial term", () => {
  test("is protected by a guard", () => {
    const rooms = solved((m) => {
      const room = m.ints(2, -1, 0);
      m.require(m.count(room, 0).le(1));
      for (const one of room) m.require(one.ge(0).implies(m.element([12], one).ge(8)));
    });
    const team = solved((m) => {
      const size = m.int(0, 3);
      m.require(size.eq(0).or(size.times(7).div(size).ge(5)));
      m.minimize(size);
    });
    expect([rooms.status, team.status, team.cost]).toEqual(["solved", "optimal", 0]);
    expect([rooms.notices, team.notices]).toEqual([undefined, undefined]);
  });

  test.each([
    ["eq", (term) => term.eq(5), [0]],
    ["ne", (term) => term.ne(5), [1]],
    ["not eq", (term) => term.eq(5).not(), [-1, 1, 2]],
  ])("makes the nearest rule false: %s", (_, ruleOf, expected) => {
    const model = constraints((m) => {
      const index = m.int(-1, 2);
      m.require(ruleOf(m.element([5, 7], index)));
      return index;
    });
    expect([...solutions(model)].map(({ answer }) => answer)).toEqual(expected);
  });

  test("narrows its index at once where it must be defined, however late that is said", () => {
    const treeOf = (max) =>
      cursor(
        constraints((m) => {
          const seats = m.ints(3, 0, max);
          const prices = seats.map((seat) => m.element([4, 9, 2], seat));
          m.require(m.allDifferent(seats));
          m.minimize(m.sum(prices, [1, 2, 3]));
        }),
      ).state.lower;
    expect(treeOf(5000)).toEqual(treeOf(2));
  });

  test.each([
    [
      "m.element(…, r) in the objective",
      (m, r, p) => m.minimize(r.ge(0).times(p).plus(p.times(p))),
    ],
    ["m.element(…, r) in a penalty", (m, r, p) => m.prefer(r.lt(0), p)],
    ["m.element(…, r) in the answer", (m, r, p) => ({ p })],
    ["x.div(r) in the answer", (m, r) => m.int(0, 9, "x").div(r)],
  ])("is named in a notice where no rule narrows it: %s", (words, use) => {
    const noticesFrom = (min) =>
      solved((m) => {
        const r = m.int(min, 1, "r");
        const p = m.element([6, 12], r);
        m.require(r.ge(0).implies(p.ge(8)));
        return use(m, r, p);
      }).notices;
    expect(noticesFrom(-1)).toEqual([expect.stringContaining(`by ${words}.`)]);
    expect(noticesFrom(1)).toBeUndefined();
  });

  test("does not put off a call of the model's own function", () => {
    const model = constraints((m) => {
      const [a, b] = m.ints(2, 0, 3);
      m.require(a.eq(0).or(b.div(a).ge(0)));
      let most = 1;
      m.require(m.regular([b], { start: 0, next: (_, value) => (value <= most ? 0 : undefined) }));
      most = 3;
    });
    expect(count(model).count).toBe(8n);
  });
});

test.each([
  [[30.55, 19.99], 50.54],
  [[30.55 * 100, 19.99 * 100], 5054],
  [[0.1, 0.2], 0.3],
  [[0.000001, 1e9], 1000000000.000001],
])("the prices %j add up to exactly %d", (prices, cost) => {
  expect(solved((m) => m.maximize(m.sum(m.ints(2, 0, 1), prices))).cost).toBe(cost);
});

test("decimals reach tables, tests, choices and tasks", () => {
  const { answer } = solved((m) => {
    const cook = m.oneOf([
      { name: "Ann", wage: 12.5 },
      { name: "Bob", wage: 9.75 },
    ]);
    const wage = cook.map((person) => person.wage);
    const hours = m.int(1, 9).times(0.5);
    m.require(
      m.table(
        [wage, hours],
        [
          [12.5, 1.5],
          [9.75, 1.25],
          [9.75, 2.5],
          [9.75, 3],
        ],
      ),
    );
    m.require(m.test([wage, hours], (rate, time) => rate * time > 20));
    m.require(
      m.noOverlap([
        { start: 0, duration: hours },
        { start: 2.75, duration: 1 },
      ]),
    );
    return [cook, wage.times(hours)];
  });
  expect(answer).toEqual([{ name: "Bob", wage: 9.75 }, 24.375]);
});

test("a table that is changed between two rules gives each its own rows", () => {
  const { answer } = solved((m) => {
    const rows = [[1, 2, 3]];
    const [first, second] = [m.ints(3, 0, 9), m.ints(3, 0, 9)];
    m.require(m.table(first, rows));
    rows[0][2] = 4;
    m.require(m.table(second, rows));
    return [first, second];
  });
  expect(answer.join(" ")).toBe("1,2,3 1,2,4");
});

describe("ranks and projections", () => {
  const wide = constraints((m) => {
    const [a, b, c] = m.ints(3, 0, 1e9);
    m.require(m.sum([a, b, c]).le(15e8).and(a.le(7)));
    m.maximize([a, b.times(1000).plus(c), c]);
    m.project([a]);
    return [a, b, c];
  });
  const day = constraints((m) => {
    const jobs = range(3).map(() => ({ start: m.int(0, 7), duration: 1, when: m.bool() }));
    m.require(m.noOverlap(jobs));
    m.project(jobs.map(({ when }) => when));
  });

  test("wide ranks do not come down one step at a time", () => {
    const limit = { nodes: 200_000 };
    const { moves, ...result } = solve(wide, undefined, { limit });
    expect(result).toMatchObject({ status: "optimal", cost: 7, answer: [7, 1e9, 5e8 - 7] });
    expect(solve(wide, undefined, { start: moves }).answer).toEqual(result.answer);
    expect(best(wide, undefined, 2, { limit }).solutions[1].answer).toEqual([6, 1e9, 5e8 - 6]);
  });

  test("the sets of jobs that fit a day are counted once each", async () => {
    expect([count(day).count, [...solutions(day)].length]).toEqual([8n, 8]);
    expect((await check(day, { inputs: [undefined] })).ok).toBe(true);
  });

  test("a strategy that would overlook them is refused", () => {
    expect(() => count(day, undefined, { strategy: "dfs" })).toThrow("the model has m.project");
    expect(() => solve(wide, undefined, { strategy: "dfs" })).toThrow("ranks its objectives");
  });
});

test.each([900, 1100])("the best %d of many are those of dfs", (k) => {
  const model = constraints((m) => {
    const digits = m.ints(5, 0, 9);
    m.require(m.sum(digits).mod(7).eq(3));
    m.maximize(m.sum(digits, [1.5, -2, 3, 5, -7]));
  });
  const costsBy = (strategy) =>
    best(model, undefined, k, { strategy }).solutions.map(({ cost }) => cost);
  expect(costsBy("auto")).toEqual(costsBy("dfs"));
});

describe("solutions and count learn", () => {
  /** Three colours do for no four mutual neighbours, which the tree finds only below 2^40 nodes. */
  const trap = constraints((m) => {
    const open = m.bool();
    const bits = range(40).map(() => m.bool());
    m.require(open.implies(m.count(bits.slice(2)).eq(0)));
    const colours = m.ints(4, 1, 3);
    colours.forEach((one, at) =>
      colours.slice(0, at).forEach((other) => m.require(open.or(one.ne(other)))),
    );
    m.require(open.implies(m.sum(colours).eq(4)));
    return bits.slice(0, 2);
  });
  const limit = { nodes: 20_000 };

  test("past a subtree that is too large to walk", () => {
    expect(count(trap, undefined, { atMost: 9, limit, strategy: "dfs" }).status).toBe("stopped");
    expect(count(trap, undefined, { atMost: 9, limit })).toMatchObject({
      status: "complete",
      count: 4n,
    });
    expect([...solutions(trap, undefined, { limit })].length).toBe(4);
  });

  test("and miss none: Langford's pairings of 7 and 8, with their mirror images", () => {
    const pairings = constraints((m, size) => {
      const firsts = range(size).map((at) => m.int(0, 2 * size - at - 3));
      const places = firsts.flatMap((first, at) => [first, first.plus(at + 2)]);
      // Wide ranges keep each rule from seeing single values, so that dead ends are many.
      places.forEach((one, at) =>
        places.slice(0, at).forEach((other) => m.require(one.lt(other).or(one.gt(other)))),
      );
    });
    expect([6, 7, 8].map((size) => count(pairings, size, { atMost: 999 }).count)).toEqual([
      0n,
      52n,
      300n,
    ]);
  });
});

test("shuffle gives each seed its own Latin square, and the same one again", () => {
  const square = constraints((m) => {
    const rows = range(5).map(() => m.ints(5, 1, 5));
    for (const at of range(5))
      m.require(m.allDifferent(rows[at]).and(m.allDifferent(rows.map((row) => row[at]))));
    return rows;
  });
  const drawn = [...range(10), 0].map((seed) =>
    String(solve(square, undefined, { seed, shuffle: true }).answer),
  );
  expect(new Set(drawn).size).toBe(10);
});

test("one of some numbers may have decimals, and be mapped", () => {
  const wheel = constraints((m) => {
    const size = m.oneOf([29, 27.5, 26, 0.3, 0.1 + 0.2, -1.25], "size");
    m.require(size.ne(29).and(m.allDifferent([size, m.int(26, 26)])));
    return [size, size.map((inches) => inches * 2)];
  });
  const pairs = [-1.25, 0.3, 27.5].map((size) => [size, size * 2]);
  expect([...solutions(wheel)].map(({ answer }) => answer)).toEqual(pairs);
  expect(solve(wheel, undefined, { start: { named: { size: 27.5 } } }).answer).toEqual([27.5, 55]);
  expect(session(wheel).possible().values[0]).toEqual([-1.25, 0.3, 27.5]);
});

test("numbers that differ by noise alone are one value", () => {
  expect(count(constraints((m) => m.oneOf([3, 0.1 * 3 * 10, 7]))).count).toBe(2n);
});

test("an objective that is finer than the tolerance is still exact", () => {
  const fine = constraints((m) => {
    const x = m.int(0, 9);
    m.maximize(x.times(0.000001).times(0.00001).plus(5));
    return x;
  });
  expect(solve(fine)).toMatchObject({ status: "optimal", answer: 9, cost: 5.00000000009 });
  for (const wanted of [1, 3, 2000]) {
    const answers = best(fine, undefined, wanted).solutions.map(({ answer }) => answer);
    expect(answers).toEqual(range(10).reverse().slice(0, wanted));
  }
  expect(() => solve(fine, undefined, { strategy: "dfs" })).toThrow("eight decimal places");
});

test.each([
  ["ranks its objectives", (m) => m.minimize(m.ints(2, 0, 2))],
  ["has m.project", (m) => m.project(m.ints(2, 0, 2).slice(1))],
])("explore refuses a model that %s", (reason, build) => {
  expect(() => explore(constraints(build))).toThrow(`cannot use explore here: the model ${reason}`);
});

describe("start", () => {
  const dayOf = (isNamed, shapeOf) =>
    constraints((m, talks) => {
      const slots = talks.map((talk) => m.int(9, 16, isNamed ? talk : undefined));
      m.require(m.allDifferent(slots));
      return shapeOf(talks.map((talk, at) => [talk, slots[at]]));
    });
  const slotsOf = (pairs) => pairs.map(([, slot]) => slot);

  test.each([
    ["name", dayOf(true, slotsOf), (answer) => answer],
    ["key", dayOf(false, Object.fromEntries), Object.values],
    [
      "record",
      dayOf(false, (pairs) => pairs.map(([name, slot]) => ({ name, slot }))),
      (answer) => answer.map(({ slot }) => slot),
    ],
  ])("keeps the other talks when one is cancelled and one is added, by %s", (_, day, read) => {
    const before = JSON.parse(
      JSON.stringify(solve(day, ["A", "B", "C", "D"], { shuffle: true, seed: 3 })),
    );
    for (const strategy of ["auto", "dfs"]) {
      const after = solve(day, ["D", "C", "B", "E"], { start: before, strategy });
      expect(read(after.answer).slice(0, 3)).toEqual(read(before.answer).slice(1).reverse());
    }
  });

  test("what the answer works out from the variables moves none of them", () => {
    const day = constraints((m, { talks, length }) => {
      const slots = talks.map(() => m.int(9, 16));
      m.require(m.allDifferent(slots));
      const by = (termOf) => Object.fromEntries(talks.map((talk, at) => [talk, termOf(slots[at])]));
      return {
        last: m.max(slots),
        isLate: m.or(slots.map((slot) => slot.gt(14))),
        ends: by((slot) => slot.plus(length)),
        slots: by((slot) => slot),
      };
    });
    const start = { answer: { slots: { A: 10, B: 12, C: 16 } } };
    const before = solve(day, { talks: ["A", "B", "C"], length: 1 }, { start });
    const input = { talks: ["A", "B"], length: 2 };
    expect(solve(day, input, { start: before }).answer.slots).toEqual({ A: 10, B: 12 });
    const { last, ends } = before.answer;
    expect(
      solve(day, { ...input, length: 1 }, { start: { answer: { last, ends } } }).answer.slots,
    ).toEqual({ A: 10, B: 12 });
  });

  test("a part of an answer is a hint, and what cannot hold of it is passed over", () => {
    const start = { answer: { A: 99, B: 12, C: 12, D: 16 } };
    expect(
      solve(dayOf(false, Object.fromEntries), ["A", "B", "C", "D"], { start }).answer,
    ).toMatchObject({
      B: 12,
      D: 16,
    });
  });

  test("one of which nothing matches gets a notice, in that run alone", () => {
    const day = dayOf(false, Object.fromEntries);
    const asked = session(day, ["A"]);
    const notices = [expect.stringContaining('"start" was not followed: none of its values')];
    for (const ask of [
      (start) => solve(day, ["A"], { start }),
      (start) => solve(day, ["A"], { start, strategy: "dfs" }),
      (start) => asked.solve([], { start }),
    ]) {
      expect(ask({ answer: { a: 12 } }).notices).toEqual(notices);
      expect(ask({ answer: { A: 99 } }).notices).toEqual(notices);
      expect(ask({ answer: { a: 12, A: 12 } }).notices).toBeUndefined();
    }
  });

  test("a choice finds its record again in a copy of the input", () => {
    const rota = constraints(
      (m, people) => new Map(people.map((person) => [person, m.oneOf(people)])),
    );
    const people = () => ["Ann", "Bob", "Cy"].map((name) => ({ name }));
    const before = solve(rota, people(), { shuffle: true, seed: 1 });
    expect([...solve(rota, people().reverse(), { start: before }).answer].reverse()).toEqual([
      ...before.answer,
    ]);
  });

  test("variables that the answer leaves out keep their values while the model is the same", () => {
    const hidden = constraints((m) => {
      const bits = m.ints(30, 0, 1);
      m.require(
        m
          .sum(
            bits,
            range(30).map((at) => 17 + at * at),
          )
          .le(3000),
      );
      m.maximize(
        m.sum(
          bits,
          range(30).map((at) => 20 + at * at + (at % 7)),
        ),
      );
    });
    const before = solve(hidden, undefined, { limit: { nodes: 3000 } });
    const costs = [];
    solve(hidden, undefined, {
      start: before,
      limit: { nodes: 200 },
      onImproved: ({ cost }) => costs.push(cost),
    });
    expect(costs[0]).toBe(before.cost);
  });
});

describe("a slip", () => {
  test("a rule that is never used is named in a notice", () => {
    const model = constraints((m) => {
      const [x, y] = [m.int(0, 9, "x"), m.int(0, 9)];
      const shift = m.oneOf(["early", "late"], "shift");
      x.lt(y);
      m.require(x.ge(2.5) && y.ge(3));
      m.require(shift.eq("early") || shift.ne("late"));
      shift.ne("late");
      return { y, isHigh: y.gt(5) };
    });
    const notices = [
      expect.stringContaining(
        "3 rules are made and never used, and so do nothing: x.lt(y), x.ge(2.5), shift.ne(late).",
      ),
    ];
    for (const result of [
      solve(model),
      count(model),
      findConflict(model),
      session(model).possible(),
    ])
      expect(result.notices).toEqual(notices);
  });

  test.each([
    ["eq", (m, [frame], value) => frame.eq(value).not()],
    ["ne", (m, [frame], value) => frame.ne(value)],
    ["in", (m, [frame], value) => frame.in(["carbon", value])],
    ["count", (m, frames, value) => m.count(frames, value).le(1)],
  ])("a value that a choice never has is named in a notice: %s", (_, ruleOf) => {
    const noticesOn = (value) =>
      solved((m) => {
        const frames = [m.oneOf(["steel", "carbon"], "frame"), m.oneOf(["carbon", "bamboo"])];
        m.require(ruleOf(m, frames, value));
      }).notices;
    expect(noticesOn("Steel")).toEqual([expect.stringContaining('never has: frame with "Steel".')]);
    expect(noticesOn("steel")).toBeUndefined();
  });

  test("a variable that is used as a key is refused, and not taken for a missing one", () => {
    const prices = { 1: 5, steel: 7 };
    expect(() => solved((m) => m.minimize(prices[m.int(0, 1)] ?? 0))).toThrow("m.element");
    expect(() => solved((m) => m.minimize(prices[m.oneOf(["steel"])] ?? 0))).toThrow("x.map");
  });

  test("plus, minus and times use every argument", () => {
    const result = solved((m) => {
      const x = m.int(7, 7);
      return [x.plus(1, x), x.minus(1, 2), x.times(2, x)];
    });
    expect([result.answer, result.notices]).toEqual([[15, 4, 98], undefined]);
  });
});

test("the limit on memory counts the model, and what is learnt", () => {
  const large = (m) => m.require(m.allDifferent(m.ints(300, 1, 300)));
  expect(solved(large, { limit: { memoryMb: 4 } })).toMatchObject({
    reason: "memory",
    stats: { nodes: 0 },
  });
  const pigeons = (m) => {
    const homes = m.ints(13, 1, 12);
    homes.forEach((home, at) => homes.slice(0, at).forEach((other) => m.require(home.ne(other))));
  };
  const { reason, stats } = solved(pigeons, { limit: { memoryMb: 0.5, nodes: 100_000 } });
  expect([reason, stats.nodes > 100]).toEqual(["memory", true]);
});

describe("a session", () => {
  let builds = 0;
  const bike = constraints((m) => {
    builds++;
    const frame = m.oneOf(["steel", "carbon", "bamboo"]);
    const hasRack = m.bool();
    const price = frame
      .map((kind) => ({ steel: 199.5, carbon: 900, bamboo: 450 })[kind])
      .plus(hasRack.times(30));
    m.require(hasRack.implies(frame.ne("carbon")), "no rack on carbon");
    return { frame, hasRack, price, id: m.int(0, 1e9) };
  });

  test("builds its model once, and answers in the model's own values", () => {
    builds = 0;
    const shop = session(bike);
    const { frame, hasRack, price } = shop.variables;
    expect(shop.possible([hasRack], { of: { frame, price } }).values).toEqual({
      frame: ["steel", "bamboo"],
      price: [229.5, 480],
    });
    const picks = [price.gt(500), frame.ne("steel"), hasRack];
    const { labels, assumed } = shop.findConflict(picks);
    expect([labels, assumed.map((pick) => picks.indexOf(pick))]).toEqual([
      ["no rack on carbon"],
      [0, 2],
    ]);
    expect([shop.solve(picks.slice(0, 2)).answer.price, builds]).toEqual([900, 1]);
  });

  test("refuses an argument too many, and an option under its own name", () => {
    const shop = session(bike);
    for (const question of ["solve", "possible", "findConflict"])
      expect(() => shop[question]([], {}, 1)).toThrow(`${question}: it takes at most 2 arguments`);
    for (const question of ["possible", "findConflict"])
      expect(() => shop[question]([], { atMost: 1 })).toThrow(`means nothing to "${question}"`);
    expect(() => findConflict(bike, undefined, { atMost: 1 })).toThrow('nothing to "findConflict"');
  });

  test("goes on after a limit, and after a mistake", () => {
    const shop = session(bike);
    const { frame, id } = shop.variables;
    expect(shop.possible([], { limit: { nodes: 0 } })).toMatchObject({
      status: "stopped",
      reason: "nodes",
    });
    expect(() => shop.possible()).toThrow("more than 10000 values");
    expect(() => shop.solve([session(bike).variables.hasRack])).toThrow("from another model");
    expect(() => shop.solve(frame.eq("steel"))).toThrow("the picks: expected a list");
    expect(() => shop.solve([], { onImproved: () => shop.solve() })).toThrow("its own callback");
    expect(shop.possible([id.in([3, 5e8])]).values.id).toEqual([3, 5e8]);
  });
});

test("a listed solution keeps its variables' names, as one of solve does", () => {
  const pair = constraints((m) => m.int(1, 2, "size").times(10));
  const listed = [...solutions(pair)].map(({ answer, named }) => [answer, named]);
  expect(listed).toEqual([
    [10, { size: 1 }],
    [20, { size: 2 }],
  ]);
});
