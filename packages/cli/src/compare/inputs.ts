import { InputError, UsageError } from "backtrail";
import type { Instance as Compared } from "backtrail/bench";
import { readExample } from "#engine";
import { gatherInstances, type Given, type Instance } from "../input/gather.ts";
import { warn } from "../output/streams.ts";
import { expandFolders } from "./folders.ts";
import { knownOptima, tablesAbove } from "./known-optima.ts";

export interface Inputs {
  instances: Compared[];
  /** Every file that was read. */
  files: string[];
}

export async function sweepInputs(given: Given, words: string[], sizes: number[]): Promise<Inputs> {
  if (words.length > 0 && !words.some((word) => word.includes("{}"))) {
    throw new UsageError(
      "with --sweep, write {} where the size goes in the input, as in double-{}",
    );
  }
  const inputs: Inputs = { instances: [], files: [] };
  for (const size of sizes) {
    const filled = (words.length > 0 ? words : ["{}"]).map((word) =>
      word.replaceAll("{}", String(size)),
    );
    const read = await gatherInstances(given, filled).catch((error: unknown) => {
      throw error instanceof InputError
        ? new InputError(`at size ${size}: ${error.message}`)
        : error;
    });
    const { instances, files } = await withOptima(given, read);
    inputs.instances.push(...instances.map((instance) => ({ ...instance, size })));
    inputs.files.push(...files);
  }
  return inputs;
}

async function firstExample({ plugin, flags }: Given): Promise<Instance[] | undefined> {
  const example = plugin.examples?.[0];
  if (!example || (example.text === undefined && Object.keys(flags).length > 0)) return undefined;
  const read = await readExample(
    plugin,
    example.text === undefined ? example : { ...example, flags: { ...example.flags, ...flags } },
  );
  warn(`No input was given, so this is the first example of ${plugin.name}.`);
  const line = (example.text ?? JSON.stringify(example.input)).trim().replace(/\s+/g, " ");
  return [{ ...read, name: line.length <= 40 ? line : (example.name ?? "example"), files: [] }];
}

async function withOptima({ plugin, flags }: Given, read: Instance[]): Promise<Inputs> {
  const files = [...new Set(read.flatMap((instance) => instance.files))];
  const tables = [...new Set(files.flatMap(tablesAbove))];
  const isAltered = Object.keys(flags).length > 0;
  if (isAltered && tables.length > 0)
    warn(`${tables[0]} is not used, since a plugin's flags may change the optimum.`);
  const known = isAltered || tables.length === 0 ? [] : await knownOptima(plugin, read);
  return {
    instances: read.map(({ name, raw }, index) => ({ name, input: raw, ...known[index] })),
    files: [...files, ...tables],
  };
}

/** Words, files, folders or a pipe; failing all of those, the plugin's first example. */
export async function givenInputs(
  given: Given,
  words: string[],
  ownFiles: string[],
): Promise<Inputs> {
  const read = await gatherInstances(given, expandFolders(words, ownFiles)).catch(
    async (error: unknown) => {
      const isMissing = error instanceof InputError && error.message.startsWith("no input");
      const example = isMissing && words.length === 0 ? await firstExample(given) : undefined;
      if (!example) throw error;
      return example;
    },
  );
  return withOptima(given, read);
}
