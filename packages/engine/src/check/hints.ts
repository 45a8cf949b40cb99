// The laws of what only makes a search faster or better aimed: `allows` and `guide`.
import { show } from "../support/show.ts";
import { type Findings, Violation } from "./findings.ts";
import { type Node, stateOf, traceOf } from "./graph.ts";
import type { Oracle } from "./oracle.ts";
import { Snapshot } from "./snapshot.ts";

const MOST_STATES = 400;
const MOST_MOVES = 250;

/** So many items, spread evenly. */
function some<Item>(items: readonly Item[], count: number): Item[] {
  const stride = Math.ceil(items.length / count);
  return items.filter((_, index) => index % stride === 0);
}

function openNodes(oracle: Oracle): Node[] {
  return [...oracle.nodes.values()].filter(({ isGoal, hasMore }) => !isGoal && !hasMore);
}

/** In each state, asks about the moves that are on offer, and about moves from other states. */
export function checkAllows(oracle: Oracle, findings: Findings): void {
  const { problem, data, witness } = oracle;
  if (!problem.allows) return;
  const nodes = openNodes(oracle);
  const movesOf = ({ offered, moves }: Node): [number, unknown][] =>
    offered.map((digest, index) => [digest, moves[index]]);
  const known = some([...new Map(nodes.flatMap(movesOf))], MOST_MOVES);
  for (const node of some(nodes, MOST_STATES)) {
    const offered = new Set(node.offered);
    const asked = [...movesOf(node), ...known.filter(([digest]) => !offered.has(digest))];
    const verdicts = witness.read(
      "allows",
      new Snapshot({ state: stateOf(node) }),
      () => [traceOf(node)],
      () => asked.map(([, move]) => Boolean(problem.allows!(node.state, move, data))),
    ) as boolean[];
    findings.tried("allows", asked.length);
    const wrong = asked.findIndex(([digest], index) => verdicts[index] !== offered.has(digest));
    if (wrong < 0) continue;
    const move = show(asked[wrong][1]);
    const message = verdicts[wrong]
      ? `allows says yes to ${move}, which is not offered here`
      : `allows says no to ${move}, which is offered here`;
    return findings.add(new Violation("allows", message, [traceOf(node)]));
  }
}

/** A guide may be wrong, so long as it is a number. */
export function checkGuide(oracle: Oracle): void {
  const { problem, data, witness } = oracle;
  const objective = problem.minimize ?? problem.maximize;
  if (!objective?.guide) return;
  for (const node of some(openNodes(oracle), MOST_STATES)) {
    const guess = witness.read(
      "guide",
      new Snapshot({ state: stateOf(node) }),
      () => [traceOf(node)],
      () => objective.guide!(node.state, data),
    );
    if (typeof guess === "number" && !Number.isNaN(guess)) continue;
    throw new Violation("callbacks", `guide returned ${show(guess)}`, [traceOf(node)]);
  }
}
