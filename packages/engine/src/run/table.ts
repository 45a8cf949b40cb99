import type { AnyProblem } from "../contract/problem.ts";
import type { Question } from "../plugin/contract.ts";
import type { StrategyName } from "./context.ts";
import { hasBound, objectiveOf } from "./model.ts";

export type Asked = Question | "evaluate";

export const STRATEGIES: readonly StrategyName[] = [
  "dfs",
  "dp",
  "bfs",
  "astar",
  "idastar",
  "beam",
  "lds",
  "restarts",
];

/** Why no strategy at all can answer, if none can. */
export function questionRefusal(problem: AnyProblem, question: Asked): string | undefined {
  if (question === "best" && !objectiveOf(problem)) {
    return 'without "minimize" or "maximize" no solution is best; ask "solve" for one, or list them all';
  }
  if (
    problem.cyclic &&
    (question === "count" || question === "sample" || question === "evaluate")
  ) {
    return 'a cyclic problem may have endless solutions; list them under "dfs" for those that repeat no state';
  }
  return undefined;
}

/** Why this strategy cannot answer this question of this problem, if it cannot. */
export function refusal(
  problem: AnyProblem,
  question: Asked,
  strategy: StrategyName,
): string | undefined {
  const general = questionRefusal(problem, question);
  if (general !== undefined || strategy === "dfs") return general;
  if (strategy === "dp") return problem.cyclic ? "it needs an acyclic problem" : undefined;
  if (question !== "solve") return "it looks for one solution only";
  if (strategy === "bfs" && objectiveOf(problem)) {
    return "it finds the fewest moves, and ignores the objective";
  }
  if ((strategy === "astar" || strategy === "idastar") && !problem.cyclic && !hasBound(problem)) {
    return "it needs a bound, or a cyclic problem";
  }
  return undefined;
}
