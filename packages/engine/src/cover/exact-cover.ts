import type { Limits } from "../contract/options.ts";
import type { Problem } from "../contract/problem.ts";
import type { CoverMatrix, CoverOption, CoverSettings } from "./contract.ts";
import { fault } from "./number.ts";
import { answer, apply, compile, type CoverData, initial, isGoal, moves, undo } from "./search.ts";
import { leastToCome } from "./shares.ts";
import type { CoverState } from "./state.ts";
import { describe, draw, why, whyNot } from "./words.ts";

function cost(_: CoverState, option: number, data: CoverData): number {
  return data.costs[option];
}

function lowerBound(state: CoverState, data: CoverData): number {
  return leastToCome(state, data.shares!);
}

function upperBound(state: CoverState, data: CoverData): number {
  return 0 - leastToCome(state, data.shares!);
}

function checkSettings({ objective, memoize, ...rest }: CoverSettings): void {
  const [stray] = Object.keys(rest);
  if (stray !== undefined)
    throw fault(`there is no setting "${stray}", only objective and memoize`);
  if (![undefined, "minimize", "maximize"].includes(objective)) {
    throw fault(`objective must be "minimize" or "maximize"`);
  }
  if (![undefined, true, false].includes(memoize)) throw fault("memoize must be true or false");
}

/**
 * The problem of choosing options so that each primary item is in exactly one of them. Pass a
 * matrix, or a function that builds one from the input. A move is an option's index.
 *
 * @example
 * const pairs = exactCover({ primary: ["a", "b"], options: [["a"], ["b"], ["a", "b"]] });
 * count(pairs, undefined); // 2
 */
export function exactCover<Option extends CoverOption, Input = undefined, Answer = Option[]>(
  matrix: CoverMatrix<Option, Answer> | ((input: Input) => CoverMatrix<Option, Answer>),
  settings: CoverSettings = {},
): Problem<unknown, unknown, Input, number, Answer> {
  checkSettings(settings);
  const { objective, memoize } = settings;
  let prepare: (input: Input, limits?: Limits) => CoverData;
  if (typeof matrix === "function")
    prepare = (input, limits) => compile(matrix(input), objective, limits);
  else {
    const data = compile(matrix, objective);
    prepare = () => data;
  }
  const problem: Problem<CoverState, CoverData, Input, number, unknown> = {
    prepare,
    initial,
    moves,
    apply,
    undo,
    isGoal,
    answer,
    describe,
    why,
    whyNot,
    draw,
  };
  if (objective === "minimize") problem.minimize = { cost, remainingBound: lowerBound };
  if (objective === "maximize") problem.maximize = { cost, remainingBound: upperBound };
  if (memoize) problem.key = ["live", "open"];
  return problem as Problem<unknown, unknown, Input, number, Answer>;
}
