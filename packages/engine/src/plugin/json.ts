import type { RunResult } from "../contract/plugin.ts";
import { isObject } from "../values/objects.ts";

const MOST_PARTS = 64;

/** A value as JSON can hold it whole: bigints as decimal strings; Sets, Maps and typed arrays as lists. */
export function toJson(value: unknown): unknown {
  if (typeof value === "bigint") return value.toString();
  if (typeof value !== "object" || value === null || "toJSON" in value) return value;
  if (Symbol.iterator in value) return Array.from(value as Iterable<unknown>, toJson);
  const entries = Object.entries(value).filter(([, member]) => member !== undefined);
  return Object.fromEntries(entries.map(([name, member]) => [name, toJson(member)]));
}

/** Whether JSON gives the value back as it is. A move may be a large part of the input, or lead to itself. */
function isPlainJson(value: unknown, levels = 3): boolean {
  if (typeof value === "number") return Number.isFinite(value);
  if (value === null || typeof value === "string" || typeof value === "boolean") return true;
  const isPlain =
    Array.isArray(value) || (isObject(value) && Object.getPrototypeOf(value) === Object.prototype);
  const parts = isPlain && levels > 0 ? Object.values(value) : undefined;
  return (
    parts !== undefined &&
    parts.length <= MOST_PARTS &&
    parts.every((part) => isPlainJson(part, levels - 1))
  );
}

/** The line that `--json` prints. `ofInput` are the notices of the input's reader. */
export function resultToJson(result: RunResult, ofInput: readonly string[] = []): object {
  const notices = [...ofInput, ...(result.notices ?? [])];
  const { plugin, question, strategy, status, reason, answer, cost, bound, gap } = result;
  const { moves, named, count, atLeast, solutions, stats } = result;
  return toJson({
    plugin,
    question,
    strategy,
    status,
    reason,
    answer,
    moves: moves?.every((move) => isPlainJson(move)) ? moves : undefined,
    named,
    cost,
    bound,
    gap,
    count,
    atLeast,
    solutions,
    stats,
    notices: notices.length > 0 ? notices : undefined,
  }) as object;
}
