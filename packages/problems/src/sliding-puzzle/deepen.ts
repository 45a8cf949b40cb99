import {
  type Found,
  type MethodRequest,
  type Outcome,
  type Plugin,
  run,
  type StopReason,
} from "backtrail";
import { toBoard } from "./board.ts";
import { estimate } from "./estimate.ts";
import type { SlidingAnswer, SlidingInput } from "./input.ts";

/**
 * The best solutions, by `dfs` under a ceiling that rises until enough lie below it. With no
 * ceiling, `dfs` wanders through millions of boards before it meets its first solution.
 */
export async function deepen(
  plugin: Plugin<SlidingInput, SlidingAnswer, SlidingInput>,
  input: SlidingInput,
  { n, options, budget }: MethodRequest<SlidingAnswer>,
): Promise<Outcome<SlidingAnswer>> {
  const board = toBoard(input);
  const least = estimate(board);
  // Only these boards have few solutions, and no ceiling would ever gather enough of them.
  const hasFew =
    !board.solvable || least === 0 || board.tiles.length <= Math.max(4, board.width, board.height);
  const { betterThan: highest = Infinity } = options;
  let solutions: Found<SlidingAnswer>[] = [];
  for (let ceiling = hasFew ? Infinity : least + 1; ; ceiling += 2) {
    const betterThan = ceiling < highest ? ceiling : options.betterThan;
    const result = await budget.delegate((rest) =>
      run(plugin, input, {
        ...rest,
        tolerance: 0,
        question: "best",
        strategy: "dfs",
        n,
        betterThan,
      }),
    );
    if (result.status === "stopped") {
      return { status: "stopped", reason: result.reason as StopReason, solutions };
    }
    solutions = result.solutions ?? [];
    if (solutions.length < n && ceiling < highest) continue;
    if (solutions.length > 0) return { status: "optimal", solutions };
    return { status: result.status === "infeasible" ? "infeasible" : "none-better" };
  }
}
