import { checkProblem } from "../contract/define.ts";
import { ProblemError } from "../contract/errors.ts";
import { detached } from "../contract/members.ts";
import type { Limits } from "../contract/options.ts";
import type { AnyProblem } from "../contract/problem.ts";
import type { CustomStrategy } from "../contract/strategy.ts";
import { checkInitial, Layout, packable, type State } from "../state/layout.ts";
import type { Source } from "../state/source.ts";
import { canCompile } from "../support/compile.ts";
import { isObject } from "../values/objects.ts";
import { deadEnd } from "./dead-end.ts";
import { directed } from "./direction.ts";
import { boxed } from "./next.ts";
import { changesOnlyFields, confinesState } from "./proofs.ts";

/**
 * Every objective as one: the least sum of `sign × cost` over the moves plus `sign × final` at the
 * goal. A score is a `final` with no `cost`.
 */
export interface Costs {
  sign: 1 | -1;
  cost: ((state: State, move: unknown, data: unknown) => number) | undefined;
  final: ((state: State, data: unknown) => number) | undefined;
  bound: ((state: State, data: unknown) => number | undefined) | undefined;
  guide: ((state: State, data: unknown) => number) | undefined;
  /** The least signed `cost` and `final` that are allowed. */
  least: number;
  /** What is still to come, at the least, where there is no bound to say. */
  unknown: number;
}

export const UNIT_COSTS: Costs = {
  sign: 1,
  cost: () => 1,
  final: undefined,
  bound: undefined,
  guide: undefined,
  least: 0,
  unknown: 0,
};

/** What the engine keeps about a problem from one run to the next. */
interface Known {
  costs: Costs;
  layouts: Layout[];
  compiled: boolean;
}

/** A problem with one input. */
export interface Model extends Source {
  readonly costs: Costs;
  checks: Checks | undefined;
}

/** Stands between a loop and the callbacks for a problem's first nodes. */
export interface Checks {
  wrap(callbacks: Callbacks, undoes: boolean): Callbacks;
  /** Throws if these moves cannot be the ones that were made. */
  checkPath(moves: readonly unknown[]): void;
}

export type Callbacks = Pick<AnyProblem, "apply" | "undo" | "isGoal"> &
  Required<Pick<AnyProblem, "moves">>;

/** Fields that differ with the input give a layout each; only the latest are worth keeping. */
const MOST_LAYOUTS = 8;
const known = /* @__PURE__ */ new WeakMap<AnyProblem, Known>();

export function objectiveOf(problem: AnyProblem): AnyProblem["minimize"] {
  return problem.minimize ?? problem.maximize;
}

/** The strategy of its own that `auto` means, if there is one. */
export function ownAuto({ strategies, auto }: AnyProblem): CustomStrategy | undefined {
  return strategies?.find(({ name }) => name === auto);
}

export function hasBound(problem: AnyProblem): boolean {
  const objective = objectiveOf(problem);
  return (objective?.remainingBound ?? objective?.scoreBound) !== undefined;
}

export function declaresKey(problem: AnyProblem): boolean {
  return problem.key !== undefined || problem.dominance !== undefined;
}

function costsOf(problem: AnyProblem): Costs {
  const objective = objectiveOf(problem);
  const isNonNegative = problem.cyclic === true && !objective?.score;
  const least = isNonNegative ? 0 : -Number.MAX_VALUE;
  return {
    sign: problem.maximize ? -1 : 1,
    cost: objective && detached(objective, "cost"),
    final: objective && detached(objective, objective.score ? "score" : "finalCost"),
    bound: objective && detached(objective, objective.score ? "scoreBound" : "remainingBound"),
    guide: objective && detached(objective, "guide"),
    least,
    unknown: isNonNegative ? 0 : -Infinity,
  };
}

/** Checks a problem the first time that it is seen. */
export function learn(problem: AnyProblem): Known {
  let entry = known.get(problem);
  if (!entry || entry.compiled !== canCompile()) {
    checkProblem(problem);
    if (problem.cyclic && problem.maximize) {
      throw new ProblemError(
        'a cyclic problem cannot "maximize", since going round a cycle could pay for ever; ' +
          'use "minimize", or keep what has been visited in the state',
      );
    }
    entry = { costs: costsOf(problem), layouts: [], compiled: canCompile() };
    known.set(problem, entry);
  }
  return entry;
}

export function dataOf(given: AnyProblem, input: unknown, limits?: Limits): unknown {
  learn(given);
  if (!given.prepare) return input;
  // A second parameter that has a default, as in `Array.from`, is not meant for the limits.
  return limits && given.prepare.length > 1
    ? given.prepare(input, { check: (bytes) => limits.check(bytes) })
    : given.prepare(input);
}

export function modelOf(given: AnyProblem, input: unknown): Model {
  return modelOn(given, dataOf(given, input));
}

export function modelOn(given: AnyProblem, data: unknown): Model {
  let problem = directed(boxed(given), data);
  let initial = problem.initial(data) as State | false;
  const isBoxed = given.next !== undefined && initial !== false;
  if (initial === false) initial = (problem = deadEnd(problem)).initial(data) as State;
  const { costs, layouts, compiled } = learn(problem);
  if (!isObject(initial)) checkInitial(initial);
  // What two first states have in common is the caller's.
  const spare = isBoxed ? undefined : (problem.initial(data) as State);
  const typed = isObject(spare) ? packable(initial, spare) : [];
  let layout = layouts.find((known) => known.fits(initial, typed));
  if (!layout) {
    const fields = Object.keys(checkInitial(initial));
    const isPure = isBoxed || changesOnlyFields(problem.apply, fields, typed);
    const isConfined = isBoxed || confinesState(problem, fields);
    layout = new Layout(problem, initial, typed, { compiled, isPure, isConfined });
    if (given.isTested) layout.checked = layout.undoChecked = 1;
    if (layouts.unshift(layout) > MOST_LAYOUTS) layouts.pop();
  }
  return {
    problem,
    data,
    initial,
    spare,
    layout,
    costs,
    isBoxed,
    checks: undefined,
    hasExactKeys: false,
    isProbing: false,
    pausesOften: false,
    functions: undefined,
    given: undefined,
    active: undefined,
    stopwatch: undefined,
  };
}

/** The error for a signed value that a callback of the objective should not have given. */
export function badCost(
  problem: AnyProblem,
  callback: "cost" | "final" | "bound" | "guide",
  value: number,
): ProblemError {
  const isScore = objectiveOf(problem)?.score !== undefined;
  const name = {
    cost: "cost",
    guide: "guide",
    final: isScore ? "score" : "finalCost",
    bound: isScore ? "scoreBound" : "remainingBound",
  }[callback];
  if (Number.isNaN(value)) return new ProblemError(`"${name}" returned NaN, or no number at all`);
  return new ProblemError(
    value === -Infinity
      ? `"${name}" returned an infinitely good value, so no solution can be compared`
      : `"${name}" returned ${value}, but the costs of a cyclic problem must not be negative`,
  );
}
