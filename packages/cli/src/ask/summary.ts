import type { RunResult } from "backtrail";
import { match, P } from "ts-pattern";
import { bracket, decimal, duration, grouped } from "../output/format.ts";
import { harmlessLine } from "../output/harmless.ts";
import { interrupter } from "./interrupt.ts";

const STOPS: Record<string, string> = {
  time: "stopped by the time limit",
  nodes: "stopped by the node limit",
  memory: "stopped by the memory limit",
  gap: "stopped by the gap limit",
  cost: "stopped by the cost limit",
  stall: "stopped by the stall limit",
  solutions: "stopped by the solution limit",
  incomplete: "ended without a proof",
};

/** Counts have no separators, so that they can be copied. */
function solutions(count: bigint | number): string {
  return `${count} ${String(count) === "1" ? "solution" : "solutions"}`;
}

function soFar(result: RunResult): string {
  const { question, answer, atLeast, bound } = result;
  if (question === "count" || question === "all") {
    return `at least ${solutions(atLeast ?? result.count ?? 0)}`;
  }
  const cost = result.cost ?? result.solutions?.[0]?.cost;
  const hasSolution =
    answer !== undefined || cost !== undefined || Boolean(result.solutions?.length);
  const none = result.reason === "incomplete" ? "no solution found" : "no solution yet";
  return [...(hasSolution ? [] : [none]), ...bracket(cost, bound)].join(", ");
}

function outcome(result: RunResult): string {
  const { reason = "", count } = result;
  const listed = result.solutions?.length ?? 0;
  return match(result)
    .with({ status: "solved" }, () => "solved")
    .with(
      { status: "optimal", question: "best" },
      () => `optimal: the best ${listed === 1 ? "solution" : solutions(listed)}`,
    )
    .with({ status: "optimal", cost: P.number }, ({ cost }) => `optimal: cost ${decimal(cost)}`)
    .with({ status: "optimal" }, () => "optimal")
    .with({ status: "infeasible" }, () => `infeasible: ${reason || "there is no solution"}`)
    .with({ status: "none-better" }, () => "none better: no solution beats the given cost")
    .with({ status: "complete", question: "sample" }, () =>
      count === undefined ? `${listed} drawn` : `${listed} drawn from ${solutions(count)}`,
    )
    .with({ status: "complete" }, () => solutions(count ?? listed))
    .with({ status: "capped" }, () => `at least ${solutions(count ?? listed)}`)
    .with({ status: "stopped" }, () =>
      [
        STOPS[reason] ?? `stopped by ${reason === "aborted" ? interrupter() : reason}`,
        soFar(result),
      ]
        .filter(Boolean)
        .join(": "),
    )
    .exhaustive();
}

/** The line under an answer: what is proved, and what it took. */
export function summary(result: RunResult): string {
  const { nodes, ms } = result.stats;
  const searched = nodes > 0 ? [`${grouped(nodes)} ${nodes === 1 ? "node" : "nodes"}`] : [];
  return `${harmlessLine(outcome(result))} (${[result.strategy, ...searched, duration(ms)].join(", ")})`;
}
