import { solve } from "../questions/solve.ts";
import type { Random } from "../support/random.ts";
import { digest } from "../values/digest.ts";
import type { Node } from "./graph.ts";
import type { Oracle } from "./oracle.ts";
import type { Allowance } from "./session.ts";

/** The parts of states that may be kept: some tens of megabytes. */
const MOST_PARTS = 8_000_000;
const REVISITED = 50;
/** The share of the budget that a walk spends around the place where it first had to turn back. */
const SEARCH_AT_END = 0.01;
/** Walks take turns to lean to the first moves, to none, and to the last: each meets other ends. */
const LEANINGS = [Infinity, 1, 1 / 8, 4, 1, 1 / 3];
const LONGEST_CYCLIC_WALK = 100;
const GUIDE_NODES = 200_000;

/** Whether every state was reached. Nearest first, so that a fault is shown by few moves. */
function spread(oracle: Oracle, canGoOn: () => boolean): boolean {
  let isComplete = true;
  for (const node of oracle.nodes.values()) {
    if (node.hasMore) isComplete = false;
    for (const index of node.moves.keys()) {
      if (!canGoOn()) return false;
      oracle.step(node, index);
    }
  }
  return isComplete;
}

/** Goes down at random, then searches all around its end, where futures can be known in full. */
function walk(oracle: Oracle, draw: () => number, atEnd: number, canGoOn: () => boolean): void {
  const frameOf = (node: Node): { node: Node; untried: number[] } => ({
    node,
    untried: [...node.moves.keys()],
  });
  const seen = new Set([oracle.root]);
  const frames = [frameOf(oracle.root)];
  let left = oracle.problem.cyclic ? LONGEST_CYCLIC_WALK : Infinity;
  while (frames.length > 0 && left-- > 0 && canGoOn()) {
    const { node, untried } = frames[frames.length - 1];
    if (untried.length === 0) {
      frames.pop();
      left = Math.min(left, atEnd);
      continue;
    }
    const [index] = untried.splice(Math.floor(draw() * untried.length), 1);
    const edge = oracle.step(node, index);
    if (edge === "dead end" || seen.has(edge.to)) continue;
    seen.add(edge.to);
    frames.push(frameOf(edge.to));
  }
}

/** Random walks seldom meet a good solution, and a bound is tightest along one. So ask the engine. */
function followGuides(oracle: Oracle, ms: number): void {
  const { problem, data, world } = oracle;
  const direction = problem.maximize ? "maximize" : "minimize";
  const objective = problem[direction] && {
    ...problem[direction],
    remainingBound: undefined,
    scoreBound: undefined,
  };
  const whole = { ...problem, prepare: undefined, answer: undefined };
  const unaided = { ...whole, [direction]: objective, key: undefined, dominance: undefined };
  for (const guide of [whole, unaided, { ...whole, [direction]: objective }]) {
    let moves: unknown[] = [];
    world.leave();
    try {
      const result = solve(guide, data, { limit: { nodes: GUIDE_NODES, ms } });
      if ("moves" in result) moves = result.moves ?? [];
    } catch {
      // The laws that run the engine report what it throws.
    }
    let node = oracle.root;
    for (const move of moves) {
      const index = node.offered.indexOf(digest(move, world));
      const edge = index < 0 ? "dead end" : oracle.step(node, index);
      if (edge === "dead end") break;
      node = edge.to;
    }
  }
}

/** Grows the oracle's graph, and says whether it now holds every state. */
export function explore(oracle: Oracle, random: Random, { nodes, ms }: Allowance): boolean {
  const started = performance.now();
  const within = (share: number) => (): boolean =>
    oracle.steps < nodes * share &&
    oracle.size < MOST_PARTS * share &&
    performance.now() - started < (ms * share) / 2;
  const isComplete = spread(oracle, within(1));
  if (!isComplete) {
    const canGoOn = within(1.5);
    for (let walks = 0; walks < nodes / 20 && canGoOn(); walks++) {
      const draw = (): number => random.fraction() ** LEANINGS[walks % LEANINGS.length];
      walk(oracle, draw, 20 + nodes * SEARCH_AT_END, canGoOn);
    }
    if (nodes > 0 && ms > 0) followGuides(oracle, ms / 16);
  }
  for (const node of [...oracle.nodes.values()].slice(0, REVISITED)) oracle.revisit(node);
  oracle.witness.watchData("the last callback", () => [], true);
  return isComplete;
}
