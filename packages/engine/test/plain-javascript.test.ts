// Models that are right as plain recursion. Each must be right under every strategy.
import { produce } from "immer";
import { describe, expect, test } from "vitest";
import {
  best,
  check,
  count,
  createSearch,
  cursor,
  defineProblem,
  ProblemError,
  sample,
  solutions,
  solve,
  trail,
} from "backtrail";
import { Parts, STRATEGIES, WHOLE_TREE } from "#engine";
import { inBothLoops } from "./modes.ts";

const range = (length) => [...Array(length).keys()];
const bits = (_, offer) => [0, 1].forEach((bit) => offer(bit));
const guests = ["Ann", "Bo", "Cy", "Di"].map((name) => ({ name }));
const feud = new Map([
  [guests[0], guests[1]],
  [guests[1], guests[0]],
]);
const people = range(3).map(() => ({ isSeated: false }));

const orders = {
  initial: (items) => ({ left: [...items], taken: 0 }),
  moves(state, offer, items) {
    if (state.taken < 3) items.forEach((item, index) => state.left.includes(item) && offer(index));
  },
  apply(state, index, items) {
    state.left = state.left.filter((item) => item !== items[index]);
    state.taken++;
  },
  isGoal: (state) => state.left.length === 0,
};

const queensInSet = (size) => ({
  initial: () => ({ free: new Set(range(size)), columns: [] }),
  moves({ free, columns }, offer) {
    for (const column of free) {
      if (columns.every((other, row) => Math.abs(column - other) !== columns.length - row))
        offer(column);
    }
  },
  apply(state, column) {
    state.free.delete(column);
    state.columns.push(column);
  },
  undo(state, column) {
    state.free.add(column);
    state.columns.pop();
  },
  isGoal: (state) => state.free.size === 0,
});

