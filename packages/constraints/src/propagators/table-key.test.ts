import { count, solve } from "backtrail";
import { constraints } from "backtrail/constraints";
import { expect, test, vi } from "vitest";
import { Network } from "../core/network.ts";
import { generator } from "../fixtures/random-models.ts";
import { checkReasons, enumerate } from "../fixtures/solutions.ts";
import { compile } from "../model/compile.ts";
import { Tree } from "../tree.ts";

const SEEDS = 6 * Number(process.env.PROPERTY_SCALE ?? 1);
const [ROWS, WIDTH] = [400, 11];

/** A catalogue whose rows have numbers, with gaps, and a rule on those. */
function drawn(seed) {
  const random = generator(seed);
  const { int, list } = random;
  const column = int(0, WIDTH - 1);
  const sign = seed % 4 === 1 ? -1 : 1;
  let last = -50;
  const rows = list(ROWS, ROWS, () =>
    list(WIDTH, WIDTH, () => int(0, 3)).with(column, (last += int(1, 3))),
  );
  const keys = rows.map((row) => row[column]);
  const shifted = (row) => row.with(column, row[column] + 1).with(column ? 0 : 1, 0);
  const others = rows.map(shifted);
  const [state, holds] = [
    [() => [], () => true],
    [(_, key) => keys.slice(0, 150).map((each) => key.ne(each)), (key) => key > keys[149]],
    [(_, key) => [key.le(100)], (key) => key <= 100],
    [(_, key, x) => [key.eq(keys[200]).or(x.ge(2))], (key, x) => key === keys[200] || x >= 2],
    [(_, key, x) => [key.ge(x.times(200))], (key, x) => key >= 200 * x],
    [
      (m, key) => [m.table(m.ints(WIDTH - 1, 0, 3).toSpliced(column, 0, key), others)],
      (key) => keys.includes(key - 1),
    ],
  ][seed % 6];
  const other = column ? 0 : 1;
  const build = (m) => {
    const cells = m.ints(WIDTH - 1, 0, 3);
    cells.splice(column, 0, m.int(-2000, 2000).times(sign).plus(7));
    m.require(m.table(cells, rows));
    for (const rule of state(m, cells[column], cells[other])) m.require(rule);
    m.branch([cells[column], cells[other]], { variable: seed % 5 ? "first" : "fewest-values" });
    return cells;
  };
  return { build, random, solutions: rows.filter((row) => holds(row[column], row[other])) };
}

/** Each move of the whole tree, and whether it holds. */
function walked(compiled) {
  const tree = new Tree(compiled);
  const state = tree.initial();
  const steps = [];
  (function visit() {
    const moves = [];
    if (!tree.isGoal(state)) tree.moves(state, (move) => moves.push(move));
    for (const move of moves) {
      const holds = tree.apply(state, move) !== false;
      steps.push(`${move.variable} ${move.min} ${move.max} ${holds}`);
      if (!holds) continue;
      visit();
      tree.undo(state);
    }
  })();
  return steps.join();
}

test("a table with a key keeps just its solutions, and gives true reasons", () => {
  for (let seed = 0; seed < SEEDS; seed++) {
    const { build, random, solutions } = drawn(seed);
    const compiled = compile(build, undefined, false);
    expect(
      compiled.network.propagators.some(({ key }) => key),
      `seed ${seed}`,
    ).toBe(true);
    const found = enumerate(compiled);
    expect(found.map(compiled.read).map(String).sort(), `seed ${seed}`).toEqual(
      solutions.map(String).sort(),
    );
    checkReasons(compiled, found, random, `seed ${seed}`);
  }
});

test("its tree is the one that literals for all its values give, so checkpoints still fit", () => {
  for (let seed = 0; seed < SEEDS; seed++) {
    const { build } = drawn(seed);
    const spared = compile(build, undefined, false);
    const refusal = vi.spyOn(Network.prototype, "spare").mockReturnValue(false);
    const spelt = compile(build, undefined, false);
    refusal.mockRestore();
    expect(spared.network.lower.length, `seed ${seed}`).toBeLessThan(spelt.network.lower.length);
    expect(walked(spared), `seed ${seed}`).toBe(walked(spelt));
  }
});

test("learning proves the best pair of rows", () => {
  const { int, list } = generator(1);
  const rows = list(900, 900, (at) => [at, ...list(4, 4, () => int(0, 9))]);
  const fits = (a, b) => a[1] === b[2] && a[3] + b[3] === 17 && a[4] > b[4] + 6;
  const sums = rows.flatMap((a) => rows.filter((b) => fits(a, b)).map((b) => a[0] + b[0]));
  const pair = constraints((m) => {
    const [a, b] = [0, 1].map(() => [m.int(0, 899), ...m.ints(4, 0, 9)]);
    for (const cells of [a, b]) m.require(m.table(cells, rows));
    m.require(m.and([a[1].eq(b[2]), a[3].plus(b[3]).eq(17), a[4].gt(b[4].plus(6))]));
    m.minimize(a[0].plus(b[0]));
  });
  expect(solve(pair)).toMatchObject({ status: "optimal", cost: Math.min(...sums) });
  expect(count(pair).count).toBe(BigInt(sums.length));
});
