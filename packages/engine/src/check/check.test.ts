import { describe, expect, test } from "vitest";
import * as z from "zod/mini";
import { check, formatCheck, InputError, UsageError } from "../index.ts";

const total = (list) => list.reduce((sum, each) => sum + each, 0);

/** A sound knapsack that declares everything there is to declare. A move takes an item or not. */
const sound = {
  initial: ({ room }) => ({ next: 0, room, taken: [] }),
  moves(state, offer, { weights }) {
    if (weights[state.next] <= state.room) offer(1);
    offer(0);
  },
  apply(state, take, { weights }) {
    state.room -= take * weights[state.next++];
    state.taken.push(take);
  },
  undo(state, take, { weights }) {
    state.room += take * weights[--state.next];
    state.taken.pop();
  },
  isGoal: (state, { weights }) => state.next === weights.length,
  answer: (state) => state.taken,
  maximize: {
    cost: (state, take, { profits }) => take * profits[state.next],
    remainingBound: (state, { profits }) => total(profits.slice(state.next)),
  },
  key: ["next"],
  dominance: { room: "more" },
};
const SMALL = { weights: [3, 3, 4, 2], profits: [5, 4, 9, 2], room: 7 };

function knapsack(problem = {}, rest = {}) {
  return {
    name: "knapsack",
    summary: "",
    input: z.object({
      weights: z.array(z.number()),
      profits: z.array(z.number()),
      room: z.number(),
    }),
    problem: { ...sound, ...problem },
    verify({ weights, profits, room }, taken) {
      if (total(weights.filter((_, at) => taken[at])) > room) throw new Error("too heavy");
      return total(profits.filter((_, at) => taken[at]));
    },
    examples: [{ input: structuredClone(SMALL), status: "optimal", cost: 14, count: 11 }],
    ...rest,
  };
}

const objective = (members) => ({ maximize: { ...sound.maximize, ...members } });
const method = (questions, run) => ({ methods: { mine: { questions, run } } });
const thenApply = (more) => ({
  apply(state, take, data) {
    sound.apply(state, take, data);
    return more(state, take, data);
  },
});
const byStatus = (report, status) => report.laws.filter((law) => law.status === status);
const named = (report, status) => byStatus(report, status).map(({ law }) => law);

async function failure(...call) {
  const report = await check(...call);
  expect([report.ok, named(report, "failed").length], formatCheck(report)).toEqual([false, 1]);
  return byStatus(report, "failed")[0];
}

test("a sound plugin passes every law", async () => {
  const report = await check(knapsack());
  expect(report.laws.filter(({ status }) => status !== "passed")).toEqual([]);
  expect([report.ok, report.laws.length]).toEqual([true, 16]);
});

test("so does one with a true allows and a wild guide", async () => {
  const allows = (state, take, data) => take * data.weights[state.next] <= state.room;
  const report = await check(
    knapsack({ allows, ...objective({ guide: ({ room }) => -99 * room }) }),
  );
  expect(named(report, "passed")).toHaveLength(17);
});

