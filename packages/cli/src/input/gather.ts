import { type FlagValues, InputError, type Plugin, UsageError } from "backtrail";
import { decodeFile, readInstances, validateInput } from "#engine";
import { isTerminal } from "../system.ts";
import { readBytes } from "./bytes.ts";
import { areFiles, mistakenPath } from "./paths.ts";

export interface Instance {
  /** The file or the words, and the instance's number where they hold many. */
  name: string;
  /** The files it was read from. */
  files: string[];
  /** For `run`. */
  raw: unknown;
  /** What the schema made of it, for the plugin's own members. */
  input: unknown;
  text: string;
}

const shown = (path: string): string => (path === "-" ? "stdin" : path);

export const isInputError = (error: unknown): error is InputError =>
  error instanceof Error && error.name === "InputError";

/** Puts the place in front of an input error's message. */
async function within<Value>(name: string, read: () => Promise<Value>): Promise<Value> {
  try {
    return await read();
  } catch (error) {
    if (!isInputError(error)) throw error;
    const place = [name, error.line, error.line && error.column].filter(Boolean).join(":");
    throw new InputError(`${place}: ${error.message}`);
  }
}

function named(
  read: Omit<Instance, "name" | "files">[],
  name: string,
  files: string[],
): Instance[] {
  return read.map((instance, index) => ({
    ...instance,
    name: read.length > 1 ? `${name} #${index + 1}` : name,
    files,
  }));
}

function decode(plugin: Plugin, path: string): Promise<string> {
  return within(shown(path), async () => decodeFile(plugin, readBytes(path)));
}

async function fromTexts(
  plugin: Plugin,
  paths: string[],
  texts: string[],
  flags: FlagValues,
): Promise<Instance[]> {
  const name = paths.map(shown).join(" ");
  const read = await within(name, () => readInstances(plugin, texts, flags));
  const files = paths.filter((path) => path !== "-");
  return named(read, name, files);
}

async function fromFiles(
  plugin: Plugin,
  paths: readonly string[],
  flags: FlagValues,
): Promise<Instance[]> {
  // One file may hold a whole instance even where it usually takes several, as JSON does.
  const size = paths.length === 1 ? 1 : (plugin.files ?? 1);
  if (paths.length % size !== 0) {
    throw new UsageError(`${plugin.name} takes ${size} files an instance, and got ${paths.length}`);
  }
  const instances: Instance[][] = [];
  for (let start = 0; start < paths.length; start += size) {
    const group = paths.slice(start, start + size);
    const texts = await Promise.all(group.map((path) => decode(plugin, path)));
    instances.push(await fromTexts(plugin, group, texts, flags));
  }
  return instances.flat();
}

async function fromWords(
  plugin: Plugin,
  words: readonly string[],
  flags: FlagValues,
): Promise<Instance[]> {
  const line = words.join(" ").replace(/\s+/g, " ");
  try {
    const read = await readInstances(plugin, [...words], flags);
    return named(read, line.length > 40 ? `${line.slice(0, 39)}…` : line, []);
  } catch (error) {
    if (!isInputError(error)) throw error;
    const mistaken = mistakenPath(words);
    if (mistaken) throw new InputError(`${mistaken} (and as input: ${error.message})`);
    const hasLines = error.line !== undefined && words.some((word) => word.includes("\n"));
    throw hasLines ? new InputError(`line ${error.line}: ${error.message}`) : error;
  }
}

/** A puzzle with one fixed instance has a schema that accepts `undefined`. */
async function fromNothing(plugin: Plugin, flags: FlagValues): Promise<Instance[]> {
  const missing = `no input for ${plugin.name}: give words, a file or a pipe (--help has examples)`;
  if (Object.keys(flags).length > 0) throw new InputError(missing);
  try {
    const input = await validateInput(plugin, undefined);
    return [{ name: plugin.name, files: [], raw: undefined, input, text: "" }];
  } catch (error) {
    throw isInputError(error) ? new InputError(missing) : error;
  }
}

/** Reads every instance that the arguments give: words, files, `-`, or else what is piped in. */
export async function gatherInstances(
  plugin: Plugin,
  words: readonly string[],
  flags: FlagValues,
): Promise<Instance[]> {
  if (words.length > 0) return (areFiles(words) ? fromFiles : fromWords)(plugin, words, flags);
  const piped = isTerminal(0) ? "" : await decode(plugin, "-");
  return piped === "" ? fromNothing(plugin, flags) : fromTexts(plugin, ["-"], [piped], flags);
}
