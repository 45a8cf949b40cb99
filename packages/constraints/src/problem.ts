import { defineProblem, type Problem } from "backtrail";
import { leastOf } from "./core/compiled.ts";
import { learn } from "./learn/strategy.ts";
import type { Solved } from "./model/answer.ts";
import { described, fault } from "./model/checks.ts";
import { type Build, compile } from "./model/compile.ts";
import type { Model } from "./model/model.ts";
import { Prepared } from "./prepared.ts";
import type { Bounded, Decision } from "./tree.ts";
import { describe, draw } from "./words.ts";

/** An ordinary problem, which brings the strategy `learn`. */
export type ConstraintProblem<Input, Answer> = Problem<
  Bounded,
  Prepared,
  Input,
  Decision,
  Answer,
  "learn"
>;

/** Where `prepare` keeps its model's function: a copy of the problem, or of the solver, finds it there. */
const BUILD = /* @__PURE__ */ Symbol.for("backtrail.build");

/** @internal */
export function buildOf(prepare: object): Build<unknown> | undefined {
  return Reflect.get(prepare, BUILD) as Build<unknown> | undefined;
}

function score({ lower }: Bounded, { compiled: { objective } }: Prepared): number {
  return objective ? objective.sign * leastOf(objective, lower) + 0 : 0;
}

/**
 * Makes a problem from a function that states its variables and rules. The answer is what the
 * function returns, with each variable replaced by its value.
 *
 * @example
 * const pair = constraints((m, total: number) => {
 *   const [x, y] = m.ints(2, 1, 9);
 *   m.require(x.plus(y).eq(total));
 *   m.maximize(x.times(y));
 *   return { x, y };
 * });
 * solve(pair, 10); // answer: { x: 5, y: 5 }
 */
export function constraints<Input = undefined, Shape = void>(
  build: (m: Model, input: Input) => Shape,
): ConstraintProblem<Input, Solved<Shape>> {
  if (typeof build !== "function") {
    throw fault(
      "constraints",
      `expected a function, as in (m, input) => …, but got ${described(build)}`,
    );
  }
  const problem: ConstraintProblem<Input, Solved<Shape>> = {
    prepare: (input, limits) => new Prepared(compile(build, input, false, limits), limits),
    initial: ({ tree }) => tree.initial(),
    moves: (state, offer, { tree }) => tree.moves(state, offer),
    apply: (state, move, { tree }) => tree.apply(state, move),
    undo: (state, move, { tree }) => tree.undo(state, move),
    isGoal: (state, { tree }) => tree.isGoal(state),
    answer: ({ lower }, _, { compiled }) => compiled.read(lower) as Solved<Shape>,
    describe,
    draw,
    minimize: { score, scoreBound: score },
    direction: ({ compiled: { objective } }) =>
      objective && (objective.sign < 0 ? "maximize" : "minimize"),
    strategies: [learn],
    auto: "learn",
  };
  Object.defineProperty(problem.prepare, BUILD, { value: build });
  return defineProblem(problem) as typeof problem;
}
