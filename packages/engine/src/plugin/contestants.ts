import { defineProblem } from "../contract/define.ts";
import type { Method, Plugin, Question } from "../contract/plugin.ts";
import type { CustomStrategy } from "../contract/strategy.ts";
import type { StrategyDefinition } from "../strategies/definition.ts";
import { refusal, strategiesOf } from "../strategies/lookup.ts";

export interface Contestant extends Pick<StrategyDefinition, "isTraced" | "isSeeded"> {
  name: string;
  kind: "strategy" | "method";
  /** Why it does not apply, if it does not. */
  refusal?: string;
}

export function methodRefusal(
  method: Method<unknown, unknown>,
  input: unknown,
  question: Question,
): string | undefined {
  if (!method.questions.includes(question)) return `it answers only ${method.questions.join(", ")}`;
  const supports = method.supports?.(input) ?? true;
  if (supports === true) return undefined;
  return supports === false ? "it does not support this input" : supports;
}

/** A method hides a strategy of the same name. */
function unhidden({ problem, methods = {} }: Plugin): StrategyDefinition[] {
  return strategiesOf(problem).filter(({ name }) => !Object.hasOwn(methods, name));
}

/** The plugin, with these among its problem's strategies. They hide any of the same name. */
export function withStrategies(plugin: Plugin, added: readonly CustomStrategy[]): Plugin {
  if (added.length === 0) return plugin;
  const isKept = (name: string): boolean => !added.some((strategy) => strategy.name === name);
  const own = plugin.problem.strategies?.filter(({ name }) => isKept(name)) ?? [];
  return {
    ...plugin,
    problem: defineProblem({ ...plugin.problem, strategies: [...own, ...added] }),
    methods: Object.fromEntries(
      Object.entries(plugin.methods ?? {}).filter(([name]) => isKept(name)),
    ),
  };
}

/** All that `strategy` may be for this plugin. */
export function strategyNames(plugin: Plugin): string[] {
  return [
    "auto",
    ...unhidden(plugin).map(({ name }) => name),
    ...Object.keys(plugin.methods ?? {}),
  ];
}

/** Every strategy and method, and whether it can answer this question of this input. */
export function contestants(plugin: Plugin, input: unknown, question: Question): Contestant[] {
  const entry = (name: string, kind: Contestant["kind"], reason: string | undefined): Contestant =>
    reason === undefined ? { name, kind } : { name, kind, refusal: reason };
  return [
    ...unhidden(plugin).map(({ name, isTraced, isSeeded }) => ({
      ...entry(name, "strategy", refusal(plugin.problem, question, name)),
      isTraced,
      isSeeded,
    })),
    ...Object.entries(plugin.methods ?? {}).map(([name, method]) =>
      entry(name, "method", methodRefusal(method, input, question)),
    ),
  ];
}
