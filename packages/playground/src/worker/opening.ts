import { contestants, trace } from "#engine";
import { type Plugin, UsageError } from "backtrail";
import { type Opening, type PluginSource, watchable } from "../protocol.ts";
import { describe, read } from "./read.ts";

const LIMIT = { nodes: 6000, ms: 100 };
/** A smaller saving is hard to see in two trees. */
const VISIBLE = 1.5;
const MOST_EXAMPLES = 8;

type Question = "solve" | "count";

interface Trial {
  example: number;
  question: Question;
  plugin: Plugin;
  input: unknown;
}

/** NaN where the run is long, or is refused once the strategy has seen the data. */
function nodesOf(
  { plugin, input, question }: Trial,
  strategy: string,
  onDepth?: (depth: number) => void,
): number {
  try {
    const search = trace(
      plugin.problem,
      input,
      { question, strategy, limit: LIMIT },
      onDepth && (({ depth }): void => onDepth(depth)),
    );
    while (!search.step(LIMIT.nodes));
    return search.result.status === "stopped" ? NaN : search.result.stats.nodes;
  } catch (error) {
    if (error instanceof UsageError) return NaN;
    throw error;
  }
}

function turnsBack(trial: Trial): boolean {
  const depths: number[] = [];
  nodesOf(trial, "dfs", (depth) => depths.push(depth));
  return depths.some((depth, node) => depth !== node);
}

/** The strategy that saves most on `dfs`. What `dp` saves comes first, as it is no matter of luck. */
function saverIn(trial: Trial): string | undefined {
  const plain = nodesOf(trial, "dfs");
  if (Number.isNaN(plain)) return undefined;
  const able = contestants(trial.plugin, trial.input, trial.question).filter(
    ({ refusal }) => !refusal,
  );
  const savers = watchable(able)
    .map((name) => ({ name, nodes: nodesOf(trial, name) }))
    .filter(({ nodes }) => plain / nodes >= VISIBLE)
    .sort((one, other) => one.nodes - other.nodes);
  return (savers.find(({ name }) => name === "dp") ?? savers.at(0))?.name;
}

/** Tries a plugin's examples, for one on which `dfs` turns back, and one on which it is outdone. */
export async function open(source: PluginSource): Promise<Opening> {
  const { examples, question: own } = await describe(source);
  const usual = own === "solve" || own === "best" ? "solve" : "count";
  const opening: Partial<Opening> = {};
  for (const [example, typed] of examples.slice(0, MOST_EXAMPLES).entries()) {
    const { plugin, input } = await read({
      ...typed,
      plugin: source,
      instance: 0,
      question: usual,
    });
    for (const question of new Set([usual, "count", "solve"] as const)) {
      if (plugin.refuse?.(input, { question, svg: false }) !== undefined) continue;
      const trial = { example, question, plugin, input };
      if (!opening.watch && turnsBack(trial)) opening.watch = { example, question };
      const against = opening.compare ? undefined : saverIn(trial);
      if (against) opening.compare = { example, question, against };
    }
    if (opening.watch && opening.compare) break;
  }
  const { watch = { example: 0, question: usual }, compare = watch } = opening;
  return { watch, compare };
}
