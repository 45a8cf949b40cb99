import type { Literal } from "../core/literal.ts";
import type { Store } from "../core/store.ts";
import type { Linearized } from "./linearize.ts";

/** A value this close to a whole number counts as that. */
const WHOLE = 1e-5;
/** Splitting a range seldom settles as much as a boolean does. */
const RANGE_WEIGHT = 1e-3;

/** Chooses decisions from a solution of the relaxation: its most active fraction, and once there is none, its values. */
export class Guide {
  private readonly store: Store;
  private readonly program: Linearized;
  /** By column, and by variable. */
  private readonly values: Float64Array;
  private readonly activities: Float64Array;
  /** No column before this one is open. It is -1 while there may be fractions. */
  private firstOpen = -1;
  /** It then rounds the largest fraction, which leads to a solution sooner. */
  isRounding = false;

  constructor(store: Store, program: Linearized, values: Float64Array, activities: Float64Array) {
    this.store = store;
    this.program = program;
    this.values = values;
    this.activities = activities;
  }

  /** The solution has changed. */
  reset(): void {
    this.firstOpen = -1;
  }

  decide(): Literal | undefined {
    return (this.firstOpen < 0 ? this.byFraction() : undefined) ?? this.byValue();
  }

  /** All values as bounds, the first time that they turn out to be whole. */
  whole(): Literal[] | undefined {
    if (this.firstOpen >= 0 || this.byFraction()) return undefined;
    const { views, root } = this.program;
    const literals: Literal[] = [];
    views.forEach((view, column) => {
      if (!this.isOpen(column)) return;
      const value = (root[view] + Math.round(this.values[column])) | 0;
      literals.push({ view, bound: value }, { view: view + 1, bound: 0 - value });
    });
    return literals;
  }

  private byFraction(): Literal | undefined {
    const { values, activities } = this;
    const { views } = this.program;
    const { lower } = this.store;
    let [best, most] = [-1, -1];
    for (let column = 0; column < views.length; column++) {
      const fraction = values[column] % 1;
      if (fraction < WHOLE || fraction > 1 - WHOLE || !this.isOpen(column)) continue;
      const view = views[column];
      const weight = lower[view] + lower[view + 1] === -1 ? 1 : RANGE_WEIGHT;
      const activity = this.isRounding ? 0 : activities[view >> 1];
      const score = weight * (activity + WHOLE * fraction);
      if (score > most) [best, most] = [column, score];
    }
    if (best >= 0) return this.towards(best, values[best] % 1 > 0.5);
    this.firstOpen = 0;
    return undefined;
  }

  private byValue(): Literal | undefined {
    const { views, root } = this.program;
    while (this.firstOpen < views.length && !this.isOpen(this.firstOpen)) this.firstOpen++;
    const column = this.firstOpen;
    if (column === views.length) return undefined;
    const value = root[views[column]] + Math.round(this.values[column]);
    return this.split(views[column], value, value > this.store.lower[views[column]]);
  }

  private towards(column: number, isUp: boolean): Literal {
    const { views, root } = this.program;
    const below = root[views[column]] + Math.floor(this.values[column]);
    return this.split(views[column], below + (isUp ? 1 : 0), isUp);
  }

  /** At least the value, or else at most. The literal is open whatever the value is, even NaN. */
  private split(view: number, value: number, isUp: boolean): Literal {
    const { lower } = this.store;
    const [own, wanted] = isUp ? [view, value] : [view + 1, -value];
    return {
      view: own,
      bound: Math.min(-lower[own ^ 1], Math.max(lower[own] + 1, wanted || 0)) | 0,
    };
  }

  private isOpen(column: number): boolean {
    const { views, digits } = this.program;
    const { lower } = this.store;
    const view = views[column];
    return lower[view] + lower[view + 1] < 0 && !digits.includes(view);
  }
}
