import { best, solve } from "backtrail";
import { constraints, findConflict } from "backtrail/constraints";
import { afterEach, expect, test, vi } from "vitest";
import { DECISION } from "../core/store.ts";
import { techniques } from "../core/techniques.ts";
import { generator, unlessRefused } from "../fixtures/random-models.ts";
import { checkReasons, checkRows, enumerate, programOf, sumIn } from "../fixtures/solutions.ts";
import { compile } from "../model/compile.ts";
import { Inequality } from "./inequality.ts";
import { Relaxation } from "./relaxation.ts";
import { Simplex } from "./simplex.ts";

const SEEDS = 40 * Number(process.env.PROPERTY_SCALE ?? 1);
const range = (length) => [...Array(length).keys()];
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

afterEach(() => {
  vi.restoreAllMocks();
  Object.assign(techniques, { relaxation: true, backoff: true, below: true });
});

/** Sums over booleans, a number and a lookup. Weights go up to 10^9 of a unit, which may be a thousandth. */
function weightedModel(seed) {
  const random = generator(seed);
  const { int, list, pick } = random;
  const [digits, unit, origin] = [int(0, 9), pick([1, 1, 1000]), pick([0, -2, 5000])];
  const weight = () => pick([1, 1, -1]) * int(0, 10 ** pick([digits, digits, int(0, digits)]));
  const table = list(3, 3, () => int(0, 9));
  const domains = [...range(5).map(() => [0, 1]), range(4).map((step) => origin + step), range(3)];
  const all = domains.reduce(
    (rows, values) => rows.flatMap((row) => values.map((value) => [...row, value])),
    [[]],
  );
  const total = (weights, row) =>
    sum(weights.map((each, at) => each * (at === 6 ? table[row[6]] : row[at])));
  // Sums that nearly oppose one another say together what none says alone.
  const [shared, tight] = [domains.map(weight), pick(all)];
  const drawSum = (sign) => shared.map((each) => (int(0, 4) ? sign * each : weight()));
  const rules = list(2, 5, (at) => {
    const weights = drawSum(at % 2 ? 1 : -1);
    return {
      weights,
      most: total(weights, int(0, 3) ? tight : pick(all)),
      when: int(0, 3) ? undefined : int(0, 4),
    };
  });
  const costs = drawSum(1);
  const keeping = (some) =>
    all.filter((row) =>
      some.every(({ weights, most, when }) => row[when] === 0 || total(weights, row) <= most),
    );
  const build = (m, bar) => {
    const x = domains.map((values, at) => (at < 5 ? m.bool() : m.int(values[0], values.at(-1))));
    const terms = x.with(6, m.element(table, x[6]));
    const sumOf = (weights) =>
      m.sum(
        terms,
        weights.map((each) => each / unit),
      );
    rules.forEach(({ weights, most, when }, at) => {
      const rule = sumOf(weights).le(most / unit);
      m.require(when === undefined ? rule : x[when].implies(rule), `${at}`);
    });
    if (bar !== undefined) m.require(sumOf(costs).le(bar));
    m.minimize(sumOf(costs));
    return x;
  };
  const ranked = keeping(rules).map((row) => total(costs, row) / unit + 0);
  return { build, rules, keeping, ranked: ranked.sort((one, other) => one - other), random };
}

/** From now on the simplex gives wrong multipliers, values and outcomes at times. */
function sabotage({ int, pick, fraction }) {
  const spoil = (value) =>
    pick([value * (0.9 + 0.2 * fraction()), -value, 1e-300, 1e300, Infinity, NaN, int(-9, 9)]);
  const { multipliers, inverseRow, solve: honest } = Simplex.prototype;
  vi.spyOn(Simplex.prototype, "multipliers").mockImplementation(function (outcome) {
    return multipliers.call(this, outcome).map((value) => (int(0, 3) ? value : spoil(value)));
  });
  vi.spyOn(Simplex.prototype, "inverseRow").mockImplementation(function (place) {
    return inverseRow.call(this, place).map((value) => (int(0, 3) ? value : spoil(value)));
  });
  vi.spyOn(Simplex.prototype, "solve").mockImplementation(function (cutoff, until) {
    const outcome = honest.call(this, cutoff, until);
    const at = int(0, 4 * this.values.length);
    this.values[at] = spoil(this.values[at]);
    return int(0, 3) ? outcome : pick(["optimal", "costly", "infeasible", "failed"]);
  });
}

test.each(["honest", "faulty"])(
  "with the simplex %s, each inequality and reason holds in all solutions",
  (kind) => {
    if (kind === "faulty") sabotage(generator(0));
    const seen = { conflicts: 0, inferences: 0 };
    const { propagate } = Inequality.prototype;
    const spy = vi.spyOn(Inequality.prototype, "propagate");
    // A faulty simplex infers less.
    for (let seed = 0; seed < (kind === "faulty" ? 3 : 1) * SEEDS; seed++) {
      const { build, ranked, random } = weightedModel(seed);
      const where = `seed ${seed}`;
      unlessRefused(() => {
        const compiled = compile(build, ranked[ranked.length >> 3], false);
        const solutions = enumerate(compiled);
        spy.mockImplementation(function (store) {
          const { program, weights, most } = this;
          if (
            solutions.some((solution) => sumIn(solution, program, weights.keys(), weights) > most)
          )
            throw new Error(`${where}: an inequality rules a solution out`);
          const { now } = store;
          const holds = propagate.call(this, store);
          if (!holds) seen.conflicts++;
          if (store.now > now) seen.inferences++;
          return holds;
        });
        checkRows(compiled, solutions, random, where);
        checkReasons(compiled, solutions, random, where, (solver) => {
          const { store } = solver;
          const relaxation = new Relaxation(solver, programOf(compiled, store.root), []);
          // At the root it makes cuts. A conflict there would leave nothing to decide.
          if (solutions.length > 0) {
            let outcome = "paused";
            while (outcome === "paused") outcome = relaxation.propagate(Infinity);
            expect([outcome, solver.propagate(Infinity)], where).toEqual(["fixpoint", "fixpoint"]);
            solver.forget();
          }
          return () => {
            // Decisions that the rules have not seen leave it more to find.
            for (const view of relaxation.program.views) {
              const own = view + random.int(0, 1);
              if (random.int(0, 3) === 0) store.raise(own, -store.lower[own ^ 1], DECISION, 0);
            }
            relaxation.unwind();
            return relaxation.propagate(Infinity) !== "conflict";
          };
        });
      });
    }
    expect(Math.min(seen.conflicts, seen.inferences)).toBeGreaterThan(SEEDS / 2);
  },
);

