import { ProblemError, UsageError } from "backtrail";
import { bestMove, bestMoveAsync, defineGame } from "backtrail/games";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { inBothLoops } from "./modes.ts";

const STRATEGIES = ["auto", "alphabeta", "mcts"];

const nim = {
  initial: (stones) => ({ stones, turn: 0 }),
  player: ({ turn }) => turn,
  moves({ stones }, offer) {
    for (const take of [1, 2, 3]) if (take <= stones) offer(take);
  },
  apply(state, take) {
    state.stones -= take;
    state.turn = 1 - state.turn;
  },
  outcome: ({ stones, turn }) => (stones > 0 ? undefined : turn === 1 ? 1 : -1),
};

/** `length` in a row on a square board. Moves are objects, and a taken cell is a dead end. */
const inARow = (size, length) => ({
  initial: () => ({
    rows: Array.from({ length: size }, () => Array(size).fill(-1)),
    made: 0,
    winner: -1,
  }),
  player: ({ made }) => made % 2,
  moves(_, offer) {
    for (let row = 0; row < size; row++)
      for (let column = 0; column < size; column++) offer({ row, column });
  },
  apply(state, { row, column }) {
    if (state.rows[row][column] >= 0) return false;
    const mark = (state.rows[row][column] = state.made++ % 2);
    const run = (down, across, steps = 1) =>
      state.rows[row + down * steps]?.[column + across * steps] === mark
        ? 1 + run(down, across, steps + 1)
        : 0;
    for (const [down, across] of [
      [0, 1],
      [1, 0],
      [1, 1],
      [1, -1],
    ])
      if (1 + run(down, across) + run(-down, -across) >= length) state.winner = mark;
  },
  outcome: ({ winner, made }) =>
    winner >= 0 ? 1 - 2 * winner : made === size ** 2 ? 0 : undefined,
});
const cells = (...pairs) => pairs.map(([row, column]) => ({ row, column }));

/** Too large to solve, and quick. Its positions never meet. */
const endless = {
  initial: () => ({ hash: 1, made: 0 }),
  player: ({ made }) => made % 2,
  moves: (_, offer) => [0, 1, 2, 3].forEach((move) => offer(move)),
  apply(state, move) {
    state.hash = Math.imul(state.hash ^ (state.hash >>> 13) ^ move, 0x9e3779b1);
    state.made++;
  },
  outcome: ({ made, hash }) => (made === 60 ? hash >> 20 : undefined),
  evaluate: ({ hash }) => hash >> 20,
};

const ring = {
  initial: (gap) => ({ at: [0, gap], turn: 0 }),
  player: ({ turn }) => turn,
  moves: (_, offer) => [1, 5].forEach((step) => offer(step)),
  apply(state, step) {
    state.at[state.turn] = (state.at[state.turn] + step) % 6;
    state.turn = 1 - state.turn;
  },
  outcome: ({ at, turn }) => (at[0] === at[1] ? 2 * turn - 1 : undefined),
  cyclic: true,
};

const bet = {
  initial: () => ({ gain: undefined, isRolling: false }),
  player: ({ isRolling }) => (isRolling ? "chance" : 0),
  moves: ({ isRolling }, offer) =>
    (isRolling ? [1, 10] : ["keep", "roll"]).forEach((move) => offer(move)),
  apply(state, move) {
    if (move === "roll") state.isRolling = true;
    else state.gain = move === "keep" ? 4 : move;
  },
  outcome: ({ gain }) => gain,
};

