import { constraints } from "backtrail/constraints";
import { expect, test } from "vitest";
import { Parts } from "#engine";
import { fingerprintOf } from "../core/fingerprint.ts";
import { generator } from "../fixtures/random-models.ts";
import { compile } from "../model/compile.ts";

const SEEDS = 6 * Number(process.env.PROPERTY_SCALE ?? 1);
const SIZE = 15;

/** With `turn`, it is the same puzzle, but with other numbers for its variables. */
const wishful = constraints((m, { wishes, isStrict, turn = 0 }) => {
  const made = Array.from({ length: SIZE }, () => m.bool());
  const taken = made.map((_, at) => made[(at + turn) % SIZE]);
  for (const [one, other, penalty] of wishes) m.prefer(taken[one].ne(taken[other]), penalty);
  m.branch(taken, { strict: isStrict });
  return taken;
});

function puzzle(seed) {
  const { int, list } = generator(seed);
  const most = 10 ** Math.min(9, 2 * (seed % 6));
  const wishes = list(70, 70, () => [int(0, SIZE - 1), int(0, SIZE - 1), int(1, most)]);
  let optimum = Infinity;
  for (let set = 0; set < 1 << (SIZE - 1); set++) {
    let cost = 0;
    for (const [one, other, penalty] of wishes)
      if (~((set >> one) ^ (set >> other)) & 1) cost += penalty;
    optimum = Math.min(optimum, cost);
  }
  return { wishes, optimum };
}

/** Threads that take turns in this one, one for each input. Gives the costs that each has reported, and its nodes. */
function threads(inputs, { problem = wishful, sharesSolutions = true, sharesClauses = true } = {}) {
  let posted;
  const board = {
    pathTotal: Infinity,
    postPath(path, total) {
      if (sharesSolutions) [posted, board.pathTotal] = [path, total];
    },
    readPath: () => posted,
  };
  const inboxes = inputs.map(() => []);
  return inputs.map((input, index) => {
    const costs = [];
    const options = { strategy: "learn", seed: index };
    const parts = new Parts(problem, input, "solve", options, ({ cost }) => costs.push(cost));
    const part = parts.race(board, true, {
      index,
      count: inputs.length,
      send(message) {
        for (const inbox of inboxes)
          if (sharesClauses && inbox !== inboxes[index]) inbox.push(message);
      },
      receive: () => inboxes[index].splice(0),
    });
    return { costs, part };
  });
}

/** The first runs to its end, and then the second, which gets all that the first has sent. */
function secondOf(inputs, options) {
  const racers = threads(inputs, options);
  for (const { part } of racers) while (!part.step(1000));
  return { cost: Math.min(...racers[1].costs), nodes: racers[1].part.nodes };
}

test("threads in their several roles go on from one another's solutions, and prove the optimum", () => {
  let shared = 0;
  for (let seed = 0; seed < SEEDS; seed++) {
    const { wishes, optimum } = puzzle(seed);
    const racers = threads(Array(2 + (seed % 3)).fill({ wishes, isStrict: seed % 4 === 0 }));
    while (!racers.some(({ part }) => part.step(5)));
    const costs = racers.map((racer) => racer.costs);
    expect(Math.min(...costs.flat()), `seed ${seed}`).toBe(optimum);
    if (costs[0].filter((cost) => costs[1].includes(cost)).length > 1) shared++;
  }
  expect(shared).toBeGreaterThan(SEEDS / 3);
});

test("another thread's clauses rule out no solution that this one has yet to find", () => {
  for (let seed = 0; seed < SEEDS / 2; seed++) {
    const { wishes, optimum } = puzzle(seed);
    const { cost } = secondOf([{ wishes }, { wishes }], { sharesSolutions: false });
    expect(cost, `seed ${seed}`).toBe(optimum);
  }
});

test("another thread's clauses shorten a proof", () => {
  const problem = constraints((m) => {
    const { list, pick } = generator(1);
    const literals = list(170, 170, () => m.bool()).flatMap((bool) => [bool, bool.not()]);
    list(850, 850, () => m.require(m.or(list(3, 3, () => pick(literals)))));
  });
  const nodesOf = (sharesClauses) => secondOf([0, 0], { problem, sharesClauses }).nodes;
  expect(nodesOf(true)).toBeLessThan(nodesOf(false) / 2);
});

test("clauses are not taken from a thread that numbers its variables in another way", () => {
  const { wishes, optimum } = puzzle(1);
  const inputs = [{ wishes }, { wishes, turn: 1 }];
  const alone = secondOf(inputs, { sharesSolutions: false, sharesClauses: false });
  expect(alone.cost).toBe(optimum);
  expect(secondOf(inputs, { sharesSolutions: false })).toEqual(alone);
});

test.each([
  ["a weight", (m, x, n) => m.sum(x, [7 + n, 5, 3]).le(500)],
  ["a large weight", (m, x, n) => m.sum(x, [2 ** 33 + n * 2 ** 32, 5, 3]).le(2 ** 38)],
  ["a gap", (_, [a, b], n) => a.plus(3 + n).le(b)],
  [
    "a duration",
    (m, x, n) =>
      m.cumulative(
        x.map((start) => ({ start, duration: 4 + n, demand: 1 })),
        2,
      ),
  ],
  [
    "a cell of a large table",
    (m, x, n) =>
      m.table(
        x,
        Array.from({ length: 2000 }, (_, row) => [
          row % 50,
          (row / 50) | 0,
          (row + n * (row === 9)) % 7,
        ]),
      ),
  ],
])("two builds of a model have one fingerprint, unless they differ in %s", (_, rule) => {
  const of = (n) =>
    fingerprintOf(compile((m) => m.require(rule(m, m.ints(3, 0, 99), n)), undefined, false));
  expect(of(0)).toBeTypeOf("number");
  expect(of(0)).toBe(of(0));
  expect(of(1)).not.toBe(of(0));
});

test("a model that calls the user's function as it searches has no fingerprint", () => {
  const tested = (m) => m.require(m.test(m.ints(4, 0, 99), (a, b, c, d) => a * b > c + d));
  const computed = (m) => m.minimize(m.compute(m.ints(4, 0, 99), (a, b, c, d) => a * b - c * d));
  for (const build of [tested, computed])
    expect(fingerprintOf(compile(build, undefined, false))).toBeUndefined();
});
