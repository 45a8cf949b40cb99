import { ProblemError, UsageError } from "../contract/errors.ts";
import { unknownName } from "../contract/nearest.ts";
import { isDeadEnd } from "../model/dead-end.ts";
import { Run } from "../model/run.ts";
import { judgeUndo } from "../model/undo.ts";
import { Driver } from "../questions/driver.ts";
import { checkGameOptions } from "../questions/options.ts";
import { release } from "../state/source.ts";
import type { AnyGame, Game, GameOptions, GameResult } from "./contract.ts";
import { problemOf } from "./define.ts";
import { GameSearch } from "./search.ts";

const STRATEGIES = ["auto", "alphabeta", "mcts"];
/** The trial of `undo` may take so much of a time limit. */
const TRIAL_SHARE = 1 / 4;

/** The input may be left out where the game needs none. */
type Call<Input, Move> = undefined extends Input
  ? [input?: Input, options?: GameOptions<Move>]
  : [input: Input, options?: GameOptions<Move>];

function driverOf(
  game: AnyGame,
  input: unknown,
  options: GameOptions<unknown> = {},
): Driver<GameResult<unknown>, GameSearch> {
  const problem = problemOf(game);
  checkGameOptions(options);
  const { strategy = "auto", limit, signal, seed } = options;
  if (!STRATEGIES.includes(strategy))
    throw new UsageError(unknownName("strategy", strategy, STRATEGIES));
  if (strategy === "mcts" && limit?.depth !== undefined)
    throw new UsageError('the limit "depth" means nothing to "mcts"');
  const run = new Run(problem, input, { limit, signal, seed });
  const { model } = run;
  if (isDeadEnd(model.problem)) throw new ProblemError('"initial" must return a position');
  const deadline = run.budget.started + TRIAL_SHARE * (limit?.ms ?? Infinity);
  const trustsUndo = judgeUndo(model, deadline);
  // That trial does not ask who moves, so it cannot show that a trace is harmless.
  if (model.layout.undo === "loose") model.layout.undo = "unreliable";
  try {
    return new Driver(
      run,
      () => new GameSearch(run, game, input, options, trustsUndo),
      ({ reason, report }, search): GameResult<unknown> => {
        try {
          const result = { ...search.conclude(), strategy: search.strategy, ...report };
          const { ending } = search;
          if (ending === "solved") return { status: ending, ...result };
          return { status: "stopped", reason: ending ?? reason!, ...result };
        } finally {
          release(model);
        }
      },
    );
  } finally {
    release(model);
  }
}

/**
 * The best move in the position that `options.after` leads to, and what it is worth to player 0.
 * With no limit it searches until the game is solved.
 *
 * @example
 * const { status, move, value } = bestMove(nim, 21, { after: [3], limit: { ms: 200 } });
 */
export function bestMove<State, Data, Input, Move>(
  game: Game<State, Data, Input, Move>,
  ...[input, options]: Call<NoInfer<Input>, NoInfer<Move>>
): GameResult<Move> {
  return driverOf(game as AnyGame, input, options).finish() as GameResult<Move>;
}

/**
 * `bestMove`, which lets timers, input and signals run as it searches.
 *
 * @example
 * const { move } = await bestMoveAsync(nim, 21, { signal: AbortSignal.timeout(200) });
 */
export async function bestMoveAsync<State, Data, Input, Move>(
  game: Game<State, Data, Input, Move>,
  ...[input, options]: Call<NoInfer<Input>, NoInfer<Move>>
): Promise<GameResult<Move>> {
  return (await driverOf(game as AnyGame, input, options).finishAsync()) as GameResult<Move>;
}
