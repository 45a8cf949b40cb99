import type { Literal } from "../core/literal.ts";

/** They take about 200 bytes each. */
const MOST_RIVALRIES = 200_000;

interface Rivalry {
  /** Where this is true, the two may hold together after all. */
  readonly excuse: Literal | undefined;
  isInClique: boolean;
}

/** No two of the views are raised, unless one of the excuses is true. */
export interface Clique {
  readonly views: readonly number[];
  readonly excuses: readonly Literal[];
  /** What it took to find. */
  readonly steps: number;
}

/** The conflict graph: which views of booleans cannot both be raised. */
export class Rivals {
  private readonly byView = new Map<number, Map<number, Rivalry>>();
  private count = 0;

  /** False if it is full, or has these two already and the new rivalry is no stronger. */
  add(one: number, other: number, excuse: Literal | undefined): boolean {
    if (this.count++ >= MOST_RIVALRIES || (excuse && this.byView.get(one)?.has(other)))
      return false;
    const rivalry = { excuse, isInClique: false };
    this.of(one).set(other, rivalry);
    this.of(other).set(one, rivalry);
    return true;
  }

  /** A view that rules out all of these, with no excuse. */
  common(views: readonly number[]): number | undefined {
    const all = views.map((view) => this.byView.get(view));
    if (all.length === 0 || all.includes(undefined)) return undefined;
    const fewest = all.reduce((one, other) => (other!.size < one!.size ? other : one))!;
    for (const rival of fewest.keys())
      if (all.every((own) => own!.has(rival) && !own!.get(rival)!.excuse)) return rival;
    return undefined;
  }

  /** Grown greedily, until each pair of rivals is in one. */
  *cliques(): Generator<Clique, void, void> {
    for (const [one, own] of this.byView) {
      for (const [other, rivalry] of own) {
        // From the end with more rivals, so that the shorter list is the one that is read.
        if (!rivalry.isInClique && this.of(other).size <= own.size) yield this.grown(one, other);
      }
    }
  }

  private grown(one: number, other: number): Clique {
    const [views, excuses] = [[one], new Map<number, Literal>()];
    const first = this.of(one);
    let steps = this.of(other).size;
    let candidates = [other, ...[...this.of(other).keys()].filter((view) => first.has(view))];
    while (candidates.length > 0) {
      const own = this.of(candidates[0]);
      for (const view of views) {
        const rivalry = own.get(view)!;
        rivalry.isInClique = true;
        if (rivalry.excuse) excuses.set(rivalry.excuse.view, rivalry.excuse);
      }
      steps += views.push(candidates[0]) + candidates.length;
      candidates = candidates.filter((view) => own.has(view));
    }
    return { views, excuses: [...excuses.values()], steps };
  }

  private of(view: number): Map<number, Rivalry> {
    if (!this.byView.has(view)) this.byView.set(view, new Map());
    return this.byView.get(view)!;
  }
}
