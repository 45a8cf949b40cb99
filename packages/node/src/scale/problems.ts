import { type AnyProblem, type Limits, type Plugin, type Question, UsageError } from "backtrail";
import {
  contestants,
  isDepthFirst,
  problemFor,
  refusal,
  strategyNames,
  unknownName,
} from "#engine";

/** The name of a plugin's own problem, beside the names of its second models. */
export const OWN_PROBLEM = "dfs";

function secondProblem(plugin: Plugin, name: string): AnyProblem | undefined {
  const method = Object.hasOwn(plugin.methods ?? {}, name) ? plugin.methods![name] : undefined;
  const strategy = method?.problem && (method.strategy ?? "auto");
  return strategy === "auto" || strategy === "dfs" ? method?.problem : undefined;
}

/** Which of a plugin's models is to be searched depth-first, given the caller's `strategy`. */
export function pickProblem(
  plugin: Plugin,
  input: unknown,
  question: Question,
  strategy: string,
): string {
  const all = contestants(plugin, input, question);
  const usable = all
    .filter(
      ({ name, refusal }) => !refusal && (name === OWN_PROBLEM || secondProblem(plugin, name)),
    )
    .map(({ name }) => name);
  const wanted = strategy === "auto" ? (plugin.auto?.(input, question) ?? OWN_PROBLEM) : strategy;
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
  const reason =
    named.refusal ?? "only a depth-first search can be shared out, or saved as it counts";
  throw new UsageError(`"${strategy}" cannot be used here: ${reason}; use ${usable.join(" or ")}`);
}

/** The model whose tree a saved `solve` by this strategy or method is known by. */
export function savedProblem(plugin: Plugin, input: unknown, strategy: string): string {
  return secondProblem(plugin, strategy)
    ? pickProblem(plugin, input, "solve", strategy)
    : OWN_PROBLEM;
}

/** Whether a plain `solve` by this strategy or method is a depth-first search of that model. */
export function searchesDepthFirst(plugin: Plugin, input: unknown, strategy: string): boolean {
  if (!Object.hasOwn(plugin.methods ?? {}, strategy))
    return isDepthFirst(problemFor(plugin.problem, input), strategy);
  const second = secondProblem(plugin, strategy);
  const own = plugin.methods![strategy] as { strategy?: string };
  return second !== undefined && isDepthFirst(problemFor(second, input), own.strategy ?? "auto");
}

export async function loadProblem(plugin: Plugin, name: string): Promise<AnyProblem> {
  if (name === OWN_PROBLEM) return plugin.problem;
  const model = secondProblem(plugin, name);
  if (!model) throw new UsageError(`${plugin.name} has no model "${name}"`);
  await plugin.methods![name].load?.();
  return model;
}

/** What to multiply costs by so that less is better, or 0 where there is no objective. */
export function signOf(problem: AnyProblem, input: unknown, limits?: Limits): number {
  const { minimize, maximize } = problemFor(problem, input, limits);
  return minimize ? 1 : maximize ? -1 : 0;
}
