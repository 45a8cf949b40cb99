import { type FlagValues, type Plugin, ProblemError, UsageError } from "backtrail";
import { Command, CommanderError, Option } from "commander";
import { HelpShown } from "./exit.ts";
import { print } from "./output/streams.ts";
import { findPlugin } from "./plugins.ts";
import { collect } from "./values.ts";
import { flagName, suggestion } from "./words.ts";

export interface Parsed<Options> {
  /** The arguments that are not flags or their values. */
  words: string[];
  options: Options;
}

export interface ParsedWithPlugin<Options> extends Parsed<Options> {
  /** A built-in plugin's name, or a file's absolute path. */
  source: string;
  plugin: Plugin;
  /** The plugin's own flags, for its `read`. */
  flags: FlagValues;
  /** Of the input's files. */
  encoding: string | undefined;
}

/** Other things that begin with a dash are words, such as `-`, `-3x4` and a row of `--3-2`. */
const FLAG = /^--?[a-z][\w-]*(=|$)/i;
/** Keeps a plugin's flags apart from the command's among commander's values. */
const OWN = "plugin:";

/** A subcommand's parser, which throws where commander would print and exit. */
export function createCommand(name: string, usage: string): Command {
  return new Command(`backtrail ${name}`.trim())
    .usage(`${usage} [options]`.trim())
    .helpOption("-h, --help", "show this help")
    .allowExcessArguments()
    .configureHelp({ helpWidth: 100 })
    .exitOverride()
    .configureOutput({ writeOut: (text) => print(text.trimEnd()), outputError: () => {} });
}

type Flags = Pick<Command, "options">;

function findOption(command: Flags, flag: string): Option | undefined {
  return command.options.find(({ long, short }) => flag === long || flag === short);
}

function isKnown(command: Flags, arg: string): boolean {
  const isShortWithNumber = /^-[a-z]\d+$/i.test(arg);
  const flag = isShortWithNumber ? arg.slice(0, 2) : arg.split("=")[0];
  return flag === "--help" || flag === "-h" || findOption(command, flag) !== undefined;
}

function unknownFlag(command: Command, arg: string, advice = ""): UsageError {
  const flag = arg.split("=")[0];
  const known = [...command.options.flatMap(({ long }) => long ?? []), "--help"];
  if (flag.startsWith("--")) {
    const near = suggestion(
      flag.slice(2),
      known.map((name) => name.slice(2)),
      "--",
    );
    return new UsageError(`unknown flag ${flag}${near || advice}`);
  }
  const help = known.includes(`-${flag}`)
    ? `did you mean -${flag}?`
    : "put -- before words that begin with a dash";
  return new UsageError(`unknown flag ${flag}; ${help}`);
}

interface Separated {
  flags: string[];
  words: string[];
  /** The first flag that the command does not have, and how many words came before it. */
  unknown?: { arg: string; after: number };
}

function separate(command: Flags, args: readonly string[]): Separated {
  const result: Separated = { flags: [], words: [] };
  for (let index = 0; index < args.length; index++) {
    const arg = args[index];
    if (arg === "--") return { ...result, words: [...result.words, ...args.slice(index + 1)] };
    if (!FLAG.test(arg)) result.words.push(arg);
    else if (!isKnown(command, arg)) result.unknown ??= { arg, after: result.words.length };
    else if (!findOption(command, arg)?.required) result.flags.push(arg);
    else {
      const value = args.at(++index);
      if (value === undefined || (value.startsWith("--") && FLAG.test(value))) {
        throw new UsageError(`${arg} needs a value`);
      }
      result.flags.push(arg, value);
    }
  }
  return result;
}

function inOurWords(error: CommanderError): UsageError {
  const invalid = /^error: option '(?:-\w, )?(\S+).*?' argument '(.*)' is invalid\. (a .*)$/s.exec(
    error.message,
  );
  if (invalid) return new UsageError(`${invalid[1]} takes ${invalid[3]}, not "${invalid[2]}"`);
  const valued = /^error: unknown option '([^=]+)=/.exec(error.message);
  if (valued) return new UsageError(`${valued[1]} takes no value`);
  return new UsageError(error.message.replace(/^error: /, ""));
}

export function parse<Options>(command: Command, args: readonly string[]): Parsed<Options> {
  const { flags, words, unknown } = separate(command, args);
  if (unknown) throw unknownFlag(command, unknown.arg, `; see ${command.name()} --help`);
  try {
    command.parse(flags, { from: "user" });
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    throw error.exitCode === 0 ? new HelpShown() : inOurWords(error);
  }
  return { words, options: command.opts() as Options };
}

export function refuseWords(command: Command, words: readonly string[]): void {
  if (words.length > 0) throw new UsageError(`${command.name()} does not take "${words[0]}"`);
}

function addPluginFlags(command: Command, plugin: Plugin): void {
  for (const [name, { type, help }] of Object.entries(plugin.flags ?? {})) {
    const flag = flagName(name);
    if (isKnown(command, flag)) {
      throw new ProblemError(
        `${plugin.name}'s flag ${flag} is one of the command's own: rename it`,
      );
    }
    const option = new Option(type === "boolean" ? flag : `${flag} <VALUE>`, help);
    option.negate = false;
    option.attributeName = () => OWN + name;
    if (type === "strings") option.argParser(collect);
    command.addOption(option.helpGroup(`Flags of ${plugin.name}:`));
  }
}

/**
 * As `parse`, where the first word names a plugin that brings flags of its own. Its help leaves out
 * the flags that `unusable` gives.
 */
export async function parseWithPlugin<Options>(
  command: Command,
  args: readonly string[],
  unusable?: (plugin: Plugin) => string[],
): Promise<ParsedWithPlugin<Options>> {
  const encodingFlag = new Option("--encoding <NAME>", "of the input's files, as windows-1251");
  const early = separate({ options: [...command.options, encodingFlag] }, args);
  if (early.unknown?.after === 0) {
    throw unknownFlag(command, early.unknown.arg, "; a plugin's own flags go after its name");
  }
  if (early.words.length === 0) {
    parse(command.addOption(encodingFlag), args);
    throw new UsageError(`name a plugin or its file: ${command.name()} ${command.usage()}`);
  }
  const { source, plugin } = await findPlugin(early.words[0]);
  // A plugin may have a flag of this name, which then stays its own.
  if (!plugin.flags?.encoding) command.addOption(encodingFlag);
  addPluginFlags(command, plugin);
  if (early.flags.includes("--help") || early.flags.includes("-h")) {
    for (const flag of unusable?.(plugin) ?? []) findOption(command, flag)?.hideHelp();
    (await import("./plugin-help.ts")).describePlugin(command, plugin, early.words[0]);
  }
  const { words, options } = parse<Options & FlagValues>(command, args);
  const given = Object.entries(options).filter(([name]) => name.startsWith(OWN));
  const flags = Object.fromEntries(given.map(([name, value]) => [name.slice(OWN.length), value]));
  const encoding = options.encoding as string | undefined;
  return { source, plugin, flags, encoding, words: words.slice(1), options };
}
