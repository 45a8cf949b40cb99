import { type Graph, RULE, VARIABLE } from "./graph.ts";

const EDGE_BYTES = 32;

/** A graph as flat arrays, with each edge kept at its source. It leaves out what nothing needs. */
export class Wiring {
  /** The nodes to be worked out, in order, and the rules among them. */
  readonly live: number[] = [];
  readonly rules: number[];
  /** By node. */
  readonly kinds: Uint8Array;
  readonly lows: Float64Array;
  readonly highs: Float64Array;
  /** A node's level is above those of its sources. */
  readonly levels: Int32Array;
  /** By level: how many nodes are in those below. */
  readonly levelStarts: Int32Array;
  /** By node, and after those by indicator: where its edges start. */
  readonly starts: Int32Array;
  /** By edge. */
  readonly targets: Int32Array;
  readonly factors: Float64Array;

  constructor({ nodes, indicatorOwners }: Graph, wanted: readonly number[]) {
    const { live } = this;
    const indexOf = (source: number): number => (source < 0 ? nodes.length + ~source : source);
    const starts = (this.starts = new Int32Array(nodes.length + indicatorOwners.length + 1));
    this.kinds = new Uint8Array(nodes.length);
    this.lows = new Float64Array(nodes.length);
    this.highs = new Float64Array(nodes.length);
    const isWanted = new Set(wanted);
    for (let node = nodes.length - 1; node >= 0; node--) {
      const { kind, input, low, high } = nodes[node];
      [this.kinds[node], this.lows[node], this.highs[node]] = [kind, low, high];
      if (kind === VARIABLE || !(kind === RULE || starts[node] > 0 || isWanted.has(node))) continue;
      live.push(node);
      for (const source of input.sources) starts[indexOf(source)]++;
    }
    accumulate(starts);
    this.targets = new Int32Array(starts.at(-1)!);
    this.factors = new Float64Array(starts.at(-1)!);
    const levels = (this.levels = new Int32Array(nodes.length).fill(-1));
    const counts = [0, 0];
    for (const node of live.reverse()) {
      const { input, effort } = nodes[node];
      // What is costly comes after the plain rules, which may make it needless.
      let level = effort > 0 ? 1 : 0;
      input.sources.forEach((source, at) => {
        const edge = --starts[indexOf(source)];
        this.targets[edge] = node;
        this.factors[edge] = input.weights[at];
        if (source >= 0) level = Math.max(level, levels[source] + 1);
      });
      levels[node] = level;
      counts[level + 1] = (counts[level + 1] ?? 0) + 1;
    }
    this.levelStarts = accumulate(Int32Array.from(counts));
    this.rules = live.filter((node) => nodes[node].kind === RULE);
  }

  get bytes(): number {
    return EDGE_BYTES * this.targets.length + this.starts.byteLength;
  }
}

function accumulate(counts: Int32Array): Int32Array {
  for (let at = 1; at < counts.length; at++) counts[at] += counts[at - 1];
  return counts;
}