describe("a broken plugin is caught by the law that it breaks", () => {
  const scratch = { take: 0 };
  const reusing = {
    undo: undefined,
    apply: (state, move, data) => sound.apply(state, move.take, data),
    ...objective({ cost: (state, move, data) => sound.maximize.cost(state, move.take, data) }),
  };
  let calls = 0;
  // prettier-ignore
  test.each([
    ["callbacks", "apply of 0 threw: TypeError", thenApply((state) => state.next === 3 && state.no.such ? false : undefined)],
    ["callbacks", "cost returned NaN", objective({ cost: (state, take, data) => take * data.profits[state.next + 1] })],
    ["callbacks", "returned a new state", { apply: (state) => ({ ...state, next: state.next + 1 }) }],
    ["callbacks", "moves returned a list", { moves: () => [0, 1] }],
    ["deterministic", "when moves is called again", { moves: (_, offer) => offer(calls++ % 7 === 6 ? 1 : 0) }],
    ["deterministic", "when prepare is called again", { prepare: (input) => ({ ...input, salt: calls++ }) }],
    ["deterministic", "when apply of 1 is called again", { undo: undefined, ...thenApply((state) => { state.room += calls++; }) }],
    ["read-only", "moves changed state.taken[0] from 1 to 0", { moves: (state, offer, data) => state.taken.sort((a, b) => a - b) && sound.moves(state, offer, data) }],
    ["read-only", "isGoal changed state.next from 0 to 4", { isGoal: (state) => (state.next = 4) }],
    ["data", "apply of 1 changed data.profits[0] from 5 to 0", thenApply((_, __, data) => { data.profits[0] = 0; })],
    ["data", "prepare changed input.weights[0] from 3 to 2", { prepare: (input) => input.weights.sort((a, b) => a - b) && input }],
    ["fields", 'a new field "last"', thenApply((state, take) => { state.last = take; })],
    ["fields", '"seen" has been replaced', { initial: (data) => ({ ...sound.initial(data), seen: new Uint8Array(2) }), ...thenApply((state) => { state.seen = state.seen.slice(); }) }],
    ["fields", "state.taken[1] is an instance of WeakSet", { undo: undefined, ...thenApply((state) => { state.taken.push(new WeakSet()); }) }],
    ["fields", 'names "nxet"', { key: ["nxet"] }],
    ["moves", "move number 1 was changed", { ...reusing, moves: (_, offer) => [1, 0].forEach((take) => offer(Object.assign(scratch, { take }))) }],
    ["moves", "move number 1 was changed", { ...reusing, moves: (state, offer) => offer(Object.assign(scratch, { take: state.next % 2 })) }],
    ["undo", "after apply and undo of 1 state.room is 4, not 7", { undo: (state) => { state.next--; state.taken.pop(); } }],
    ["undo", "returned false, so undo is not called", { moves: (_, offer) => [1, 0].forEach(offer), ...thenApply((state) => state.room < 0 ? false : undefined) }],
    ["bound", "remainingBound is 5 here, but after the moves 1, 0, 1, 0 there is a goal for 14", objective({ remainingBound: (state, data) => data.profits[state.next] })],
    ["bound", "remainingBound is -Infinity", objective({ remainingBound: (state) => (state.room === 0 ? -Infinity : 99) })],
    ["bound", "scoreBound is 0", { key: undefined, dominance: undefined, maximize: { score: (state, data) => total(data.profits.filter((_, at) => state.taken[at])), scoreBound: () => 0 } }],
    ["key", "differ only in room, taken", { dominance: undefined }],
    ["key", "differ only in next", { key: [], dominance: undefined }],
    ["dominance", "A dominates B", { dominance: { room: "less" } }],
    ["allows", "allows says yes to 1, which is not offered here", { allows: () => true }],
    ["allows", "allows says no to 1, which is offered here", { allows: (state, take, data) => take * data.weights[state.next] < state.room || take === 0 }],
    ["callbacks", "guide returned undefined", objective({ guide() {} })],
    ["verify", "verify threw: too heavy", { moves: (_, offer) => [1, 0].forEach(offer) }],
    ["verify", "gives a cost of 14, and the problem 15", objective({ finalCost: () => 1, remainingBound: undefined })],
    ["verify", "solve by mine failed", {}, method(["solve"], () => ({ status: "optimal", answer: [1, 1, 1, 1], cost: 20 }))],
    ["agreement", "solve by mine finds a cost of 9, but brute force finds a cost of 14", {}, method(["solve"], () => ({ status: "optimal", answer: [1, 1, 0, 0], cost: 9 }))],
    ["agreement", "count by mine finds 16 solutions", {}, method(["count"], () => ({ status: "complete", count: 16n }))],
    ["agreement", "stopped with a bound of 13", {}, method(["solve"], () => ({ status: "stopped", reason: "time", bound: 13 }))],
    ["agreement", "finds no solution", {}, method(["solve"], () => ({ status: "infeasible" }))],
    ["bound", "is 0 here", {}, { methods: { second: { questions: ["solve"], problem: { ...sound, ...objective({ remainingBound: () => 0 }) } } } }],
    ["examples", "states a cost of 13, but it is 14", {}, { examples: [{ input: SMALL, cost: 13 }] }],
    ["examples", "cannot be read", {}, { examples: [{ text: "3 4" }] }],
    ["examples", "svg threw", {}, { svg: (answers) => answers[1].join() }],
  ])("%s: %s", async (law, message, ...changes) => {
    const found = await failure(knapsack(...changes));
    expect(found).toMatchObject({ law, message: expect.stringContaining(message) });
    expect(found.advice.length).toBeGreaterThan(20);
  });
});

test("a callback that throws is shown with its file and line", async () => {
  const { message } = await failure(knapsack({ isGoal: (state) => [0].some(() => state.no.such) }));
  expect(message).toMatch(/^isGoal threw: TypeError.* \(at check\.test\.ts:\d+\)$/);
});