/** Each with its number of solutions, and an input if it takes one. */
const MODELS = {
  "negative indexes": [
    4,
    {
      initial: () => ({ row: 0, column: [], down: [], up: [] }),
      moves({ row, column, down, up }, offer) {
        for (let c = 0; c < 6; c++) if (!column[c] && !down[row - c] && !up[row + c]) offer(c);
      },
      apply(state, c) {
        state.column[c] = state.down[state.row - c] = state.up[state.row + c] = true;
        state.row++;
      },
      isGoal: (state) => state.row === 6,
    },
  ],
  "identity with module constants": [
    12,
    {
      initial: () => ({ row: [] }),
      moves: (state, offer) => guests.forEach((guest) => state.row.includes(guest) || offer(guest)),
      apply(state, guest) {
        if (feud.has(guest) && state.row.at(-1) === feud.get(guest)) return false;
        state.row.push(guest);
      },
      isGoal: (state) => state.row.length === 4,
    },
  ],
  "identity with frozen input": [6, orders, () => range(3).map((id) => Object.freeze({ id }))],
  "identity with input records that apply changes": [
    6,
    {
      ...orders,
      apply(state, index, items) {
        orders.apply(state, index, items);
        for (const item of state.left) item.waited++;
      },
    },
    () => range(3).map((id) => ({ id, waited: 0 })),
  ],
  "a Map in the input, keyed by records that apply changes": [
    2,
    {
      initial: ({ jobs }) => ({ jobs }),
      moves: ({ jobs }, offer, { needs }) =>
        jobs.forEach(
          (job, index) => !job.isDone && (needs.get(job)?.isDone ?? true) && offer(index),
        ),
      apply: ({ jobs }, index) => void (jobs[index].isDone = true),
      isGoal: ({ jobs }) => jobs.every((job) => job.isDone),
    },
    () => {
      const jobs = range(3).map((id) => ({ id, isDone: false }));
      return {
        jobs,
        needs: new Map([
          [jobs[1], jobs[0]],
          [jobs[2], jobs[0]],
        ]),
      };
    },
  ],
  "data that keeps its first values, since initial copies it": [
    4,
    {
      initial: (given) => ({ cells: [...given], at: 0 }),
      moves: ({ at }, offer, given) =>
        (given[at] ? [given[at]] : [1, 2]).forEach((digit) => offer(digit)),
      apply(state, digit, given) {
        state.cells[state.at] = digit + 2;
        if (given[state.at++] > 2) return false;
      },
      isGoal: ({ at }) => at === 3,
    },
    () => [0, 1, 0],
  ],
  "a move that is changed before it enters the state": [
    6,
    {
      initial: () => ({ row: [] }),
      moves: (_, offer) => people.forEach((person) => person.isSeated || offer(person)),
      apply(state, person) {
        person.isSeated = true;
        state.row.push(people.indexOf(person));
      },
      isGoal: (state) => state.row.length === 3,
    },
  ],
  "a Set with undo": [4, queensInSet(6)],
  "a generator over a Set that apply empties": [
    24,
    {
      initial: () => ({ free: new Set(range(4)) }),
      *lazyMoves({ free }) {
        yield* free;
      },
      apply: ({ free }, item) => void free.delete(item),
      isGoal: ({ free }) => free.size === 0,
    },
  ],
  "typed rows inside an input record": [
    6,
    {
      initial: ({ rooms }) => ({ rooms, booked: 0 }),
      moves: ({ rooms }, offer) => range(3).forEach((hour) => rooms[0].busy[hour] || offer(hour)),
      apply(state, hour) {
        state.rooms[0].busy[hour] = 1;
        state.booked++;
      },
      isGoal: (state) => state.booked === 3,
    },
    () => ({ rooms: [{ busy: new Uint8Array(3) }] }),
  ],
  "a nested getter": [
    6,
    {
      initial: () => ({
        bins: range(2).map(() => ({
          items: [],
          get load() {
            return this.items.length;
          },
        })),
        placed: 0,
      }),
      moves: ({ bins }, offer) => bins.forEach((bin, index) => bin.load < 2 && offer(index)),
      apply: (state, index) => void state.bins[index].items.push(state.placed++),
      isGoal: (state) => state.placed === 4,
    },
  ],
  "a move that is part of the state": [
    6,
    {
      initial: () => ({ bins: [{ load: 0 }, { load: 0 }], placed: 0 }),
      moves: ({ bins }, offer) => bins.forEach((bin) => bin.load < 2 && offer(bin)),
      apply(state, bin) {
        bin.load++;
        state.placed++;
      },
      isGoal: (state) => state.placed === 4,
    },
  ],
  "parts of the state two deep in a move": [
    2,
    {
      initial: () => ({ teams: range(3).map(() => ({ games: 0 })), played: 0 }),
      moves({ teams, played }, offer) {
        if (played === 0)
          for (const home of [0, 1]) offer({ pair: [teams[home], teams[home + 1]] });
      },
      apply(state, { pair }) {
        for (const team of pair) team.games++;
        state.played++;
      },
      isGoal: ({ teams }) => teams[1].games === 1,
    },
  ],
  "a frozen value made by apply": [
    8,
    {
      initial: () => ({ list: [] }),
      moves: bits,
      apply: (state, bit) => void (state.list = Object.freeze([...state.list, { bit }])),
      isGoal: (state) => state.list.length === 3,
    },
  ],
  "immer's produce, which freezes": [
    8,
    {
      initial: () => ({ board: { rows: [[], []], filled: 0 } }),
      moves: bits,
      apply: (state, bit) =>
        void (state.board = produce(
          state.board,
          (board) => void board.rows[bit].push(board.filled++),
        )),
      isGoal: ({ board }) => board.filled === 3,
    },
  ],
  "structuredClone of a large state": [
    8,
    {
      initial: () => ({ grid: range(300).map(() => [0]), steps: 0 }),
      moves: bits,
      apply(state, bit) {
        state.grid = structuredClone(state.grid);
        state.grid[0][0] += bit;
        state.steps++;
      },
      isGoal: (state) => state.steps === 3,
    },
  ],
  "a Date inside an input record": [
    2,
    {
      initial: (crews) => ({ crews }),
      moves: ({ crews }, offer) => +crews[0].free < 2 && [1, 2].forEach((ms) => offer(ms)),
      apply: ({ crews }, ms) => void crews[0].free.setTime(+crews[0].free + ms),
      isGoal: ({ crews }) => +crews[0].free === 2,
    },
    () => [{ free: new Date(0) }],
  ],
  "a view of another field": [
    2,
    {
      initial() {
        const grid = new Uint8Array(4);
        return { grid, top: grid.subarray(0, 2), placed: 0 };
      },
      moves: ({ placed }, offer) => placed === 0 && range(4).forEach((cell) => offer(cell)),
      apply(state, cell) {
        state.grid[cell] = 1;
        state.placed++;
      },
      isGoal: ({ top }) => top.includes(1),
    },
  ],
  "minus zero": [
    2,
    {
      initial: () => ({ zero: 0, steps: 0 }),
      moves: (state, offer) => state.steps < 2 && [1, -1].forEach((sign) => offer(sign)),
      apply(state, sign) {
        state.zero *= sign;
        state.steps++;
      },
      isGoal: ({ zero, steps }) => steps === 2 && 1 / zero < 0,
    },
  ],
};

