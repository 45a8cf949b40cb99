import { solve } from "backtrail";
import { expect, test } from "vitest";
import { constraints } from "../index.ts";

// Each better solution narrows the objective at the root, past bounds that learnt clauses still hold.
test.each([24, 27, 30, 33])(
  "a knapsack of %i items has its optimum between the cost and the bound",
  (size) => {
    const weights = Array.from({ length: size }, (_, at) => 17 + at * at);
    const values = weights.map((weight, at) => weight + 3 + (at % 7));
    const table = new Int32Array(3001);
    weights.forEach((weight, at) => {
      for (let room = 3000; room >= weight; room--)
        table[room] = Math.max(table[room], table[room - weight] + values[at]);
    });
    const sack = constraints((m) => {
      const taken = m.ints(size, 0, 1);
      m.require(m.sum(taken, weights).le(3000));
      m.maximize(m.sum(taken, values));
    });
    const { cost, bound = cost } = solve(sack, undefined, { limit: { nodes: 20_000 } });
    expect(cost).toBeLessThanOrEqual(table[3000]);
    expect(bound).toBeGreaterThanOrEqual(table[3000]);
  },
);
