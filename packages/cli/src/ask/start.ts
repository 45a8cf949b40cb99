import { InputError, type Plugin, type RunOptions, type RunResult } from "backtrail";
import { decodeFile, gapOf, ownAuto, problemFor } from "#engine";
import { readBytes } from "../input/bytes.ts";
import { warn } from "../output/streams.ts";
import type { AskOptions } from "./options.ts";

/** A strategy's result has moves. A method's has only its answer. */
export interface Start {
  moves: unknown[] | undefined;
  answer: unknown;
  named: RunResult["named"];
}

function parse(path: string, text: string): unknown[] {
  try {
    return [JSON.parse(text)];
  } catch {
    // Then it has a line for each instance.
  }
  return text.split("\n").flatMap((line, index) => {
    try {
      return line.trim() === "" ? [] : [JSON.parse(line)];
    } catch {
      throw new InputError(`${path}, line ${index + 1}: this is not what --json prints`);
    }
  });
}

/** For each instance, the solution of its result in a file that `--json` wrote. One result serves all. */
export async function readStarts(
  path: string,
  plugin: Plugin,
  instances: number,
): Promise<(Start | undefined)[]> {
  let text: string;
  try {
    ({ text } = await decodeFile({}, readBytes(path)));
  } catch (error) {
    throw new InputError(`${path}: ${(error as Error).message}`);
  }
  const results = parse(path, text);
  if (results.length !== 1 && results.length !== instances) {
    throw new InputError(
      `${path} holds ${results.length} results, for ${instances} instance${instances === 1 ? "" : "s"}`,
    );
  }
  const starts = results.map((result) => {
    const { plugin: name, moves, answer, named } = Object(result) as Partial<RunResult>;
    if (name !== plugin.name) {
      const what =
        typeof name === "string"
          ? `a result of ${name}, not of ${plugin.name}`
          : "no result of --json";
      throw new InputError(`${path} holds ${what}`);
    }
    if (Array.isArray(moves)) return { moves, answer, named };
    if (answer !== undefined) return { moves: undefined, answer, named };
    warn(`backtrail: a result in ${path} has no solution to start from`);
    return undefined;
  });
  return Array.from({ length: instances }, (_, index) => starts[starts.length === 1 ? 0 : index]);
}

function costOf(plugin: Plugin, input: unknown, answer: unknown): number | undefined {
  try {
    const cost = plugin.verify(input, answer);
    return typeof cost === "number" ? cost : undefined;
  } catch {
    return undefined;
  }
}

/** Runs from the start. An answer that is still right stands unless it is beaten, whatever its moves come to. */
export async function runFrom(
  { start, plugin, options: flags }: { start?: Start; plugin: Plugin; options: AskOptions },
  input: unknown,
  options: RunOptions,
  run: (options: RunOptions) => Promise<RunResult>,
): Promise<RunResult> {
  if (!start) return run(options);
  const { moves, answer, named } = start;
  const cost = costOf(plugin, input, answer);
  // Such a strategy keeps what it can of a plan for another input. A search in parts cannot use it.
  const isSplit =
    !flags.portfolio && (flags.threads ?? flags.checkpoint ?? flags.redis) !== undefined;
  const takesStart = !isSplit && ownAuto(plugin.problem)?.takesStart;
  const given = takesStart ? start : moves;
  if (cost === undefined && !takesStart) {
    const rest = moves ? ", so its moves are followed as far as they do" : "";
    warn(`backtrail: the answer to start from does not fit this input${rest}`);
  }
  const sign = problemFor(plugin.problem, input).maximize ? -1 : 1;
  const beats = (other: number | undefined): boolean =>
    cost !== undefined && sign * cost < sign * (other ?? sign * Infinity);
  if (!beats(options.betterThan)) return run({ ...options, start: given });
  const result = await run({ ...options, ...(given ? { start: given } : { betterThan: cost }) });
  if (!beats(result.cost) || result.status === "optimal") return result;
  const status = result.status === "stopped" ? "stopped" : "optimal";
  return { ...result, status, answer, cost, ...gapOf(cost, result.bound), moves: undefined, named };
}
