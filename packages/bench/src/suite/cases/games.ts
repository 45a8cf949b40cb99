import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { bestMove, type GameResult } from "backtrail/games";
import { boardAfter } from "../../baselines/connect-four-rules.ts";
import {
  playByHand,
  playByMinimaxer,
  scoreByAlphaBeta,
  type Player,
} from "../../baselines/connect-four.ts";
import type { Case, Context, FigureCase, RatioCase } from "../case.ts";
import { played, scoredFlat, scoredInArrays } from "../models/connect-four.ts";

const SETS = ["endgame_L1", "midgame_L1"];

const fileOf = (data: string, set: string): string => join(data, "connect-four", `${set}.txt`);

const skip = ({ data }: Context): string | undefined =>
  data && SETS.every((set) => existsSync(fileOf(data, set)))
    ? undefined
    : "needs connect-four/ in --data";

/** Pascal Pons's test positions. A line is the columns played, from 0, and the mover's score. */
function positionsOf(
  { data, pick }: Context,
  sets = SETS,
): { games: number[][]; scores: number[] } {
  const lines = sets
    .flatMap((set) =>
      readFileSync(fileOf(data!, set), "utf8")
        .trim()
        .split("\n")
        .slice(0, pick(3, 50, Infinity)),
    )
    .map((line) => line.split(" "));
  return {
    games: lines.map(([columns]) => Array.from(columns, Number)),
    scores: lines.map(([, score]) => Number(score)),
  };
}

function scoreOf({ status, value }: GameResult<number>, columns: number[]): number {
  assert.equal(status, "solved");
  return columns.length % 2 === 0 ? value : 0 - value;
}

function solving(name: string, sets: string[], bisects = false): RatioCase {
  return {
    kind: "ratio",
    name: `games: ${name}`,
    against: `hand-written alpha-beta with a table${bisects ? " and null windows" : ""}`,
    skip,
    setup(context) {
      const { games, scores } = positionsOf(context, sets);
      return {
        note: `${games.length} of Pons's positions`,
        subject: () => games.map((columns) => scoreOf(bestMove(scoredFlat, columns), columns)),
        baseline: () => scoreByAlphaBeta(games, bisects),
        expected: scores,
      };
    },
  };
}

const playByBacktrail: Player = (after, ms) =>
  bestMove(played, undefined, { after, limit: { ms } }).move!;

/** Three stones, and each of the first 343 is different. */
const openingOf = (pair: number): number[] =>
  [1, 7, 49].map((digit) => Math.floor(((pair * 131) % 343) / digit) % 7);

/** Each opening is played from both sides. */
function match(name: string, rival: Player): FigureCase {
  return {
    kind: "figure",
    name: `games: a match against ${name}`,
    unit: "% of the points",
    target: { atLeast: 65 },
    measure({ pick }) {
      const [games, ms] = pick([2, 2], [6, 10], [100, 50]);
      const tally = { won: 0, drawn: 0, lost: 0 };
      for (let game = 0; game < games; game++) {
        const columns = openingOf(game >> 1);
        const isOurs = (): boolean => columns.length % 2 === game % 2;
        while (boardAfter(columns).won === 0 && columns.length < 42) {
          const column = (isOurs() ? playByBacktrail : rival)(columns, ms);
          assert.ok(
            column >= 0 && column < 7 && columns.filter((each) => each === column).length < 6,
          );
          columns.push(column);
        }
        tally[boardAfter(columns).won === 0 ? "drawn" : isOurs() ? "lost" : "won"]++;
      }
      const { won, drawn, lost } = tally;
      return {
        value: (100 * (won + drawn / 2)) / games,
        note: `Connect Four at ${ms} ms a move: ${won} won, ${drawn} drawn, ${lost} lost`,
      };
    },
  };
}

export default [
  {
    kind: "figure",
    name: "games: exact scores on plain arrays",
    unit: "% of the positions",
    target: { atLeast: 100 },
    skip,
    measure(context) {
      const { games, scores } = positionsOf(context);
      const found = games.map((after) =>
        scoreOf(bestMove(scoredInArrays, undefined, { after }), after),
      );
      assert.deepEqual(found, scores);
      return { value: 100, note: `${games.length} of Pons's positions` };
    },
  },
  { ...solving("solving on flat state", SETS), target: { atLeast: 2 } },
  solving("solving, beside a bisection of the score", SETS, true),
  solving("solving endgames alone", SETS.slice(0, 1)),
  match("hand-written alpha-beta", playByHand),
  match("minimaxer", playByMinimaxer),
  {
    kind: "figure",
    name: "games: the longest call under a limit of 200 ms",
    unit: "ms",
    target: { atMost: 210 },
    measure({ pick }) {
      const ms = pick(2, 200, 200);
      let [longest, bytes] = [0, 0];
      for (let round = 0; round < pick(1, 2, 8); round++) {
        const after = openingOf(round);
        for (const strategy of ["auto", "alphabeta", "mcts"] as const) {
          const options = { after, strategy, limit: { ms } };
          for (const ask of [
            () => bestMove(played, undefined, options),
            () => bestMove(scoredInArrays, undefined, options),
          ]) {
            const started = performance.now();
            const { move, stats } = ask();
            longest = Math.max(longest, performance.now() - started);
            bytes = Math.max(bytes, stats.bytes ?? 0);
            assert.ok(move! >= 0 && move! < 7);
          }
        }
      }
      return { value: longest, note: `tables of ${Math.ceil(bytes / 2 ** 20)} MB at most` };
    },
  },
] satisfies Case[];
