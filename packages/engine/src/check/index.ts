import type { Plugin } from "../contract/plugin.ts";
import type { Problem } from "../contract/problem.ts";
import { checkLaws } from "./check.ts";
import type { CheckOptions, CheckReport } from "./contract.ts";

export type { CheckOptions, CheckReport, LawReport } from "./contract.ts";
export { formatCheck } from "./format.ts";

/**
 * Tests the laws that the engine relies on, by brute force on small inputs. A broken law is in the
 * report, not thrown.
 *
 * @example
 * const report = await check(plugin);
 * expect(report.ok, formatCheck(report)).toBe(true);
 */
export function check<Input, Answer, Raw>(
  plugin: Plugin<Input, Answer, Raw>,
  options?: CheckOptions<NoInfer<Raw>>,
): Promise<CheckReport>;
export function check<State, Data, Input, Move, Answer>(
  problem: Problem<State, Data, Input, Move, Answer>,
  options: CheckOptions<NoInfer<Input>> & { inputs: readonly NoInfer<Input>[] },
): Promise<CheckReport>;
export async function check(subject: unknown, options: CheckOptions = {}): Promise<CheckReport> {
  return checkLaws(subject, options);
}
