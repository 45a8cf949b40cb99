import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { type Plugin, UsageError } from "backtrail";
import { catalog } from "#catalog";
import { QUESTIONS, strategyNames } from "#engine";
import { commands } from "./commands/index.ts";
import { suggestion } from "./words.ts";

const SUBCOMMANDS: string[] = [...QUESTIONS, ...Object.keys(commands)];

/** The error for a question or a command that stands where a plugin or its input should. */
export function misplacedCommand(word: string): UsageError | undefined {
  if (!SUBCOMMANDS.includes(word)) return undefined;
  return new UsageError(`put ${word} first: backtrail ${word} …`);
}

function unknownPlugin(word: string): UsageError {
  const file = [`${word}.ts`, `${word}.js`].find((name) => existsSync(name));
  const advice = file
    ? `; did you mean ./${file}?`
    : suggestion(word, [...Object.keys(catalog), ...SUBCOMMANDS]) || "; see backtrail list";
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

export function checkStrategy(plugin: Plugin, name: string): void {
  const names = strategyNames(plugin);
  if (names.includes(name)) return;
  const advice = suggestion(name, names) || `; ${plugin.name} has ${names.join(", ")}`;
  throw new UsageError(`unknown strategy "${name}"${advice}`);
}
