import { type Edge, edgesOf, exceeds, type Node, pathTo } from "./graph.ts";
import type { Oracle } from "./oracle.ts";

const BEST_KEPT = 3;

/** What is known of all the ways on from a state. */
export interface Future {
  count: bigint;
  /** The costs of the best few. */
  best: number[];
  /** The mean cost, which tells futures apart that differ only in their dearer solutions. */
  mean: number;
}

interface Reach {
  cost: number;
  edge?: Edge;
}

export interface Solution {
  goal: Node;
  path: Edge[];
  cost: number;
}

/** The cheapest ways from the sources. No cycle is negative, or `findCycle` has ruled them out. */
function relax(reach: Map<Node, Reach>, around: (node: Node) => [Edge, Node][]): Map<Node, Reach> {
  const waiting = new Set(reach.keys());
  for (const node of waiting) {
    waiting.delete(node);
    for (const [edge, next] of around(node)) {
      const cost = (reach.get(node) as Reach).cost + edge.cost;
      if (!exceeds(reach.get(next)?.cost ?? Infinity, cost)) continue;
      reach.set(next, { cost, edge });
      waiting.add(next);
    }
  }
  return reach;
}

/** Costs and counts over the explored graph, by brute force: no bound, key or dominance is used. */
export class ExactValues {
  readonly nodes: Node[];
  private readonly root: Node;
  private readonly incoming = new Map<Node, Edge[]>();
  /** The nodes from which something unexplored can be reached. */
  private readonly open: Set<Node>;
  private readonly futures = new Map<Node, Future>();
  private readonly ahead: Map<Node, Reach>;
  private readonly behind: Map<Node, Reach>;

  constructor({ nodes, root }: Oracle) {
    this.root = root;
    this.nodes = [...nodes.values()];
    for (const node of this.nodes) this.incoming.set(node, []);
    for (const edge of this.nodes.flatMap(edgesOf)) this.into(edge.to).push(edge);
    const isUnfinished = (node: Node): boolean =>
      node.hasMore || node.moves.some((_, index) => !node.edges[index]);
    this.open = new Set(this.nodes.filter(isUnfinished));
    for (const node of this.open) for (const { from } of this.into(node)) this.open.add(from);
    this.ahead = this.costsAhead(() => true);
    this.behind = relax(new Map([[root, { cost: 0 }]]), (node) =>
      edgesOf(node).map((edge) => [edge, edge.to]),
    );
    this.foldFutures();
  }

  /** Whether all that can follow has been explored, so that `rest` is exact. */
  isClosed(node: Node): boolean {
    return !this.open.has(node);
  }

  /** The cost of the best way to a goal that was seen. */
  rest(node: Node): number {
    return this.ahead.get(node)?.cost ?? Infinity;
  }

  /** The cost of the best way from the root that was seen. */
  spent(node: Node): number {
    return this.behind.get(node)?.cost ?? Infinity;
  }

  /** For a closed node from which no cycle can be reached. */
  future(node: Node): Future | undefined {
    return this.futures.get(node);
  }

  bestWayOn(node: Node): Edge[] {
    const path: Edge[] = [];
    for (let edge = this.ahead.get(node)?.edge; edge; edge = this.ahead.get(edge.to)?.edge)
      path.push(edge);
    return path;
  }

  bestWayTo(node: Node): Edge[] {
    return pathTo(node, (each) => this.behind.get(each)?.edge);
  }

  /** The best cost from the root through allowed nodes only. */
  bestThrough(isAllowed: (node: Node) => boolean): number {
    return this.costsAhead(isAllowed).get(this.root)?.cost ?? Infinity;
  }

  /** The ways from a node to a goal: the best first, then in order, for at most `effort` moves. */
  *solutions(start: Node, effort: number): Generator<Solution> {
    if (this.rest(start) === Infinity) return;
    const best = this.bestWayOn(start);
    yield { goal: best.at(-1)?.to ?? start, path: best, cost: this.rest(start) };
    const path: Edge[] = [];
    const onPath = new Set([start]);
    const untried = [edgesOf(start).reverse()];
    for (let left = effort; untried.length > 0 && left > 0; left--) {
      const edge = untried[untried.length - 1].pop();
      if (edge === undefined) {
        untried.pop();
        onPath.delete(path.pop()?.to ?? start);
      } else if (!onPath.has(edge.to) && this.rest(edge.to) < Infinity) {
        path.push(edge);
        onPath.add(edge.to);
        untried.push(edgesOf(edge.to).reverse());
        if (!edge.to.isGoal || path.every((each, at) => each === best[at])) continue;
        left -= path.length;
        yield {
          goal: edge.to,
          path: [...path],
          cost: path.reduce((sum, { cost }) => sum + cost, edge.to.final),
        };
      }
    }
  }

  private into(node: Node): Edge[] {
    return this.incoming.get(node) as Edge[];
  }

  private costsAhead(isAllowed: (node: Node) => boolean): Map<Node, Reach> {
    const goals = this.nodes.filter((node) => node.isGoal && isAllowed(node));
    return relax(new Map(goals.map((goal) => [goal, { cost: goal.final }])), (node) =>
      this.into(node)
        .filter(({ from }) => isAllowed(from))
        .map((edge) => [edge, edge.from]),
    );
  }

  private foldFutures(): void {
    const waitingFor = new Map(this.nodes.map((node) => [node, edgesOf(node).length]));
    const ready = this.nodes.filter((node) => this.isClosed(node) && waitingFor.get(node) === 0);
    for (const node of ready) {
      const future: Future = {
        count: node.isGoal ? 1n : 0n,
        best: node.isGoal ? [node.final] : [],
        mean: node.final,
      };
      for (const { cost, to } of edgesOf(node)) {
        const { count, best, mean } = this.futures.get(to) as Future;
        if (count === 0n) continue;
        future.count += count;
        future.mean +=
          ((cost + mean - future.mean) * Number((count << 60n) / future.count)) / 2 ** 60;
        future.best.push(...best.map((rest) => cost + rest));
      }
      future.best = future.best.sort((left, right) => left - right).slice(0, BEST_KEPT);
      this.futures.set(node, future);
      for (const { from } of this.into(node)) {
        waitingFor.set(from, (waitingFor.get(from) as number) - 1);
        if (waitingFor.get(from) === 0 && this.isClosed(from)) ready.push(from);
      }
    }
  }
}