inBothLoops(() => {
  test.for(STRATEGIES)("%s solves nim, and its line plays out", (strategy) => {
    const { status, move, value, line } = bestMove(defineGame({ ...nim }), 10, { strategy });
    expect([status, move, value]).toEqual(["solved", 2, 1]);
    expect([line.reduce((a, b) => a + b), line.length % 2]).toEqual([10, 1]);
  });

  test("noughts and crosses is a draw, and an edge loses to the centre", () => {
    const game = defineGame(inARow(3, 3));
    expect(bestMove(game)).toMatchObject({ status: "solved", value: 0, line: { length: 9 } });
    const after = cells([1, 1], [0, 1]);
    const { value, line } = bestMove(game, undefined, { after });
    expect(value).toBe(1);
    expect(bestMove(game, undefined, { after: [...after, ...line] }).value).toBe(1);
  });

  test("the ring is a draw from 3 apart, and won from 1 apart", () => {
    expect(bestMove({ ...ring }, 3)).toMatchObject({ status: "solved", value: 0 });
    expect(bestMove({ ...ring }, 5)).toMatchObject({ status: "solved", value: 1, line: [5] });
  });

  test("odds weigh an expectation, and chance has no best move", () => {
    expect(bestMove({ ...bet })).toMatchObject({ status: "solved", value: 5.5, line: ["roll"] });
    const loaded = defineGame({ ...bet, odds: (_, face) => (face === 1 ? 3 : 1) });
    expect(bestMove(loaded)).toMatchObject({ value: 4, move: "keep" });
    expect(bestMove(loaded, undefined, { after: ["roll"] })).toMatchObject({
      value: 3.25,
      move: undefined,
    });
  });
});

test("a game may be longer than the call stack is deep", () => {
  const game = { ...nim, moves: (_, offer) => offer(1) };
  expect(bestMove(game, 30_001)).toMatchObject({
    status: "solved",
    value: 1,
    line: { length: 30_001 },
  });
});

test.for(STRATEGIES)("%s takes the proved move, and not one that only looks better", (strategy) => {
  // After move 0, one reply in twenty refutes it. Move 1 draws.
  const game = defineGame({
    initial: () => ({ made: [] }),
    player: ({ made }) => made.length,
    moves({ made }, offer) {
      for (let move = 0; move < (made.length === 0 ? 2 : 20); move++) offer(move);
    },
    apply: ({ made }, move) => void made.push(move),
    outcome: ({ made: [first, reply] }) =>
      first === 1 ? 0 : reply === undefined ? undefined : reply === 19 ? -1 : 5,
    evaluate: () => 5,
    range: ({ made }) => (made.length === 0 ? [0, 0] : [-1, 5]),
  });
  expect(bestMove(game, undefined, { strategy })).toMatchObject({
    status: "solved",
    move: 1,
    value: 0,
  });
});

test("a key that folds symmetries still gives a line that plays out", () => {
  const game = {
    ...inARow(3, 3),
    key: ({ rows }) => [rows, rows.toReversed()].map(String).sort()[0],
  };
  const { line } = bestMove(game);
  expect(bestMove(game, undefined, { after: line })).toMatchObject({ value: 0, move: undefined });
});

test("a cyclic game with no end of positions is solved by a forced win, and else stops", () => {
  const race = {
    initial: (goal) => ({ at: 0, goal }),
    player: () => 0,
    moves: (_, offer) => [0, -1, 1].forEach((step) => offer(step)),
    apply: (state, step) => void (state.at += step),
    outcome: ({ at, goal }) => (at === goal ? 1 : undefined),
    range: () => [0, 1],
    cyclic: true,
  };
  expect(bestMove(race, 9)).toMatchObject({ status: "solved", move: 1, value: 1 });
  expect(bestMove(race, 0.5, { limit: { memoryMb: 0.2 } })).toMatchObject({ reason: "memory" });
});

test("the input is as it was, in a callback and afterwards", () => {
  const input = { heaps: [3, 4] };
  const game = defineGame({
    initial: ({ heaps }) => ({ heaps, turn: 0 }),
    player: ({ turn }) => turn,
    moves: ({ heaps }, offer) => heaps.forEach((left, heap) => left > 0 && offer(heap)),
    apply(state, heap) {
      state.heaps[heap]--;
      state.turn = 1 - state.turn;
    },
    outcome: ({ heaps, turn }) => (heaps.some(Boolean) ? undefined : 2 * turn - 1),
  });
  const seen = new Set();
  const onImproved = () => seen.add(input.heaps.join());
  for (const strategy of STRATEGIES) {
    expect(bestMove(game, input, { strategy, after: [0], onImproved }).value).toBe(1);
    expect(() => bestMove(game, input, { strategy, after: [0, 2] })).toThrow(UsageError);
    onImproved();
  }
  expect([...seen]).toEqual(["3,4"]);
});

