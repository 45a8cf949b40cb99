import { contestants, trace } from "#engine";
import type { Asked, Opening } from "../protocol.ts";
import { watchable } from "../protocol.ts";
import { inspect, read } from "./read.ts";

const LIMIT = { nodes: 5000, ms: 200 };
/** A smaller saving is hard to see in two trees. */
const VISIBLE = 1.5;

/** Tries an input, for a question on which `dfs` turns back, and a strategy that does less work. */
export async function open(asked: Asked): Promise<Opening> {
  const { plugin, input } = await read(asked);
  const usual = asked.question === "solve" ? "solve" : "count";
  const answered = (await inspect(asked)).questions;
  const questions = [...new Set([usual, "count", "solve"] as const)].filter((question) =>
    answered.includes(question),
  );

  function walk(question: "solve" | "count", strategy: string): { nodes: number; turns: boolean } {
    let [nodes, turns] = [0, false];
    const search = trace(
      plugin.problem,
      input,
      { question, strategy, limit: LIMIT },
      ({ depth }) => {
        turns ||= depth !== nodes++;
      },
    );
    while (!search.step(LIMIT.nodes));
    return { nodes: search.result.status === "stopped" ? NaN : nodes, turns };
  }

  const plain = questions.map((question) => ({ question, ...walk(question, "dfs") }));
  const savings = plain.flatMap(({ question, nodes }) =>
    watchable(contestants(plugin, input, question).filter(({ refusal }) => !refusal))
      .map((against) => ({ question, against, ratio: nodes / walk(question, against).nodes }))
      .filter(({ ratio }) => ratio >= VISIBLE),
  );
  // What dp saves is no matter of luck.
  const best =
    savings.find(({ against }) => against === "dp") ??
    savings.sort((one, other) => other.ratio - one.ratio).at(0);
  return {
    watch: plain.find(({ turns }) => turns)?.question ?? usual,
    compare: best?.question ?? usual,
    against: best?.against,
  };
}
