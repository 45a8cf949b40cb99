import { describe, expect, test } from "vitest";
import { withDrafts } from "../immer.ts";
import { check, formatCheck } from "../index.ts";
import { checkModel } from "./model.ts";
import { Session } from "./session.ts";

/** Checks a problem that brute force alone must count rightly, and the strategies after it. */
async function expectSound(problem, makeInput, count) {
  const input = makeInput();
  const session = new Session({ problem }, {});
  expect(checkModel({ problem }, input, session, session.share(1)).count).toBe(BigInt(count));
  const report = await check(problem, { inputs: [input] });
  expect(report.ok, formatCheck(report)).toBe(true);
  expect(input).toEqual(makeInput());
  return report;
}

async function expectFault(problem, makeInput, law, message) {
  const input = makeInput();
  const report = await check(problem, { inputs: [input] });
  const found = report.laws.find((each) => each.law === law);
  expect(found, formatCheck(report)).toMatchObject({
    status: "failed",
    message: expect.stringContaining(message),
  });
  expect(input).toEqual(makeInput());
  return found;
}

const hotel = () => ({ guests: 3, rooms: [{ beds: 1 }, { beds: 2 }, { beds: 2 }], log: [] });
/** Only its moves lead to the rooms. */
const lodging = {
  initial: () => ({ lodged: 0 }),
  moves: (_, offer, { rooms }) => rooms.forEach((room) => room.beds > 0 && offer(room)),
  apply(state, room) {
    room.beds--;
    state.lodged++;
  },
  isGoal: (state, { guests }) => state.lodged === guests,
};

function undo(state, room) {
  room.beds++;
  state.lodged--;
}