describe("a bare problem", () => {
  const ring = {
    initial: () => ({ at: 0, steps: 0 }),
    moves: (_, offer) => [2, 3].forEach((step) => offer(step)),
    apply(state, step, size) {
      state.at = (state.at + step) % size;
    },
    isGoal: (state) => state.at === 1,
  };

  test("may not hide a cycle, of states or of keys", async () => {
    expect(await failure(ring, { inputs: [6] })).toMatchObject({
      law: "cycles",
      message: "the moves 3, 3 lead back to this state",
    });
    const apply = (state, step, size) => {
      ring.apply(state, step, size);
      state.steps++;
    };
    const counting = { ...ring, apply, key: ["at"] };
    const { law, message } = await failure(counting, { inputs: [6], limit: { nodes: 200 } });
    expect([law, message]).toEqual(["cycles", "the moves 3, 3 lead back to a state with this key"]);
    expect((await check({ ...ring, cyclic: true }, { inputs: [6] })).ok).toBe(true);
  });

  test("may not merge two states of a cycle that are equally cheap but not equally near", async () => {
    const isGoal = (state) => state.at === 5;
    const merging = {
      ...ring,
      isGoal,
      moves: (_, offer) => [0, 1].forEach((step) => offer(step)),
      cyclic: true,
    };
    const apply = (state, step) => {
      state.at += step;
      state.steps = Number(state.at === 5);
    };
    expect(await failure({ ...merging, apply, key: ["steps"] }, { inputs: [6] })).toMatchObject({
      law: "key",
    });
  });

  test("may not let a state dominate its own way to the goal", async () => {
    const waiting = {
      initial: () => ({ time: 0 }),
      moves: (_, offer) => offer(1),
      apply: (state) => {
        state.time++;
      },
      isGoal: (state) => state.time === 3,
      dominance: { time: "less" },
    };
    expect(await failure(waiting, { inputs: [0] })).toMatchObject({ law: "dominance" });
  });

  const ITEMS = [{ size: 1 }, { size: 2 }, { size: 3 }];
  const emptying = {
    initial: (items) => ({ left: items }),
    moves: (state, offer) => state.left.forEach((item) => offer(item)),
    apply: (state, item) => void state.left.splice(state.left.indexOf(item), 1),
    isGoal: (state) => state.left.length === 0,
  };

  test("may compare the state's objects with frozen ones of data inside apply", async () => {
    const byIndex = {
      ...emptying,
      initial: (items) => ({ left: [...items] }),
      moves: (state, offer, items) => state.left.forEach((item) => offer(items.indexOf(item))),
      apply: (state, index, items) => void state.left.splice(state.left.indexOf(items[index]), 1),
    };
    expect((await check(byIndex, { inputs: [ITEMS] })).ok).toBe(true);
    const frozen = ITEMS.map((item) => Object.freeze({ ...item }));
    expect((await check(byIndex, { inputs: [frozen] })).ok).toBe(true);
  });

  test("may share objects with data, offer them, change them through the state and use constants", async () => {
    const [ON, OFF] = [{}, {}];
    const marking = {
      initial: (items) => ({ items, next: 0 }),
      lazyMoves: () => [ON, OFF].map((mark, id) => ({ mark, id })),
      apply(state, { mark }) {
        state.items[state.next++].size *= mark === ON ? 5 : 7;
      },
      isGoal: (state) => state.next === 3,
    };
    for (const problem of [emptying, marking]) {
      const report = await check(problem, { inputs: [ITEMS] });
      expect(report.ok, formatCheck(report)).toBe(true);
    }
    expect(await failure(emptying, { inputs: [Object.freeze([1, 2])] })).toMatchObject({
      law: "callbacks",
    });
    expect(ITEMS).toEqual([{ size: 1 }, { size: 2 }, { size: 3 }]);
  });

  const fifteens = (ordered) => ({
    initial: () => ({ used: 0, sum: 0 }),
    moves(state, offer, cards) {
      cards.forEach((value, at) => {
        const isFree = ordered ? state.used >> at === 0 : !((state.used >> at) & 1);
        if (isFree && state.sum + value <= 15) offer(at);
      });
    },
    apply(state, at, cards) {
      state.used |= 1 << at;
      state.sum += cards[at];
    },
    isGoal: (state) => state.sum === 15,
  });

  test("is warned when it picks cards in any order, whatever its answer", async () => {
    const inputs = [[5, 1, 9, 6, 5]];
    for (const answer of [undefined, (state) => state.used, (_, moves) => ({ picked: moves })]) {
      const report = await check({ ...fifteens(false), answer }, { inputs });
      expect([report.ok, named(report, "warning")]).toEqual([true, ["duplicates"]]);
      expect(named(await check({ ...fifteens(true), answer }, { inputs }), "warning")).toEqual([]);
    }
  });

  test("is not warned where its plugin only ever gives one solution", async () => {
    const plugin = {
      ...knapsack(),
      input: z.array(z.int()),
      problem: fifteens(false),
      verify() {},
    };
    const listed = await check(plugin, { inputs: [[5, 1, 9]] });
    expect(named(listed, "warning")).toEqual(["duplicates"]);
    const refuse = (_, { question }) => (question === "solve" ? undefined : "no");
    const solved = await check({ ...plugin, refuse }, { inputs: [[5, 1, 9]] });
    expect(named(solved, "inapplicable")).toContain("duplicates");
  });

  test("keeps the law of keys where its other fields follow from the key", async () => {
    const report = await check({ ...fifteens(false), key: ["used"] }, { inputs: [[5, 1, 9]] });
    expect(named(report, "passed")).toContain("key");
    const neverMeeting = await check({ ...fifteens(true), key: ["used"] }, { inputs: [[5, 1, 9]] });
    expect(named(neverMeeting, "untested")).toEqual(["key"]);
  });

  test("needs inputs, and known options", async () => {
    await expect(check(ring)).rejects.toThrow(UsageError);
    await expect(check(ring, { input: [6] })).rejects.toThrow('did you mean "inputs"');
    await expect(check(ring, { inputs: [6], limit: { ms: -1 } })).rejects.toThrow("limit.ms");
    await expect(check(knapsack(), { inputs: [{}] })).rejects.toThrow(InputError);
  });
});

