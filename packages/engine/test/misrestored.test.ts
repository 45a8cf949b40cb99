// Models whose changes are easy to miss: they come late, or by way of a move, the input or a closure.
import { isDeepStrictEqual } from "node:util";
import { describe, expect, test } from "vitest";
import { best, count, cursor, explore, ProblemError, solutions, solve } from "backtrail";
import { STRATEGIES } from "#engine";
import { inBothLoops } from "./modes.ts";
import { snapshot } from "./random/sight.ts";

const times = (length, make = Number) => Array.from({ length }, (_, at) => make(at));
const offerAll = (moves, offer) => moves.forEach((move) => offer(move));

const lodging = (toMove, lodge) => ({
  initial: () => ({ guest: 0 }),
  moves({ guest }, offer, rooms) {
    for (const room of rooms) if (room.guests.length < room.beds) offer(toMove(room, guest));
  },
  apply: (state, move) => void lodge(move, state.guest++),
  isGoal: ({ guest }) => guest === 5,
});
const rooms = () => [2, 2, 1].map((beds) => ({ beds, guests: [] }));

const booking = (extra) => ({
  initial: () => ({ booked: 0, ...extra() }),
  moves(_, offer, { flights }) {
    for (const flight of flights) if (flight.seats === undefined || flight.seats > 0) offer(flight);
  },
  apply(state, flight) {
    if ("seats" in flight) flight.seats--;
    state.booked++;
  },
  isGoal: ({ booked }, { party }) => booked === party,
});
const flights = () => ({
  party: 4,
  flights: [1, 1, 2].map((seats, at) => ({ fare: 10 * (at + 1), seats })),
});

const songs = (length) => () => times(length, (id) => ({ id, isPlayed: false }));
/** The orders of the first `length` songs that `accepts` lets through. */
const playlists = (length, accepts) => ({
  initial: (library) => ({ library, queue: [] }),
  moves({ library }, offer) {
    for (const song of library.slice(0, length)) if (!song.isPlayed) offer(song);
  },
  apply({ queue }, song) {
    song.isPlayed = true;
    queue.push(song);
  },
  isGoal: ({ queue }, library) => queue.length === length && accepts(queue, library),
});

function makeHall(side) {
  const floor = times(side, () => times(side, () => false));
  return { floor, mark: (row, column) => void (floor[row][column] = true) };
}

/** 200 first choices, then three of two. Only the last step under the last choice does `late`. */
const lastOf200 = ({ fields, push, late, sees }) => ({
  initial: (input) => ({ steps: [], first: -1, ...fields?.(input) }),
  moves: ({ steps }, offer) => offerAll(times([200, 2, 2, 2, 0][steps.length]), offer),
  apply(state, choice) {
    if (state.first < 0) state.first = choice;
    if (state.first === 199 && state.steps.length === 3) late(state);
    state.steps.push(push(choice));
  },
  isGoal: (state) => state.steps.length === 4 && sees(state),
});

const tosses = (fields, record, isWanted) => ({
  initial: () => ({ tosses: 0, ...fields() }),
  moves: (state, offer) => state.tosses < 4 && offerAll(["heads", "tails"], offer),
  apply(state, side) {
    state.tosses++;
    record(state, side);
  },
  isGoal: (state) => state.tosses === 4 && isWanted(state),
});

