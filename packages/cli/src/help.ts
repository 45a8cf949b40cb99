import type { Question } from "backtrail";
import { commands } from "./subcommands.ts";
import { columns, indented } from "./output/format.ts";

const QUESTION_SUMMARIES: Record<Question, string> = {
  solve: "find one solution; the best, where there is an objective",
  best: "find the -n best solutions, in order",
  count: "count the solutions exactly",
  all: "list every solution",
  sample: "draw -n solutions, each uniformly random",
};

export function overview(): string {
  const others = Object.entries(commands).map(([name, { usage, summary }]) => [
    `${name} ${usage}`,
    summary,
  ]);
  return `Usage: backtrail [question] <plugin | ./file.ts> [words… | FILE… | -] [options]
       backtrail <command> …

Runs a puzzle as backtracking, dynamic programming or best-first search.

Questions (without one, the plugin's own is asked):
${indented(columns(Object.entries(QUESTION_SUMMARIES)))}

Commands:
${indented(columns([...others, ["--version", "print the version"]]))}

Examples:
  backtrail count queens 8
  backtrail cribbage 5S AH 9S 6H 5H --svg fifteens.svg
  backtrail stock-cutting 4 3 4 1 7 8 --stock 10

For the options, and a plugin's own flags, methods and examples: backtrail <plugin> --help

Exit codes: 0 answered, 1 a fault in a plugin or in Backtrail, 2 bad input or usage, 3 stopped`;
}
