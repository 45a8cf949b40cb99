import type { Example, Plugin, RunResult } from "../contract/plugin.ts";
import type { Jury } from "./agreement.ts";
import { describeCrash, Violation } from "./findings.ts";
import { differs } from "./graph.ts";

/** Throws a `Violation` where a renderer fails on a result. */
export function checkRendering(plugin: Plugin, input: unknown, results: RunResult[]): void {
  const result = results.find(({ answer }) => answer !== undefined);
  const isDrawn = plugin.refuse?.(input, { question: "solve", svg: true }) === undefined;
  for (const name of result ? (["text", "svg", "csv"] as const) : []) {
    if (!plugin[name] || (name === "svg" && !isDrawn)) continue;
    let shown: unknown;
    try {
      shown = plugin[name]([result?.answer], input, result);
    } catch (error) {
      throw new Violation("examples", `${name} threw: ${describeCrash(error)}`);
    }
    if (typeof shown !== "string") throw new Violation("examples", `${name} returned no string`);
  }
}

/** Whether all that the example states could be compared. Throws a `Violation` where it is wrong. */
export function checkExpectations(example: Example, jury: Jury): boolean {
  const { problem } = jury;
  const [cost, count] = [jury.fact("cost"), jury.fact("count")];
  const solved = (problem.minimize ?? problem.maximize) ? "optimal" : "solved";
  const found = {
    status: cost === undefined ? cost : cost === null ? "infeasible" : solved,
    cost,
    count,
  };
  const stated = (["status", "cost", "count"] as const).filter(
    (name) => example[name] !== undefined,
  );
  for (const name of stated) {
    const [value, expected] = [found[name], example[name]];
    const isEqual =
      name === "cost" && cost !== null
        ? !differs(Number(value), Number(expected))
        : String(value) === String(expected);
    if (value === undefined || isEqual) continue;
    const instead = value === null ? "there is no solution" : `it is ${value}`;
    throw new Violation("examples", `the example states a ${name} of ${expected}, but ${instead}`);
  }
  return stated.every((name) => found[name] !== undefined);
}
