import { catalog } from "#catalog";
import {
  contestants,
  decodeFile,
  type Instance,
  readInstances,
  toJson,
  validateInput,
} from "#engine";
import { type Plugin, ProblemError, UsageError } from "backtrail";
import {
  type Asked,
  type Description,
  type Inspection,
  isBlank,
  type PluginSource,
} from "../protocol.ts";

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
    flags,
    examples: examples.map((example, index) => {
      const text = example.text ?? JSON.stringify(toJson(example.input)) ?? "";
      const fallback = text.length <= 32 && !text.includes("\n") ? text : `Example ${index + 1}`;
      const isWords = files > 1 && example.text !== undefined && !text.includes("\n");
      const parts = isWords ? text.split(" ") : [text];
      return { name: example.name ?? fallback, parts, flags: example.flags ?? {} };
    }),
  };
}

export async function decode(source: PluginSource, bytes: Uint8Array): Promise<string> {
  return decodeFile(await load(source), bytes);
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

export async function inspect(asked: Asked): Promise<Inspection> {
  const { plugin, input, notices, instances } = await read(asked);
  return { instances, notices, contestants: contestants(plugin, input, asked.question) };
}
