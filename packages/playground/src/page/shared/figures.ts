import type { Progress, Stats } from "backtrail";
import type { Job } from "../use-job.ts";
import { formatCompact, formatNumber, formatRough, formatTime } from "./format.ts";

function given<Value>(
  value: Value | undefined,
  format: (value: Value) => string,
): string | undefined {
  return value === undefined ? undefined : format(value);
}

/** A run's statistics: the live ones until it has ended. */
export function figuresOf({ response, live }: Job<"solve">): Record<string, string | undefined> {
  const now: Partial<Progress & Stats> = response
    ? { ...response.verdict, ...response.verdict.stats }
    : (live.progress ?? {});
  const { nodes = 0, ms = 0, cost, bound } = now;
  const gap =
    cost && bound !== undefined
      ? Math.abs(cost - bound) / Math.max(Math.abs(cost), Math.abs(bound))
      : undefined;
  return {
    Strategy: now.strategy,
    Nodes: response && nodes === 0 ? undefined : formatNumber(nodes),
    Time: formatTime(ms),
    "Nodes a second": ms >= 100 && nodes >= 1000 ? formatCompact((nodes / ms) * 1000) : undefined,
    "States stored": given(now.states || undefined, formatNumber),
    Bound: given(response?.verdict.status === "optimal" ? undefined : bound, formatNumber),
    Gap: given(gap || undefined, (share) => `${formatRough(share * 100)}%`),
    "Tree done": given(now.fraction, (share) => `about ${Number((share * 100).toFixed(1))}%`),
  };
}
