import { CALL, CLAMP, type Graph, RULE, type Variable, WITHIN } from "./graph.ts";
import { Wiring } from "./wiring.ts";

/** What the trail keeps of a node. */
const [NODE, OLD_INPUT, OLD_VALUE, ENTRY] = [0, 1, 2, 3];
const NODE_BYTES = 200;

/**
 * The values of a graph's nodes, kept up as its variables change. A move is some calls of `set`,
 * then `settle`, and then `commit` or `rollback`. It works out only the nodes that the move reaches.
 */
export class Evaluator {
  /** The steps that it has taken. */
  work = 0;
  /** How many rules do not hold. */
  broken = 0;
  /** The sum of each rule's weight times its distance from holding. */
  penalty = 0;
  /** By node. A rule's is its distance from holding. */
  readonly values: Float64Array;
  /** By node: the value of its input. */
  readonly inputs: Float64Array;
  /** By node, for rules. At first, one step of a rule's input weighs about 1. */
  readonly weights: Float64Array;
  readonly graph: Graph;
  readonly wiring: Wiring;
  private readonly variables: readonly Variable[];
  /** The nodes that wait, level by level. `ends` is where those of each level end. */
  private readonly queue: Int32Array;
  private readonly ends: Int32Array;
  private readonly isQueued: Uint8Array;
  private waiting = 0;
  private trail: Float64Array;
  private trailSize = 0;
  private committed = { broken: 0, penalty: 0 };

  /** It keeps up the rules and the `wanted` nodes. Each variable starts at its least value. */
  constructor(graph: Graph, wanted: readonly number[]) {
    const { nodes, variables } = graph;
    this.graph = graph;
    this.variables = variables;
    const wiring = (this.wiring = new Wiring(graph, wanted));
    this.values = new Float64Array(nodes.length);
    this.inputs = new Float64Array(nodes.length);
    this.weights = new Float64Array(nodes.length);
    this.queue = new Int32Array(nodes.length);
    this.ends = wiring.levelStarts.slice();
    this.isQueued = new Uint8Array(nodes.length);
    this.trail = new Float64Array(2 * ENTRY * nodes.length);
    for (const rule of wiring.rules) {
      const { weights } = nodes[rule].input;
      const sum = weights.reduce((all, weight) => all + Math.abs(weight), 0);
      this.weights[rule] = sum > 0 ? weights.length / sum : 1;
    }
    for (const node of wiring.live) {
      this.inputs[node] = nodes[node].input.constant;
      this.enqueue(node);
    }
    for (const { node, domain, indicators } of variables) {
      this.send(node, (this.values[node] = domain.min));
      if (indicators >= 0) this.send(nodes.length + indicators, 1);
    }
    this.settle();
    this.commit();
  }

  get bytes(): number {
    return NODE_BYTES * this.values.length + this.wiring.bytes;
  }

  get(variable: number): number {
    return this.values[this.variables[variable].node];
  }

  /** False, and nothing changes, if the variable cannot have the value. */
  set(variable: number, value: number): boolean {
    const { node, domain, indicators } = this.variables[variable];
    const { values } = this;
    const old = values[node];
    if (value === old) return true;
    const place = domain.placeOf(value);
    if (place < 0) return false;
    this.makeRoom();
    this.record(node);
    values[node] = value;
    this.send(node, value - old);
    if (indicators < 0) return true;
    this.send(values.length + indicators + domain.placeOf(old), -1);
    this.send(values.length + indicators + place, 1);
    return true;
  }

  /** Brings all nodes up to date. */
  settle(): void {
    const { queue, ends, isQueued, values, inputs } = this;
    const { levelStarts, kinds, lows, highs } = this.wiring;
    for (let level = 0; this.waiting > 0; level++) {
      const [start, end] = [levelStarts[level], ends[level]];
      ends[level] = start;
      this.waiting -= end - start;
      this.work += 1 + end - start;
      for (let at = start; at < end; at++) {
        const node = queue[at];
        isQueued[node] = 0;
        const kind = kinds[node];
        const input = inputs[node];
        const nearest = input < lows[node] ? lows[node] : input > highs[node] ? highs[node] : input;
        let value = Math.abs(input - nearest);
        if (kind === WITHIN) value = value === 0 ? 1 : 0;
        else if (kind === CLAMP) value = nearest;
        else if (kind === CALL) value = this.called(node);
        const old = values[node];
        if (value === old) continue;
        values[node] = value;
        if (kind !== RULE) this.send(node, value - old);
        else {
          this.penalty += this.weights[node] * (value - old);
          this.broken += old === 0 ? 1 : value === 0 ? -1 : 0;
        }
      }
    }
  }

  /** How many nodes the move has reached. One may count twice. */
  get reached(): number {
    return this.trailSize / ENTRY;
  }

  reachedNode(index: number): number {
    return this.trail[index * ENTRY + NODE];
  }

  /** That node's value before it was reached. */
  valueBefore(index: number): number {
    return this.trail[index * ENTRY + OLD_VALUE];
  }

  /** Only once it is settled. */
  commit(): void {
    // Rounding errors must not pile up.
    if (this.broken === 0) this.penalty = 0;
    this.trailSize = 0;
    this.committed.broken = this.broken;
    this.committed.penalty = this.penalty;
  }

  /** Goes back to the last commit, whether or not it is settled. */
  rollback(): void {
    const { trail, values, inputs } = this;
    for (let at = this.trailSize - ENTRY; at >= 0; at -= ENTRY) {
      const node = trail[at + NODE] | 0;
      inputs[node] = trail[at + OLD_INPUT];
      values[node] = trail[at + OLD_VALUE];
      this.isQueued[node] = 0;
    }
    if (this.waiting > 0) this.ends.set(this.wiring.levelStarts);
    this.waiting = this.trailSize = 0;
    this.broken = this.committed.broken;
    this.penalty = this.committed.penalty;
  }

  /** Only between moves. */
  weigh(rule: number, weight: number): void {
    this.penalty += (weight - this.weights[rule]) * this.values[rule];
    this.committed.penalty = this.penalty;
    this.weights[rule] = weight;
  }

  private called(node: number): number {
    const { call, effort } = this.graph.nodes[node];
    this.work += effort;
    return call!(this.values);
  }

  /** Hands a source's change to the nodes that read it. Indicators are numbered after the nodes. */
  private send(source: number, change: number): void {
    const { inputs, isQueued } = this;
    const { starts, targets, factors } = this.wiring;
    const end = starts[source + 1];
    for (let edge = starts[source]; edge < end; edge++) {
      const target = targets[edge];
      if (isQueued[target] === 0) this.enqueue(target);
      inputs[target] += change * factors[edge];
    }
  }

  private enqueue(node: number): void {
    this.record(node);
    this.isQueued[node] = 1;
    this.queue[this.ends[this.wiring.levels[node]]++] = node;
    this.waiting++;
  }

  private record(node: number): void {
    const { trail, trailSize } = this;
    trail[trailSize + NODE] = node;
    trail[trailSize + OLD_INPUT] = this.inputs[node];
    trail[trailSize + OLD_VALUE] = this.values[node];
    this.trailSize = trailSize + ENTRY;
  }

  /** From one `set` to the next, no node is recorded twice. */
  private makeRoom(): void {
    if (this.trailSize + ENTRY * this.values.length <= this.trail.length) return;
    const larger = new Float64Array(2 * this.trail.length);
    larger.set(this.trail);
    this.trail = larger;
  }
}
