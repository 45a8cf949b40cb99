import { describe, expect, test } from "vitest";
import { count, cursor, defineProblem, ProblemError, solutions, solve } from "backtrail";
import { inBothLoops } from "./modes.ts";

const range = (length) => [...Array(length).keys()];
const safe = ({ placed }, size) =>
  range(size).filter((column) =>
    placed.every(
      (other, row) => other !== column && Math.abs(other - column) !== placed.length - row,
    ),
  );

const queens = {
  initial: () => ({ placed: [], note: 0 }),
  moves: (state, offer, size) => safe(state, size).forEach((column) => offer(column)),
  apply: (state, column) => void state.placed.push(column),
  isGoal: (state, size) => state.placed.length === size,
};

const flagged = (undo) => ({
  initial: (size) => ({
    row: 0,
    columns: new Uint8Array(size),
    up: new Uint8Array(2 * size),
    down: new Uint8Array(2 * size),
  }),
  moves({ row, columns, up, down }, offer, size) {
    for (const c of range(size)) if (!columns[c] && !up[row + c] && !down[row - c + size]) offer(c);
  },
  apply(state, c, size) {
    state.columns[c] = state.up[state.row + c] = state.down[state.row++ - c + size] = 1;
  },
  undo,
  isGoal: (state, size) => state.row === size,
});

const scratch = { column: 0 };
const byObject = { apply: (state, { column }) => void state.placed.push(column) };

const SLIPS = {
  "moves that returns its moves": [
    { moves: (state, _, size) => safe(state, size) },
    '"moves" returned [0, 1, 2, 3, 4, 5] in the first state, { placed: [], note: 0 }, but offered nothing',
  ],
  "one object for several moves": [
    {
      ...byObject,
      moves: (state, offer, size) =>
        safe(state, size).forEach((column) => offer(Object.assign(scratch, { column }))),
    },
    '"moves" used one object for several moves in the first state',
  ],
  "an apply that returns a new state": [
    {
      apply: (state, column) =>
        state.placed.length < 2
          ? void state.placed.push(column)
          : { ...state, placed: [...state.placed, column] },
    },
    /"apply" returned a new state for the move \d in the state \{ placed: \[0, 2\], note: 0 \}, after the moves \[0, 2\]/,
  ],
  "moves that changes the state": [
    {
      moves: (state, offer, size) =>
        safe(state, size).forEach((column) => (state.placed.push(column), offer(column))),
    },
    '"moves" changed the state to { placed: [0, 1, 2, 3, 4, 5], note: 0 } in the first state',
  ],
};

const HARMLESS = {
  "list.map(offer)": {
    moves: (state, offer, size) => safe(state, size).map((column) => offer(column)),
  },
  "a map that returns junk where nothing is offered": {
    moves: (state, offer, size) =>
      range(size).map((column) => (safe(state, size).includes(column) && offer(column)) || column),
  },
  "an apply that returns what push gives": { apply: (state, column) => state.placed.push(column) },
  "an apply that returns the state": {
    apply: (state, column) => Object.assign(state, { placed: [...state.placed, column] }),
  },
  "moves that counts its calls in the state": {
    moves: (state, offer, size) => (state.note++, queens.moves(state, offer, size)),
  },
  "moves that leaves its choices in the state": {
    moves: (state, offer, size) =>
      (state.note = safe(state, size)).forEach((_, index) => offer(index)),
    apply: (state, index) => void state.placed.push(state.note[index]),
  },
  "an undo that leaves a note behind": {
    apply: (state, column) => void state.placed.push((state.note = column)),
    undo: (state) => void state.placed.pop(),
  },
  "a note that apply leaves on its move": {
    moves: (state, offer, size) => safe(state, size).forEach((column) => offer({ column })),
    apply: (state, move) => void (move.row = state.placed.push(move.column)),
  },
};