test.each(["honest", "faulty"])(
  "with the simplex %s in every dive, answers agree with enumeration",
  (kind) => {
    techniques.backoff = false;
    if (kind === "faulty") sabotage(generator(0));
    const spy = vi.spyOn(Inequality.prototype, "propagate");
    const rounds = vi.spyOn(Simplex.prototype, "resume");
    for (let seed = 0; seed < SEEDS; seed++) {
      const { build, rules, keeping, ranked } = weightedModel(seed);
      const [problem, where] = [constraints(build), `seed ${seed}`];
      unlessRefused(() => {
        expect(solve(problem).cost, where).toBe(ranked[0]);
        expect(
          best(problem, undefined, 4).solutions.map(({ cost }) => cost),
          where,
        ).toEqual(ranked.slice(0, 4));
        const { status, labels } = findConflict(problem, undefined);
        expect(status, where).toBe(ranked.length > 0 ? "feasible" : "infeasible");
        if (ranked.length === 0)
          expect(keeping(labels.map((label) => rules[label])), where).toEqual([]);
      });
    }
    expect(spy.mock.calls.length).toBeGreaterThan(SEEDS);
    expect(rounds.mock.calls.length, "rounds of cuts").toBeGreaterThan(SEEDS / 20);
  },
);

const rota = constraints((m, { people, days, most, need }) => {
  const works = range(people).map(() => range(days).map(() => m.bool()));
  works.forEach((row, who) => m.require(m.count(row).le(most), `person ${who}`));
  for (const day of range(days))
    m.require(m.count(works.map((row) => row[day])).ge(need), `day ${day}`);
  m.require(works[0][0].or(works[1][0]), "a key holder");
  return works;
});

test("a shortage is shown by counting, and its rules are named", () => {
  const [week, limit] = [{ people: 8, days: 7, most: 5, need: 6 }, { nodes: 5000 }];
  expect(solve(rota, week, { limit }).status).toBe("infeasible");
  const { status, labels } = findConflict(rota, week, { limit });
  expect(status).toBe("infeasible");
  expect(labels.filter((label) => /person|day/.test(label))).toEqual(labels);
  expect(labels.length).toBeGreaterThanOrEqual(14);
  techniques.relaxation = false;
  expect(solve(rota, week, { limit }).status).toBe("stopped");
});

test("the rules behind a shortage are named soon, among wishes and rules of sequence too", () => {
  // 23 people with 19 days each give 437 shifts, and 28 days need 16 each, which is 448.
  const needs = { early: 7, late: 6, night: 3 };
  const ward = constraints((m) => {
    const rows = range(23).map(() => range(28).map(() => m.oneOf(["off", ...Object.keys(needs)])));
    rows.forEach((row, who) => {
      const works = row.map((shift) => shift.ne("off"));
      m.require(m.count(works).le(19), `contract ${who}`);
      for (const day of range(27)) {
        m.require(row[day].eq("night").implies(row[day + 1].in(["night", "off"])), "rest");
        m.require(m.count(works.slice(day, day + 6)).le(5), "five days running");
        m.prefer(works[day].eq(works[day + 1]), 1 + (day % 3));
      }
    });
    for (const day of range(28)) {
      const shifts = rows.map((row) => row[day]);
      for (const shift in needs) m.require(m.count(shifts, shift).ge(needs[shift]), `cover ${day}`);
    }
  });
  const { labels } = findConflict(ward, undefined, { limit: { nodes: 80_000 } });
  expect(labels.filter((label) => label.startsWith("contract")).length).toBeGreaterThan(19);
  expect(labels.filter((label) => label.startsWith("cover"))).toHaveLength(28);
});

test("a large program is bounded by the gradient method alone, and its run repeats", () => {
  // Each of 101 pentagons needs three of its corners, and the relaxation gives it two and a half.
  const corners = constraints((m) => {
    const pentagons = range(101).map(() => range(5).map(() => m.bool()));
    for (const own of pentagons) own.forEach((corner, at) => m.require(corner.or(own.at(at - 1))));
    m.minimize(m.count(pentagons.flat()));
  });
  techniques.below = false;
  vi.spyOn(Simplex.prototype, "solve").mockReturnValue("failed");
  const run = () => solve(corners, undefined, { limit: { nodes: 5000 } });
  const { bound, cost, stats } = run();
  expect(bound).toBe(253);
  expect(run()).toMatchObject({ cost, stats: { nodes: stats.nodes } });
});
