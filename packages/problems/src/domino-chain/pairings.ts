import { countAsync, type Found, LimitError, type MethodRequest, type Outcome } from "backtrail";
import { type CircuitCounter, circuitCounter } from "./circuits.ts";
import { type Bundle, product } from "./core.ts";
import { obstacle } from "./obstacle.ts";
import { problem } from "./problem.ts";
import { type RandomBelow, randomBelow } from "./random.ts";
import { type Chain, type DominoInput, type TileGraph, toChain, toGraph } from "./tiles.ts";

/** The search meets no dead end, so it reaches a cap this low at once, however many chains exist. */
const LOW_CAP = 1000;

/** Counts or samples chains without listing them. */
export async function pairings(
  input: DominoInput,
  request: MethodRequest<Chain>,
): Promise<Outcome<Chain>> {
  const { question, atMost, n, options, budget } = request;
  if (question === "count" && atMost !== undefined && atMost <= LOW_CAP) {
    return budget.delegate((rest) =>
      countAsync(problem, input, { ...rest, strategy: "dfs", atMost }),
    );
  }
  const graph = toGraph(input);
  const counter = circuitCounter(request);
  try {
    const count = await countChains(graph, counter);
    if (question === "count") {
      return atMost !== undefined && count >= atMost
        ? { status: "capped", count: BigInt(atMost), stats: counter.stats() }
        : { status: "complete", count, stats: counter.stats() };
    }
    if (count === 0n) return { status: "infeasible" };
    const below = randomBelow(options.seed ?? 0);
    const solutions: Found<Chain>[] = [];
    while (solutions.length < n) solutions.push({ answer: await draw(graph, counter, below) });
    return { status: "complete", solutions, count, stats: counter.stats() };
  } catch (error) {
    if (!(error instanceof LimitError)) throw error;
    return { status: "stopped", reason: error.reason, stats: counter.stats() };
  }
}

function bundlesOf(copies: readonly number[], { from }: TileGraph): Bundle[] {
  return copies.map((edges, kind) => [from[2 * kind], from[2 * kind + 1], edges]);
}

/** Counts as if all tiles, and the halves of each double, could be told apart, and then divides. */
async function countChains(graph: TileGraph, counter: CircuitCounter): Promise<bigint> {
  const { tileCount, copies, odd } = graph;
  if (tileCount === 0) return 1n;
  if (obstacle(graph) !== undefined) return 0n;
  const bundles = bundlesOf(copies, graph);
  const repeats: number[] = [];
  for (const [first, second, edges] of bundles) {
    for (let copy = 1; copy <= edges; copy++) repeats.push(first === second ? 2 * copy : copy);
  }
  // A ring can be cut at any joint. An open chain is a ring with one more tile, cut at that tile.
  const cuts = odd.length === 0 ? tileCount : 1;
  if (odd.length > 0) bundles.push([odd[0], odd[1], 1]);
  const bothWays = 2n * BigInt(cuts) * (await counter.count(bundles));
  return bothWays / product(repeats);
}

/** Lays each tile with a chance in proportion to the number of ways to go on from it. */
async function draw(graph: TileGraph, counter: CircuitCounter, below: RandomBelow): Promise<Chain> {
  const { tileCount, copies, from, turnsAt, odd } = graph;
  if (tileCount === 0) return [];
  const left = [...copies];
  const halves = copies.flatMap((edges, kind) => Array<number>(edges).fill(2 * kind));
  const side = Number(below(2n));
  const start = odd[side] ?? from[halves[Number(below(BigInt(tileCount)))] + side];
  const finish = odd[1 - side] ?? start;

  const ways = async (turn: number): Promise<bigint> => {
    const [kind, next] = [turn >> 1, from[turn ^ 1]];
    const bundles = bundlesOf(left.with(kind, left[kind] - 1), graph);
    const choices = left[kind] * (next === from[turn] ? 2 : 1);
    return BigInt(choices) * (await counter.count([...bundles, [next, finish, 1]]));
  };

  const turns: number[] = [];
  for (let end = start; turns.length < tileCount;) {
    const open = turnsAt[end].filter((turn) => left[turn >> 1] > 0);
    let [chosen] = open;
    let total = 0n;
    for (const turn of open.length > 1 ? open : []) {
      const weight = await ways(turn);
      total += weight;
      if (weight > 0n && below(total) < weight) chosen = turn;
    }
    left[chosen >> 1]--;
    turns.push(chosen);
    end = from[chosen ^ 1];
  }
  return toChain(turns, graph);
}