inBothLoops(
  () => {
    test.each(Object.keys(SLIPS))("%s is an error that says where", (name) => {
      const [changes, message] = SLIPS[name];
      const problem = { ...queens, ...changes };
      for (const strategy of ["dfs", "dp", "bfs", "dfs"]) {
        expect(() => solve(problem, 6, { strategy }), strategy).toThrow(ProblemError);
      }
      expect(() => count(problem, 6)).toThrow(message);
    });

    test.each(Object.keys(HARMLESS))("%s is no error", (name) => {
      const problem = { ...queens, ...HARMLESS[name], answer: ({ placed }) => placed.join("") };
      expect(count(problem, 6).count).toBe(4n);
      for (const strategy of ["dfs", "bfs"])
        expect(solve({ ...problem }, 6, { strategy }).answer).toBe("135024");
    });

    describe("a wrong undo", () => {
      const forgetful = (state, c) => void (state.columns[c] = state.up[--state.row + c] = 0);

      test.each([6, 12])("is an error on %i queens", (size) => {
        const problem = flagged(forgetful);
        expect(() => count(problem, size)).toThrow(
          /"undo" does not take back .* the move \d+ was made in the state \{ row: \d+, .* after the moves \[0, 2, 4/,
        );
        expect(() => solve(problem, size)).toThrow(ProblemError);
      });

      test("is an error where a dead end leaves the state changed", () => {
        const apply = (state, column, size) => {
          const isSafe = safe(state, size).includes(column);
          state.placed.push(column);
          return isSafe && undefined;
        };
        const moves = (state, offer, size) =>
          state.placed.length < size && range(size).forEach((column) => offer(column));
        const problem = { ...queens, moves, apply, undo: (state) => void state.placed.pop() };
        expect(() => count(problem, 6)).toThrow(
          /returned false for the move 0 .* after which "undo" is not called/,
        );
      });

      test("gives no wrong answer if it is wrong only late", () => {
        const late = (state, c, size) => {
          forgetful(state, c);
          state.down[state.row - c + size] = 0;
          if (state.row === 0 && c === 2) state.up[12] = 1;
        };
        expect(count(flagged(late), 9).count).toBe(352n);
      });
    });

    test("a pool of moves that deeper calls write over is an error", () => {
      const pool = range(6).map(() => ({ column: 0 }));
      const moves = (state, offer, size) =>
        safe(state, size).forEach((column, index) => offer(Object.assign(pool[index], { column })));
      expect(() => count({ ...queens, ...byObject, moves }, 6)).toThrow(
        /"moves" used one object for several moves/,
      );
    });

    test("a cost that beats the root's bound is an error", () => {
      const minimize = { cost: () => 1, remainingBound: ({ placed }) => 2 * (6 - placed.length) };
      for (const strategy of ["dfs", "astar", "idastar"]) {
        expect(() => solve({ ...queens, minimize }, 6, { strategy })).toThrow(
          /"remainingBound" is not optimistic: it gave 12 for the first state, \{ placed: \[\], note: 0 \}, but the moves \[.*\] reach a goal with 6/,
        );
      }
    });

    test("a sound problem's callbacks are called no more than the search needs", () => {
      const seen = new Set();
      const apply = (state, column) => {
        state.placed.push(column);
        if (seen.has(String(state.placed))) return false;
        seen.add(String(state.placed));
      };
      expect([...solutions({ ...queens, apply }, 6)]).toHaveLength(4);
    });

    test("a cursor is checked too", () => {
      expect(() =>
        cursor({ ...queens, ...SLIPS["moves that returns its moves"][0] }, 6).moves(),
      ).toThrow(/offered nothing/);
    });
  },
  { checks: true },
);

test("what a closure in the state keeps out of sight is an error that names the field", () => {
  const counter = (total = 0) => ({ add: (by) => (total += by), total: () => total });
  const problem = {
    initial: () => ({ tally: counter(), steps: 0 }),
    moves: ({ steps }, offer) => steps < 3 && [0, 1].forEach((bit) => offer(bit)),
    apply: (state, bit) => {
      state.tally.add(bit);
      state.steps++;
    },
    isGoal: ({ tally, steps }) => steps === 3 && tally.total() === 1,
  };
  expect(() => count(problem, null)).toThrow(/field "tally" holds a function/);
  const undo = (state, bit) => {
    state.tally.add(-bit);
    state.steps--;
  };
  expect(count({ ...problem, undo }, null).count).toBe(3n);
});

describe("the input's stock", () => {
  const suppliers = () => [{ stock: 2 }, { stock: 2 }];
  const buying = {
    initial: () => ({ bought: 0 }),
    moves: (_, offer, all) => all.forEach((supplier) => supplier.stock > 0 && offer(supplier)),
    apply(state, supplier) {
      supplier.stock--;
      state.bought++;
    },
    isGoal: ({ bought }) => bought === 4,
  };
  const byIndex = {
    ...buying,
    moves: (_, offer, all) => all.forEach(({ stock }, index) => stock > 0 && offer(index)),
    apply: (state, index, all) => buying.apply(state, all[index]),
  };

  test.each([
    [
      "an undo that forgets it",
      { ...buying, undo: (state) => void (state.bought -= 1) },
      /"undo" does not/,
    ],
    ["a change by index", byIndex, /Neither the state nor the move leads to it/],
  ])("is left alone by %s, which is an error", (_, problem, message) => {
    const input = suppliers();
    expect(() => count(problem, input)).toThrow(message);
    expect(input).toEqual(suppliers());
  });

  test("may be changed by index with an undo, but not where that is never called", () => {
    const undo = (state, index, all) => {
      all[index].stock++;
      state.bought--;
    };
    expect(count({ ...byIndex, undo }, suppliers()).count).toBe(6n);
    expect(() => solve({ ...byIndex, undo }, suppliers(), { strategy: "bfs" })).toThrow(
      /not restored/,
    );
  });

  test("may sit beside a counter that apply keeps", () => {
    const input = Object.assign(suppliers(), { stats: { calls: 0 } });
    const apply = (state, supplier, { stats }) => buying.apply(state, supplier, stats.calls++);
    const { count: found, stats } = count({ ...buying, apply }, input);
    expect([found, input.stats.calls]).toEqual([6n, stats.nodes - 1]);
  });
});

test("a problem that isTested makes no moves on trial", () => {
  const movesMade = (isTested) => {
    let made = 0;
    const bits = defineProblem({
      initial: () => ({ bits: [] }),
      moves: (_, offer) => [0, 1].forEach((bit) => offer(bit)),
      apply: ({ bits }, bit) => void (made++, bits.push(bit)),
      undo: ({ bits }) => void bits.pop(),
      isGoal: ({ bits }) => bits.length === 3,
      isTested,
    });
    expect(count(bits).count).toBe(8n);
    return made;
  };
  expect(movesMade(true)).toBe(2 + 4 + 8);
  expect(movesMade(false)).toBeGreaterThan(2 + 4 + 8);
});
