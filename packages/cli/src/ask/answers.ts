import { type Found, type Plugin, ProblemError, type RunResult } from "backtrail";
import { toJson } from "#engine";
import { decimal } from "../output/format.ts";
import { jsonText } from "../output/harmless.ts";

export function jsonLine(value: unknown): string {
  return jsonText(toJson(value));
}

export function hasCosts({ problem }: Plugin): boolean {
  return (problem.minimize ?? problem.maximize) !== undefined;
}

/** The answers that a result holds, whatever its question. */
export function foundIn(result: RunResult): Found<unknown>[] {
  if (result.solutions) return result.solutions;
  const isSolved = result.status === "solved" || result.status === "optimal";
  return isSolved || result.answer !== undefined
    ? [{ answer: result.answer, cost: result.cost }]
    : [];
}

export function render(
  plugin: Plugin,
  member: "text" | "svg" | "csv",
  answers: unknown[],
  input: unknown,
  result?: RunResult,
): string {
  const text: unknown = plugin[member]!(answers, input, result);
  if (typeof text === "string") return text;
  throw new ProblemError(`${plugin.name}: "${member}" must return a string, not ${typeof text}`);
}

/** The plugin's own text for some answers, or else one line of JSON each. */
export function answersText(
  plugin: Plugin,
  answers: unknown[],
  input: unknown,
  result?: RunResult,
): string {
  if (plugin.text) return render(plugin, "text", answers, input, result).trimEnd();
  return answers.map((answer) => jsonLine(answer)).join("\n");
}

/** Many solutions. Where they have costs, each stands under its number, from `first`, and cost. */
export function listText(
  plugin: Plugin,
  found: Found<unknown>[],
  input: unknown,
  first: number,
  result?: RunResult,
): string {
  if (!hasCosts(plugin)) {
    const answers = found.map(({ answer }) => answer);
    return answersText(plugin, answers, input, result);
  }
  const blocks = found.map(({ answer, cost = 0 }, index) => {
    const text = answersText(plugin, [answer], input);
    return `#${first + index}, cost ${decimal(cost)}\n${text}`;
  });
  return blocks.join("\n\n");
}
