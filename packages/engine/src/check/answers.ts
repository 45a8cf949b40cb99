// The laws of the answers that brute force finds.
import type { Plugin } from "../contract/plugin.ts";
import { show } from "../support/show.ts";
import { digest } from "../values/digest.ts";
import type { Solution } from "./exact-values.ts";
import { describeError, type Findings, Violation } from "./findings.ts";
import { differs, traceOf } from "./graph.ts";
import type { Oracle } from "./oracle.ts";

export type Answered = Solution & { answer: unknown };

export function checkAnswers(
  { problem, sign }: Oracle,
  solutions: Answered[],
  verify: (answer: unknown) => ReturnType<Plugin["verify"]>,
  findings: Findings,
): void {
  for (const { answer, cost, goal, path } of solutions) {
    const report = (what: string, status?: "warning"): void =>
      findings.add(
        new Violation("verify", `for the answer ${show(answer)}, verify ${what}`, [
          traceOf(goal, path),
        ]),
        status,
      );
    let recomputed: unknown;
    try {
      recomputed = verify(answer);
    } catch (error) {
      return report(`threw: ${describeError(error)}`);
    }
    findings.tried("verify");
    if (recomputed === false) return report("returned false; it must throw, or return the cost");
    if (!problem.minimize && !problem.maximize) continue;
    if (typeof recomputed !== "number")
      return report("returned no cost, so a wrong one goes unseen", "warning");
    if (Number.isNaN(recomputed) || differs(recomputed, sign * cost)) {
      return report(`gives a cost of ${recomputed}, and the problem ${sign * cost + 0}`);
    }
  }
}

/** The same moves with two neighbours swapped, if they too reach a goal at the same cost. */
function swapped(oracle: Oracle, { path, cost }: Solution, at: number): Answered | undefined {
  const wanted = path.map(({ from, index }) => from.offered[index]);
  [wanted[at], wanted[at + 1]] = [wanted[at + 1], wanted[at]];
  const other: Solution = { goal: oracle.root, path: [], cost: 0 };
  for (const move of wanted) {
    const index = other.goal.offered.indexOf(move);
    const edge = index < 0 ? "dead end" : oracle.step(other.goal, index);
    if (edge === "dead end") return undefined;
    other.path.push(edge);
    other.goal = edge.to;
    other.cost += edge.cost;
  }
  if (!other.goal.isGoal || differs(other.cost + other.goal.final, cost)) return undefined;
  return { ...other, answer: oracle.answer(other.goal, other.path) };
}

/**
 * Answers that list the moves differ whenever the order does. They are taken for the same only
 * where each solution picks distinct things, and no swap of two neighbours changes anything else.
 */
function findReordering(oracle: Oracle, solutions: Answered[]): Answered[] | undefined {
  let pair: Answered[] | undefined;
  for (const solution of solutions) {
    const { path, answer } = solution;
    if (new Set(path.map(({ from, index }) => from.offered[index])).size < path.length)
      return undefined;
    for (let at = 0; at < path.length - 1; at++) {
      const other = swapped(oracle, solution, at);
      if (!other || digest(other.answer, { order: "none" }) !== digest(answer, { order: "none" }))
        return undefined;
      pair ??= [solution, other];
    }
  }
  return pair;
}

const REORDERED = 20;

export function checkDuplicates(oracle: Oracle, solutions: Answered[], findings: Findings): void {
  const warn = (pair: Answered[], what: string): void =>
    findings.add(
      new Violation(
        "duplicates",
        what,
        pair.map(({ goal, path }) => traceOf(goal, path)),
      ),
      "warning",
    );
  const known = new Map<number, Answered>();
  for (const solution of solutions) {
    const name = digest(solution.answer, oracle.world);
    const earlier = known.get(name);
    if (earlier)
      return warn([earlier, solution], `A and B both give the answer ${show(solution.answer)}`);
    known.set(name, solution);
  }
  const pair = findReordering(oracle, solutions.slice(0, REORDERED));
  if (pair) warn(pair, "A and B are the same choices in another order, and each order is counted");
  else findings.tried("duplicates", solutions.length);
}
