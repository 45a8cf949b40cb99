import { checkProblem } from "../contract/define.ts";
import { UsageError } from "../contract/errors.ts";
import { unknownName } from "../contract/nearest.ts";
import type { Example, Plugin } from "../contract/plugin.ts";
import type { AnyProblem } from "../contract/problem.ts";
import { readExample, validateInput } from "../plugin/read.ts";
import { show } from "../support/show.ts";
import type { CheckOptions } from "./contract.ts";
import { describeError, Violation } from "./findings.ts";
import type { Truth } from "./model.ts";
import type { Session } from "./session.ts";

export interface Case {
  name: string;
  raw: unknown;
  input: unknown;
  example?: Example;
  truth?: Truth;
}

export function checkOptions(options: CheckOptions): void {
  const { inputs, strategies, seed = 0, limit = {} } = options;
  const lists: [string, object, string[]][] = [
    ["option", options, ["inputs", "strategies", "seed", "limit", "signal"]],
    ["limit", limit, ["nodes", "ms"]],
  ];
  for (const [kind, given, known] of lists) {
    const stray = Object.keys(given).find((name) => !known.includes(name));
    if (stray !== undefined) throw new UsageError(`check: ${unknownName(kind, stray, known)}`);
  }
  for (const [name, value] of Object.entries(limit)) {
    if (value !== undefined && !(typeof value === "number" && value >= 0)) {
      throw new UsageError(`check: limit.${name} must be a number from 0 up`);
    }
  }
  if (!Number.isSafeInteger(seed)) throw new UsageError("check: the seed must be a whole number");
  for (const [name, list] of Object.entries({ inputs, strategies })) {
    if (list !== undefined && !Array.isArray(list))
      throw new UsageError(`check: ${name} must be a list`);
  }
}

/** A problem as a plugin that takes any input and accepts any answer. */
export function wrap(problem: AnyProblem, { inputs }: CheckOptions): Plugin {
  checkProblem(problem);
  if (!inputs?.length)
    throw new UsageError("check needs { inputs } for a problem, which has no examples");
  const input = { "~standard": { validate: (value: unknown) => ({ value }) } };
  return { name: "the problem", summary: "", input, problem, verify: () => undefined };
}

export async function readCases({ plugin, options, findings }: Session): Promise<Case[]> {
  const cases: Case[] = [];
  for (const raw of options.inputs ?? [])
    cases.push({ name: show(raw), raw, input: await validateInput(plugin, raw) });
  for (const example of options.inputs ? [] : (plugin.examples ?? [])) {
    const name = `${example.name ?? "the example"} ${show(example.text ?? example.input)}`;
    findings.input = name;
    findings.tried("examples", 0);
    try {
      cases.push({ ...(await readExample(plugin, example)), name, example });
    } catch (error) {
      findings.add(new Violation("examples", `it cannot be read: ${describeError(error)}`));
    }
  }
  return cases;
}
