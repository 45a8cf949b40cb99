import type { RunResult } from "../contract/plugin.ts";

/** A value as JSON can hold it whole: bigints as decimal strings; Sets, Maps and typed arrays as lists. */
export function toJson(value: unknown): unknown {
  if (typeof value === "bigint") return value.toString();
  if (typeof value !== "object" || value === null || "toJSON" in value) return value;
  if (Symbol.iterator in value) return Array.from(value as Iterable<unknown>, toJson);
  const entries = Object.entries(value).filter(([, member]) => member !== undefined);
  return Object.fromEntries(entries.map(([name, member]) => [name, toJson(member)]));
}

/** The line that `--json` prints. */
export function resultToJson(result: RunResult, notices: readonly string[] = []): object {
  const { plugin, question, strategy, status, reason, answer, cost, bound } = result;
  const { count, atLeast, solutions, stats } = result;
  return toJson({
    plugin,
    question,
    strategy,
    status,
    reason,
    answer,
    cost,
    bound,
    count,
    atLeast,
    solutions,
    stats,
    notices: notices.length > 0 ? notices : undefined,
  }) as object;
}
