import type { Domain } from "./domain.ts";
import { CALL, CLAMP, type Graph, RULE, WITHIN } from "./graph.ts";
import { Wiring } from "./wiring.ts";

/** A node's gate: its input, and the range within which that can move and leave its value as it is. */
const [INPUT, QUIET_LOW, QUIET_HIGH, GATE] = [0, 1, 2, 4];
/** What the trail keeps of a node. */
const [NODE, OLD_VALUE, OLD_LOW, OLD_HIGH, ENTRY] = [0, 1, 2, 3, 4];
/** A variable makes three sends as it changes, and any other node one. */
const SENDS_OF_A_SET = 3;
const NODE_BYTES = 250;

/**
 * The values of a graph's nodes, kept up as its variables change. A move is some calls of `set`,
 * then `settle`, and then `commit` or `rollback`. It works out only the nodes that may have changed.
 * Inputs are whole, so taking back what was added to one restores it exactly.
 */
export class Evaluator {
  /** The steps that it has taken. */
  work = 0;
  /** How many rules do not hold. */
  broken = 0;
  /** The sum of each rule's weight times its distance from holding. */
  penalty = 0;
  /** How many nodes the move has reached. One may count twice. */
  reached = 0;
  /** By node. A rule's is its distance from holding. */
  readonly values: Float64Array;
  /** By node, for rules. At first, one step of a rule's input weighs about 1. */
  readonly weights: Float64Array;
  readonly graph: Graph;
  readonly wiring: Wiring;
  /** By variable. `indicators` is the source that stands for its first value, or -1. */
  private readonly nodes: Int32Array;
  private readonly indicators: Int32Array;
  private readonly domains: readonly Domain[];
  private readonly gates: Float64Array;
  /** The nodes that wait, level by level. `ends` is where those of each level end. */
  private readonly queue: Int32Array;
  private readonly ends: Int32Array;
  private waiting = 0;
  private trail: Float64Array;
  /** Pairs of a source and the change that it has sent. */
  private sent: Float64Array;
  private sentSize = 0;
  private readonly committed = { broken: 0, penalty: 0 };

  /** It keeps up the rules and the `wanted` nodes. Each variable starts at its least value. */
  constructor(graph: Graph, wanted: readonly number[]) {
    const { nodes, variables } = graph;
    const count = nodes.length;
    this.graph = graph;
    const wiring = (this.wiring = new Wiring(graph, wanted));
    this.nodes = Int32Array.from(variables.map(({ node }) => node));
    this.indicators = Int32Array.from(
      variables.map(({ indicators }) => (indicators < 0 ? -1 : count + indicators)),
    );
    this.domains = variables.map(({ domain }) => domain);
    this.values = new Float64Array(count);
    this.weights = new Float64Array(count);
    this.gates = new Float64Array(GATE * count);
    this.queue = new Int32Array(count);
    this.ends = wiring.levelStarts.slice();
    this.trail = new Float64Array(2 * ENTRY * count);
    this.sent = new Float64Array(4 * (count + SENDS_OF_A_SET));
    for (const rule of wiring.rules) {
      const { weights } = nodes[rule].input;
      const sum = weights.reduce((all, weight) => all + Math.abs(weight), 0);
      this.weights[rule] = sum > 0 ? weights.length / sum : 1;
    }
    for (const node of wiring.live) {
      this.gates[GATE * node + INPUT] = nodes[node].input.constant;
      this.enqueue(node);
    }
    this.domains.forEach(({ min }, variable) => {
      this.send(this.nodes[variable], (this.values[this.nodes[variable]] = min));
      if (this.indicators[variable] >= 0) this.send(this.indicators[variable], 1);
    });
    this.settle();
    this.commit();
  }

  get bytes(): number {
    return NODE_BYTES * this.values.length + this.wiring.bytes;
  }

  get(variable: number): number {
    return this.values[this.nodes[variable]];
  }

  inputOf(node: number): number {
    return this.gates[GATE * node + INPUT];
  }

  /** False, and nothing changes, if the variable cannot have the value. */
  set(variable: number, value: number): boolean {
    const node = this.nodes[variable];
    const old = this.values[node];
    if (value === old) return true;
    const domain = this.domains[variable];
    const place = domain.placeOf(value);
    if (place < 0) return false;
    this.makeRoom();
    this.record(node);
    this.values[node] = value;
    this.send(node, value - old);
    const indicators = this.indicators[variable];
    if (indicators < 0) return true;
    this.send(indicators + domain.placeOf(old), -1);
    this.send(indicators + place, 1);
    return true;
  }

  /**
   * Brings all nodes up to date. It gives up, and is false, if the rules that it works out first
   * take the penalty past a limit. The move must then be rolled back.
   */
  settle(mostPenalty = Infinity): boolean {
    const { queue, ends } = this;
    const { levelStarts } = this.wiring;
    for (let level = 0; this.waiting > 0; level++) {
      if (this.penalty > mostPenalty && level > 0) return false;
      const start = levelStarts[level];
      const end = ends[level];
      ends[level] = start;
      this.waiting -= end - start;
      this.work += 1 + 2 * (end - start);
      for (let at = start; at < end; at++) this.update(queue[at]);
    }
    return true;
  }

