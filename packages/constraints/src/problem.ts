import { defineProblem, type Limits, type Problem } from "backtrail";
import { beyondCost, leastOf } from "./core/compiled.ts";
import { learn, local, type Own } from "./learn/strategy.ts";
import type { Solved } from "./model/answer.ts";
import { described, fault } from "./encode/faults.ts";
import { type Build, compile } from "./model/compile.ts";
import { namedValues } from "./model/hints.ts";
import type { Model } from "./model/model.ts";
import { Prepared } from "./prepared.ts";
import { type Bounded, type Decision, Tree } from "./tree.ts";
import { draw } from "./words/picture.ts";
import { describe, why, whyNot } from "./words/words.ts";

/** An ordinary problem, which brings the strategies `learn` and `local`. */
export interface ConstraintProblem<Input, Answer, Shape = unknown> extends Problem<
  Bounded,
  Prepared,
  Input,
  Decision,
  Answer,
  Own
> {
  /** Only for its type: what the model's function returns. */
  readonly [SHAPE]?: Shape;
}

declare const SHAPE: unique symbol;

/** Where `prepare` keeps its model's function: a copy of the problem, or of the solver, finds it there. */
const BUILD = /* @__PURE__ */ Symbol.for("backtrail.build");

/** @internal */
export function buildOf(prepare: object): Build<unknown> | undefined {
  return Reflect.get(prepare, BUILD) as Build<unknown> | undefined;
}

function score({ lower }: Bounded, { compiled: { objectives } }: Prepared): number {
  const objective = objectives.at(0);
  return objective ? (objective.sign * leastOf(objective, lower)) / objective.unit + 0 : 0;
}

function scoreBound(state: Bounded, data: Prepared): number {
  const objective = data.compiled.objectives.at(0);
  return objective?.isUnranged && !data.tree.isGoal(state)
    ? -objective.sign * Infinity
    : score(state, data);
}

/** @internal All of a model's problem but its `prepare`. */
export const MEMBERS: Omit<ConstraintProblem<unknown, unknown>, "prepare"> = {
  initial: ({ tree, assumed }) => tree.initial(assumed),
  moves: (state, offer, { tree }) => tree.moves(state, offer),
  apply: (state, move, { tree }) => tree.apply(state, move),
  undo: (state, _, { tree }) => tree.undo(state),
  leap: (numbers, { tree }) => tree.leap(numbers),
  isGoal: (state, { tree }) => tree.isGoal(state),
  answer: ({ lower }, _, { compiled }) => compiled.read(lower),
  named: ({ lower }, { compiled: { named } }) =>
    named.size > 0 ? namedValues(named, lower) : undefined,
  notices: ({ notices }) => [...notices],
  isTested: true,
  describe,
  why,
  whyNot,
  draw,
  minimize: { score, scoreBound },
  direction: ({ compiled: { objectives } }) =>
    objectives.length === 0 ? undefined : objectives[0].sign < 0 ? "maximize" : "minimize",
  strategies: [learn, local],
  auto: "learn",
  needsAuto(question, { compiled }) {
    const need = (question === "solve" || question === "best") && beyondCost(compiled);
    if (need) return need;
    return compiled.projection && question !== "solve" ? "the model has m.project" : undefined;
  },
};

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
): ConstraintProblem<Input, Solved<Shape>, Shape> {
  if (typeof build !== "function") {
    throw fault(
      "constraints",
      `expected a function, as in (m, input) => …, but got ${described(build)}`,
    );
  }
  const prepare = (input: Input, limits?: Limits): Prepared => {
    const compiled = compile(build, input, false, limits);
    return new Prepared(compiled, () => {
      const tree = new Tree(compiled, limits);
      limits?.check(compiled.network.bytes + tree.bytes);
      return tree;
    });
  };
  Object.defineProperty(prepare, BUILD, { value: build });
  return defineProblem({ prepare, ...MEMBERS }) as ConstraintProblem<Input, Solved<Shape>, Shape>;
}
