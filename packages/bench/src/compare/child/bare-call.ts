import { best, count, sample, solutions, solve } from "backtrail";
import type { AnyProblem, Found, Outcome, Plugin, Strategy } from "backtrail";
import type { Task, Verdict } from "../protocol.ts";

export type BareCall = () => Outcome<unknown> | Promise<Outcome<unknown>>;

/** Lazy solutions cost nothing until they are pulled. */
function drain(found: Iterable<Found<unknown>>): Outcome<unknown> {
  let total = 0;
  for (const _ of found) total++;
  return { status: "complete", count: BigInt(total) };
}

function settle(outcome: Outcome<unknown>, { question }: Task): Outcome<unknown> {
  if (!("solutions" in outcome) || !outcome.solutions || outcome.status === "stopped")
    return outcome;
  return question === "all"
    ? drain(outcome.solutions)
    : { ...outcome, solutions: [...outcome.solutions] };
}

function search(
  problem: AnyProblem,
  input: unknown,
  task: Task,
  strategy: Strategy | undefined,
): BareCall {
  const options = { strategy, limit: task.limit, seed: task.seed };
  return {
    solve: () => solve(problem, input, options),
    best: () => best(problem, input, task.n, options),
    count: () => count(problem, input, options),
    all: () => drain(solutions(problem, input, options)),
    sample: () => sample(problem, input, task.n, options),
  }[task.question];
}

/**
 * A contestant without the validation, verification and yielding that `run` puts around it. Those
 * take microseconds, and would hide the difference between two quick methods.
 */
export function bareCall(plugin: Plugin, input: unknown, name: string, task: Task): BareCall {
  const method = plugin.methods?.[name];
  if (!method) return search(plugin.problem, input, task, name as Strategy);
  if (method.problem) return search(method.problem, input, task, method.strategy);
  const request = {
    question: task.question,
    n: task.n,
    options: { limit: task.limit, seed: task.seed },
  };
  if (task.question === "solve" || task.question === "count")
    return () => method.run(input, request);
  return () => {
    const outcome = method.run(input, request);
    return outcome instanceof Promise
      ? outcome.then((each) => settle(each, task))
      : settle(outcome, task);
  };
}

/** What can be cross-checked in a result. */
export function verdictOf(
  result: Verdict & { solutions?: Iterable<Found<unknown>> },
  task: Task,
): Verdict {
  const { status, reason, cost, bound, count: total, atLeast } = result;
  const verdict = { status, reason, cost, bound, count: total, atLeast };
  if (task.question !== "best" || !result.solutions) return verdict;
  const costs = [...result.solutions].map((found) => found.cost ?? 0);
  return { ...verdict, cost: costs[0], costs };
}