describe("limits", () => {
  test.for(STRATEGIES)("%s has a legal move however soon it stops", (strategy) => {
    const game = inARow(4, 4);
    for (const [options, reason] of [
      [{ limit: { ms: 0 } }, "time"],
      [{ limit: { nodes: 0 } }, "nodes"],
      [{ signal: AbortSignal.abort() }, "aborted"],
    ]) {
      const result = bestMove(game, undefined, { ...options, strategy, after: cells([0, 0]) });
      expect(result).toMatchObject({
        status: "stopped",
        reason,
        depth: 0,
        move: { row: 0, column: 1 },
      });
    }
  });

  test("each depth is told, up to the limit", () => {
    const depths = [];
    const onImproved = ({ depth, line }) => depths.push([depth, line.length]);
    const result = bestMove(endless, undefined, { limit: { depth: 4 }, onImproved });
    expect(result).toMatchObject({ status: "stopped", reason: "depth", depth: 4 });
    expect(depths).toEqual([1, 2, 3, 4].map((depth) => [depth, depth]));
  });

  test("a guess that happens to be right solves nothing", () => {
    const game = {
      ...nim,
      evaluate: ({ stones, turn }) => (stones % 4 > 0 === (turn === 0) ? 1 : -1),
    };
    const result = bestMove({ ...game, range: () => [-1, 1] }, 41, { limit: { depth: 6 } });
    expect(result).toMatchObject({ status: "stopped", move: 1, value: 1 });
  });

  test.for(["alphabeta", "mcts"])("%s goes on within its memory", (strategy) => {
    const limit = { nodes: 200_000, memoryMb: 0.5 };
    const { reason, stats } = bestMove(endless, undefined, { strategy, limit });
    expect([reason, stats.nodes]).toEqual(["nodes", 200_000]);
    expect(stats.bytes).toBeLessThan(2 ** 19);
  });

  test("bestMoveAsync lets a timer stop it, and agrees with bestMove", async () => {
    const stopped = await bestMoveAsync(endless, undefined, { signal: AbortSignal.timeout(30) });
    expect(stopped).toMatchObject({ reason: "aborted", move: expect.any(Number) });
    for (const strategy of STRATEGIES) {
      const options = { strategy, limit: { nodes: 30_000 } };
      const { line, value } = bestMove(endless, undefined, options);
      expect(await bestMoveAsync(endless, undefined, options)).toMatchObject({ line, value });
    }
  });
});

test("with no evaluate, auto samples its way to a gain that lies beyond any horizon", () => {
  const game = defineGame({
    ...endless,
    initial: () => ({ hash: 1, made: 0, first: 0 }),
    apply(state, move) {
      if (state.made === 0) state.first = move;
      endless.apply(state, move);
    },
    outcome: ({ made, hash, first }) =>
      made < 40 ? undefined : (hash >>> 29) + (first === 2 ? 3 : 0),
    evaluate: undefined,
  });
  for (const seed of [0, 1, 2]) {
    const result = bestMove(game, undefined, { seed, limit: { nodes: 30_000 } });
    expect(result).toMatchObject({ status: "stopped", strategy: "mcts", move: 2 });
  }
});

test("alphabeta keeps its order of moves in a timed match", () => {
  const game = defineGame({ ...endless });
  const nodes = (input, after, ms) =>
    bestMove(game, input, { after, limit: { ms, depth: 8 } }).stats.nodes;
  const after = [bestMove(game, 0, { limit: { depth: 8 } }).move];
  const afresh = nodes(0, after);
  nodes(0, [], 60_000);
  expect(nodes(0, after)).toBe(afresh);
  expect(nodes(0, after, 60_000)).toBeLessThan(afresh);
  nodes(1, [], 60_000);
  expect(nodes(0, after, 60_000)).toBe(afresh);
});

test.for(STRATEGIES)("%s answers by the rules as they are now, later in a match", (strategy) => {
  let sign = 1;
  const game = defineGame({
    ...nim,
    outcome: (state) => nim.outcome(state) && sign * nim.outcome(state),
  });
  const ask = (after) => bestMove(game, 9, { strategy, after, limit: { ms: 60_000 } });
  expect(ask([])).toMatchObject({ status: "solved", move: 1, value: 1 });
  // Now whoever takes the last loses.
  sign = -1;
  expect(ask([1])).toMatchObject({ status: "solved", move: 3, value: -1 });
});