  reachedNode(index: number): number {
    return this.trail[index * ENTRY + NODE] | 0;
  }

  /** That node's value before it was reached. */
  valueBefore(index: number): number {
    return this.trail[index * ENTRY + OLD_VALUE];
  }

  /** Only once it is settled. */
  commit(): void {
    // Rounding errors must not pile up.
    if (this.broken === 0) this.penalty = 0;
    this.reached = this.sentSize = 0;
    this.committed.broken = this.broken;
    this.committed.penalty = this.penalty;
  }

  /** Goes back to the last commit, whether or not it is settled. */
  rollback(): void {
    const { trail, sent, values, gates } = this;
    const { starts, targets, factors } = this.wiring;
    for (let at = this.sentSize - 2; at >= 0; at -= 2) {
      const source = sent[at] | 0;
      const change = sent[at + 1];
      for (let edge = starts[source], end = starts[source + 1]; edge < end; edge++)
        gates[GATE * targets[edge] + INPUT] -= change * factors[edge];
    }
    for (let at = ENTRY * (this.reached - 1); at >= 0; at -= ENTRY) {
      const node = trail[at + NODE] | 0;
      values[node] = trail[at + OLD_VALUE];
      gates[GATE * node + QUIET_LOW] = trail[at + OLD_LOW];
      gates[GATE * node + QUIET_HIGH] = trail[at + OLD_HIGH];
    }
    if (this.waiting > 0) this.ends.set(this.wiring.levelStarts);
    this.waiting = this.reached = this.sentSize = 0;
    this.broken = this.committed.broken;
    this.penalty = this.committed.penalty;
  }

  /** Only between moves. */
  weigh(rule: number, weight: number): void {
    this.penalty += (weight - this.weights[rule]) * this.values[rule];
    this.committed.penalty = this.penalty;
    this.weights[rule] = weight;
  }

  private update(node: number): void {
    const { gates, values, wiring } = this;
    const input = gates[GATE * node + INPUT];
    const kind = wiring.kinds[node];
    const low = wiring.lows[node];
    const high = wiring.highs[node];
    let quietLow = input;
    let quietHigh = input;
    let value: number;
    if (kind === CALL) {
      const { call, effort } = this.graph.nodes[node];
      this.work += effort;
      value = call!(values);
      quietLow = Infinity;
    } else if (input >= low && input <= high) {
      value = kind === CLAMP ? input : kind === WITHIN ? 1 : 0;
      if (kind !== CLAMP) {
        quietLow = low;
        quietHigh = high;
      }
    } else if (kind === RULE) value = input < low ? low - input : input - high;
    else {
      value = kind === WITHIN ? 0 : input < low ? low : high;
      quietLow = input < low ? -Infinity : high + 1;
      quietHigh = input < low ? low - 1 : Infinity;
    }
    gates[GATE * node + QUIET_LOW] = quietLow;
    gates[GATE * node + QUIET_HIGH] = quietHigh;
    const old = values[node];
    if (value === old) return;
    values[node] = value;
    if (kind !== RULE) return this.send(node, value - old);
    this.penalty += this.weights[node] * (value - old);
    this.broken += old === 0 ? 1 : value === 0 ? -1 : 0;
  }

  /** Hands a source's change to the nodes that read it. Indicators are numbered after the nodes. */
  private send(source: number, change: number): void {
    const { gates } = this;
    const { starts, targets, factors } = this.wiring;
    const start = starts[source];
    const end = starts[source + 1];
    if (start === end) return;
    this.sent[this.sentSize++] = source;
    this.sent[this.sentSize++] = change;
    this.work += 1 + ((end - start) >> 1);
    for (let edge = start; edge < end; edge++) {
      const gate = GATE * targets[edge];
      const input = (gates[gate + INPUT] += change * factors[edge]);
      if (input < gates[gate + QUIET_LOW] || input > gates[gate + QUIET_HIGH])
        this.enqueue(targets[edge]);
    }
  }

  /** While it waits, nothing wakes it again. */
  private enqueue(node: number): void {
    this.record(node);
    this.gates[GATE * node + QUIET_LOW] = -Infinity;
    this.gates[GATE * node + QUIET_HIGH] = Infinity;
    this.queue[this.ends[this.wiring.levels[node]]++] = node;
    this.waiting++;
  }

  private record(node: number): void {
    const { trail, gates } = this;
    const at = ENTRY * this.reached++;
    trail[at + NODE] = node;
    trail[at + OLD_VALUE] = this.values[node];
    trail[at + OLD_LOW] = gates[GATE * node + QUIET_LOW];
    trail[at + OLD_HIGH] = gates[GATE * node + QUIET_HIGH];
  }

  /** From one `set` to the next, no node is worked out twice. */
  private makeRoom(): void {
    const count = this.values.length;
    if (ENTRY * (this.reached + count) > this.trail.length) this.trail = doubled(this.trail);
    if (this.sentSize + 2 * (count + SENDS_OF_A_SET) > this.sent.length)
      this.sent = doubled(this.sent);
  }
}

function doubled(numbers: Float64Array): Float64Array {
  const larger = new Float64Array(2 * numbers.length);
  larger.set(numbers);
  return larger;
}
