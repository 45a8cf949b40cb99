import { expect, test } from "vitest";
import { History } from "./history.ts";

test("keeps each change, on the run's own clock, up to now", () => {
  const history = new History();
  history.add({ ms: 100, bound: -Infinity });
  history.add({ ms: 110, cost: 9 });
  history.add({ ms: 120, cost: 9 });
  history.add({ ms: 130, bound: 4 });
  expect(history.until(150, 50)).toEqual([
    { ms: 10, cost: 9 },
    { ms: 30, cost: 9, bound: 4 },
    { ms: 50, cost: 9, bound: 4 },
  ]);
});

test("thins a long history, and keeps both its ends", () => {
  const history = new History();
  for (let ms = 0; ms <= 5000; ms++) history.add({ ms, cost: 5000 - ms });
  const points = history.until(5000, 5000);
  expect(points.length).toBeLessThanOrEqual(1001);
  expect([points[0].cost, points.at(-1).cost]).toEqual([5000, 0]);
});
