import { ProblemError } from "./errors.ts";
import { checkMembers, detached, type Members } from "./members.ts";
import { unknownName } from "./nearest.ts";
import type { AnyProblem, Definition, Problem, WriteInitialBeforeThisCallback } from "./problem.ts";
import type { CustomStrategy } from "./strategy.ts";

const PROBLEM: Members = {
  prepare: "function?",
  initial: "function",
  moves: "function?",
  lazyMoves: "function?",
  allows: "function?",
  apply: "function?",
  next: "function?",
  undo: "function?",
  isGoal: "function",
  answer: "function?",
  minimize: "object?",
  maximize: "object?",
  direction: "function?",
  key: "array or function?",
  dominance: "object?",
  cyclic: "boolean?",
  strategies: "array?",
  auto: "string?",
  needsAuto: "function?",
  leap: "function?",
  named: "function?",
  notices: "function?",
  isTested: "boolean?",
  describe: "function?",
  why: "function?",
  whyNot: "function?",
  draw: "function?",
};
const SUM: Members = {
  cost: "function",
  finalCost: "function?",
  remainingBound: "function?",
  guide: "function?",
};
const SCORE: Members = { score: "function", scoreBound: "function?", guide: "function?" };

const STRATEGY: Members = {
  name: "string",
  search: "function",
  questions: "array?",
  takesStart: "boolean?",
  takesThreads: "boolean?",
};
const OWN_QUESTIONS = ["best", "all", "count"];

/** Never grows: a strategy that is built in later gives way to a user's of the same name. */
export const RESERVED_NAMES: readonly string[] =
  "auto dfs dp bfs astar idastar beam lds restarts".split(" ");

export function checkCustomStrategy(strategy: CustomStrategy): void {
  checkMembers("a strategy", strategy, STRATEGY);
  const { name, search } = strategy;
  if (name === "" || RESERVED_NAMES.includes(name)) {
    throw new ProblemError(`a strategy cannot be called "${name}"; give it a name of its own`);
  }
  const unknown = strategy.questions?.find((question) => !OWN_QUESTIONS.includes(question));
  if (unknown !== undefined)
    throw new ProblemError(
      `the strategy "${name}": ${unknownName("question", unknown, OWN_QUESTIONS)}`,
    );
  if (search.constructor.name.startsWith("Async")) {
    throw new ProblemError(
      `the strategy "${name}": "search" is async; use \`yield\` to take turns`,
    );
  }
}

function checkOwnStrategies({ strategies = [], auto }: AnyProblem): void {
  strategies.forEach(checkCustomStrategy);
  const names = strategies.map(({ name }) => name);
  const twice = names.find((name, index) => names.indexOf(name) < index);
  if (twice !== undefined) throw new ProblemError(`two strategies are called "${twice}"`);
  if (auto === undefined || names.includes(auto)) return;
  const help = names.length > 0 ? unknownName("strategy", auto, names) : "there are none";
  throw new ProblemError(`"auto" must name one of the problem's "strategies": ${help}`);
}

/** `key`, in both the forms that `defineProblem` takes. */
export function keyParts(problem: AnyProblem): {
  fields?: readonly string[];
  keyOf?: (state: unknown, data: unknown) => unknown;
} {
  const key = detached(
    problem as Definition<unknown, unknown, unknown, unknown, unknown, string>,
    "key",
  );
  return typeof key === "function" ? { keyOf: key } : { fields: key };
}

export function checkProblem(problem: AnyProblem): void {
  checkMembers("the problem", problem, PROBLEM);
  if (!problem.moves === !problem.lazyMoves) {
    throw new ProblemError('the problem needs exactly one of "moves" and "lazyMoves"');
  }
  if (!problem.apply === !problem.next) {
    throw new ProblemError('the problem needs exactly one of "apply" and "next"');
  }
  if (problem.next && problem.undo) {
    throw new ProblemError('"next" changes nothing, so the problem can have no "undo"');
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
  if (problem.direction && !objective) {
    throw new ProblemError('"direction" needs an objective, under "minimize" or "maximize"');
  }
  if (objective) {
    const direction = problem.minimize ? '"minimize"' : '"maximize"';
    checkMembers(direction, objective, objective.score ? SCORE : SUM);
  }
  for (const [field, better] of Object.entries(problem.dominance ?? {})) {
    if (better !== "less" && better !== "more") {
      throw new ProblemError(`the dominance of "${field}" must be "less" or "more"`);
    }
  }
  checkOwnStrategies(problem);
}

/** Not inferred from where the result goes: a plugin takes any problem, so moves would be `unknown`. */
type Fixed<Move> = Move extends infer Same ? Same : never;

/**
 * Checks a problem's members and gives it its types. Define it once, and reuse it for each input.
 *
 * @example
 * const stairs = defineProblem({
 *   initial: (steps: number) => ({ left: steps }),
 *   moves(state, offer) {
 *     for (const stride of [1, 2]) if (stride <= state.left) offer(stride);
 *   },
 *   apply(state, stride) {
 *     state.left -= stride;
 *   },
 *   isGoal: (state) => state.left === 0,
 * });
 */
export function defineProblem<
  State = WriteInitialBeforeThisCallback,
  Data = unknown,
  Input = Data,
  Move = number,
  Answer = Move[],
  Own extends string = string,
>(
  problem: Definition<State, Data, Input, Move, Answer, Own>,
): Problem<State, Data, Input, Fixed<Move>, Answer, Own> {
  checkProblem(problem as AnyProblem);
  // Loops are cached by problem, so a later change to it would go unseen.
  return Object.freeze(problem) as Problem<State, Data, Input, Fixed<Move>, Answer, Own>;
}

/**
 * A way to `solve` of your own. The engine counts its nodes, holds it to the limits, and keeps the
 * best solution that it reports.
 *
 * @example
 * const greedy = defineStrategy({
 *   name: "greedy",
 *   *search(cursor, control) {
 *     while (cursor.moves().some((move) => cursor.push(move))) yield;
 *     if (cursor.isGoal()) control.report();
 *   },
 * });
 * solve(stairs, 10, { strategy: greedy });
 */
export function defineStrategy<
  State = unknown,
  Move = unknown,
  Data = unknown,
  Name extends string = string,
>(strategy: CustomStrategy<State, Move, Data, Name>): CustomStrategy<State, Move, Data, Name> {
  checkCustomStrategy(strategy);
  return Object.freeze(strategy);
}