class Tally {
  #count = 0;
  add(amount) {
    return (this.#count += amount);
  }
}

describe("a problem that changes its input in place", () => {
  test("may do so through its moves, with or without undo", async () => {
    await expectSound(lodging, hotel, 18);
    await expectSound({ ...lodging, undo }, hotel, 18);
  });

  test("may do so through its state, and read and compare it through data", async () => {
    const lighting = {
      initial: (lamps) => ({ dark: [...lamps], first: null }),
      moves: ({ dark }, offer) => dark.forEach((_, at) => offer(at)),
      apply(state, at) {
        const [lamp] = state.dark.splice(at, 1);
        lamp.isLit = true;
        state.first ??= lamp;
      },
      isGoal: ({ first }, lamps) => lamps.every(({ isLit }) => isLit) && first !== lamps[1],
    };
    await expectSound(lighting, () => [1, 2, 3, 4].map(() => ({ isLit: false })), 18);
  });

  test("may change a module's objects that its moves lead to", async () => {
    const outer = hotel();
    const moves = (state, offer) => lodging.moves(state, offer, outer);
    await expectSound({ ...lodging, moves }, hotel, 18);
    expect(outer).toEqual(hotel());
  });

  test("may keep a note for undo on a new move", async () => {
    const noting = {
      ...lodging,
      moves: (state, offer, data) => lodging.moves(state, (room) => offer({ room }), data),
      apply(state, move) {
        move.beds = move.room.beds;
        lodging.apply(state, move.room);
      },
      undo(state, { room, beds }) {
        room.beds = beds;
        state.lodged--;
      },
    };
    await expectSound(noting, hotel, 18);
  });

  test("has answers that see the changes, and a verify that does not", async () => {
    const answer = (_, __, { rooms }) => rooms;
    const beds = (rooms) => rooms.reduce((sum, room) => sum + room.beds, 0);
    const report = await check({
      name: "lodging",
      summary: "",
      input: { "~standard": { validate: (value) => ({ value }) } },
      problem: { ...lodging, answer },
      verify: ({ rooms }, left) => expect([beds(rooms), beds(left)]).toEqual([5, 2]) && undefined,
      examples: [{ input: hotel(), count: 18 }],
    });
    expect(report.ok, formatCheck(report)).toBe(true);
  });

  test("may replace a typed array that it did not make", async () => {
    const swapping = {
      initial: ([row]) => ({ row, swaps: 0 }),
      moves: (_, offer) => [0, 1].forEach((at) => offer(at)),
      apply(state, at, rows) {
        state.row = rows[at];
        state.swaps++;
      },
      isGoal: ({ swaps }) => swaps === 2,
    };
    await expectSound(swapping, () => [Uint8Array.of(1), Uint8Array.of(2)], 4);
  });

  const logging = (log) => ({
    apply(state, room, data) {
      lodging.apply(state, room);
      (log ?? data.log)[0] = true;
    },
  });
  const outerLog = [];
  const spend = (room) => room.beds--;
  // prettier-ignore
  test.each([
    ["data", "changed data.log to [true]", logging()],
    ["deterministic", "when isGoal is called again", { ...logging(outerLog), isGoal: ({ lodged }) => lodged === 3 || outerLog[0] }],
    ["data", "moves changed data.rooms[0].beds from 1 to 0", { moves: (_, offer, { rooms }) => offer(spend(rooms[0])) }],
    ["data", "isGoal changed data.rooms[0].beds from 0 to 1", { isGoal({ lodged }, { rooms }) { rooms[0].beds = 1; return lodged === 3; } }],
    ["read-only", "cost changed move.beds from 1 to 0", { minimize: { cost: (_, room) => spend(room) } }],
    ["callbacks", "threw: full", { apply(state, room) { lodging.apply(state, room); if (state.lodged === 2) throw new Error("full"); } }],
    ["key", "differ only in data.rooms[", { key: ["lodged"] }],
    ["key", "differ only in data.rooms[", { key: ({ lodged }) => lodged }],
    ["undo", "move.beds is 0, not 1", { undo(state) { state.lodged--; } }],
    ["bound", "remainingBound is 9", { minimize: { cost: () => 1, remainingBound: (_, { rooms }) => (rooms[0].beds ? 0 : 9) } }],
    ["fields", "move.tally is an instance of Tally", { moves: (_, offer) => offer({ tally: new Tally() }) }],
  ])("breaks %s: %s", async (law, message, changes) => {
    await expectFault({ ...lodging, ...changes }, hotel, law, message);
  });
});

test("equal objects that are not the same are told apart", async () => {
  const sides = [{}, {}];
  const tossing = {
    initial: () => ({ tosses: [] }),
    moves: ({ tosses }, offer) => tosses.length < 3 && [0, 1].forEach((side) => offer(side)),
    apply: ({ tosses }, side, coin) => void tosses.push(coin[side]),
    isGoal: ({ tosses }, coin) => tosses.length === 3 && tosses.includes(coin[0]),
  };
  await expectSound(tossing, () => structuredClone(sides), 7);
  await expectFault({ ...tossing, key: ({ tosses }) => tosses }, () => sides, "key", "identity");
});

test("an instance that hides its contents needs freezing, or leaves the laws untested under undo", async () => {
  const holding = (tally) => ({ ...lodging, initial: () => ({ lodged: 0, tally }) });
  await expectFault(holding(new Tally()), hotel, "fields", "state.tally is an instance of Tally");
  await expectSound(holding(Object.freeze(new Tally())), hotel, 18);
  const report = await check({ ...holding(new Tally()), undo }, { inputs: [hotel()] });
  expect(report.ok, formatCheck(report)).toBe(true);
  expect(report.laws[0]).toMatchObject({
    status: "untested",
    message: expect.stringContaining("state.tally"),
  });
});

describe("a problem with next", () => {
  const stairs = (wrap, unwrap) => ({
    initial: ({ height }) => wrap(height),
    moves: (state, offer) => unwrap(state) > 0 && [1, 2].forEach((by) => offer({ by })),
    next: (state, { by }) => unwrap(state) >= by && wrap(unwrap(state) - by),
    isGoal: (state) => unwrap(state) === 0,
  });
  const numbers = stairs(Number, Number);
  const records = stairs(
    (left) => ({ left, half: left >> 1 }),
    ({ left }) => left,
  );
  const flight = () => ({ height: 6 });

  test("may have states of any value", async () => {
    const listOf = (length) => (length === 0 ? null : { rest: listOf(length - 1) });
    const lengthOf = (list) => (list === null ? 0 : 1 + lengthOf(list.rest));
    const arrays = stairs((left) => Object.freeze([left]), Number);
    for (const problem of [numbers, stairs(String, Number), stairs(listOf, lengthOf), arrays])
      await expectSound(problem, flight, 13);
    await expectSound({ ...records, key: ["left"] }, flight, 13);
    await expectSound({ ...numbers, initial: () => false }, flight, 0);
  });

  // prettier-ignore
  test.each([
    ["read-only", "next of { by: 1 } changed state.left from 6 to 5", { next: (state, { by }) => ((state.left -= by), { ...state }) }],
    ["read-only", "changed move.by from 1 to 0", { next: (state, move) => records.next(state, { by: move.by-- }) }],
    ["data", "changed data.height from 6 to 5", { next: (state, move, data) => data.height-- && records.next(state, move) }],
    ["callbacks", "next of { by: 1 } returned undefined", { next() {} }],
    ["fields", "initial returned undefined", { initial() {} }],
    ["fields", 'names "lfet"', { key: ["lfet"] }],
    ["key", "differ only in left", { key: ["half"] }],
    ["dominance", "A dominates B", { key: [], dominance: { left: "more", half: "more" } }],
    ["cycles", "lead back to this state", { next: (state) => state }],
  ])("breaks %s: %s", async (law, message, changes) => {
    await expectFault({ ...records, ...changes }, flight, law, message);
  });

  test("is shown with its own states", async () => {
    const minimize = { cost: () => 1, remainingBound: (left) => (left === 4 ? 9 : 0) };
    const { traces } = await expectFault({ ...numbers, minimize }, flight, "bound", "is 9 here");
    expect(traces).toEqual([{ moves: ["{ by: 2 }"], state: "4" }]);
  });

  test("may come from withDrafts, whose apply changes only its state", async () => {
    const byNumber = {
      ...lodging,
      initial: ({ rooms }) => ({ rooms, lodged: 0 }),
      moves: ({ rooms }, offer) => rooms.forEach(({ beds }, at) => beds > 0 && offer(at)),
      apply: (state, at) => lodging.apply(state, state.rooms[at]),
    };
    await expectSound(withDrafts(byNumber), hotel, 18);
    await expectFault(withDrafts(lodging), hotel, "read-only", "changed move.beds from 1 to 0");
  });
});
