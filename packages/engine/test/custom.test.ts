// A strategy of one's own, and what the engine does when it misbehaves.
import {
  check,
  count,
  createSearch,
  defineProblem,
  defineStrategy,
  ProblemError,
  solve,
  solveAsync,
} from "backtrail";
import { describe, expect, test } from "vitest";
import { queens, stairs } from "./small.ts";

const ITEMS = [
  [5, 10],
  [4, 40],
  [6, 30],
  [3, 50],
  [2, 7],
  [7, 52],
];
const BEST = 102;

/** Leaving an item comes first, so the first goals are poor. */
const sack = defineProblem({
  initial: (room) => ({ next: 0, room }),
  moves({ next, room }, offer) {
    offer({ takes: false });
    if (ITEMS[next][0] <= room) offer({ takes: true });
  },
  apply(state, { takes }) {
    if (takes) state.room -= ITEMS[state.next][0];
    state.next++;
  },
  isGoal: ({ next }) => next === ITEMS.length,
  maximize: {
    cost: ({ next }, { takes }) => (takes ? ITEMS[next][1] : 0),
    remainingBound: ({ next }) => ITEMS.slice(next).reduce((sum, [, value]) => sum + value, 0),
  },
});
const ROOT_BOUND = 189;

const own = (search) => defineStrategy({ name: "own", search });

function dive(cursor, control) {
  while (!cursor.isGoal()) {
    const moves = cursor.moves();
    if (moves.length === 0) break;
    cursor.push(moves[Math.floor(control.random() * moves.length)]);
  }
  if (cursor.isGoal()) control.report();
  while (cursor.depth > 0) cursor.pop();
}

function* visit(cursor, control) {
  if (cursor.isGoal()) control.report();
  for (const move of control.beats(cursor.bound) ? cursor.moves() : []) {
    if (!cursor.push(move)) continue;
    yield* visit(cursor, control);
    cursor.pop();
  }
  yield;
}

const whole = own(function* (cursor, control) {
  yield* visit(cursor, control);
  return "exhausted";
});
const dives = own(function* (cursor, control) {
  for (;;) yield dive(cursor, control);
});

describe("what is proved", () => {
  test("the sack's best is what brute force finds", () => {
    const packings = ITEMS.reduce(
      (all, [weight, value]) =>
        all.flatMap(([sum, worth]) => [
          [sum, worth],
          [sum + weight, worth + value],
        ]),
      [[0, 0]],
    );
    expect(Math.max(...packings.filter(([sum]) => sum <= 10).map(([, worth]) => worth))).toBe(BEST);
  });

  test("an exhausted search proves an optimum, that there is none, or none better", () => {
    expect(solve(sack, 10, { strategy: whole })).toMatchObject({
      status: "optimal",
      cost: BEST,
      strategy: "own",
    });
    expect(solve(queens, 3, { strategy: whole }).status).toBe("infeasible");
    expect(solve(sack, 10, { strategy: whole, betterThan: BEST }).status).toBe("none-better");
  });

  test("a search that only ends proves nothing", () => {
    const strategy = own((cursor, control) => dive(cursor, control));
    const ended = { status: "stopped", reason: "incomplete" };
    expect(solve(sack, 10, { strategy })).toMatchObject({
      ...ended,
      cost: expect.any(Number),
      bound: ROOT_BOUND,
    });
    expect(solve(queens, 3, { strategy })).toMatchObject(ended);
  });

  test("a solution that meets the root's bound ends the run, as does any where there is no objective", () => {
    expect(solve(sack, 100, { strategy: dives })).toMatchObject({
      status: "optimal",
      cost: ROOT_BOUND,
    });
    expect(solve(queens, 6, { strategy: dives }).status).toBe("solved");
  });

  test("a reported bound is shown", () => {
    const strategy = own((_, control) => control.reportBound(110));
    expect(solve(sack, 10, { strategy }).bound).toBe(110);
  });

  test("a false claim to be exhausted fails check, and a true one passes", async () => {
    const hasty = own((cursor, control) => {
      while (!cursor.isGoal()) cursor.push(cursor.moves()[0]);
      control.report();
      return "exhausted";
    });
    const { laws } = await check(sack, { inputs: [10], strategies: [hasty] });
    expect(laws.filter(({ status }) => status === "failed")).toMatchObject([
      { law: "agreement", message: expect.stringMatching(/own finds a cost of 0, but .* 102/) },
    ]);
    expect((await check(sack, { inputs: [10], strategies: [whole] })).ok).toBe(true);
  });
});

