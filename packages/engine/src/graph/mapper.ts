import { ProblemError } from "../contract/errors.ts";
import { Frontier, type Mapping } from "../loops/frontier.ts";
import type { Run } from "../model/run.ts";
import type { Stepper } from "../model/stepper.ts";
import { Heap } from "../tables/heap.ts";
import { Graph, roomAfter } from "./graph.ts";

/** Toward the goals, by the problem's bound. */
const BOUNDED: Mapping = { costsOf: ({ costs }) => costs, loops: /* @__PURE__ */ new WeakMap() };

/**
 * A* that keeps the graph, with one record for each key. Invariant: a path to a goal that costs less
 * than `bound()`, and beats the incumbent, lies wholly in the graph.
 */
export class Mapper extends Frontier {
  readonly strategy = "astar";
  readonly graph = new Graph(this.meter);
  /** It pauses before a state whose estimate is above this. */
  ceiling = Infinity;
  /** The node that is being expanded. */
  protected source = -1;
  private readonly heap = new Heap(this.meter);
  /** Whether a node has been expanded since its cost last fell. */
  private closed = new Uint8Array(0);
  /** The node that `meet` found, or -1. */
  private met = -1;

  constructor(run: Run, mapping = BOUNDED) {
    super(run, run.meter(), mapping);
  }

  isClosed(node: number): boolean {
    return this.closed[node] === 1;
  }

  hasNext(): boolean {
    const { heap } = this;
    for (;;) {
      while (heap.size > 0 && this.isClosed(heap.leastId)) heap.pop();
      const least = heap.leastKey;
      if (least > this.lower) this.lower = least;
      if (least > this.ceiling || !(least < this.incumbent.cutoff)) return false;
      if (!this.graph.isGoal(heap.leastId)) return true;
      this.take();
    }
  }

  take(): number {
    const node = (this.source = this.heap.pop());
    this.closed[node] = 1;
    this.graph.open(node);
    return node;
  }

  override meet(step: number, total: number): boolean {
    const node = (this.met = this.table.find());
    if (node < 0) return true;
    const known = this.table.cost(node);
    if (total < known) return true;
    if (node !== this.source && this.keepsEdge(total, known))
      this.graph.addEdge(this.source, node, step);
    return false;
  }

  override store(step: number, total: number, way: number, final: number): number {
    const { table, graph, source } = this;
    let node = this.met;
    if (node >= 0) table.replace(node, total, source, way);
    else {
      if (table.size === this.closed.length)
        this.closed = this.meter.allocate(Uint8Array, roomAfter(table.size), this.closed);
      graph.addNode(final);
      node = table.add(total, source, way);
    }
    this.closed[node] = 0;
    if (source >= 0) graph.addEdge(source, node, step);
    return node;
  }

  put(node: number, cost: number, rest: number): void {
    this.heap.push(cost + rest, rest === -Infinity ? cost : -cost, node);
  }

  /** The node of the state on which the stepper stands, or -1. */
  nodeAt(stepper: Stepper): number {
    const { live, table } = this;
    const { packed } = stepper.live;
    stepper.packKey(this.interner);
    for (let index = 0; index < live.keyEnd; index++) live.packed[index] = packed[index];
    table.reindex(Infinity);
    return table.find();
  }

  /**
   * Takes a stepper from the root along these edges. States with one key may offer their moves in
   * other orders, or mirrored, so each move is found again by where it leads.
   */
  follow(stepper: Stepper, edges: ArrayLike<number>): void {
    const { targets, steps } = this.graph;
    const { cost } = stepper.model.costs;
    stepper.rewind();
    for (let at = 0, node = 0; at < edges.length; node = targets[edges[at++]]) {
      const edge = edges[at];
      let rank = this.graph.rankOf(node, edge);
      const isMade = stepper.moves().some((move) => {
        if (cost && cost(stepper.live.state, move, this.data) !== steps[edge]) return false;
        if (!stepper.push(move)) return false;
        if (this.nodeAt(stepper) === targets[edge] && rank-- === 0) return true;
        stepper.pop();
        return false;
      });
      if (!isMade) throw unlikeFutures();
    }
    if (!stepper.isGoal()) throw unlikeFutures();
  }

  /** Whether to keep an edge that reaches, at `total`, a node that is `known` for no more. */
  protected keepsEdge(_total: number, _known: number): boolean {
    return true;
  }
}

function unlikeFutures(): ProblemError {
  return new ProblemError(
    'a path could not be made again: two states with equal keys have different futures, or a callback is not deterministic. Run `check`, or add to "key"',
  );
}