/** `earlier` is an input on which the problem is run first. */
const MODELS = {
  "a move is an input record with a list": {
    total: 30,
    input: rooms,
    model: lodging(
      (room) => room,
      (room, guest) => room.guests.push({ guest }),
    ),
  },
  "a move wraps an input record": {
    total: 30,
    input: rooms,
    model: lodging(
      (room, guest) => ({ room, guest }),
      ({ room, guest }) => room.guests.push(guest),
    ),
  },
  "a move is a bridge, whose far island is marked": {
    total: 6,
    input() {
      const islands = times(4, (id) => ({ id, isVisited: id === 0 }));
      return islands.flatMap((near) => islands.map((far) => ({ near, far })));
    },
    model: {
      initial: () => ({ island: 0, crossed: 0 }),
      moves({ island }, offer, bridges) {
        const open = bridges.filter(({ near, far }) => near.id === island && !far.isVisited);
        offerAll(open, offer);
      },
      apply(state, { far }) {
        far.isVisited = true;
        state.island = far.id;
        state.crossed++;
      },
      isGoal: ({ crossed }) => crossed === 3,
    },
  },
  "a flat state, with seats counted down on the move": {
    total: 12,
    input: flights,
    model: booking(() => ({})),
  },
  "seats that an earlier run never had to count": {
    total: 12,
    earlier: () => ({ party: 8, flights: times(3, (fare) => ({ fare })) }),
    input: flights,
    model: booking(() => ({ remarks: [] })),
  },
  "channels written through the state and read through the input": {
    total: 18,
    input: () => times(4, () => ({ channel: null })),
    model: {
      initial: (masts) => ({ masts, tuned: 0 }),
      moves({ tuned }, offer, masts) {
        const taken = [masts.at(tuned - 1).channel, masts[(tuned + 1) % 4].channel];
        for (const channel of [1, 6, 11]) if (!taken.includes(channel)) offer(channel);
      },
      apply(state, channel) {
        state.masts[state.tuned++].channel = channel;
      },
      isGoal: ({ tuned }) => tuned === 4,
    },
  },
  "a goal that reads only the input": {
    total: 6,
    input: songs(3),
    model: {
      initial: (library) => ({ waiting: new Set(library) }),
      moves: ({ waiting }, offer) => offerAll(times(waiting.size), offer),
      apply({ waiting }, rank) {
        const song = [...waiting][rank];
        waiting.delete(song);
        song.isPlayed = true;
      },
      isGoal: (_, library) => library.every(({ isPlayed }) => isPlayed),
    },
  },
  "identity that matters only in the last branch": {
    total: 24,
    input: songs(5),
    model: playlists(5, (queue, library) => queue[0] === library[4]),
  },
  "the same, with undo": {
    total: 96,
    input: songs(5),
    model: {
      ...playlists(5, (queue, library) => queue[0] !== library[4]),
      undo: ({ queue }) => void (queue.pop().isPlayed = false),
    },
  },
  "identity in a library of 800": {
    total: 6,
    input() {
      const library = songs(800)();
      return { library, opener: library[3] };
    },
    model: {
      ...playlists(4, (queue, { opener }) => queue[0] === opener),
      initial: ({ library }) => ({ library, queue: [] }),
    },
  },
  "identity in a field of 3,000 plots": {
    total: 10,
    input() {
      const plots = times(50, (y) => times(60, (x) => ({ x, y, isMown: false })));
      return { plots, gate: plots[2][3] };
    },
    model: {
      initial: ({ plots }) => ({ plots, mower: plots[0][0] }),
      moves({ plots, mower: { x, y } }, offer, { gate }) {
        if (x < gate.x) offer(plots[y][x + 1]);
        if (y < gate.y) offer(plots[y + 1][x]);
      },
      apply(state, plot) {
        plot.isMown = true;
        state.mower = plot;
      },
      isGoal: ({ mower }, { gate }) => mower === gate,
    },
  },
  "rooks, of which no two touch, on a large floor that a closure marks": {
    total: 90,
    model: {
      initial: () => ({ hall: makeHall(20), rooks: 0 }),
      moves({ hall: { floor }, rooks }, offer) {
        const above = floor.at(rooks - 1);
        for (const column of times(6)) {
          const isHit = floor.slice(0, rooks).some((row) => row[column]);
          if (!isHit && !above[column - 1] && !above[column + 1]) offer(column);
        }
      },
      apply: (state, column) => state.hall.mark(state.rooks++, column),
      isGoal: ({ rooks }) => rooks === 6,
    },
  },
  "an item of a growing list is negated late": {
    total: 8,
    model: lastOf200({
      push: (choice) => choice + 1,
      late: ({ steps }) => (steps[1] = -steps[1]),
      sees: ({ steps }) => steps[1] < 0,
    }),
  },
  "a record of a growing list is toggled late": {
    total: 8,
    model: lastOf200({
      push: (choice) => ({ choice, isStarred: false }),
      late: ({ steps }) => (steps[2].isStarred = !steps[2].isStarred),
      sees: ({ steps }) => steps[2].isStarred,
    }),
  },
  "an input record is toggled late": {
    total: 8,
    input: () => ({ valve: { isOpen: false } }),
    model: lastOf200({
      fields: (plant) => ({ plant }),
      push: Number,
      late: ({ plant: { valve } }) => (valve.isOpen = !valve.isOpen),
      sees: ({ plant }) => plant.valve.isOpen,
    }),
  },
  "a fresh move is stored, and changed by later ones": {
    total: 7,
    model: {
      initial: () => ({ vans: [], parcels: 0 }),
      moves({ vans }, offer) {
        for (const van of vans) if (van.load < 3) offer(van);
        if (vans.length < 2) offer({ load: 0 });
      },
      apply(state, van) {
        if (van.load++ === 0) state.vans.push(van);
        state.parcels++;
      },
      isGoal: ({ parcels }) => parcels === 4,
    },
  },
  "isDeepStrictEqual on a flat state": {
    total: 4,
    model: tosses(
      () => ({ heads: 0, tails: 0 }),
      (state, side) => state[side]++,
      (state) => isDeepStrictEqual(state, { tosses: 4, heads: 3, tails: 1 }),
    ),
  },
  "isDeepStrictEqual on a state with a Set, a Map and a list": {
    total: 6,
    model: tosses(
      () => ({ sides: new Set(), tally: new Map(), heads: [] }),
      ({ sides, tally, heads }, side) => {
        sides.add(side);
        tally.set(side, (tally.get(side) ?? 0) + 1);
        if (side === "heads") heads.push(side);
      },
      (state) =>
        isDeepStrictEqual(state, {
          tosses: 4,
          sides: new Set(["heads", "tails"]),
          tally: new Map(Object.entries({ heads: 2, tails: 2 })),
          heads: ["heads", "heads"],
        }),
    ),
  },
};

