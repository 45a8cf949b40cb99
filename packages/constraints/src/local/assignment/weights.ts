import type { Random } from "backtrail";
import type { Evaluator } from "../graph/evaluator.ts";
import { RULE } from "../graph/graph.ts";

/** Weights change once in so many moves. */
const PERIOD = 64;
/** By what share a weight rises in a move while its rule is broken, and falls while all rules hold. */
const [RISE, FALL] = [1e-5, 3e-6];
/** While some rule is broken they fall this much slower, so that old trouble is still forgotten. */
const SLOW_FALL = 0.01;
/** Those are the rates after so many moves. A younger search changes them faster, up to a limit. */
const MATURE = 1e6;
const MOST_HASTE = 30;
/** They rise ever faster once no solution has been seen for so many moves. */
const PATIENCE = 50_000;
const MOST_IMPATIENCE = 10;
const MOST_RAISED = 4;
const LEAST_FALL = 0.02;
/** A weight keeps within these multiples of its first. */
const [LEAST_WEIGHT, MOST_WEIGHT] = [0.01, 1e6];

/** Which rules are broken, and what each weighs: more while it is broken, and less while all hold. */
export class Weights {
  private readonly evaluator: Evaluator;
  private readonly random: Random;
  private readonly broken: number[] = [];
  /** By node: its place among the broken, or -1. */
  private readonly places: Int32Array;
  /** By node: the weight at which a step of its input weighs about 1. */
  private readonly units: Float64Array;
  private readonly leastWeight: number;
  private scale = 1;
  private moves = 0;
  private lastSolution = 0;
  /** The share by which all weights are yet to fall. */
  private owed = 0;

  /** If `isFirm`, no weight falls below its first, so that a move which breaks a rule is seldom scored. */
  constructor(evaluator: Evaluator, random: Random, isFirm: boolean) {
    this.leastWeight = isFirm ? 1 : LEAST_WEIGHT;
    this.evaluator = evaluator;
    this.random = random;
    this.units = evaluator.weights.slice();
    this.places = new Int32Array(evaluator.values.length).fill(-1);
    for (const rule of evaluator.wiring.rules) this.note(rule);
  }

  /** Above 1 once it is long since all rules held. */
  get impatience(): number {
    return Math.min(MOST_IMPATIENCE, Math.max(1, (this.moves - this.lastSolution) / PATIENCE));
  }

  anyBroken(): number {
    return this.broken[this.random.index(this.broken.length)];
  }

  /** Starts anew, with a step of any rule worth this much. */
  reset(scale: number): void {
    this.scale = scale;
    this.moves = this.lastSolution = 0;
    for (const rule of this.evaluator.wiring.rules) this.weigh(rule, scale * this.units[rule]);
  }

  /** Before a move is committed. */
  noteMove(): void {
    const { evaluator } = this;
    const { kinds } = evaluator.wiring;
    for (let index = evaluator.reached - 1; index >= 0; index--) {
      const node = evaluator.reachedNode(index);
      if (kinds[node] === RULE) this.note(node);
    }
  }

  /** Between moves. */
  tick(): void {
    if (this.broken.length === 0) this.lastSolution = this.moves;
    if (++this.moves % PERIOD === 0) this.adapt();
  }

  private adapt(): void {
    const { evaluator, broken } = this;
    const { weights, wiring } = evaluator;
    const pace = PERIOD * Math.min(MOST_HASTE, MATURE / this.moves);
    const raised = Math.min(broken.length, MOST_RAISED);
    const rise = Math.min(1, (pace * RISE * this.impatience * broken.length) / raised);
    for (let left = raised; left > 0; left--) {
      const rule = this.anyBroken();
      this.weigh(rule, weights[rule] * (1 + rise));
    }
    this.owed += pace * FALL * (raised > 0 ? SLOW_FALL : 1);
    if (this.owed < LEAST_FALL) return;
    for (const rule of wiring.rules) this.weigh(rule, weights[rule] / (1 + this.owed));
    evaluator.work += wiring.rules.length >> 1;
    this.owed = 0;
  }

  private weigh(rule: number, weight: number): void {
    const first = this.scale * this.units[rule];
    this.evaluator.weigh(
      rule,
      Math.max(this.leastWeight * first, Math.min(MOST_WEIGHT * first, weight)),
    );
  }

  private note(rule: number): void {
    const { broken, places } = this;
    const isBroken = this.evaluator.values[rule] > 0;
    if (isBroken === places[rule] >= 0) return;
    if (isBroken) return void (places[rule] = broken.push(rule) - 1);
    const last = broken.pop()!;
    if (last !== rule) broken[(places[last] = places[rule])] = last;
    places[rule] = -1;
  }
}
