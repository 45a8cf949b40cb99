import type { RunResult } from "backtrail";
import { bracket, decimal, duration, grouped } from "../output/format.ts";

const STOPPED_BY: Record<string, string> = {
  time: "the time limit",
  nodes: "the node limit",
  memory: "the memory limit",
  aborted: "Ctrl-C",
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
  const hasSolution = answer !== undefined || Boolean(result.solutions?.length);
  return [...(hasSolution ? [] : ["no solution yet"]), ...bracket(cost, bound)].join(", ");
}

function outcome(result: RunResult): string {
  const { status, reason = "", cost, count } = result;
  const listed = result.solutions?.length ?? 0;
  switch (status) {
    case "solved":
      return "solved";
    case "optimal":
      if (result.question === "best") return `optimal: the best ${solutions(listed)}`;
      return cost === undefined ? "optimal" : `optimal: cost ${decimal(cost)}`;
    case "infeasible":
      return `infeasible: ${reason || "there is no solution"}`;
    case "none-better":
      return "none better: no solution beats the given cost";
    case "complete":
      if (result.question !== "sample") return solutions(count ?? listed);
      return count === undefined ? `${listed} drawn` : `${listed} drawn from ${solutions(count)}`;
    case "capped":
      return `at least ${solutions(count ?? listed)}`;
    case "stopped":
      return [`stopped by ${STOPPED_BY[reason] ?? reason}`, soFar(result)]
        .filter(Boolean)
        .join(": ");
  }
}

/** The line under an answer: what is proved, and what it took. */
export function summary(result: RunResult): string {
  const { nodes, ms } = result.stats;
  const searched = nodes > 0 ? [`${grouped(nodes)} ${nodes === 1 ? "node" : "nodes"}`] : [];
  return `${outcome(result)} (${[result.strategy, ...searched, duration(ms)].join(", ")})`;
}