/** Plain JavaScript that restores nothing: each path is made again, from a fresh input. */
function replayed({ model, input }, indexes = []) {
  const data = input?.();
  const state = model.initial(data);
  const offered = (moves = []) => (model.moves(state, (move) => moves.push(move), data), moves);
  for (const index of indexes) model.apply(state, offered()[index], data);
  if (model.isGoal(state, data)) return 1;
  return offered().reduce((sum, _, at) => sum + replayed({ model, input }, [...indexes, at]), 0);
}

function countBelow(place) {
  if (place.isGoal()) return 1;
  return place.moves().reduce((sum, move) => {
    place.push(move);
    const below = countBelow(place);
    place.pop();
    return sum + below;
  }, 0);
}

test.each(Object.keys(MODELS))("%s has its stated count as plain JavaScript", (name) => {
  expect(replayed(MODELS[name])).toBe(MODELS[name].total);
});

inBothLoops(() => {
  describe.each(Object.keys(MODELS))("%s", (name) => {
    const { total, model, earlier, input: makeInput } = MODELS[name];

    function ask(question, minimize) {
      const [problem, input] = [{ ...model, minimize }, makeInput?.()];
      if (earlier) count(problem, earlier());
      const isIntact = snapshot([input]);
      const check = () => expect(isIntact(), "the input is as it was").toBe(true);
      const result = question(problem, input, check);
      check();
      return result;
    }

    test.each(["auto", "dfs", "dp"])("is counted and listed by %s", (strategy) => {
      expect(ask((problem, input) => count(problem, input, { strategy }).count)).toBe(
        BigInt(total),
      );
      expect(
        ask((problem, input, check) => Array.from(solutions(problem, input, { strategy }), check)),
      ).toHaveLength(total);
    });

    test("is walked by a cursor, ranked and explored", () => {
      const steps = { cost: () => 1 };
      expect(ask((problem, input) => countBelow(cursor(problem, input)))).toBe(total);
      expect(ask((problem, input) => best(problem, input, 200).solutions, steps)).toHaveLength(
        total,
      );
      expect(ask((problem, input) => explore(problem, input).optimal?.count)).toBe(BigInt(total));
    });

    test("is solved by every strategy", () => {
      for (const strategy of ["auto", ...STRATEGIES]) {
        const limit = strategy === "anneal" ? { nodes: 3000 } : undefined;
        const { status } = ask(
          (problem, input, onImproved) => solve(problem, input, { strategy, limit, onImproved }),
          strategy === "bfs" ? undefined : { cost: () => 1, remainingBound: () => 0 },
        );
        const allowed = { bfs: ["solved"], anneal: ["optimal", "stopped"] }[strategy];
        expect(allowed ?? ["optimal"], strategy).toContain(status);
      }
    });
  });

  test.each(["auto", ...STRATEGIES.filter((name) => name !== "bfs")])(
    "%s sells no seat twice, after a run with no limit on seats",
    (strategy) => {
      const minimize = { cost: (_, { fare }) => fare, remainingBound: () => 0 };
      const problem = { ...booking(() => ({ remarks: [] })), minimize };
      count(problem, { party: 8, flights: times(3, (fare) => ({ fare })) });
      const input = { ...flights(), party: 3 };
      expect(solve(problem, input, { strategy, limit: { nodes: 3000 } }).cost).toBe(60);
      expect(input.flights).toEqual(flights().flights);
    },
  );

  test("frozen input is not copied", () => {
    const library = Object.freeze(times(3, (id) => Object.freeze({ id })));
    const problem = {
      initial: () => ({ queue: [] }),
      moves: (_, offer) => offerAll(library, offer),
      apply: ({ queue }, song) => void queue.push(song),
      isGoal: ({ queue }) => queue.length === 1,
      answer: ({ queue }) => queue,
    };
    const found = [...solutions(problem, library)];
    expect(found.map(({ answer }) => library.indexOf(answer[0]))).toEqual([0, 1, 2]);
  });
});

describe("contents that cannot be seen are counted rightly, or refused by their field's name", () => {
  class Native {
    #coins = 0;
    get coins() {
      return this.#coins;
    }
    add(coins) {
      this.#coins += coins;
    }
  }
  // Compilers write a private field like this for older targets.
  const coinsOf = new WeakMap();
  class Compiled {
    get coins() {
      return coinsOf.get(this) ?? 0;
    }
    add(coins) {
      coinsOf.set(this, this.coins + coins);
    }
  }

  inBothLoops(
    () => {
      test.each([Native, Compiled])("%o", (Purse) => {
        const problem = tosses(
          () => ({ purse: new Purse() }),
          ({ purse }, side) => purse.add(side === "heads" ? 1 : 0),
          ({ purse }) => purse.coins === 2,
        );
        let outcome;
        try {
          outcome = String(count(problem).count);
        } catch (error) {
          if (!(error instanceof ProblemError)) throw error;
          outcome = error.message;
        }
        expect(outcome).toMatch(/^6$|purse/);
      });
    },
    { checks: true },
  );
});
