import { TRUE } from "../core/literal.ts";
import { STORED, type Store } from "../core/store.ts";
import { techniques } from "../core/techniques.ts";
import type { Linearized } from "./linearize.ts";
import { MOST_EXACT, quotient, rowSizesOf } from "./program.ts";

/**
 * A sum of rows, `Σ weight × column ≤ most`. The multipliers are made whole, and small enough that
 * no step rounds, so it holds for every solution whatever they were. Only this narrows the store.
 */
export class Inequality {
  /** By column. */
  readonly weights: Float64Array;
  most = 0;
  steps = 0;
  private readonly program: Linearized;
  private readonly sizes: Float64Array;

  constructor(program: Linearized) {
    this.program = program;
    this.weights = new Float64Array(program.spans.length);
    this.sizes = rowSizesOf(program);
  }

  /** Sums the rows, each by its upper side if its multiplier is positive, and if asked the objective once. */
  combine(rows: readonly number[], multipliers: Float64Array, hasObjective: boolean): void {
    const { weights, sizes, program } = this;
    const { starts, indexes, values } = program.rows;
    const tie = hasObjective ? program.goal?.tie : undefined;
    let size = tie?.size ?? 0;
    for (let at = 0; at < rows.length; at++) size += Math.abs(multipliers[at]) * sizes[rows[at]];
    weights.fill(0);
    this.most = 0;
    this.steps += 2 * rows.length + weights.length;
    // Rounding to the nearest at most doubles a multiplier.
    const scale = 2 ** Math.floor(Math.log2(MOST_EXACT / 2 / size));
    if (!(scale > 0 && scale < Infinity)) return;
    if (tie) {
      const times = Math.round(scale);
      for (let at = 0; at < tie.columns.length; at++)
        weights[tie.columns[at]] = times * tie.weights[at];
      this.most = -times * tie.constant;
    }
    for (let place = 0; place < rows.length; place++) {
      const times = Math.round(scale * multipliers[place]);
      if (times === 0) continue;
      const row = rows[place];
      const end = starts[row + 1];
      for (let at = starts[row]; at < end; at++) weights[indexes[at]] += times * values[at];
      this.most += times * (times > 0 ? program.most[row] : program.least[row]);
      this.steps += end - starts[row];
    }
  }

  /** False on a conflict. All that it infers shares one reason. */
  propagate(store: Store): boolean {
    const { weights } = this;
    const { lower } = store;
    const { root, views, spans } = this.program;
    let slack = this.most;
    for (let column = 0; column < weights.length; column++) {
      const weight = weights[column];
      const view = views[column];
      slack -= weight * ((weight > 0 ? lower[view] : -lower[view + 1]) - root[view]);
    }
    this.steps += 4 * weights.length;
    store.guard = TRUE;
    if (slack < 0) {
      this.explain(store, -slack - 1);
      return store.fail();
    }
    let reason = -1;
    for (let column = 0; column < weights.length; column++) {
      const weight = Math.abs(weights[column]);
      if (weight * spans[column] <= slack) continue;
      const view = views[column] + (weights[column] > 0 ? 0 : 1);
      if (weight * (-lower[view ^ 1] - lower[view]) <= slack) continue;
      if (!techniques.reducedCosts && !this.program.digits.includes(view & ~1)) continue;
      if (reason < 0) {
        this.explain(store, 0);
        reason = store.closeReason();
      }
      store.raise(view ^ 1, (-lower[view] - quotient(slack, weight)) | 0, STORED, reason);
    }
    return true;
  }

  /** The bounds that make the sum as large as it is. What is `spare` goes to leave the lightest out. */
  private explain(store: Store, spare: number): void {
    const { weights } = this;
    const { lower, root } = store;
    const { views } = this.program;
    const raised: { view: number; weight: number }[] = [];
    for (let column = 0; column < weights.length; column++) {
      const view = views[column] + (weights[column] > 0 ? 0 : 1);
      if (weights[column] !== 0 && lower[view] > root[view])
        raised.push({ view, weight: Math.abs(weights[column]) });
    }
    const partOf = ({ view, weight }: (typeof raised)[number]): number =>
      weight * (lower[view] - root[view]);
    if (spare > 0) raised.sort((one, other) => partOf(one) - partOf(other));
    for (const { view, weight } of raised) {
      const steps = Math.min(lower[view] - root[view], quotient(spare, weight));
      spare -= steps * weight;
      store.because(view, (lower[view] - steps) | 0);
    }
    this.steps += 2 * weights.length + 16 * raised.length;
  }
}
