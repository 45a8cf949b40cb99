import type { Example, Plugin, Question } from "backtrail";
import type { Command } from "commander";
import { commands } from "./commands/index.ts";
import { columns } from "./output/format.ts";
import { flagName, quoted } from "./words.ts";

const QUESTION_SUMMARIES: Record<Question, string> = {
  solve: "find one solution; the best, where there is an objective",
  best: "find the -n best solutions, in order",
  count: "count the solutions exactly",
  all: "list every solution",
  sample: "draw -n solutions, each uniformly random",
};

const indented = (text: string): string => text.replace(/^/gm, "  ");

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

/** The arguments that give an example's input. */
function exampleArguments(plugin: Plugin, example: Example): string {
  const text = example.text?.trimEnd() ?? JSON.stringify(example.input);
  const flags = Object.entries(example.flags ?? {}).flatMap(([name, value]) => {
    if (value === undefined || value === false) return [];
    if (value === true) return [flagName(name)];
    return [value].flat().map((item) => `${flagName(name)} ${quoted(item)}`);
  });
  const words = text.split(" ");
  const isPair = (plugin.files ?? 1) > 1 && example.text !== undefined && !text.includes("\n");
  const areApart = isPair || words.every((word) => word === quoted(word));
  return [...(areApart ? words : [text]).map(quoted), ...flags].join(" ");
}

function exampleLines(plugin: Plugin, call: string): string[] {
  return (plugin.examples ?? []).flatMap((example) => {
    const line = `  ${call} ${exampleArguments(plugin, example)}`;
    if (line.length > 600) return [];
    return example.name ? [`  # ${example.name}`, line] : [line];
  });
}

/** Makes the command's help that of one plugin, which the user called `word`. */
export function describePlugin(command: Command, plugin: Plugin, word: string): void {
  const methods = Object.entries(plugin.methods ?? {}).map(([name, { questions }]) => [
    name,
    `answers ${questions.join(", ")}`,
  ]);
  const examples = exampleLines(plugin, `${command.name()} ${quoted(word)}`);
  command
    .usage(command.usage().replace(/<plugin[^>]*>/, () => quoted(word)))
    .description(`${plugin.summary}\nIts own question is ${plugin.question ?? "solve"}.`);
  const hasCosts = plugin.problem.minimize ?? plugin.problem.maximize;
  const needs: Record<string, unknown> = { svg: plugin.svg, csv: plugin.csv, betterThan: hasCosts };
  for (const option of command.options) {
    const name = option.attributeName();
    if (Object.hasOwn(needs, name) && !needs[name]) option.hideHelp();
  }
  if (methods.length > 0) {
    command.addHelpText("after", `\nMethods, for --strategy:\n${indented(columns(methods))}`);
  }
  if (examples.length > 0) command.addHelpText("after", `\nExamples:\n${examples.join("\n")}`);
}
