import { type FlagValues, InputError, type Plugin, UsageError } from "backtrail";
import { decodeFile, type Instance as Read, readInstances, validateInput } from "#engine";
import { harmlessLine } from "../output/harmless.ts";
import { warn } from "../output/streams.ts";
import { isTerminal } from "../system.ts";
import { flagName } from "../words.ts";
import { readBytes } from "./bytes.ts";
import { areFiles, isFile, isSurelyPath, mistakenPath, notAFile } from "./paths.ts";

/** `raw` is for `run`, and `input` for the plugin's own members. */
export interface Instance extends Read {
  /** The file or the words, and the instance's number where they hold many. */
  name: string;
  /** The files it was read from. */
  files: string[];
  /** Its share of the time that its file took to read. */
  readMs?: number;
  /** Whether the time limit ended the reading. There is then no input. */
  wasStopped?: boolean;
}

/** What all the inputs of one command are read with. */
interface Reader {
  plugin: Plugin;
  flags: FlagValues;
  /** For the reading of each instance. */
  limitMs: number;
}

const shown = (path: string): string => (path === "-" ? "stdin" : harmlessLine(path));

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

/** Names the instances of one input, and prints each of their notices once. */
function named(read: Read[], name: string, files: string[], ms = 0): Instance[] {
  for (const notice of new Set(read.flatMap(({ notices }) => notices))) {
    warn(`backtrail: ${files.length > 0 ? `${name}: ` : ""}${harmlessLine(notice)}`);
  }
  return read.map((instance, index) => ({
    ...instance,
    name: read.length > 1 ? `${name} #${index + 1}` : name,
    files,
    readMs: ms / read.length,
  }));
}

interface Decoded {
  text: string;
  /** Without the wait for a pipe. */
  ms: number;
}

function decode(plugin: Plugin, path: string): Promise<Decoded> {
  return within(shown(path), async () => {
    const bytes = readBytes(path, plugin.maxFileMb);
    const started = performance.now();
    return { text: await decodeFile(plugin, bytes), ms: performance.now() - started };
  });
}

async function fromTexts(reader: Reader, paths: string[], decoded: Decoded[]): Promise<Instance[]> {
  const { plugin, flags } = reader;
  const texts = decoded.map(({ text }) => text);
  const decodingMs = Math.max(...decoded.map(({ ms }) => ms));
  const limitMs = Math.max(reader.limitMs / 4, reader.limitMs - decodingMs);
  const name = paths.map(shown).join(" ");
  const files = paths.filter((path) => path !== "-");
  const started = performance.now() - decodingMs;
  try {
    const read = await within(name, () => readInstances(plugin, texts, flags, limitMs));
    return named(read, name, files, performance.now() - started);
  } catch (error) {
    if (!(error instanceof Error) || error.name !== "LimitError") throw error;
    const unread = { raw: undefined, input: undefined, text: "", notices: [error.message] };
    return [{ ...named([unread], name, files, performance.now() - started)[0], wasStopped: true }];
  }
}

async function fromFiles(reader: Reader, paths: readonly string[]): Promise<Instance[]> {
  const { plugin } = reader;
  // One file may hold a whole instance even where it usually takes several, as JSON does.
  const size = paths.length === 1 ? 1 : (plugin.files ?? 1);
  if (paths.length % size !== 0) {
    throw new UsageError(`${plugin.name} takes ${size} files an instance, and got ${paths.length}`);
  }
  const instances: Instance[][] = [];
  for (let start = 0; start < paths.length; start += size) {
    const group = paths.slice(start, start + size);
    const texts = await Promise.all(group.map((path) => decode(plugin, path)));
    instances.push(await fromTexts(reader, group, texts));
  }
  return instances.flat();
}

async function fromWords({ plugin, flags }: Reader, words: readonly string[]): Promise<Instance[]> {
  const line = harmlessLine(words.join(" ").replace(/\s+/g, " "));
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
async function fromNothing({ plugin, flags }: Reader): Promise<Instance[]> {
  const missing = `no input for ${plugin.name}: give words, a file or a pipe (--help has examples)`;
  if (Object.keys(flags).length > 0) throw new InputError(missing);
  try {
    const input = await validateInput(plugin, undefined);
    return [{ name: plugin.name, files: [], raw: undefined, input, text: "", notices: [] }];
  } catch (error) {
    throw isInputError(error) ? new InputError(missing) : error;
  }
}

/** Puts each file's text in the place of its name, in the flags that take files. */
async function openFlags(
  plugin: Plugin,
  given: FlagValues,
): Promise<{ flags: FlagValues; opened: string[] }> {
  const flags = { ...given };
  const opened: string[] = [];
  for (const [name, value] of Object.entries(given)) {
    if (!plugin.flags?.[name]?.file || value === undefined || typeof value === "boolean") continue;
    const texts: string[] = [];
    for (const word of [value].flat()) {
      if (word !== "-" && isFile(word)) {
        opened.push(word);
        texts.push(`${(await decode(plugin, word)).text}\n`);
      } else if (isSurelyPath(word)) throw new InputError(`${flagName(name)} ${notAFile(word)}`);
      else texts.push(word);
    }
    flags[name] = typeof value === "string" ? texts[0] : texts;
  }
  return { flags, opened };
}

async function gather(reader: Reader, words: readonly string[]): Promise<Instance[]> {
  if (words.length > 0) return (areFiles(words) ? fromFiles : fromWords)(reader, words);
  const piped = isTerminal(0) ? undefined : await decode(reader.plugin, "-");
  return piped?.text ? fromTexts(reader, ["-"], [piped]) : fromNothing(reader);
}

/** Reads every instance that the arguments give: words, files, `-`, or else what is piped in. */
export async function gatherInstances(
  plugin: Plugin,
  words: readonly string[],
  given: FlagValues,
  limitMs = Infinity,
): Promise<Instance[]> {
  const { flags, opened } = await openFlags(plugin, given);
  const instances = await gather({ plugin, flags, limitMs }, words);
  if (opened.length === 0) return instances;
  return instances.map((instance) => ({ ...instance, files: [...instance.files, ...opened] }));
}
