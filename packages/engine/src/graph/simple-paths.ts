// Yen's k shortest simple paths (1971), with Lawler's partition (1972). A branch is searched only when
// its bound comes up, by A* on the true distances of the whole graph, so most never are.
import { Heap } from "../tables/heap.ts";
import { distancesToGoal, SLICE } from "./distances.ts";
import type { Graph } from "./graph.ts";

export interface Path {
  edges: Int32Array;
  cost: number;
}

/** The paths that start with the first `depth` of these edges, and go on by none that is `banned`. */
interface Branch {
  edges: Int32Array;
  depth: number;
  banned: number[];
  /** The best of them, once it is known. */
  best: Path | undefined;
  /** The nodes that its next search takes before it gives way to a more promising branch. */
  effort: number;
  /** Queues the next branch of the same path. Each waits for the one before, which keeps the queue short. */
  release: (() => void) | undefined;
}

const BRANCH_BYTES = 512;
const FIRST_EFFORT = 16;

/** The paths to a goal that repeat no node, cheapest first, while their cost `isWanted`. `undefined` is a pause. */
export function* simplePaths(
  graph: Graph,
  isWanted: (cost: number) => boolean,
): Generator<Path | undefined, void> {
  if (graph.size === 0) return;
  yield* new Yen(graph, yield* distancesToGoal(graph)).paths(isWanted);
}

class Yen {
  private readonly graph: Graph;
  private readonly distances: Float64Array;
  private readonly branches: Branch[] = [];
  private readonly queue: Heap;
  private readonly open: Heap;
  /** A node's `costs`, `parents` and `arrivals` hold where its mark is the current one. */
  private mark = 0;
  private readonly marks: Int32Array;
  private readonly costs: Float64Array;
  private readonly parents: Int32Array;
  private readonly arrivals: Int32Array;

  constructor(graph: Graph, distances: Float64Array) {
    const { meter, size } = graph;
    this.graph = graph;
    this.distances = distances;
    this.queue = new Heap(meter);
    this.open = new Heap(meter);
    this.marks = meter.allocate(Int32Array, size);
    this.costs = meter.allocate(Float64Array, size);
    this.parents = meter.allocate(Int32Array, size);
    this.arrivals = meter.allocate(Int32Array, size);
  }

  *paths(isWanted: (cost: number) => boolean): Generator<Path | undefined, void> {
    const { queue, branches } = this;
    this.add(this.distances[0], new Int32Array(0), 0, []);
    while (queue.leastKey < Infinity && isWanted(queue.leastKey)) {
      const id = queue.pop();
      const branch = branches[id];
      branch.release?.();
      branch.release = undefined;
      if (branch.best) {
        yield branch.best;
        this.split(branch, branch.best);
      } else {
        const bound = yield* this.search(branch);
        queue.push(bound, branch.best ? 0 : 1, id);
        yield;
      }
    }
  }

  private add(
    bound: number,
    edges: Int32Array,
    depth: number,
    banned: number[],
    release?: () => void,
  ): void {
    this.graph.meter.take(BRANCH_BYTES + banned.length * 8);
    const branch = { edges, depth, banned, best: undefined, effort: FIRST_EFFORT, release };
    this.queue.push(bound, 1, this.branches.push(branch) - 1);
  }

  /** Parts the rest of a branch by where its paths leave the best one. */
  private split(branch: Branch, { edges }: Path): void {
    const { graph, marks, distances } = this;
    const { firsts, ends, targets, steps } = graph;
    const bannedAt = (depth: number): number[] =>
      depth === branch.depth ? [...branch.banned, edges[depth]] : [edges[depth]];
    const bounds = graph.meter.allocate(Float64Array, edges.length).fill(Infinity);
    const mark = ++this.mark;
    for (let depth = 0, node = 0, cost = 0; depth < edges.length; depth++) {
      marks[node] = mark;
      for (let edge = firsts[node]; depth >= branch.depth && edge < ends[node]; edge++) {
        if (edge === edges[depth] || marks[targets[edge]] === mark) continue;
        if (depth === branch.depth && branch.banned.includes(edge)) continue;
        bounds[depth] = Math.min(bounds[depth], cost + steps[edge] + distances[targets[edge]]);
      }
      cost += steps[edges[depth]];
      node = targets[edges[depth]];
    }
    const release = (): void => {
      let depth = branch.depth;
      for (let other = depth; other < bounds.length; other++)
        if (bounds[other] <= bounds[depth]) depth = other;
      if (!(bounds[depth] < Infinity)) return;
      this.add(bounds[depth], edges, depth, bannedAt(depth), release);
      bounds[depth] = Infinity;
    };
    release();
  }

  /** Looks for the branch's best path. Gives its cost, or else a better bound on that. */
  private *search(branch: Branch): Generator<undefined, number> {
    const { graph, open, marks, costs, distances } = this;
    const mark = ++this.mark;
    let [start, cost] = [0, 0];
    for (let depth = 0; depth < branch.depth; depth++) {
      // No way to a node of the stem can beat this, so none is taken.
      marks[start] = mark;
      costs[start] = -Infinity;
      cost += graph.steps[branch.edges[depth]];
      start = graph.targets[branch.edges[depth]];
    }
    marks[start] = mark;
    costs[start] = cost;
    open.size = 0;
    open.push(cost + distances[start], 0, start);
    for (let taken = 1; open.size > 0; taken++) {
      const bound = open.leastKey;
      const node = open.pop();
      if (bound > costs[node] + distances[node]) continue;
      if (graph.isGoal(node)) {
        branch.best = { edges: this.trace(branch, start, node), cost: bound };
        return bound;
      }
      if (taken > branch.effort && bound > this.queue.leastKey) {
        branch.effort = taken * 2;
        return bound;
      }
      this.expand(node, node === start ? branch.banned : undefined);
      if (taken % SLICE === 0) yield;
    }
    return Infinity;
  }

  private expand(node: number, banned: number[] | undefined): void {
    const { marks, mark, costs, distances } = this;
    const { firsts, ends, targets, steps } = this.graph;
    for (let edge = firsts[node]; edge < ends[node]; edge++) {
      const target = targets[edge];
      const cost = costs[node] + steps[edge];
      if (distances[target] === Infinity || (marks[target] === mark && costs[target] <= cost))
        continue;
      if (banned?.includes(edge)) continue;
      marks[target] = mark;
      costs[target] = cost;
      this.parents[target] = node;
      this.arrivals[target] = edge;
      this.open.push(cost + distances[target], distances[target], target);
    }
  }

  private trace(branch: Branch, start: number, goal: number): Int32Array {
    const { parents, arrivals } = this;
    let length = branch.depth;
    for (let node = goal; node !== start; node = parents[node]) length++;
    const edges = this.graph.meter.allocate(Int32Array, length);
    edges.set(branch.edges.subarray(0, branch.depth));
    for (let node = goal; node !== start; node = parents[node]) edges[--length] = arrivals[node];
    return edges;
  }
}
