import type { Plugin, Request, RunResult } from "../contract/plugin.ts";

/** The result, without any proof or bound that rests on what the plugin's problem only assumes. */
export function withoutAssumed(
  plugin: Plugin,
  input: unknown,
  { question, n, options }: Request,
  result: RunResult,
): RunResult {
  const { status, cost, bound, solutions } = result;
  if (!plugin.assumption || status === "solved" || status === "capped") return result;
  if (status === "stopped" && bound === undefined) return result;
  // Each claim is that no solution better than some cost has been missed.
  const last = question === "best" && solutions?.length === n ? solutions.at(-1) : undefined;
  const claimed = status === "stopped" ? bound : (cost ?? last?.cost ?? options.betterThan);
  const assumed = plugin.assumption(input, claimed);
  if (assumed === undefined) return result;
  const { bound: _, count, ...rest } = result;
  return {
    ...rest,
    ...(status !== "stopped" && { status: "stopped", reason: "incomplete" }),
    ...(count !== undefined && { atLeast: count }),
    notices: [...(result.notices ?? []), `nothing is proved, since ${assumed}`],
  };
}
