import { type Plugin, type Question, UsageError } from "backtrail";
import { contestants, refusal, strategyNames, unknownName } from "#engine";

export type Model = Plugin["problem"];

/** The name of a plugin's own problem, beside the names of its second models. */
export const OWN_MODEL = "dfs";

function secondModel(plugin: Plugin, name: string): Model | undefined {
  const method = Object.hasOwn(plugin.methods ?? {}, name) ? plugin.methods![name] : undefined;
  const strategy = method?.problem && (method.strategy ?? "auto");
  return strategy === "auto" || strategy === "dfs" ? method?.problem : undefined;
}

/** Which of a plugin's models is to be searched depth-first, given the caller's `strategy`. */
export function pickModel(
  plugin: Plugin,
  input: unknown,
  question: Question,
  strategy: string,
): string {
  const all = contestants(plugin, input, question);
  const usable = all
    .filter(({ name, refusal }) => !refusal && (name === OWN_MODEL || secondModel(plugin, name)))
    .map(({ name }) => name);
  const wanted = strategy === "auto" ? (plugin.auto?.(input, question) ?? OWN_MODEL) : strategy;
  if (usable.includes(wanted)) return wanted;
  if (usable.length === 0) {
    throw new UsageError(
      `cannot answer "${question}": ${refusal(plugin.problem, question, "dfs")}`,
    );
  }
  if (strategy === "auto") return usable[0];
  const named = all.find(({ name }) => name === strategy);
  if (!named) {
    const names = strategyNames(plugin);
    throw new UsageError(unknownName("strategy", strategy, names));
  }
  const reason = named.refusal ?? "only a depth-first search can be shared out or saved";
  throw new UsageError(`"${strategy}" cannot be used here: ${reason}; use ${usable.join(" or ")}`);
}

export async function loadModel(plugin: Plugin, name: string): Promise<Model> {
  if (name === OWN_MODEL) return plugin.problem;
  const model = secondModel(plugin, name);
  if (!model) throw new UsageError(`${plugin.name} has no model "${name}"`);
  await plugin.methods![name].load?.();
  return model;
}

/** What to multiply costs by so that less is better, or 0 where there is no objective. */
export function signOf({ minimize, maximize }: Model): number {
  return minimize ? 1 : maximize ? -1 : 0;
}
