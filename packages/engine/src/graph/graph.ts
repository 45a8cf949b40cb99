import type { Meter } from "../support/meter.ts";

/** The edges of a graph by where they end: those into `node` lie from `starts[node]` up to `starts[node + 1]`. */
export interface Arrivals {
  starts: Int32Array;
  edges: Int32Array;
  sources: Int32Array;
}

/** States by number, from the root at 0, and the moves between them. A node's edges lie in a row. */
export class Graph {
  size = 0;
  /** For each node: where its edges start and end, and its final cost, which is NaN but at a goal. */
  firsts = new Int32Array(0);
  ends = new Int32Array(0);
  finals = new Float64Array(0);
  /** For each edge. */
  targets = new Int32Array(0);
  steps = new Float64Array(0);
  readonly goals: number[] = [];
  readonly meter: Meter;
  private edgeCount = 0;

  constructor(meter: Meter) {
    this.meter = meter;
  }

  addNode(final: number): void {
    const { size, meter } = this;
    if (size === this.finals.length) {
      this.firsts = meter.allocate(Int32Array, roomAfter(size), this.firsts);
      this.ends = meter.allocate(Int32Array, roomAfter(size), this.ends);
      this.finals = meter.allocate(Float64Array, roomAfter(size), this.finals);
    }
    if (!Number.isNaN(final)) {
      meter.take(8);
      this.goals.push(size);
    }
    this.finals[this.size++] = final;
  }

  isGoal(node: number): boolean {
    return !Number.isNaN(this.finals[node]);
  }

  /** Begins the node's edges, in place of any that it had. */
  open(node: number): void {
    this.firsts[node] = this.ends[node] = this.edgeCount;
  }

  /** From the node that was opened last. */
  addEdge(source: number, target: number, step: number): void {
    const { edgeCount: edge, meter } = this;
    if (edge === this.steps.length) {
      if (roomAfter(edge) >= 2 ** 31) meter.exhaust();
      this.targets = meter.allocate(Int32Array, roomAfter(edge), this.targets);
      this.steps = meter.allocate(Float64Array, roomAfter(edge), this.steps);
    }
    this.targets[edge] = target;
    this.steps[edge] = step;
    this.ends[source] = this.edgeCount = edge + 1;
  }

  /** How many edges before this one join the same two nodes at the same cost. */
  rankOf(source: number, edge: number): number {
    const { targets, steps } = this;
    let rank = 0;
    for (let other = this.firsts[source]; other < edge; other++) {
      if (targets[other] === targets[edge] && steps[other] === steps[edge]) rank++;
    }
    return rank;
  }

  arrivals(): Arrivals {
    const { size, firsts, ends, targets, meter } = this;
    const starts = meter.allocate(Int32Array, size + 1);
    for (let node = 0; node < size; node++) {
      for (let edge = firsts[node]; edge < ends[node]; edge++) starts[targets[edge]]++;
    }
    for (let node = 0; node < size; node++) starts[node + 1] += starts[node];
    const edges = meter.allocate(Int32Array, starts[size]);
    const sources = meter.allocate(Int32Array, starts[size]);
    for (let node = 0; node < size; node++) {
      for (let edge = firsts[node]; edge < ends[node]; edge++) {
        const at = --starts[targets[edge]];
        edges[at] = edge;
        sources[at] = node;
      }
    }
    return { starts, edges, sources };
  }
}

export function roomAfter(length: number): number {
  return Math.max(64, length < 1 << 18 ? length * 4 : length + (length >> 1));
}