describe("an input too large to explore", () => {
  const weights = Array.from({ length: 30 }, (_, at) => 3 + ((at * 7) % 11));
  const inputs = [{ weights, profits: weights.map((weight, at) => weight + (at % 5)), room: 90 }];
  const limit = { nodes: 600 };

  test("shows faults that lie deep, by random walks", async () => {
    const late = (state, data) =>
      sound.maximize.remainingBound(state, data) - (state.next === 28 ? 1 : 0);
    const found = await failure(knapsack(objective({ remainingBound: late })), { inputs, limit });
    expect([found.law, found.traces[0].moves.length]).toEqual(["bound", 28]);
    expect(await failure(knapsack({ dominance: undefined }), { inputs, limit })).toMatchObject({
      law: "key",
    });
  });

  test("is said to be sampled, and gives the same report for the same seed", async () => {
    const report = await check(knapsack(), { inputs, limit, seed: 4 });
    expect(report.ok).toBe(true);
    expect(report.laws[0].message).toMatch(/^a sample of [\d,]+ states$/);
    expect(await check(knapsack(), { inputs, limit, seed: 4 })).toEqual(report);
  });
});

test("what the budget does not reach is untested, not passed", async () => {
  for (const options of [{ limit: { ms: 0 } }, { signal: AbortSignal.abort() }]) {
    const report = await check(knapsack(), options);
    expect(named(report, "untested")).toHaveLength(16);
  }
  expect(named(await check(knapsack({}, { examples: [] })), "passed")).toEqual([]);
  const unused = { methods: { never: { questions: ["solve"], supports: () => false, run() {} } } };
  expect(named(await check(knapsack({}, unused)), "untested")).toEqual(["agreement"]);
});

test("a failure is printed with its moves, its states and the usual mend", async () => {
  const text = formatCheck(await check(knapsack({ dominance: undefined })));
  expect(text).toContain(`FAILED key: states with equal keys have the same future
  A and B have equal keys, and differ only in room, taken; but after the moves 1, 1, 0, A reaches no goal and B a goal for 13
  input: the example { weights: [3, 3, 4, 2], profits: [5, 4, 9, 2], room: 7 }
  moves A: 1
  state A: { next: 1, room: 4, taken: [1] }
  moves B: 0
  state B: { next: 1, room: 7, taken: [0] }
  to mend: Add to key`);
  expect(text).toMatch(/^untested {2}agreement .*\(mend "key" first\)$/m);
  expect(text).toMatch(/\n1 failed, 2 untested, 12 passed$/);
});
