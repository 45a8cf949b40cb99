import { expect, test } from "vitest";
import {
  count,
  countAsync,
  defineProblem,
  LimitError,
  solutions,
  solve,
  solveAsync,
} from "backtrail";
import { inBothLoops } from "./modes.ts";
import { queens, stairs, threeBits } from "./small.ts";

const line = {
  initial: () => ({ at: 0 }),
  moves: (_, offer) => offer(1),
  apply: (state) => void (state.at += 1),
  isGoal: (state, end) => state.at === end,
};
const fan = {
  initial: () => ({ picked: -1 }),
  apply: (state, move) => void (state.picked = move),
  isGoal: (state) => state.picked >= 0,
};
const flood = (_, offer) => {
  for (;;) offer(1);
};

inBothLoops(() => {
  test.each(["dfs", "dp", "bfs"])("%s follows a path 1,000,000 moves deep", (strategy) => {
    expect(solve(defineProblem(line), 1e6, { strategy }).moves).toHaveLength(1e6);
  });

  test("stacks grow under undo, typed arrays, tables and generators", () => {
    const withBytes = (length) => ({
      initial: () => ({ at: 0, bytes: new Int32Array(length) }),
      apply: (state) => void (state.at = ++state.bytes[length - 1]),
    });
    for (const changes of [
      { undo: (state) => void (state.at -= 1) },
      withBytes(2),
      withBytes(50),
      { moves: undefined, lazyMoves: () => [1] },
      { key: ["at"] },
      { cyclic: true },
    ]) {
      expect(
        solve(defineProblem({ ...line, ...changes }), 20_000, { strategy: "dfs" }).moves,
      ).toHaveLength(20_000);
    }
    const long = count(stairs, 5000).count;
    expect(long).toBe(count(stairs, 4999).count + count(stairs, 4998).count);
  });

  test("a state may have 100,000 moves", () => {
    const problem = defineProblem({
      ...fan,
      moves(_, offer) {
        for (let move = 0; move < 100_000; move++) offer(move < 99_000 ? move : move + 0.5);
      },
      minimize: { cost: (_, move) => Math.abs(move - 99_500), remainingBound: () => 0 },
    });
    expect(count(problem, 0).count).toBe(100_000n);
    for (const strategy of ["dfs", "dp", "astar", "idastar", "beam", "lds"]) {
      expect(solve(problem, 0, { strategy }).cost, strategy).toBe(0.5);
    }
  });

  test("lazy moves are pulled one at a time, and closed", () => {
    const log = [];
    const problem = defineProblem({
      ...fan,
      *lazyMoves() {
        try {
          for (let move = 0; ; move++) yield log.push(move);
        } finally {
          log.push("closed");
        }
      },
    });
    expect(solve(problem, 0).status).toBe("solved");
    expect(log.length).toBeLessThanOrEqual(3);
    expect(log.at(-1)).toBe("closed");
  });

  test.each(["dfs", "dp", "bfs", "lds"])(
    "%s stops while moves are still being offered",
    (strategy) => {
      const problem = defineProblem({ ...fan, moves: flood });
      expect(solve(problem, 0, { strategy, limit: { ms: 5 } })).toMatchObject({
        status: "stopped",
        reason: "time",
      });
      expect(solve(problem, 0, { strategy, limit: { memoryMb: 2 } })).toMatchObject({
        status: "stopped",
        reason: "memory",
      });
    },
  );

  test("a callback that catches the halt cannot turn it into an answer", () => {
    const moves = (state, offer) => {
      try {
        flood(state, offer);
      } catch {}
    };
    const problem = defineProblem({ ...fan, moves });
    expect(count(problem, 0, { limit: { ms: 5 } }).status).toBe("stopped");
    expect(count(problem, 0, { limit: { memoryMb: 2 } }).status).toBe("stopped");
    expect(solve(problem, 0, { strategy: "bfs", limit: { memoryMb: 2 } }).status).toBe("stopped");
  });

  test.each(["auto", "dp", "bfs", "beam", "lds"])(
    "%s ends an endless path at the memory limit",
    (strategy) => {
      expect(solve(defineProblem(line), -1, { strategy, limit: { memoryMb: 4 } })).toMatchObject({
        status: "stopped",
        reason: "memory",
      });
    },
  );

  test("runs are re-entrant", () => {
    const inner = [];
    const problem = defineProblem({
      ...queens,
      isGoal(state, data) {
        if (data.board === 255 && state.columns === 1)
          inner.push(count(problem, 6).count, count(problem, 5, { strategy: "dp" }).count);
        return queens.isGoal(state, data);
      },
    });
    expect(count(problem, 8).count).toBe(92n);
    expect(inner).toEqual([4n, 10n]);

    const iterators = Array.from({ length: 20 }, (_, index) => solutions(queens, 5 + (index % 3)));
    const counts = iterators.map(() => 0);
    for (let round = 0; round < 41; round++)
      iterators.forEach((each, index) => each.next().done || counts[index]++);
    expect(counts).toEqual(iterators.map((_, index) => [10, 4, 40][index % 3]));
  });

  test("an error in a callback comes through, and spoils no later run", () => {
    const failure = new Error("mine");
    const problem = threeBits({
      apply(state, move, fails) {
        if (fails && state.depth === 2 && move === 1) throw failure;
      },
    });
    expect(() => count(problem, true)).toThrow(failure);
    expect(count(problem, false).count).toBe(8n);
  });
});

