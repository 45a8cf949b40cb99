import type { AnyProblem } from "../contract/problem.ts";

const standIns = /* @__PURE__ */ new WeakMap<AnyProblem, AnyProblem>();

const NO_MOVES = {
  initial: (): object => ({}),
  moves(): void {},
  apply(): void {},
  isGoal: (): boolean => false,
};

/** Takes the place of a problem whose `initial` gave `false`. None of that one's callbacks is called. */
export function deadEnd(problem: AnyProblem): AnyProblem {
  if (!standIns.has(problem)) {
    const objective = { cost: (): number => 0 };
    const { minimize, maximize } = problem;
    standIns.set(problem, {
      ...NO_MOVES,
      minimize: minimize && objective,
      maximize: maximize && objective,
    });
  }
  return standIns.get(problem)!;
}

export function isDeadEnd(problem: AnyProblem): boolean {
  return problem.initial === NO_MOVES.initial;
}
