import { bestMove, defineGame } from "backtrail/games";
import { expect, test } from "vitest";
import { inBothLoops } from "./modes.ts";
import { byStrategies, minimax, randomGame, retrograde } from "./random/games.ts";

const SCALE = Number(process.env.PROPERTY_SCALE ?? 1);
const FIRST = Number(process.env.PROPERTY_SEED ?? 0);
const seeds = (count) => Array.from({ length: count * SCALE }, (_, at) => FIRST + at);

/** The rules, for a state from which `where` reads the position. */
const rules = (where) => ({
  player: (state, { positions }) => positions[where(state)].player,
  moves: (state, offer, { positions }) =>
    positions[where(state)].next.forEach((_, move) => offer(move)),
  outcome: (state, { positions }) => positions[where(state)].outcome,
  odds: (state, move, { positions }) => positions[where(state)].odds[move],
});
const step = (at, move, { positions }) => positions[at].next[move];

const SPELLINGS = [
  {
    where: (state) => state.at,
    initial: ({ from }) => ({ at: from }),
    apply: (state, move, data) => void (state.at = step(state.at, move, data)),
  },
  {
    where: (state) => state.token.on[0],
    initial: ({ from }) => ({ token: { on: [from] } }),
    apply: ({ token }, move, data) => void (token.on[0] = step(token.on[0], move, data)),
  },
  {
    where: (state) => state.trail.at(-1),
    initial: ({ from }) => ({ trail: [from] }),
    apply: ({ trail }, move, data) => void trail.push(step(trail.at(-1), move, data)),
    undo: ({ trail }) => void trail.pop(),
    key: ({ trail }) => `at ${trail.at(-1)}`,
  },
  { where: (at) => at, initial: ({ from }) => from, next: step },
];

/** Each spelling, with and without `evaluate` and `range`. */
const gamesOf = (cyclic) =>
  [0, 1, 2, 3].flatMap((extras) =>
    SPELLINGS.map(({ where, ...members }) =>
      defineGame({
        ...members,
        ...rules(where),
        cyclic,
        evaluate: extras & 1 ? (state, { positions }) => positions[where(state)].guess : undefined,
        range: extras & 2 ? (state, { ranges }) => ranges[where(state)] : undefined,
      }),
    ),
  );

/** Some are tight, on one side or on both. */
const around = (values) => values.map((value, at) => [value - (at % 3), value + ((at >> 1) % 3)]);

/** Where the moves lead. */
const follow = (positions, line) => line.reduce((at, move) => positions[at].next[move], 0);

inBothLoops(() => {
  const [finite, cyclic] = [false, true].map(gamesOf);

  test.for(["alphabeta", "mcts", "auto"])("%s agrees with minimax", (strategy) => {
    let stopped = 0;
    for (const seed of seeds(160)) {
      const positions = randomGame(seed, { size: 8 + (seed % 23), chance: seed % 3 ? 0 : 0.3 });
      const values = positions.map((_, at) => minimax(positions, at));
      const input = { positions, from: 0, ranges: around(values) };
      const limits = [{ nodes: 1e6 }, { nodes: seed % 40 }];
      if (strategy === "alphabeta") limits.push({ memoryMb: 0.04 });
      for (const limit of limits) {
        const result = bestMove(finite[seed % 16], input, { strategy, limit, seed });
        const { status, value, move, line } = result;
        if (limit.nodes === 1e6) expect(status, `seed ${seed}`).toBe("solved");
        expect(move === undefined).toBe(positions[0].player === "chance");
        const end = follow(positions, line);
        if (status === "stopped") stopped++;
        else for (const at of [0, end]) expect(value, `seed ${seed}`).toBeCloseTo(values[at], 12);
      }
    }
    expect(stopped).toBeGreaterThan(20);
  });

  test("to a depth, alphabeta gives the value that minimax gives", () => {
    for (const seed of seeds(100)) {
      // A tree, since a position that was searched deeper elsewhere would give a better value.
      const graph = randomGame(seed, { size: 40, chance: seed % 2 ? 0 : 0.2 });
      const depth = 1 + (seed % 6);
      const positions = [];
      (function unfold(from, left) {
        const at = positions.push({ ...graph[from] }) - 1;
        if (graph[from].next)
          positions[at].next = left ? graph[from].next.map((to) => unfold(to, left - 1)) : [];
        return at;
      })(0, depth);
      const { value, move } = bestMove(
        finite[4 + (seed % 4)],
        { positions, from: 0 },
        { limit: { depth } },
      );
      expect(value, `seed ${seed}`).toBeCloseTo(minimax(positions, 0, depth), 12);
      if (move !== undefined)
        expect(minimax(positions, positions[0].next[move], depth - 1)).toBeCloseTo(value, 12);
    }
  });

  /** Each position's move by a call of its own, as in a match. Together they must make good the value. */
  function movesOf(game, input, player, values) {
    return input.positions.map((position, from) => {
      if (position.player !== player) return undefined;
      const { status, value, move } = bestMove(game, { ...input, from });
      expect(status).toBe("solved");
      if (values) expect(value).toBe(values[from]);
      return move;
    });
  }

  test("cycles agree with retrograde analysis, and a winner gets there", () => {
    for (const seed of seeds(96)) {
      const positions = randomGame(seed, { size: 5 + (seed % 29), cyclic: true });
      const values = retrograde(positions);
      const input = { positions, from: 0, ranges: around(values) };
      for (const player of [0, 1]) {
        const moves = movesOf(cyclic[seed % 16], input, player, values);
        const held = positions.map((position, at) =>
          moves[at] === undefined ? position : { ...position, next: [position.next[moves[at]]] },
        );
        expect(retrograde(held), `seed ${seed}`).toEqual(values);
      }
      for (const strategy of ["auto", "mcts"]) {
        const result = bestMove(cyclic[seed % 16], input, { strategy, limit: { nodes: 2000 } });
        if (result.status === "solved")
          expect([result.value, values[follow(positions, result.line)]]).toEqual([
            values[0],
            values[0],
          ]);
      }
    }
  });

  test("cycles with chance agree with the best pair of strategies", () => {
    for (const seed of seeds(64)) {
      const positions = randomGame(seed, { size: 4 + (seed % 5), cyclic: true, chance: 0.4 });
      const [game, input] = [cyclic[seed % 8], { positions, from: 0 }];
      const value = byStrategies(positions);
      expect(bestMove(game, input), `seed ${seed}`).toMatchObject({
        status: "solved",
        value: expect.closeTo(value, 9),
      });
      for (const player of [0, 1])
        expect(byStrategies(positions, movesOf(game, input, player)), `seed ${seed}`).toBeCloseTo(
          value,
          9,
        );
    }
  });
});
