import { ProblemError } from "../contract/errors.ts";
import type { Found, Plugin } from "../contract/plugin.ts";

/** Sums of the same floats in another order differ by about this much of their size. */
const ROUNDING = 1e-9;

/** The answer with its cost, once the plugin's `verify` has accepted both. */
export function verified(
  plugin: Plugin,
  input: unknown,
  { answer, cost }: Found<unknown>,
): Required<Found<unknown>> {
  let recomputed: unknown;
  try {
    recomputed = plugin.verify(input, answer);
  } catch (cause) {
    const reason = cause instanceof Error ? cause.message : String(cause);
    throw new ProblemError(`${plugin.name}: an answer failed "verify": ${reason}`, { cause });
  }
  if (recomputed === false || recomputed instanceof Promise) {
    const what = recomputed === false ? "false" : "a promise";
    throw new ProblemError(
      `${plugin.name}: "verify" returned ${what}; it must throw, or return the cost`,
    );
  }
  if (!plugin.problem.minimize && !plugin.problem.maximize) return { answer, cost: 0 };
  if (typeof recomputed !== "number") {
    if (cost !== undefined) return { answer, cost };
    throw new ProblemError(`${plugin.name}: an answer came without its cost`);
  }
  if (cost === undefined || cost === recomputed) return { answer, cost: recomputed };
  const areWhole = Number.isSafeInteger(cost) && Number.isSafeInteger(recomputed);
  if (areWhole || !(Math.abs(cost - recomputed) <= ROUNDING * Math.max(1, Math.abs(cost)))) {
    throw new ProblemError(
      `${plugin.name}: an answer was said to cost ${cost}, but "verify" gives ${recomputed}`,
    );
  }
  return { answer, cost: recomputed };
}