test("a count that is stopped says how far it got", () => {
  const { status, atLeast } = count(queens, 10, { limit: { nodes: 10_000 } });
  expect([status, atLeast > 100n && atLeast < 724n]).toEqual(["stopped", true]);
  expect(count(queens, 4, { limit: { nodes: 17 } })).toMatchObject({
    status: "complete",
    count: 2n,
  });
  expect(count(stairs, 1e5, { atMost: 1e6 })).toMatchObject({
    status: "capped",
    count: 1_000_000n,
  });
});

test("a list that a limit ends throws, after what it found", () => {
  const found = [];
  const list = () => {
    for (const solution of solutions(queens, 8, { limit: { nodes: 1000 } })) found.push(solution);
  };
  expect(list).toThrow(LimitError);
  expect(BigInt(found.length)).toBe(count(queens, 8, { limit: { nodes: 1000 } }).atLeast);
});

test("a signal stops a run at once, from before it or from a callback", () => {
  expect(count(queens, 8, { signal: AbortSignal.abort() })).toMatchObject({
    reason: "aborted",
    stats: { nodes: 0 },
  });
  const controller = new AbortController();
  const problem = threeBits({ maximize: { cost: (_, move) => move } });
  const result = solve(problem, 0, {
    signal: controller.signal,
    onImproved: () => controller.abort(),
  });
  expect(result).toMatchObject({
    status: "stopped",
    reason: "aborted",
    cost: 0,
    answer: [0, 0, 0],
  });
});

test("auto moves to a lean strategy when memory runs out", () => {
  const keyed = defineProblem({ ...queens, key: ["columns", "left", "right"] });
  const limit = { memoryMb: 0.25 };
  expect(count(keyed, 10, { limit, strategy: "dp" })).toMatchObject({
    status: "stopped",
    reason: "memory",
  });
  expect(count(keyed, 10, { limit })).toMatchObject({
    status: "complete",
    count: 724n,
    strategy: "dfs",
  });
  expect(
    new Set(Array.from(solutions(keyed, 10, { limit }), ({ moves }) => moves.join())).size,
  ).toBe(724);
  expect([...solutions(keyed, 10, { limit })]).toHaveLength(724);

  const cost = (state, square) => (square * (state.columns + 7)) % 11;
  const priced = defineProblem({ ...keyed, minimize: { cost, remainingBound: () => 0 } });
  expect(solve(priced, 10, { limit })).toMatchObject({
    status: "optimal",
    strategy: "dfs",
    cost: solve(priced, 10, { strategy: "dp" }).cost,
  });
});

test("the async questions let timers run, and obey a signal", async () => {
  expect((await countAsync(queens, 8)).count).toBe(92n);
  expect((await solveAsync(queens, 8)).answer).toEqual(solve(queens, 8).answer);
  // Only a timer can fire this signal.
  expect(await countAsync(queens, 20, { signal: AbortSignal.timeout(30) })).toMatchObject({
    reason: "aborted",
  });
  await expect(solveAsync(queens, 8, { strategy: "astar" })).rejects.toThrow(/needs a bound/);
});

test("progress tells the nodes, the count and the fraction done", () => {
  const reports = [];
  const controller = new AbortController();
  const onProgress = (progress) => reports.push(progress) === 2 && controller.abort();
  count(queens, 17, { onProgress, signal: controller.signal });
  const [first, second] = reports;
  expect(second.nodes).toBeGreaterThan(first.nodes);
  expect(second.fraction).toBeGreaterThan(first.fraction);
  expect(second.fraction).toBeLessThan(0.5);
  expect(second.atLeast).toBeGreaterThan(0n);
});
