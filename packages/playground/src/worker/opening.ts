import { contestants, trace } from "#engine";
import { type Plugin, UsageError } from "backtrail";
import { type Jobs, type Opening, watchable } from "../protocol.ts";
import { describe, read } from "./read.ts";

/** Trials go by nodes and never by the clock, so that one address always opens one view. */
const MOST_NODES = 6000;
const DEEPEST_DIVE = 200;
/** A smaller saving is hard to see in two trees. */
const VISIBLE = 1.5;
const MOST_EXAMPLES = 8;

type Question = "solve" | "count";

interface Trial {
  question: Question;
  plugin: Plugin;
  input: unknown;
}

/** NaN where the run is long, or is refused once the strategy has seen the data. */
function nodesOf(
  { plugin, input, question }: Trial,
  strategy: string,
  nodes: number,
  onDepth?: (depth: number) => void,
): number {
  try {
    const search = trace(
      plugin.problem,
      input,
      { question, strategy, limit: { nodes } },
      onDepth && (({ depth }): void => onDepth(depth)),
    );
    while (!search.step(nodes));
    return search.result.status === "stopped" ? NaN : search.result.stats.nodes;
  } catch (error) {
    if (error instanceof UsageError) return NaN;
    throw error;
  }
}

function turnsBack(trial: Trial): boolean {
  const depths: number[] = [];
  nodesOf(trial, "dfs", DEEPEST_DIVE, (depth) => depths.push(depth));
  return depths.some((depth, node) => depth !== node);
}

/** The strategy that saves most on `dfs`. What `dp` saves comes first, as it is no matter of luck. */
function saverIn(trial: Trial): string | undefined {
  const plain = nodesOf(trial, "dfs", MOST_NODES);
  if (Number.isNaN(plain)) return undefined;
  const able = contestants(trial.plugin, trial.input, trial.question).filter(
    ({ refusal }) => !refusal,
  );
  const savers = watchable(able)
    .map((name) => ({ name, nodes: nodesOf(trial, name, plain) }))
    .filter(({ nodes }) => plain / nodes >= VISIBLE)
    .sort((one, other) => one.nodes - other.nodes);
  return (savers.find(({ name }) => name === "dp") ?? savers.at(0))?.name;
}

/** Tries a plugin's examples, for one on which `dfs` turns back, or one on which it is outdone. */
export async function open(request: Jobs["open"]["request"]): Promise<Opening> {
  const { examples, question: own } = await describe(request.plugin);
  const usual = own === "solve" || own === "best" ? "solve" : "count";
  const tried =
    request.example === undefined
      ? [...examples.keys()].slice(0, MOST_EXAMPLES)
      : [request.example];
  let turning: Opening | undefined;
  for (const example of tried) {
    const asked = { ...examples[example], plugin: request.plugin, instance: 0 };
    const { plugin, input } = await read({ ...asked, question: usual });
    for (const question of new Set([usual, "count", "solve"] as const)) {
      if (plugin.refuse?.(input, { question, svg: false }) !== undefined) continue;
      const trial = { question, plugin, input };
      if (!turning && turnsBack(trial)) turning = { example, question };
      if (turning && request.view === "watch") return turning;
      const against = request.view === "compare" && saverIn(trial);
      if (against) return { example, question, against };
    }
  }
  return turning ?? { example: request.example ?? 0, question: usual };
}
