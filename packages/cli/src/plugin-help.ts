import type { Example, Plugin } from "backtrail";
import type { Command } from "commander";
import { columns, indented } from "./output/format.ts";
import { flagName, quoted } from "./words.ts";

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
  for (const { name } of plugin.problem.strategies ?? []) methods.push([name, "answers solve"]);
  const examples = exampleLines(plugin, `${command.name()} ${quoted(word)}`);
  command
    .usage(command.usage().replace(/<plugin[^>]*>/, () => quoted(word)))
    .description(`${plugin.summary}\nIts own question is ${plugin.question ?? "solve"}.`);
  if (methods.length > 0) {
    command.addHelpText("after", `\nMethods, for --strategy:\n${indented(columns(methods))}`);
  }
  if (examples.length > 0) command.addHelpText("after", `\nExamples:\n${examples.join("\n")}`);
}
