import { refusal, STRATEGIES } from "../run/table.ts";
import type { Method, Plugin, Question } from "./contract.ts";

export interface Contestant {
  name: string;
  kind: "strategy" | "method";
  /** Why it does not apply, if it does not. */
  refusal?: string;
}

export function methodRefusal(
  method: Method<unknown, unknown>,
  input: unknown,
  question: Question,
): string | undefined {
  if (!method.questions.includes(question)) return `it answers only ${method.questions.join(", ")}`;
  const supports = method.supports?.(input) ?? true;
  if (supports === true) return undefined;
  return supports === false ? "it does not support this input" : supports;
}

/** All that `strategy` may be for this plugin. */
export function strategyNames(plugin: Plugin): string[] {
  return ["auto", ...STRATEGIES, ...Object.keys(plugin.methods ?? {})];
}

/** Every strategy and method, and whether it can answer this question of this input. */
export function contestants(plugin: Plugin, input: unknown, question: Question): Contestant[] {
  const entry = (name: string, kind: Contestant["kind"], reason: string | undefined): Contestant =>
    reason === undefined ? { name, kind } : { name, kind, refusal: reason };
  return [
    ...STRATEGIES.map((name) => entry(name, "strategy", refusal(plugin.problem, question, name))),
    ...Object.entries(plugin.methods ?? {}).map(([name, method]) =>
      entry(name, "method", methodRefusal(method, input, question)),
    ),
  ];
}
