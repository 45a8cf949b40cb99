import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { type Plugin, UsageError } from "backtrail";
import { catalog } from "#catalog";
import { QUESTIONS, strategyNames } from "#engine";
import { commands } from "./subcommands.ts";
import { suggestion } from "./words.ts";

const SUBCOMMANDS: string[] = [...QUESTIONS, ...Object.keys(commands)];

/** The error for a question or a command that stands where a plugin or its input should. */
export function misplacedCommand(word: string): UsageError | undefined {
  if (!SUBCOMMANDS.includes(word)) return undefined;
  return new UsageError(`put ${word} first: backtrail ${word} …`);
}

function suggestFile(word: string): string {
  const file = [`${word}.ts`, `${word}.js`].find((name) => existsSync(name));
  return file ? `; did you mean ./${file}?` : "";
}

function unknownPlugin(word: string): UsageError {
  const advice =
    suggestFile(word) ||
    suggestion(word, [...Object.keys(catalog), ...SUBCOMMANDS]) ||
    "; see backtrail list";
  return new UsageError(`unknown plugin "${word}"${advice}`);
}

/** The plugin that a word names, and its source, by which another process finds it again. */
export async function findPlugin(word: string): Promise<{ source: string; plugin: Plugin }> {
  if (Object.hasOwn(catalog, word)) {
    return { source: word, plugin: (await catalog[word]()).default };
  }
  if (!/[./\\]/.test(word)) throw misplacedCommand(word) ?? unknownPlugin(word);
  const { loadPlugin } = await import("backtrail/node");
  return { source: resolve(word), plugin: await loadPlugin(word) };
}

/** The names of the strategies that these words give, and the plugin with those that are files. */
export async function findStrategies(
  given: Plugin,
  words: string[],
): Promise<{ plugin: Plugin; names: string[] }> {
  if (words.every((word) => strategyNames(given).includes(word)))
    return { plugin: given, names: words };
  const { plugin, names } = await (await import("#node")).chooseStrategies(given, words);
  const known = strategyNames(plugin);
  const unknown = names.find((name) => !known.includes(name));
  if (unknown === undefined) return { plugin, names };
  const advice =
    suggestFile(unknown) ||
    suggestion(unknown, known) ||
    `; ${plugin.name} has ${known.join(", ")}`;
  throw new UsageError(`unknown strategy "${unknown}"${advice}`);
}
