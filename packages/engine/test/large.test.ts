// Problems large enough to grow stacks, page tables, compact beams and fill transposition tables.
import { expect, test } from "vitest";
import { best, count, defineProblem, solve } from "backtrail";

const SEEDS = Array.from({ length: 6 * Number(process.env.PROPERTY_SCALE ?? 1) }, (_, at) => at);

function dice(seed) {
  let word = seed * 7919 + 1;
  return (sides) => ((word = (Math.imul(word, 1664525) + 1013904223) >>> 0) >>> 8) % sides;
}

/** Whatever a limit does to a run, what it claims is true. */
function expectSound(problem, strategies, optimum, sign = 1) {
  for (const strategy of strategies) {
    for (const memoryMb of [0.03, 0.3, 64]) {
      const result = solve(problem, null, { strategy, limit: { memoryMb, nodes: 60_000 } });
      const label = `${strategy} in ${memoryMb} MB`;
      if (result.status === "infeasible") expect(optimum, label).toBe(Infinity);
      else if (result.status !== "stopped") expect(result.cost, label).toBeCloseTo(optimum, 6);
      else {
        expect(strategy === "auto" && memoryMb === 64, label).toBe(false);
        expect(sign * (result.cost ?? optimum), label).toBeGreaterThanOrEqual(
          sign * optimum - 1e-6,
        );
        expect(sign * (result.bound ?? optimum), label).toBeLessThanOrEqual(sign * optimum + 1e-6);
      }
    }
  }
}

test.each(SEEDS)("a knapsack with float room and one free item, seed %i", (seed) => {
  const roll = dice(seed);
  const items = Array.from({ length: 30 }, () => ({ weight: 1 + roll(30), value: 1 + roll(40) }));
  // By room in quarters, without and with the coupon: the best value, and the number of ways.
  const ROOM = 150;
  let table = Array.from({ length: ROOM + 1 }, () => [0, 1].map(() => ({ value: 0, ways: 1 })));
  for (const { weight, value } of items.toReversed()) {
    const later = table;
    table = later.map((row, room) =>
      row.map((skip, coupon) => {
        const takes = [later[room - weight]?.[coupon], coupon && later[room][0]].filter(Boolean);
        return {
          value: Math.max(skip.value, ...takes.map((take) => take.value + value)),
          ways: takes.reduce((sum, take) => sum + take.ways, skip.ways),
        };
      }),
    );
  }
  const problem = defineProblem({
    initial: () => ({ next: 0, room: ROOM / 4, coupon: true }),
    moves({ next, room, coupon }, offer) {
      if (items[next].weight / 4 <= room) offer("pay");
      if (coupon) offer("free");
      offer(0);
    },
    apply(state, move) {
      if (move === "pay") state.room -= items[state.next].weight / 4;
      if (move === "free") state.coupon = false;
      state.next++;
    },
    isGoal: ({ next }) => next === items.length,
    maximize: {
      cost: ({ next }, move) => (move ? items[next].value : 0),
      ...(seed % 2 && { remainingBound: ({ next }) => (items.length - next) * 40 }),
    },
    key: ["next"],
    dominance: { room: "more", coupon: "more" },
  });
  const { value, ways } = table[ROOM][1];
  const informed = seed % 2 ? ["astar", "idastar"] : [];
  expectSound(problem, ["auto", "dfs", "dp", "beam", "lds", "restarts", ...informed], value, -1);
  expect(count(problem, null).count).toBe(BigInt(ways));
  expect(best(problem, null, 3, { strategy: "dp" }).solutions[0].cost).toBe(value);
});

test.each(SEEDS)("a cyclic graph with free moves, which widens the stack late, seed %i", (seed) => {
  const roll = dice(seed);
  const size = [40, 400, 4000][seed % 3];
  const edges = Array.from({ length: size }, (_, at) =>
    [1, roll(9) - 4, roll(9) - 4].map((hop) => ({
      to: Math.min(size - 1, Math.max(0, at + hop)),
      cost: roll(4) * 0.7,
    })),
  );
  const goal = seed % 4 === 3 ? -1 : size - 1;
  const ahead = edges.map((_, at) => (at === goal ? 0 : Infinity));
  for (let isSettled = false; !isSettled;) {
    isSettled = true;
    for (let at = size - 1; at >= 0; at--) {
      const least = Math.min(...edges[at].map(({ to, cost }) => cost + ahead[to]));
      if (least < ahead[at]) [ahead[at], isSettled] = [least, false];
    }
  }
  // Admissible, but far from consistent.
  const bounds = ahead.map((cost) => (goal < 0 ? 0 : (cost * (2 + roll(3))) / 4));
  const problem = defineProblem({
    initial: () => ({ at: 0, half: 0 }),
    moves: (_, offer) => [0, 1, 2].forEach((move) => offer(move)),
    apply(state, move) {
      state.at = edges[state.at][move].to;
      state.half = state.at > size / 2 ? 0.5 : -0x7eadbeef;
    },
    isGoal: ({ at }) => at === goal,
    minimize: {
      cost: ({ at }, move) => edges[at][move].cost,
      remainingBound: ({ at }) => bounds[at],
    },
    cyclic: true,
  });
  expectSound(problem, ["auto", "dfs", "astar", "idastar", "beam", "lds", "restarts"], ahead[0]);
});