function countBelow(place) {
  if (place.isGoal()) return 1;
  return place.moves().reduce((total, move) => {
    if (!place.push(move)) return total;
    const below = countBelow(place);
    place.pop();
    return total + below;
  }, 0);
}

/** As threads and checkpoints do: a few nodes at a time, each time from a path of indexes. */
function countInPieces(problem, input) {
  const parts = new Parts(problem, input, "count", {});
  let total = 0;
  for (const pending = [WHOLE_TREE]; pending.length > 0;) {
    const part = parts.open(pending.pop());
    part.step(7);
    pending.push(...[part.split(), part.remainder()].filter(Boolean));
    total += part.count;
    part.abandon();
  }
  return total;
}

inBothLoops(
  () => {
    describe.each(Object.keys(MODELS))("%s", (name) => {
      const [expected, model, makeInput = () => undefined] = MODELS[name];

      test("is counted, listed and solved rightly, and leaves its input alone", () => {
        const input = makeInput();
        for (const strategy of ["dfs", "dp"]) {
          expect(count({ ...model }, input, { strategy }).count, strategy).toBe(BigInt(expected));
          expect([...solutions({ ...model }, input, { strategy })], strategy).toHaveLength(
            expected,
          );
          expect(sample({ ...model }, input, 2, { strategy }).solutions, strategy).toHaveLength(2);
        }
        expect(countBelow(cursor({ ...model }, input))).toBe(expected);
        expect(countInPieces({ ...model }, input)).toBe(expected);
        for (const strategy of ["auto", ...STRATEGIES]) {
          const minimize =
            strategy === "bfs" ? undefined : { cost: () => 1, remainingBound: () => 0 };
          const { moves } = solve({ ...model, minimize }, input, {
            strategy,
            limit: { nodes: 3000 },
          });
          expect(moves?.length, strategy).toBeGreaterThan(0);
        }
        expect(input).toEqual(makeInput());
        expect(people.some(({ isSeated }) => isSeated)).toBe(false);
      });

      test("runs beside another search of the same input", () => {
        const input = makeInput();
        const searches = range(2).map(() => createSearch(model, input, { question: "count" }));
        while (searches.filter((search) => !search.step(3)).length > 0)
          expect(input).toEqual(makeInput());
        expect(searches.map(({ result }) => Number(result.count))).toEqual([expected, expected]);
      });
    });

    test("a Set that undo reorders gives each of the best once", () => {
      const minimize = { cost: ({ columns }, column) => column * columns.length ** 2 };
      const found = best({ ...queensInSet(6), minimize }, null, 9, { strategy: "dp" }).solutions;
      expect(found.map(({ moves }) => moves.join("")).sort()).toEqual([
        "135024",
        "251403",
        "304152",
        "420531",
      ]);
    });
  },
  { checks: true },
);

test.each([
  "negative indexes",
  "a nested getter",
  "a Date inside an input record",
  "a view of another field",
])("check passes %s", async (name) => {
  const [, model, makeInput] = MODELS[name];
  expect((await check(model, { inputs: [makeInput?.()] })).ok).toBe(true);
});

test("one move that changes 3,000 input records is made only a few times", () => {
  let calls = 0;
  const problem = defineProblem({
    initial: (jobs) => ({ jobs, day: 0 }),
    moves: (_, offer) => offer(1),
    apply(state) {
      for (const job of state.jobs) job.due--;
      state.day++;
      calls++;
    },
    isGoal: (state) => state.day === 1,
    answer: ({ jobs }) => jobs[5].due,
  });
  const jobs = range(3000).map((due) => ({ due }));
  expect([solve(problem, jobs).answer, jobs[5].due]).toEqual([4, 5]);
  expect(calls).toBeLessThan(6);
});