describe("a strategy that never yields", () => {
  const loops = {
    dives: (cursor, control) => dive(cursor, control),
    moves: (cursor) => cursor.moves(),
    isGoal: (cursor) => cursor.isGoal(),
    random: (_, control) => control.random(),
    spend: (_, control) => control.spend(),
    beats: (_, control) => control.beats(0),
    reportBound: (_, control) => control.reportBound(ROOT_BOUND),
  };
  const forever = (body) =>
    own((cursor, control) => {
      for (let turn = 0; turn < 1e8; turn++) body(cursor, control);
    });

  test.for(Object.keys(loops))("meets each limit while it calls %s", (name) => {
    const strategy = forever(loops[name]);
    expect(solve(sack, 10, { strategy, limit: { ms: 5 } }).reason).toBe("time");
    expect(solve(sack, 10, { strategy, limit: { nodes: 3 } })).toMatchObject({
      reason: "nodes",
      stats: { nodes: 3 },
    });
  });

  test("keeps the best that it reported, and hears a signal", () => {
    const signal = { aborted: false };
    const onImproved = ({ cost }) => void (signal.aborted = cost === BEST);
    const result = solve(sack, 10, { strategy: forever(dive), signal, onImproved });
    expect(result).toMatchObject({ status: "stopped", reason: "aborted", cost: BEST });
  });

  test("cannot catch the halt and go on, or claim a proof", () => {
    const strategy = own((cursor, control) => {
      for (let tries = 0; tries < 3; tries++) {
        try {
          for (;;) dive(cursor, control);
        } catch {
          continue;
        }
      }
      return "exhausted";
    });
    expect(solve(sack, 10, { strategy, limit: { nodes: 20 } })).toMatchObject({
      status: "stopped",
      reason: "nodes",
      stats: { nodes: 20 },
    });
  });
});

test("one that only yields meets a limit on nodes, and its finally block runs", () => {
  let isClosed = false;
  const strategy = own(function* () {
    try {
      for (;;) yield;
    } finally {
      isClosed = true;
    }
  });
  expect([solve(sack, 10, { strategy, limit: { nodes: 50 } }).reason, isClosed]).toEqual([
    "nodes",
    true,
  ]);
});

describe("faults", () => {
  test("its own error comes through as it is", async () => {
    const error = new RangeError("mine");
    const strategy = own(function* () {
      yield;
      throw error;
    });
    expect(() => solve(stairs, 3, { strategy })).toThrow(error);
    await expect(solveAsync(stairs, 3, { strategy })).rejects.toBe(error);
  });

  test.for([
    [
      (cursor, control) => cursor.push(1) && control.report(),
      /"own" reported a state that is no goal, after the moves \[1\]/,
    ],
    [(cursor) => void cursor.push(3), /"own" pushed 3 after \[\], where the moves are \[1, 2\]/],
    [(cursor) => void [2, 2].map((move) => cursor.push(move)), /pushed 2 after \[2\]/],
    [() => "done", /returned "done"/],
    [(_, control) => control.spend(-1), /spent -1 nodes/],
    [(_, control) => control.reportBound(NaN), /reported the bound NaN/],
  ])("are named: %#", ([search, message]) => {
    expect(() => solve(stairs, 3, { strategy: own(search) })).toThrow(message);
    expect(() => solve(stairs, 3, { strategy: own(search) })).toThrow(ProblemError);
  });

  test("a bad definition, or another question, is refused", () => {
    expect(() => defineStrategy({ name: "dfs", search() {} })).toThrow(/cannot be called "dfs"/);
    expect(() => own(async () => {})).toThrow(/is async/);
    expect(() => count(stairs, 3, { strategy: whole })).toThrow(/one solution only/);
  });
});

test("a copy of a move stands for the move that was offered", () => {
  const doors = [{ name: "left" }, { name: "right" }];
  const hall = defineProblem({
    initial: () => ({ door: -2 }),
    moves: (_, offer) => doors.forEach((door) => offer(door)),
    apply: (state, door) => void (state.door = doors.indexOf(door)),
    isGoal: ({ door }) => door > -2,
    answer: ({ door }) => door,
  });
  const strategy = own((cursor, control) => {
    cursor.push({ name: "right" });
    control.report();
  });
  expect(solve(hall, undefined, { strategy }).answer).toBe(1);
});

test("a problem brings strategies, and may say that auto means one", () => {
  const bringing = defineProblem({ ...sack, strategies: [whole] });
  expect(solve(bringing, 10, { strategy: "own" })).toMatchObject({ strategy: "own", cost: BEST });
  expect(solve(bringing, 10).strategy).not.toBe("own");
  const preferring = defineProblem({ ...bringing, auto: "own" });
  expect(solve(preferring, 10)).toMatchObject({ strategy: "own", cost: BEST });
  expect(count(preferring, 10).count).toBe(count(sack, 10).count);
  expect(() => defineProblem({ ...bringing, auto: "owm" })).toThrow(/did you mean "?own/);
  expect(() => defineProblem({ ...sack, strategies: [whole, dives] })).toThrow(/two strategies/);
});

describe("taking turns", () => {
  const steady = ({ stats: { nodes }, ...rest }) => ({ ...rest, nodes });

  test("it ends the same, stepped, awaited or in one go", async () => {
    const options = { strategy: dives, seed: 3, limit: { nodes: 200 } };
    const search = createSearch(sack, 10, options);
    expect([search.step(10), search.result.reason]).toEqual([false, "paused"]);
    while (!search.step(10));
    const expected = steady(solve(sack, 10, options));
    expect([search.result, await solveAsync(sack, 10, options)].map(steady)).toEqual([
      expected,
      expected,
    ]);
  });

  test("a timer gets its turn", async () => {
    const result = await solveAsync(sack, 10, { strategy: dives, signal: AbortSignal.timeout(20) });
    expect(result.reason).toBe("aborted");
  });

  test("a seed fixes the run, and another gives another", () => {
    const movesBy = (seed) => solve(stairs, 40, { strategy: dives, seed }).moves;
    expect(movesBy(1)).toEqual(movesBy(1));
    expect(movesBy(1)).not.toEqual(movesBy(2));
  });
});
