import {
  type Found,
  type Outcome,
  type Plugin,
  type Request,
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
  { n, options }: Request<SlidingAnswer>,
): Promise<Outcome<SlidingAnswer>> {
  const started = performance.now();
  const board = toBoard(input);
  const least = estimate(board);
  // Only these boards have few solutions, and no ceiling would ever gather enough of them.
  const hasFew =
    !board.solvable || least === 0 || board.tiles.length <= Math.max(4, board.width, board.height);
  const { limit = {}, betterThan: highest = Infinity } = options;
  let solutions: Found<SlidingAnswer>[] = [];
  let nodes = 0;
  for (let ceiling = hasFew ? Infinity : least + 1; ; ceiling += 2) {
    const ms = performance.now() - started;
    const result = await run(plugin, input, {
      question: "best",
      strategy: "dfs",
      n,
      betterThan: ceiling < highest ? ceiling : options.betterThan,
      signal: options.signal,
      limit: {
        ms: limit.ms && Math.max(0, limit.ms - ms),
        nodes: limit.nodes && Math.max(0, limit.nodes - nodes),
        memoryMb: limit.memoryMb,
      },
      onProgress(progress) {
        options.onProgress?.({
          strategy: "deepening",
          nodes: nodes + progress.nodes,
          ms: ms + progress.ms,
        });
      },
    });
    nodes += result.stats.nodes;
    const stats = { nodes };
    if (result.status === "stopped") {
      return { status: "stopped", reason: result.reason as StopReason, solutions, stats };
    }
    solutions = result.solutions ?? [];
    if (solutions.length < n && ceiling < highest) continue;
    if (solutions.length > 0) return { status: "optimal", solutions, stats };
    return { status: result.status === "infeasible" ? "infeasible" : "none-better", stats };
  }
}