describe("what is first done after thousands of nodes", () => {
  /** Counts the 4,096 strings of 12 bits, where `late` happens from the 2,049th on, and `sees` tells. */
  const lateIn = (fields, late, sees) => ({
    initial: (input) => ({ bits: [], ...fields(input) }),
    moves: bits,
    apply(state, bit) {
      if (state.bits.length === 11 && state.bits[0] === 1 && bit === 0) late(state);
      state.bits.push(bit);
    },
    isGoal: (state) => state.bits.length === 12,
    answer: (state) => Boolean(sees(state)),
  });
  const CHANGES = {
    "a negative index": [
      () => ({ list: [] }),
      (state) => (state.list[-1] = 1),
      (state) => state.list[-1],
    ],
    "a change to the input": [
      (input) => ({ input }),
      (state) => state.input.uses++,
      (state) => state.input.uses,
    ],
    "a change to an earlier item": [
      () => ({ list: [0] }),
      (state) => state.list[0]++,
      (state) => state.list[0],
    ],
    "a Set's own add": [
      () => ({ set: new Set() }),
      (state) => Set.prototype.add.call(state.set, 1),
      (state) => state.set.size,
    ],
    "a large container in a small one": [
      () => ({ grid: range(40).map(() => Array(40).fill(0)), held: [] }),
      (state) => (state.held.push(state.grid), state.held[0][3][3]++),
      (state) => state.grid[3][3] && state.held[0] === state.grid,
    ],
  };
  test.each(Object.keys(CHANGES))("%s is still restored", (name) => {
    const [fields, late, sees] = CHANGES[name];
    const input = { uses: 0 };
    const problem = lateIn(fields, late, sees);
    const seen = {
      ...problem,
      answer: undefined,
      moves: (state, offer) => state.bits.length < 12 && bits(state, offer),
      isGoal: (state) => problem.isGoal(state) && sees(state),
    };
    expect(count({ ...seen }, input).count).toBe(1024n);
    expect(countInPieces({ ...seen }, input)).toBe(1024);
    expect(input).toEqual({ uses: 0 });
  });

  test("a list goes on from where it was", () => {
    const found = [...solutions(lateIn(...CHANGES["a change to the input"]), { uses: 0 })];
    expect(found.map(({ answer }) => answer)).toEqual(
      range(4096).map((rank) => rank >= 2048 && rank % 2 === 0),
    );
  });
});

test("answer may sort what it is given, and still finds constants by identity", () => {
  const problem = defineProblem({
    initial: () => ({ row: [], steps: 0 }),
    moves: bits,
    apply(state, bit) {
      if (state.steps++ < 2) state.row = [...state.row, guests[2 * state.row.length + bit]];
    },
    isGoal: (state) => state.steps === 3,
    answer: ({ row }) =>
      row
        .reverse()
        .map((guest) => guests.indexOf(guest))
        .join(""),
  });
  expect(Array.from(solutions(problem, null), ({ answer }) => answer).join()).toBe(
    "20,20,30,30,21,21,31,31",
  );
});

test("freezing the state's own object in place is an error that names the field", () => {
  const problem = {
    initial: () => ({ list: [] }),
    moves: bits,
    apply: ({ list }, bit) => void (list.push(bit), Object.freeze(list)),
    isGoal: ({ list }) => list.length === 1,
  };
  expect(() => count(problem, null)).toThrow(ProblemError);
  expect(() => count(problem, null)).toThrow(/field "list" was frozen/);
});

test("a trail takes back each move's changes, and refuses what it cannot log", () => {
  const walks = defineProblem({
    initial: (size) => ({ cells: new Int32Array(size), log: trail.create(3 * size) }),
    moves: ({ cells }, offer) =>
      [cells[0] + 1, cells[0] + 2].forEach((to) => to < cells.length && offer(to)),
    apply({ cells, log }, to) {
      trail.mark(log);
      trail.set(log, cells, 0, to);
      trail.set(log, cells, to, 1);
    },
    undo: ({ cells, log }) => trail.undo(log, cells),
    isGoal: ({ cells }) => cells[0] === cells.length - 1,
    answer: ({ cells }) => cells.slice(1).join(""),
  });
  expect(count(walks, 21).count).toBe(10946n);
  expect(Array.from(solutions(walks, 4), ({ answer }) => answer)).toEqual(["111", "101", "011"]);
  expect(solve(walks, 4, { strategy: "bfs" }).answer).toBe("101");
  const cells = new Uint8Array(2);
  expect(() => trail.set(trail.create(1), cells, 2, 1)).toThrow(/2 is no index/);
  expect(() => trail.set(trail.create(0), cells, 0, 1)).toThrow(/trail is full/);
  expect(() => trail.undo(trail.create(1), cells)).toThrow(/no mark/);
});
