// Which objects count as the same, in keys, in answers and between runs.
import { expect, test } from "vitest";
import { count, cursor, explore, solutions, solve } from "backtrail";
import { withDrafts } from "backtrail/immer";
import { inBothLoops } from "./modes.ts";

const range = (length) => [...Array(length).keys()];

inBothLoops(() => {
  test("a record that a move changes as it puts it in the state is restored, at a leaf too", () => {
    const problem = {
      initial: () => ({ done: [] }),
      moves: (_, offer, jobs) => jobs.forEach((job, index) => job.isDone || offer(index)),
      apply({ done }, index, jobs) {
        jobs[index].isDone = true;
        done.push(jobs[index]);
      },
      isGoal: ({ done }) => done.length === 3,
    };
    const jobs = [{}, {}, {}];
    for (const strategy of ["dfs", "dp"]) expect(count(problem, jobs, { strategy }).count).toBe(6n);
    expect(explore(problem, jobs).optimal.count).toBe(6n);
    expect(jobs).toEqual([{}, {}, {}]);
  });

  test("a module's objects are put back under undo, when a search stops early", () => {
    const guests = range(3).map(() => ({ isSeated: false }));
    const seat = (by) => (state, guest) => {
      guest.isSeated = by > 0;
      state.seated += by;
    };
    const problem = {
      initial: () => ({ seated: 0 }),
      moves: (_, offer) => guests.forEach((guest) => guest.isSeated || offer(guest)),
      apply: seat(1),
      undo: seat(-1),
      isGoal: ({ seated }) => seated === 3,
    };
    expect([solve(problem).status, solve(problem).status]).toEqual(["solved", "solved"]);
    expect([count(problem, null, { atMost: 2 }).count, count(problem).count]).toEqual([2n, 6n]);
  });

  test("a listed key on a linked graph leaves out what is no part of the graph", () => {
    const ring = range(6).map((id) => ({ id }));
    ring.forEach((town, at) => (town.roads = [ring.at(at - 1), ring[(at + 1) % 6]]));
    const problem = {
      initial: ({ start, log }) => ({ at: start, log }),
      moves: ({ at }, offer) => at.roads.forEach((to) => offer({ to })),
      apply(state, move) {
        state.log.push((move.from = state.at).id);
        state.at = move.to;
      },
      isGoal: () => false,
      key: ["at"],
      cyclic: true,
    };
    expect(explore(problem, { start: ring[0], log: [] }, { limit: { nodes: 99 } }).size).toBe(6);
  });

  test.each([
    [
      "that is proved to change no object",
      { apply: (state, to) => void (state.at = state.cells[to]) },
    ],
    ["that is not", { apply: (state, to) => void (state.at = state.cells.at(to)) }],
    ["as next", { next: (state, to) => ({ ...state, at: state.cells[to] }) }],
    [
      "as next, with a dominance",
      { next: (state, to) => ({ ...state, at: state.cells[to] }), dominance: { time: "less" } },
    ],
  ])("equal cells are told apart by a move %s", (_, members) => {
    const problem = {
      initial: (size, cells = range(size).map(() => ({}))) => ({ cells, at: cells[0], time: 0 }),
      moves: ({ cells, at }, offer) => offer((cells.indexOf(at) + 1) % cells.length),
      isGoal: ({ cells, at }) => at === cells[3],
      minimize: { cost: () => 1 },
      cyclic: true,
      ...members,
    };
    expect(solve(problem, 5).cost).toBe(3);
  });

  test("what the caller does to one answer does not show in the next", () => {
    const problem = {
      initial: () => ({ plan: [] }),
      moves: (_, offer) => [1, 2].forEach((hours) => offer(hours)),
      apply: ({ plan }, hours) => void plan.push({ hours }),
      isGoal: ({ plan }) => plan.length === 2,
      answer: ({ plan }) => plan,
    };
    const minutes = Array.from(solutions(problem), ({ answer }) =>
      answer.map((step) => (step.hours *= 60)).join(),
    );
    expect(minutes).toEqual(["60,60", "60,120", "120,60", "120,120"]);
  });

  test("what the caller does to the input between two calls is kept", () => {
    const jobs = [{ name: "a", runs: 0 }];
    const problem = {
      initial: (all) => ({ all }),
      moves: (_, offer) => offer(0),
      apply: ({ all }, index) => void (all[index].runs += 1),
      isGoal: () => false,
    };
    const place = cursor(problem, jobs);
    place.push(0);
    jobs[0].name = "b";
    place.pop();
    expect(jobs).toEqual([{ name: "b", runs: 0 }]);
  });

  test("what an object inherits from another is part of its key", () => {
    const problem = {
      initial: () => ({ scope: {}, depth: 0 }),
      moves: ({ depth }, offer) => depth < 3 && [0, 1].forEach((bit) => offer(bit)),
      apply(state, bit) {
        state.scope = Object.assign(Object.create(state.scope), { [`bit${state.depth++}`]: bit });
      },
      isGoal: ({ scope, depth }) => depth === 3 && scope.bit0 === 1,
    };
    expect(count(problem, null, { strategy: "dp" }).count).toBe(4n);
  });
});

test("a long list on a deep path is kept once, and comes back as it was", () => {
  const problem = {
    initial: () => ({ path: [] }),
    moves: ({ path }, offer) =>
      (path.length % 1000 === 500 ? [0, 1] : [0]).forEach((bit) => offer(bit)),
    apply: ({ path }, bit) => void (path[path.length >> 1] = path.push(bit)),
    isGoal: ({ path }) => path.length === 2000,
    answer: ({ path }) => path.join(),
  };
  const found = [...solutions(problem, null, { limit: { memoryMb: 4 } })];
  const replayed = found.map(({ moves }) => {
    const state = problem.initial();
    for (const move of moves) problem.apply(state, move);
    return problem.answer(state);
  });
  expect([found.length, found.map(({ answer }) => answer)]).toEqual([4, replayed]);
});

test("a class may draw itself with .#", () => {
  class Row {
    cells = [];
    toString() {
      return this.cells.map((cell) => ".#"[cell]).join("");
    }
  }
  const problem = {
    initial: () => ({ row: new Row() }),
    moves: (_, offer) => [0, 1].forEach((cell) => offer(cell)),
    apply: ({ row }, cell) => void row.cells.push(cell),
    isGoal: ({ row }) => row.cells.length === 3,
  };
  expect(count(problem).count).toBe(8n);
});

test("drafts that lose identity are refused on frozen records too", () => {
  const problem = withDrafts({
    initial: (left) => ({ left }),
    moves: ({ left }, offer) => left.forEach((job) => offer(job)),
    apply: ({ left }, job) => void left.splice(left.indexOf(job), 1),
    isGoal: ({ left }) => left.length === 0,
  });
  const jobs = Object.freeze(range(3).map((id) => Object.freeze({ id })));
  expect(() => count(problem, jobs)).toThrow(/A draft is not ===/);
});

test("a right undo passes beside a list that initial freezes", () => {
  const problem = {
    initial: () => ({ bits: [], choices: Object.freeze([0, 1]) }),
    moves: ({ choices }, offer) => choices.forEach((bit) => offer(bit)),
    apply: ({ bits }, bit) => void bits.push(bit),
    undo: ({ bits }) => void bits.pop(),
    isGoal: ({ bits }) => bits.length === 12,
  };
  expect(count(problem).count).toBe(4096n);
});
