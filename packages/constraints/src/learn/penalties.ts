import type { Objective } from "../core/compiled.ts";
import { appendTo } from "../core/lists.ts";
import type { Equation, Network } from "../core/network.ts";

/** No equation is used that could take a sum beyond this, so all stay exact. */
const MOST_SIZE = 2 ** 51;
/** Each term may be in long equations, so it stops once it has read so many of their terms. */
const MOST_READ = 2e6;

/** An objective as `constant + Σ weight × view`, with positive weights and no variable twice. */
export class Penalties {
  /** By view. */
  readonly weights = new Map<number, number>();
  private constant: number;

  /** Multiplies the objective out by the network's equations: once, and then wherever that keeps its bound. */
  constructor({ high, low, scale }: Objective, { equations, lower }: Network) {
    this.constant = scale * high.offset + low.offset;
    this.add(high.view, scale);
    this.add(low.view, 1);
    const unused = new Set(equations);
    const byVariable = new Map<number, Equation[]>();
    for (const equation of equations) {
      for (const { view } of equation.terms) {
        const isWide = lower[view] + lower[view ^ 1] < -1;
        if (isWide) appendTo(byVariable, view >> 1, equation);
      }
    }
    let [size, read] = [0, 0];
    // The loop also meets the terms that it adds.
    for (const [view, weight] of this.weights) {
      if (read > MOST_READ) break;
      const options = (byVariable.get(view >> 1) ?? []).filter((equation) => unused.has(equation));
      for (const { terms } of options) read += terms.length;
      const best = options
        .map((equation) => cancelling(equation, view, weight, lower))
        .filter((way) => Number.isInteger(way.times) && size + way.size <= MOST_SIZE)
        .sort((one, other) => one.loss - other.loss)
        .at(0);
      if (!best || (best.loss > 0 && view !== high.view)) continue;
      unused.delete(best.equation);
      size += best.size;
      this.rewrite(best.equation, best.times);
    }
  }

  least(lower: ArrayLike<number>): number {
    let sum = this.constant;
    for (const [view, weight] of this.weights) sum += weight * lower[view];
    return sum;
  }

  /** Adds a multiple of an equation, which changes its value in no solution. */
  rewrite({ terms, total }: Equation, times: number): void {
    this.constant -= times * total;
    for (const { view, weight } of terms) this.add(view, times * weight);
  }

  private add(view: number, weight: number): void {
    const { weights } = this;
    const sum = weight + (weights.get(view) ?? 0) - (weights.get(view ^ 1) ?? 0);
    const own = sum > 0 ? view : view ^ 1;
    weights.delete(own ^ 1);
    if (sum === 0 || view < 2) weights.delete(own);
    else weights.set(own, Math.abs(sum));
  }
}

/** How many times an equation must be added to cancel a term, and how far the least value then falls. */
function cancelling(equation: Equation, view: number, weight: number, lower: readonly number[]) {
  const { terms, total } = equation;
  const own = terms.find((term) => term.view >> 1 === view >> 1)!;
  const times =
    weight % own.weight === 0 ? (own.view === view ? -weight : weight) / own.weight : NaN;
  let loss = weight * lower[view] + times * total;
  let size = Math.abs(times * total);
  for (const term of terms) {
    const part = Math.abs(times) * term.weight;
    if (term !== own) loss -= part * lower[times > 0 ? term.view : term.view ^ 1];
    size += part * Math.max(-lower[term.view], -lower[term.view ^ 1]);
  }
  return { equation, times, loss, size };
}
