import { expect, test } from "vitest";
import { best, count, sample, solve } from "backtrail";
import { stairs, threeBits } from "./small.ts";

const MB = 2 ** 20;
const endless = (changes, fields) => threeBits({ isGoal: () => false, ...changes }, fields);

// In each, a node keeps about a megabyte alive.
const HEAVY = {
  "a typed array": endless({}, () => ({ cells: new Uint8Array(MB) })),
  "an array": endless({ apply: (state) => state.cells.fill(state.depth) }, () => ({
    cells: Array(MB / 8).fill(0),
  })),
  "a string in an array": endless(
    { apply: (state) => state.log.push(`${state.depth}`.padEnd(MB)) },
    () => ({ log: [] }),
  ),
  "a string": endless(
    { apply: (state) => void (state.text = `${state.depth}`.padEnd(MB)) },
    () => ({
      text: "",
    }),
  ),
  "a bigint": endless({ apply: (state) => state.bits++ }, () => ({
    bits: 1n << BigInt(MB * 8),
  })),
  "a move": endless({ moves: (_, offer) => offer(Array(MB / 8).fill(0)) }),
};

test.each(Object.keys(HEAVY))("the memory limit holds when %s is large", (kind) => {
  for (const strategy of ["dfs", "bfs"]) {
    const result = solve(HEAVY[kind], null, { strategy, limit: { memoryMb: 16, nodes: 40 } });
    expect(result, strategy).toMatchObject({ status: "stopped", reason: "memory" });
  }
});

test("a node's moves are not taken for states", () => {
  const problem = threeBits(
    {
      moves(_, offer) {
        for (let move = 0; move < 1000; move++) offer(move);
      },
      apply: (state) => state.cells[0]++,
      isGoal: (state) => state.depth === 1000,
    },
    () => ({ cells: Array(1000).fill(0) }),
  );
  expect(count(problem, null, { atMost: 1 }).status).toBe("capped");
  expect(solve(problem, null, { limit: { memoryMb: 256 } }).status).toBe("solved");
});

test("what the input holds is not counted again", () => {
  const input = { text: "x".repeat(MB), row: Array(MB / 8).fill(0) };
  const problem = threeBits(
    { moves: (_, offer, { row }) => offer(row), isGoal: (state) => state.depth === 100 },
    ({ text }) => ({ text }),
  );
  expect(solve(problem, input, { limit: { memoryMb: 16 } }).status).toBe("solved");
});

test.each(["dfs", "dp", "auto"])("the solutions that %s keeps count too", (strategy) => {
  const options = { strategy, limit: { memoryMb: 1 } };
  const stopped = { status: "stopped", reason: "memory" };
  const problem = threeBits({
    isGoal: (state) => state.depth === 14,
    minimize: { cost: () => 1 },
    key: ["depth"],
  });
  expect(sample(problem, null, 20_000, options)).toMatchObject(stopped);
  expect(best(problem, null, 20_000, options)).toMatchObject(stopped);
});

test("the memory limit holds while dp unwinds", () => {
  // All its states are entered before the first is left, and their counts have up to 31,000 digits.
  const result = count(stairs, 150_000, { strategy: "dp", limit: { memoryMb: 128 } });
  expect(result).toMatchObject({ status: "stopped", reason: "memory" });
  expect(result.stats.nodes).toBeLessThan(230_000);
});
