import { addTallies, type Tally } from "../loops/fold.ts";
import type { Graph } from "./graph.ts";
import { simplePaths } from "./simple-paths.ts";

/** The part of a graph that the best paths use. */
export class BestWays {
  /** Whether a node is on one of them. */
  readonly isOn: Uint8Array;
  /** Undefined where that part has a cycle. */
  readonly count: bigint | undefined;
  private readonly graph: Graph;
  private readonly isTight: (source: number, edge: number) => boolean;
  private readonly isBest: (cost: number) => boolean;

  /** An edge `isTight` if it is on a cheapest way to where it ends. */
  constructor(
    graph: Graph,
    goals: number[],
    isTight: BestWays["isTight"],
    isBest: BestWays["isBest"],
  ) {
    this.graph = graph;
    this.isTight = isTight;
    this.isBest = isBest;
    const { starts, edges, sources } = graph.arrivals();
    const isOn = (this.isOn = new Uint8Array(graph.size));
    const exits = new Int32Array(graph.size);
    const nodes = goals.slice();
    for (const goal of goals) isOn[goal] = 1;
    for (const node of nodes) {
      for (let at = starts[node]; at < starts[node + 1]; at++) {
        if (!isTight(sources[at], edges[at])) continue;
        exits[sources[at]]++;
        if (isOn[sources[at]] === 0) nodes.push(sources[at]);
        isOn[sources[at]] = 1;
      }
    }
    // A node is counted once all of its exits are, which on a cycle they never will be.
    const tallies = new Map<number, Tally>(goals.map((goal) => [goal, 1]));
    const ready = goals.slice();
    for (const node of ready) {
      const tally = tallies.get(node)!;
      if (node !== 0) tallies.delete(node);
      for (let at = starts[node]; at < starts[node + 1]; at++) {
        const source = sources[at];
        if (!isTight(source, edges[at])) continue;
        tallies.set(source, addTallies(tallies.get(source) ?? 0, tally));
        if (--exits[source] === 0) ready.push(source);
      }
    }
    this.count = ready.length === nodes.length ? BigInt(tallies.get(0)!) : undefined;
  }

  /** The edges of each best path that repeats no node. A list holds only until the next is asked for. */
  *paths(): Generator<ArrayLike<number>, void> {
    if (this.count !== undefined) return yield* this.walk();
    // Among cycles, a walk could be lost for ages in parts whose only way out it has already used.
    for (const path of simplePaths(this.graph, this.isBest)) if (path) yield path.edges;
  }

  private *walk(): Generator<number[], void> {
    const { graph, isOn } = this;
    const { firsts, ends, targets } = graph;
    const path: number[] = [];
    for (let node = 0, edge = firsts[0]; ;) {
      if (graph.isGoal(node)) yield path;
      while (edge < ends[node] && !(isOn[targets[edge]] && this.isTight(node, edge))) edge++;
      if (edge < ends[node]) {
        path.push(edge);
        node = targets[edge];
        edge = firsts[node];
      } else if (path.length === 0) return;
      else {
        edge = path.pop()! + 1;
        node = path.length === 0 ? 0 : targets[path[path.length - 1]];
      }
    }
  }
}
