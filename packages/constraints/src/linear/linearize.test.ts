import { solve } from "backtrail";
import { constraints } from "backtrail/constraints";
import { afterEach, expect, test } from "vitest";
import { techniques } from "../core/techniques.ts";
import { generator, unlessRefused } from "../fixtures/random-models.ts";
import { checkRows, enumerate, programOf } from "../fixtures/solutions.ts";
import { compile } from "../model/compile.ts";

const SEEDS = 60 * Number(process.env.PROPERTY_SCALE ?? 1);
const range = (length) => [...Array(length).keys()];
const pairsOf = (items) =>
  items.flatMap((one, at) => items.slice(0, at).map((other) => [one, other]));
const usual = { ...techniques };

afterEach(() => void Object.assign(techniques, usual));

function rowsWithout(technique, compiled) {
  Object.assign(techniques, usual, { [technique]: false });
  const { rows } = programOf(compiled, compiled.network.lower);
  Object.assign(techniques, usual);
  return [...rows.indexes, ...rows.values].join();
}

/** Clashes, and the capacity of a site that must be open. Weights go up to 10^9 of a unit, which may be a thousandth. */
const siteModel =
  ({ int, list, pick }) =>
  (m) => {
    const [open, ...uses] = list(5, 7, () => (int(0, 3) ? m.bool() : m.bool().not()));
    const [most, unit] = [10 ** int(1, 9), pick([1, 1000])];
    const weights = uses.map(() => int(1, most));
    const load = m.sum(
      uses,
      weights.map((weight) => weight / unit),
    );
    const capacity = int(most, 2 * most) / unit;
    if (int(0, 1)) m.require(load.le(open.times(capacity)));
    else {
      m.require(load.le(capacity));
      for (const use of uses)
        if (int(0, 9)) m.require(use.implies(open), int(0, 9) ? undefined : "closed");
    }
    const density = int(0, 3);
    for (const [one, other] of pairsOf(uses))
      if (int(0, 3) < density) m.require(one.and(other).not(), pick([undefined, "some", "others"]));
  };

test("cliques, lifted sums and implications hold in all solutions, whichever labelled rules are on", () => {
  const changed = { cliques: 0, lifting: 0, implications: 0 };
  for (let seed = 0; seed < SEEDS; seed++) {
    unlessRefused(() => {
      const random = generator(seed);
      const compiled = compile(siteModel(random), undefined, seed % 2 === 0);
      checkRows(compiled, enumerate(compiled), random, `seed ${seed}`);
      for (const technique in changed)
        if (rowsWithout(technique, compiled) !== rowsWithout("below", compiled))
          changed[technique]++;
    });
  }
  expect(Math.min(...Object.values(changed))).toBeGreaterThan(SEEDS / 20);
});

const MODELS = {
  // 13 exams all clash, in 12 slots.
  cliques: [
    undefined,
    (m) => {
      for (const [one, other] of pairsOf(m.ints(13, 1, 12))) m.require(one.ne(other));
    },
  ],
  // The parcels weigh 910, so six vans of 150 are too few.
  lifting: [
    7,
    (m) => {
      const vanOf = m.ints(28, 0, 9);
      const weights = range(28).map((at) => 19 + at);
      const loads = range(10).map((van) =>
        m.sum(
          vanOf.map((own) => own.eq(van)),
          weights,
        ),
      );
      for (const load of loads) m.require(load.le(150));
      m.minimize(m.count(loads.map((load) => load.gt(0))));
    },
  ],
  // Ten of the plants must run at full power, and the cheapest ten cost 1 to 10.
  products: [
    55,
    (m) => {
      const running = range(30).map(() => m.bool());
      m.require(m.sum(running.map((runs) => m.int(0, 50).times(runs))).ge(500));
      m.minimize(
        m.sum(
          running,
          range(30).map((at) => 1 + ((7 * at) % 30)),
        ),
      );
    },
  ],
};

test.each(Object.keys(MODELS))(
  "%s settle within a limit of nodes what stays open without",
  (technique) => {
    const [cost, build] = MODELS[technique];
    const run = () => solve(constraints(build), undefined, { limit: { nodes: 10_000 } });
    const result = run();
    expect([result.status, result.cost]).toEqual([cost ? "optimal" : "infeasible", cost]);
    techniques[technique] = false;
    expect(run().status).toBe("stopped");
  },
);

test("cuts bring the bound on fixed charges near the optimum", () => {
  // Each of 48 months needs 30, a run costs 100, and stock 1 a month: 16 runs of 90 cost 190 each.
  const lots = constraints((m) => {
    let stock = 0;
    const costs = range(48).flatMap(() => {
      const [made, left] = m.ints(2, 0, 360);
      m.require(made.plus(stock).minus(30).eq(left));
      stock = left;
      return [left, made.gt(0).times(100)];
    });
    m.minimize(m.sum(costs));
  });
  const boundOf = () => {
    const { cost, bound = cost } = solve(lots, undefined, { limit: { nodes: 2000 } });
    return bound / 3040;
  };
  const share = boundOf();
  expect(share).toBeGreaterThan(0.9);
  expect(share).toBeLessThanOrEqual(1);
  techniques.cuts = false;
  expect(boundOf()).toBeLessThan(0.7);
});