describe.for(STRATEGIES)("under %s", (strategy) => {
  test("a finished game is solved, and has no move", () => {
    const result = bestMove(nim, 3, { strategy, after: [3] });
    expect(result).toMatchObject({
      status: "solved",
      move: undefined,
      value: 1,
      line: [],
      depth: 0,
    });
  });

  test.for([
    [{ ...nim, outcome: () => undefined }, /no legal move in the state \{ stones: 0.*"outcome"/],
    [{ ...nim, moves() {} }, /no legal move in the first state/],
    [{ ...bet, odds: () => -1 }, /"odds" returned -1 for the move 1 .*after the moves \["roll"\]/],
    [{ ...bet, odds: () => 0 }, /chance has no move with odds above 0/],
    [{ ...nim, player: ({ turn }) => turn + 1 }, /"player" returned 2 .*0, 1 or "chance"/],
    [{ ...nim, outcome: () => null }, /"outcome" returned null/],
    [{ ...nim, evaluate() {} }, /"evaluate" returned undefined/],
    [{ ...nim, range: () => [1, -1] }, /"range" returned \[1, -1\]/],
    [{ ...nim, range: () => [-0.5, 0.5] }, /"range" is too narrow/],
    [{ ...nim, moves: ({ stones }) => [stones] }, /"moves" returned \[5\] .*offered nothing/],
    [{ ...nim, apply: (state) => ({ ...state, stones: 0 }) }, /"apply" returned a new state/],
    [{ ...nim, undo: (state) => void (state.turn = 1 - state.turn) }, /"undo" does not take back/],
    [{ ...nim, evalute: () => 0 }, /the game: .*"evaluate"/],
  ])("slip %#: $1", ([game, message]) => {
    const ask = () => bestMove(game, 5, { strategy });
    expect(ask).toThrow(message);
    expect(ask).toThrow(ProblemError);
  });
});

test("an undo that forgets only whose turn it is changes no answer", () => {
  const game = defineGame({
    initial: () => ({ made: 0, sum: 0, turn: 0 }),
    player: ({ turn }) => turn,
    moves: (_, offer) => [1, 2].forEach((add) => offer(add)),
    apply: (state, add) =>
      void Object.assign(state, {
        made: state.made + 1,
        sum: state.sum + add,
        turn: 1 - state.turn,
      }),
    undo: (state, add) => void Object.assign(state, { made: state.made - 1, sum: state.sum - add }),
    outcome: ({ made, sum }) => (made === 5 ? sum : undefined),
  });
  expect(bestMove(game)).toMatchObject({ value: 8, line: [2, 1, 2, 1, 2] });
});

test("a key that is too short, and a cycle that is not declared, are errors", () => {
  expect(() => bestMove({ ...nim, key: ["stones"] }, 9)).toThrow(/must tell whose turn/);
  expect(() => bestMove({ ...ring, cyclic: false }, 3)).toThrow(/declare `cyclic: true`/);
});

test.for([
  [{ after: [2, 4] }, /after\[1\], 4, is not a legal move/],
  [{ after: [3, 2, 1] }, /after\[2\], 1, comes when the game is over/],
  [{ strategy: "alpha-beta" }, /"alphabeta"/],
  [{ limit: { depth: 1.5 } }, /"depth" must be a whole number/],
  [{ limit: { depth: 2 }, strategy: "mcts" }, /means nothing to "mcts"/],
  [{ depth: 2 }, /option "depth"/],
])("the call %j is refused", ([options, message]) => {
  expect(() => bestMove(nim, 5, options)).toThrow(message);
  expect(() => bestMove(nim, 5, options)).toThrow(UsageError);
});

test.for(STRATEGIES)("%s is not misled by moves that are shuffled", (strategy) => {
  for (let seed = 1; seed <= 6; seed++) {
    let random = seed;
    const shuffled = (state, offer) => {
      const takes = [];
      nim.moves(state, (take) =>
        takes.splice((random = (random * 48_271) % 65_537) % (takes.length + 1), 0, take),
      );
      takes.forEach((take) => offer(take));
    };
    const result = bestMove({ ...nim, moves: shuffled }, 10, { strategy });
    expect(result).toMatchObject({ status: "solved", move: 2, value: 1 });
    const ofObjects = {
      ...nim,
      moves: (state, offer) => shuffled(state, (take) => offer({ take })),
      apply: (state, { take }) => nim.apply(state, take),
    };
    expect(() => bestMove(ofObjects, 10, { strategy })).toThrow(/objects in another order/);
  }
});

test("a move of after that fits two different moves is refused", () => {
  const game = {
    initial: () => ({ cells: [{ mark: 0 }, { mark: 0 }] }),
    player: () => 0,
    moves: ({ cells }, offer) => cells.forEach((cell) => offer(cell)),
    apply: (_, cell) => void (cell.mark = 1),
    outcome: ({ cells: [left, right] }) => (left.mark ? -1 : right.mark ? 1 : undefined),
  };
  expect(() => bestMove(game, undefined, { after: [{ mark: 0 }] })).toThrow(/fits several moves/);
  const twice = {
    ...nim,
    moves: (state, offer) => nim.moves(state, (take) => [{ take }, { take }].forEach(offer)),
    apply: (state, { take }) => nim.apply(state, take),
  };
  expect(bestMove(twice, 6, { after: [{ take: 1 }] }).move).toEqual({ take: 1 });
});

test.for(STRATEGIES)(
  "%s takes the largest number for a win, unless there is chance",
  (strategy) => {
    const vast = (game) => ({
      ...game,
      outcome: (state) => game.outcome(state) && Math.sign(game.outcome(state)) * Number.MAX_VALUE,
    });
    const result = bestMove(vast(nim), 10, { strategy });
    expect(result).toMatchObject({ status: "solved", move: 2, value: Number.MAX_VALUE });
    expect(() => bestMove(vast(bet), undefined, { strategy })).toThrow(/"outcome" .*±1e150/);
    expect(() => bestMove({ ...bet, odds: () => 1e308 }, undefined, { strategy })).toThrow(
      /±1e150/,
    );
  },
);

test("one vast outcome does not blur the others, where dice bring a position back", () => {
  const ends = { one: 1, two: 2, ruin: -Number.MAX_SAFE_INTEGER };
  const ways = { start: ["one", "roll", "ruin"], roll: ["two", "start"] };
  const game = {
    initial: () => ({ at: "start" }),
    player: ({ at }) => (at === "roll" ? "chance" : 0),
    moves: ({ at }, offer) => ways[at].forEach((to) => offer(to)),
    apply: (state, to) => void (state.at = to),
    outcome: ({ at }) => ends[at],
    cyclic: true,
  };
  expect(bestMove(game)).toMatchObject({
    status: "solved",
    move: "roll",
    value: expect.closeTo(2, 6),
  });
});

test.for([
  ["right", () => {}],
  ["untidy", (state) => state.junk++],
])("the trial of an undo that is %s keeps to the time limit", ([, leave]) => {
  // Each move takes a millisecond.
  let now = 0;
  const clock = vi.spyOn(performance, "now").mockImplementation(() => now);
  onTestFinished(() => clock.mockRestore());
  const game = {
    ...nim,
    initial: (stones) => ({ stones, turn: 0, junk: 0 }),
    apply(state, take) {
      now++;
      nim.apply(state, take);
    },
    undo(state, take) {
      nim.apply(state, -take);
      leave(state);
    },
    evaluate: () => 0,
  };
  expect(bestMove(game, 1000, { limit: { ms: 60 } })).toMatchObject({ reason: "time" });
  expect(now).toBeLessThan(80);
});

test("the last report of a solved game is its result, whichever search proved it", () => {
  const reports = [];
  const onImproved = (choice) => reports.push(choice);
  const { status, move, value } = bestMove(nim, 21, { limit: { nodes: 1e6 }, onImproved });
  expect([status, reports.at(-1)]).toEqual(["solved", expect.objectContaining({ move, value })]);
});
