import { ProblemError } from "./errors.ts";
import { checkMembers, type Members } from "./members.ts";
import type { AnyProblem, Problem } from "./problem.ts";

const PROBLEM: Members = {
  prepare: "function?",
  initial: "function",
  moves: "function?",
  lazyMoves: "function?",
  apply: "function",
  undo: "function?",
  isGoal: "function",
  answer: "function?",
  minimize: "object?",
  maximize: "object?",
  key: "array?",
  dominance: "object?",
  cyclic: "boolean?",
};
const SUM: Members = { cost: "function", finalCost: "function?", remainingBound: "function?" };
const SCORE: Members = { score: "function", scoreBound: "function?" };

export function checkProblem(problem: AnyProblem): void {
  checkMembers("the problem", problem, PROBLEM);
  if (!problem.moves === !problem.lazyMoves) {
    throw new ProblemError('the problem needs exactly one of "moves" and "lazyMoves"');
  }
  if (problem.moves?.constructor.name === "GeneratorFunction") {
    throw new ProblemError('"moves" is a generator: call it "lazyMoves", or use offer(move)');
  }
  for (const [name, member] of Object.entries(problem)) {
    if (typeof member === "function" && member.constructor.name.startsWith("Async")) {
      throw new ProblemError(`"${name}" is async, but a problem's callbacks are never awaited`);
    }
  }
  if (problem.minimize && problem.maximize) {
    throw new ProblemError('the problem has both "minimize" and "maximize"');
  }
  const objective = problem.minimize ?? problem.maximize;
  if (objective) {
    const direction = problem.minimize ? '"minimize"' : '"maximize"';
    checkMembers(direction, objective, objective.score ? SCORE : SUM);
  }
  for (const [field, better] of Object.entries(problem.dominance ?? {})) {
    if (better !== "less" && better !== "more") {
      throw new ProblemError(`the dominance of "${field}" must be "less" or "more"`);
    }
  }
}

/** Not inferred from where the result goes: a plugin takes any problem, so moves would be `unknown`. */
type Own<Move> = Move extends infer Same ? Same : never;

/** Checks a problem's members and gives it its types. Define it once, and reuse it for each input. */
export function defineProblem<State, Data, Input = Data, Move = number, Answer = Move[]>(
  problem: Problem<State, Data, Input, Move, Answer>,
): Problem<State, Data, Input, Own<Move>, Answer> {
  checkProblem(problem as AnyProblem);
  // Loops are cached by problem, so a later change to it would go unseen.
  return Object.freeze(problem) as Problem<State, Data, Input, Own<Move>, Answer>;
}
