import { InputError, solutions } from "backtrail";
import { validate } from "../shared/validate.ts";
import { figureSchema, refuse, type Triangle } from "./figure.ts";
import { problem } from "./problem.ts";

/**
 * The 3^order filled triangles of a Sierpinski triangle whose side is `size`, each as its three
 * corners. Throws `InputError` past order 10.
 *
 * @example sierpinski(6, 512).length // 729
 */
export function sierpinski(order: number, size = 1): Triangle[] {
  const figure = validate(figureSchema, { order, size });
  const refusal = refuse(figure, { question: "all", svg: false });
  if (refusal !== undefined) throw new InputError(refusal);
  return Array.from(solutions(problem, figure, { strategy: "dfs" }), ({ answer }) => answer);
}
