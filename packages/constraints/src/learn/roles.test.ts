import { constraints } from "backtrail/constraints";
import { expect, test } from "vitest";
import { Parts } from "#engine";
import { generator } from "../fixtures/random-models.ts";

const SIZE = 13;

const wishful = constraints((m, { wishes, isStrict }) => {
  const taken = Array.from({ length: SIZE }, () => m.bool());
  for (const [one, other, penalty] of wishes) m.prefer(taken[one].ne(taken[other]), penalty);
  m.branch(taken, { strict: isStrict });
  return taken;
});

/** Threads that take turns in this one, around one board. Gives what each reported, once one has ended. */
function race(input, count) {
  let posted;
  const board = {
    pathTotal: Infinity,
    postPath: (path, total) => void ([posted, board.pathTotal] = [path, total]),
    readPath: () => posted,
  };
  const costs = Array.from({ length: count }, () => []);
  const racers = costs.map((own, index) => {
    const options = { strategy: "learn", seed: index };
    const parts = new Parts(wishful, input, "solve", options, ({ cost }) => own.push(cost));
    return parts.race(board, true, { index, count });
  });
  while (!racers.some((racer) => racer.step(5)));
  return costs;
}

test("threads in their several roles go on from one another's solutions, and prove the optimum", () => {
  let shared = 0;
  for (let seed = 0; seed < 6; seed++) {
    const { int, list } = generator(seed);
    const wishes = list(40, 40, () => [
      int(0, SIZE - 1),
      int(0, SIZE - 1),
      int(1, 10 ** Math.min(9, 2 * seed)),
    ]);
    let optimum = Infinity;
    for (let set = 0; set < 1 << SIZE; set++) {
      const isAlike = (one, other) => ((set >> one) & 1) === ((set >> other) & 1);
      const cost = wishes.reduce(
        (sum, [one, other, penalty]) => sum + penalty * isAlike(one, other),
        0,
      );
      optimum = Math.min(optimum, cost);
    }
    const costs = race({ wishes, isStrict: seed % 4 === 0 }, 2 + (seed % 3));
    expect(Math.min(...costs.flat()), `seed ${seed}`).toBe(optimum);
    if (costs[0].filter((cost) => costs[1].includes(cost)).length > 1) shared++;
  }
  expect(shared).toBeGreaterThan(2);
});
