import { expect, test } from "vitest";
import { generator } from "../fixtures/random-models.ts";
import { Gradient } from "./gradient.ts";
import { Simplex } from "./simplex.ts";

const SEEDS = 60 * Number(process.env.PROPERTY_SCALE ?? 1);
const dot = (weights, values) => weights.reduce((sum, weight, at) => sum + weight * values[at], 0);

/** Its rows hold at some point within the spans. */
function randomProgram({ int, list }, size) {
  const spans = list(size, 2 * size, () => (int(0, 2) ? 1 : int(2, 30)));
  const point = spans.map((span) => int(0, span));
  const dense = list(1, 3 * size, () =>
    spans.map((_, at) => (at && int(0, size >> 2) ? 0 : int(-9, 9) || 1)),
  );
  const entries = dense.map((row) => [...row.entries()].filter(([, weight]) => weight !== 0));
  let end = 0;
  return {
    dense,
    spans: Float64Array.from(spans),
    costs: Float64Array.from(spans, () => (int(0, 2) ? int(-50, 50) : 0)),
    rows: {
      starts: Int32Array.from([0, ...entries.map((row) => (end += row.length))]),
      indexes: Int32Array.from(entries.flat(), ([column]) => column),
      values: Float64Array.from(entries.flat(), ([, weight]) => weight),
    },
    least: Float64Array.from(dense, (row) => dot(row, point) - int(0, 9) * int(0, 9)),
    most: Float64Array.from(dense, (row) => dot(row, point) + int(0, 9) * int(0, 9)),
  };
}

/** What weak duality proves of the costs, whatever the multipliers are. */
function dualBound({ dense, least, most }, costs, rows, multipliers, lower, upper) {
  const sides = rows.map((row, at) => (multipliers[at] > 0 ? most[row] : least[row]));
  const reduced = costs.map(
    (cost, column) =>
      cost +
      dot(
        rows.map((row) => dense[row][column]),
        multipliers,
      ),
  );
  const ends = reduced.map((cost, column) => (cost > 0 ? lower[column] : upper[column]));
  return dot(reduced, ends) - dot(sides, multipliers);
}

test("the simplex ends with a certificate, as bounds change and however often it pauses", () => {
  const seen = { optimal: 0, infeasible: 0 };
  for (let seed = 0; seed < SEEDS; seed++) {
    const random = generator(seed);
    const program = randomProgram(random, seed % 30 === 0 ? 120 : random.int(2, 25));
    const { dense, spans, costs, least, most } = program;
    const simplex = new Simplex(program);
    const [lower, upper] = [spans.map(() => 0), spans.slice()];
    for (let round = 0; round < 8; round++) {
      const where = `seed ${seed}, round ${round}`;
      let outcome = "paused";
      while (outcome === "paused")
        outcome = simplex.solve(Infinity, simplex.basis.steps + random.int(1, 5000));
      const bound = (own) =>
        dualBound(program, own, simplex.basis.rows, simplex.multipliers(outcome), lower, upper);
      seen[outcome]++;
      const values = simplex.values.slice(0, spans.length);
      const isWithin = (value, min, max) => value > min - 1e-5 && value < max + 1e-5;
      const isFeasible =
        values.every((value, at) => isWithin(value, lower[at], upper[at])) &&
        dense.every((row, at) => isWithin(dot(row, values), least[at], most[at]));
      const gaps = [bound(costs), simplex.cost].map((cost) => Math.abs(cost - dot(costs, values)));
      const isCertain =
        outcome === "optimal"
          ? isFeasible &&
            Math.max(...gaps) < 1e-5 * (1 + dot(costs.map(Math.abs), spans) + 50 * spans.length)
          : outcome === "infeasible" && bound(costs.map(() => 0)) > 0;
      expect(isCertain, `${where}: ${outcome}`).toBe(true);
      spans.forEach((span, column) => {
        const isFreed = outcome === "infeasible" && random.int(0, 1) === 0;
        if (!isFreed && random.int(0, 9) > 0) return;
        lower[column] = isFreed ? 0 : random.int(0, span);
        upper[column] = isFreed ? span : random.int(lower[column], span);
        simplex.setBounds(column, lower[column], upper[column]);
      });
    }
  }
  expect(Math.min(seen.optimal, seen.infeasible)).toBeGreaterThan(SEEDS);
});

test("the gradient method proves what it says, and comes near the optimum", () => {
  for (let seed = 0; seed < 10; seed++) {
    const program = randomProgram(generator(seed), 20);
    const { spans, costs, least } = program;
    const [gradient, simplex] = [new Gradient(program), new Simplex(program)];
    while (!gradient.isSettled) gradient.advance(1000);
    simplex.solve(Infinity, Infinity);
    const bound = (rows) =>
      dualBound(
        program,
        costs,
        rows,
        gradient.multipliers,
        spans.map(() => 0),
        spans,
      );
    const [trivial, proved] = [bound([]), bound([...least.keys()])];
    expect(gradient.bound).toBeCloseTo(proved, 6);
    expect((proved - trivial) / (simplex.cost - trivial), `seed ${seed}`).toBeGreaterThan(0.95);
  }
});
