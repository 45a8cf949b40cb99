import { ProblemError } from "../contract/errors.ts";
import type { Limits } from "../contract/options.ts";
import type { AnyProblem } from "../contract/problem.ts";
import { show } from "../support/show.ts";

/** Kept, since loops are compiled and cached by problem. */
const variants = /* @__PURE__ */ new WeakMap<AnyProblem, Map<unknown, AnyProblem>>();

/** The problem with its objective as this data has it, and no `direction` left to ask. */
export function directed(problem: AnyProblem, data: unknown): AnyProblem {
  if (!problem.direction) return problem;
  const direction = problem.direction(data);
  if (direction !== undefined && direction !== "minimize" && direction !== "maximize") {
    throw new ProblemError(
      `"direction" returned ${show(direction)}; it may return "minimize", "maximize" or nothing`,
    );
  }
  if (!variants.has(problem)) variants.set(problem, new Map());
  const known = variants.get(problem)!;
  if (!known.has(direction)) {
    const objective = direction && { [direction]: problem.minimize ?? problem.maximize };
    const without = { direction: undefined, minimize: undefined, maximize: undefined };
    known.set(direction, { ...problem, ...without, ...objective });
  }
  return known.get(direction)!;
}

/** As `directed`, for those who hold only the input. Where there is a `direction`, it costs a `prepare`. */
export function problemFor(problem: AnyProblem, input: unknown, limits?: Limits): AnyProblem {
  if (!problem.direction) return problem;
  // As in a run, a `prepare` whose second parameter has a default keeps it.
  const given = problem.prepare?.length === 1 ? undefined : limits;
  return directed(problem, problem.prepare ? problem.prepare(input, given) : input);
}
