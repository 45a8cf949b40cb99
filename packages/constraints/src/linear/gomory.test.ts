import { expect, test } from "vitest";
import { generator } from "../fixtures/random-models.ts";
import { Gomory } from "./gomory.ts";

const SEEDS = 300 * Number(process.env.PROPERTY_SCALE ?? 1);
const dot = (weights, point) => weights.reduce((sum, weight, at) => sum + weight * point[at], 0);

test("a cut holds at every whole point that keeps the rows, whatever the multipliers and values are", () => {
  let [cuts, biting] = [0, 0];
  for (let seed = 0; seed < SEEDS; seed++) {
    const { int, list, pick, fraction } = generator(seed);
    const distances = list(2, 4, () => ({
      sign: pick([1, -1]),
      base: pick([4, 4, 1000]),
      span: int(0, 4),
    }));
    const points = distances.reduce(
      (some, { sign, base, span }) =>
        some.flatMap((point) =>
          Array.from({ length: span + 1 }, (_, step) => [...point, base + sign * step]),
        ),
      [[]],
    );
    const [largest, inner] = [10 ** int(1, 9), pick(points)];
    const dense = list(1, 3, () => distances.map(() => pick([1, -1]) * int(1, pick([9, largest]))));
    const sides = dense.map((row) => [inner, pick(points)].map((point) => dot(row, point)));
    const program = {
      spans: Float64Array.from(distances, ({ base }) => base + 4),
      rows: {
        starts: Int32Array.from([...dense, []], (_, row) => row * distances.length),
        indexes: Int32Array.from(dense.flatMap((row) => [...row.keys()])),
        values: Float64Array.from(dense.flat()),
      },
      least: Float64Array.from(sides, (both) => Math.min(...both)),
      most: Float64Array.from(sides, (both) => Math.max(...both)),
    };
    const keeps = (point) =>
      dense.every(
        (row, at) => dot(row, point) >= program.least[at] && dot(row, point) <= program.most[at],
      );
    const solutions = points.filter(keeps);
    for (let round = 0; round < 10; round++) {
      const multipliers = Float64Array.from(dense, (row) =>
        int(0, 9) ? pick([1 / pick(row), fraction() - 0.5]) : pick([NaN, Infinity, 1e300, 1e-300]),
      );
      const cut = new Gomory(program, Float64Array.from(pick(points)), distances).cut(
        [...dense.keys()],
        multipliers,
      );
      if (!cut) continue;
      const breaks = (point) =>
        [...cut.weights].reduce(
          (sum, [column, weight]) => sum + BigInt(weight) * BigInt(point[column]),
          0n,
        ) > BigInt(cut.most);
      if (solutions.some(breaks)) throw new Error(`seed ${seed}: a cut rules a solution out`);
      cuts++;
      if (points.some(breaks)) biting++;
    }
  }
  expect(cuts).toBeGreaterThan(3 * SEEDS);
  expect(biting).toBeGreaterThan(SEEDS);
});
