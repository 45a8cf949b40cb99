import { InputError, type Plugin } from "backtrail";
import { decodeFile } from "#engine";
import { readBytes } from "../input/bytes.ts";
import { warn } from "../output/streams.ts";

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

/** For each instance, the moves of its result in a file that `--json` wrote. One result serves all. */
export async function readStarts(
  path: string,
  plugin: Plugin,
  instances: number,
): Promise<(unknown[] | undefined)[]> {
  let text: string;
  try {
    text = await decodeFile({}, readBytes(path));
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
    const { plugin: name, moves, answer, strategy } = Object(result) as Record<string, unknown>;
    if (name !== plugin.name) {
      const what =
        typeof name === "string"
          ? `a result of ${name}, not of ${plugin.name}`
          : "no result of --json";
      throw new InputError(`${path} holds ${what}`);
    }
    if (Array.isArray(moves)) return moves as unknown[];
    if (answer === undefined) {
      warn(`backtrail: a result in ${path} has no solution to start from`);
      return undefined;
    }
    throw new InputError(
      `${path} has no "moves" to start from: its run, by ${String(strategy)}, gave none`,
    );
  });
  return Array.from({ length: instances }, (_, index) => starts[starts.length === 1 ? 0 : index]);
}
