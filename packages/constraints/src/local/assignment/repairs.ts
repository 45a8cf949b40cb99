import type { Random } from "backtrail";
import type { Evaluator } from "../graph/evaluator.ts";
import { CALL, CLAMP, RULE, WITHIN } from "../graph/graph.ts";

/** So many sources of a node are looked at for one that suits. */
const MOST_SCANNED = 64;

/** Finds what to change for a broken rule, by following its input back through sources that can move the right way. */
export class Repairs {
  /** A value that would help, for the latest culprit. NaN if none is known. */
  cure = NaN;
  private readonly evaluator: Evaluator;
  private readonly random: Random;

  constructor(evaluator: Evaluator, random: Random) {
    this.evaluator = evaluator;
    this.random = random;
  }

  /** A variable that can bring the rule nearer to holding, or -1. */
  culprit(rule: number): number {
    const { graph } = this.evaluator;
    let wanted = this.wayIntoRange(rule);
    for (let node = rule; ;) {
      const { sources, weights } = graph.nodes[node].input;
      const at = this.movable(sources, weights, wanted);
      if (at < 0) return -1;
      node = sources[at];
      wanted /= weights[at];
      const owner = graph.ownerOf(node);
      if (owner >= 0) {
        this.cure = this.cureFor(owner, node, wanted);
        return owner;
      }
      wanted = this.wantedOfInput(node, wanted);
    }
  }

  /** One of the rules that the move in hand has made worse, or -1. */
  worsenedRule(): number {
    const { evaluator } = this;
    const { values, wiring } = evaluator;
    let chosen = -1;
    for (let index = 0, seen = 0; index < evaluator.reached; index++) {
      const node = evaluator.reachedNode(index);
      const isWorse = wiring.kinds[node] === RULE && values[node] > evaluator.valueBefore(index);
      if (isWorse && this.random.index(++seen) === 0) chosen = node;
    }
    return chosen;
  }

  /** The place of a source that can change the sum in the direction wanted, or -1. For 0, any can. */
  private movable(sources: readonly number[], weights: readonly number[], wanted: number): number {
    let at = this.random.index(sources.length);
    for (let left = Math.min(sources.length, MOST_SCANNED); left > 0; left--) {
      this.evaluator.work++;
      if (wanted === 0 || this.canMove(sources[at], wanted * weights[at] < 0)) return at;
      at = at + 1 < sources.length ? at + 1 : 0;
    }
    return -1;
  }

  private canMove(source: number, isDown: boolean): boolean {
    const { graph, values, wiring } = this.evaluator;
    if (source < 0) {
      const { node, domain, indicators } = graph.variables[graph.ownerOf(source)];
      return (values[node] === domain.at(~source - indicators)) === isDown;
    }
    if (wiring.kinds[source] === WITHIN) return (values[source] === 1) === isDown;
    return values[source] !== (isDown ? wiring.lows[source] : wiring.highs[source]);
  }

  private cureFor(variable: number, source: number, wanted: number): number {
    const { graph, values } = this.evaluator;
    const { domain, indicators } = graph.variables[variable];
    if (source < 0) return wanted > 0 ? domain.at(~source - indicators) : NaN;
    const aim = values[source] + Math.sign(wanted) * Math.ceil(Math.abs(wanted));
    const value = Math.max(domain.min, Math.min(domain.max, aim));
    return wanted === 0 || domain.placeOf(value) < 0 ? NaN : value;
  }

  /** The change in a node's input that changes its value as wanted. 0 if there is no telling. */
  private wantedOfInput(node: number, wanted: number): number {
    const { kinds, lows, highs } = this.evaluator.wiring;
    if (kinds[node] === CALL || wanted === 0) return 0;
    if (kinds[node] === CLAMP) return wanted + this.wayIntoRange(node);
    if (wanted > 0) return this.wayIntoRange(node);
    const isUp = lows[node] === -Infinity || (highs[node] < Infinity && this.random.index(2) === 0);
    return (isUp ? highs[node] + 1 : lows[node] - 1) - this.evaluator.inputOf(node);
  }

  private wayIntoRange(node: number): number {
    const { lows, highs } = this.evaluator.wiring;
    const input = this.evaluator.inputOf(node);
    return Math.max(lows[node], Math.min(highs[node], input)) - input;
  }
}
