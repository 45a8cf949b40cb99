import { catalog } from "#catalog";
import {
  contestants,
  decodeFile,
  type FileText,
  type Instance,
  QUESTIONS,
  readInstances,
  toJson,
  validateInput,
} from "#engine";
import { InputError, type Plugin, ProblemError, UsageError } from "backtrail";
import {
  type Asked,
  type Description,
  flagWord,
  type Inspection,
  type Jobs,
  isBlank,
  type PluginSource,
} from "../protocol.ts";
import { objectiveOf } from "./draw.ts";
import { FlagError } from "./failure.ts";

async function load({ name, url }: PluginSource): Promise<Plugin> {
  if (url === undefined) {
    if (!Object.hasOwn(catalog, name)) throw new UsageError(`there is no plugin "${name}" here`);
    return (await catalog[name]()).default;
  }
  const { default: plugin }: { default?: Partial<Plugin> } = await import(url);
  if (plugin?.problem === undefined) {
    throw new ProblemError(
      `${name} exports no plugin: end it with export default definePlugin({…})`,
    );
  }
  return plugin as Plugin;
}

export async function describe(source: PluginSource): Promise<Description> {
  const { summary, question = "solve", files = 1, flags = {}, examples = [] } = await load(source);
  return {
    summary,
    question,
    files,
    flags: Object.fromEntries(
      Object.entries(flags).map(([name, { type, help, suggest }]) => [
        name,
        { type, help, suggests: suggest !== undefined },
      ]),
    ),
    examples: examples.map((example, index) => {
      const text = example.text ?? JSON.stringify(toJson(example.input)) ?? "";
      const fallback = text.length <= 32 && !text.includes("\n") ? text : `Example ${index + 1}`;
      const isWords = files > 1 && example.text !== undefined && !text.includes("\n");
      const parts = isWords ? text.split(" ") : [text];
      return {
        name: example.name ?? fallback,
        parts,
        flags: example.flags ?? {},
        strategy: example.strategy,
      };
    }),
  };
}

export async function decode(request: Jobs["decode"]["request"]): Promise<FileText> {
  return decodeFile(await load(request.plugin), request.bytes, request.encoding);
}

export async function read(
  asked: Asked,
): Promise<Omit<Instance, "text"> & { plugin: Plugin; instances: number }> {
  const plugin = await load(asked.plugin);
  if (isBlank(asked)) {
    // A puzzle with one fixed instance has a schema that accepts `undefined`.
    const input = await validateInput(plugin, undefined);
    return { plugin, raw: undefined, input, notices: [], instances: 1 };
  }
  const all = await readInstances(plugin, asked.parts, asked.flags);
  return { plugin, ...all[Math.min(asked.instance, all.length - 1)], instances: all.length };
}

/** The flag that an error is about: one that it opens with, or else one without which all is well. */
async function flagAtFault(asked: Asked, error: InputError): Promise<string | undefined> {
  const names = Object.keys((await load(asked.plugin)).flags ?? {});
  const placeOf = (name: string): number =>
    error.message.search(new RegExp(`${flagWord(name)}(?![\\w-])`));
  const opening = names.find((name) => placeOf(name) === 0);
  if (opening !== undefined) return opening;
  for (const name of Object.keys(asked.flags)) {
    const { [name]: _, ...flags } = asked.flags;
    if (await read({ ...asked, flags }).then(Boolean, () => false)) return name;
  }
  // An error with no place in the text may ask for a flag that is missing.
  return error.line === undefined ? names.find((name) => placeOf(name) >= 0) : undefined;
}

export async function inspect(asked: Asked): Promise<Inspection> {
  const { plugin, input, notices, instances } = await read(asked).catch(async (error: unknown) => {
    if (!(error instanceof InputError)) throw error;
    const flag = await flagAtFault(asked, error);
    throw flag === undefined ? error : new FlagError(flag, error);
  });
  const unit = plugin.unit?.(input);
  return {
    instances,
    notices,
    contestants: contestants(plugin, input, asked.question),
    questions: QUESTIONS.filter(
      (question) =>
        plugin.refuse?.(input, { question, svg: false }) === undefined &&
        contestants(plugin, input, question).some(({ refusal }) => refusal === undefined),
    ),
    unit: typeof unit === "string" ? [unit, unit] : unit,
    objective: objectiveOf(plugin),
  };
}

export async function suggest(
  request: Jobs["suggest"]["request"],
): Promise<Record<string, string[]>> {
  const { flags = {} } = await load(request.plugin);
  const text = request.parts.join("\n");
  return Object.fromEntries(
    Object.entries(flags).map(([name, flag]) => [name, flag.suggest?.(text, request.flags) ?? []]),
  );
}
