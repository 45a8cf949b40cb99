import { type FlagValues, InputError, type Plugin, UsageError } from "backtrail";
import {
  decodeFile,
  type FileText,
  type Instance as Read,
  readInstances,
  validateInput,
} from "#engine";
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
export interface Given {
  plugin: Plugin;
  flags: FlagValues;
  encoding?: string;
}

interface Reader extends Given {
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

/** For notices that were printed already. */
function noticing(instances: Instance[], files: readonly FileText[]): Instance[] {
  const notices = new Set(files.flatMap(({ notice }) => notice ?? []));
  if (notices.size === 0) return instances;
  return instances.map((each) => ({ ...each, notices: [...notices, ...each.notices] }));
}

interface Decoded extends FileText {
  /** Without the wait for a pipe. */
  ms: number;
}

function decode({ plugin, encoding }: Given, path: string): Promise<Decoded> {
  return within(shown(path), async () => {
    const bytes = readBytes(path, plugin.maxFileMb);
    const started = performance.now();
    const file = await decodeFile(plugin, bytes, encoding);
    // At once, since it may be the cause of an error that follows.
    if (file.notice) warn(`backtrail: ${shown(path)}: ${file.notice}`);
    return { ...file, ms: performance.now() - started };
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
    return noticing(named(read, name, files, performance.now() - started), decoded);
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
    const texts = await Promise.all(group.map((path) => decode(reader, path)));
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
  given: Given,
): Promise<{ flags: FlagValues; opened: Map<string, FileText> }> {
  const flags = { ...given.flags };
  const opened = new Map<string, FileText>();
  for (const [name, value] of Object.entries(given.flags)) {
    if (!given.plugin.flags?.[name]?.file || value === undefined || typeof value === "boolean")
      continue;
    const texts: string[] = [];
    for (const word of [value].flat()) {
      if (word !== "-" && isFile(word)) {
        const file = await decode(given, word);
        opened.set(word, file);
        texts.push(`${file.text}\n`);
      } else if (isSurelyPath(word)) throw new InputError(`${flagName(name)} ${notAFile(word)}`);
      else texts.push(word);
    }
    flags[name] = typeof value === "string" ? texts[0] : texts;
  }
  return { flags, opened };
}

async function gather(reader: Reader, words: readonly string[]): Promise<Instance[]> {
  if (words.length > 0) return (areFiles(words) ? fromFiles : fromWords)(reader, words);
  const piped = isTerminal(0) ? undefined : await decode(reader, "-");
  return piped?.text ? fromTexts(reader, ["-"], [piped]) : fromNothing(reader);
}

/** Reads every instance that the arguments give: words, files, `-`, or else what is piped in. */
export async function gatherInstances(
  given: Given,
  words: readonly string[],
  limitMs = Infinity,
): Promise<Instance[]> {
  const { flags, opened } = await openFlags(given);
  const instances = await gather({ ...given, flags, limitMs }, words);
  if (opened.size === 0) return instances;
  return noticing(instances, [...opened.values()]).map((instance) => ({
    ...instance,
    files: [...instance.files, ...opened.keys()],
  }));
}
