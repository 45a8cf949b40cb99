import { toJson } from "#engine";
import type { Found, Plugin, Question, RunResult } from "backtrail";
import type { Drawing } from "../protocol.ts";

interface Subject {
  plugin: Plugin;
  input: unknown;
  question: Question;
}

export function hasObjective({ problem }: Plugin): boolean {
  return Boolean(problem.minimize ?? problem.maximize);
}

function write(
  { plugin, input, question }: Subject,
  found: Found<unknown>[],
  result?: RunResult,
): string {
  const text = (answers: unknown[], about?: RunResult): string =>
    plugin.text?.(answers, input, about).trimEnd() ??
    answers.map((each) => JSON.stringify(toJson(each))).join("\n");
  if (question === "solve" || !hasObjective(plugin)) {
    return text(
      found.map(({ answer }) => answer),
      result,
    );
  }
  return found
    .map(({ answer, cost = 0 }, index) => `#${index + 1}, cost ${cost}\n${text([answer])}`)
    .join("\n\n");
}

/** Without a `result`, this is the best so far of a run that goes on. */
export function draw(subject: Subject, found: Found<unknown>[], result?: RunResult): Drawing {
  if (found.length === 0) return {};
  const { plugin, input, question } = subject;
  const answers = found.map(({ answer }) => answer);
  const notice = plugin.svg && plugin.refuse?.(input, { question, svg: true });
  return {
    notice,
    svg: notice === undefined ? plugin.svg?.(answers, input, result) : undefined,
    text: write(subject, found, result),
    csv: plugin.csv?.(answers, input, result),
  };
}
