// The k best solutions: one search goes for the best, as in `solve`, and another fills the other places.
import type { Compiled } from "../core/compiled.ts";
import { atLeast, atMost, not } from "../core/literal.ts";
import { clausesBelow, type Costs, costsOf, isBelow } from "./costs.ts";
import type { Learner } from "./learner.ts";
import { type Host, Search } from "./search.ts";

export interface Place {
  rank: number;
  replaces?: number;
}

/** The best solutions so far, in order, of which no two agree on the projection. */
export class Ranking {
  /** What every solution must be below. */
  readonly firstBar: Costs;
  /** The first one. */
  best: Int32Array | undefined;
  private readonly entries: { key: string; costs: Costs }[] = [];
  private readonly keys = new Set<string>();
  private readonly compiled: Compiled;
  private readonly wanted: number;

  constructor(compiled: Compiled, wanted: number, bar: Costs) {
    this.compiled = compiled;
    this.wanted = wanted;
    this.firstBar = bar;
  }

  /** What a solution must be below to take this rank. */
  bar(rank = this.wanted - 1): Costs {
    return this.entries[rank]?.costs ?? this.firstBar;
  }

  /** Undefined if it has no place. */
  offer(solution: Int32Array): Place | undefined {
    const { entries, keys } = this;
    const { objectives, projection, variables } = this.compiled;
    const costs = costsOf(objectives, solution);
    const key = (projection ?? variables).map(({ view }) => solution[view]).join();
    const replaces = keys.has(key) ? entries.findIndex((entry) => entry.key === key) : undefined;
    if (!isBelow(costs, this.bar(replaces))) return undefined;
    if (replaces !== undefined) entries.splice(replaces, 1);
    const rank = entries.findLastIndex((entry) => !isBelow(costs, entry.costs)) + 1;
    entries.splice(rank, 0, { key, costs });
    keys.add(key);
    if (entries.length > this.wanted) keys.delete(entries.pop()!.key);
    if (rank === 0) this.best = solution;
    return { rank, replaces };
  }
}

/** Finds every solution that has a place in the ranking, by ruling out each that it has found. */
export class RunnersUp extends Search {
  private readonly ranking: Ranking;

  constructor(compiled: Compiled, learner: Learner, host: Host, ranking: Ranking) {
    // It draws numbers of its own, so that the leader takes the very steps that `solve` would.
    let state = host.shuffles ? host.random() * 2 ** 32 : 0;
    const random = (): number =>
      (state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0) / 2 ** 32;
    super(compiled, learner, { ...host, random });
    this.ranking = ranking;
  }

  protected override bar(): Costs {
    return this.ranking.bar();
  }

  protected override take(solution: Int32Array): void {
    const { network, objectives, projection, variables } = this.compiled;
    this.costs = costsOf(objectives, solution);
    const differs = (projection ?? variables).flatMap((operand) => {
      const value = solution[operand.view] + operand.offset;
      const literal = network.knownEquals(operand, value);
      return literal ? [not(literal)] : [atMost(operand, value - 1), atLeast(operand, value + 1)];
    });
    // One that agrees on the projection may still be better.
    for (const clause of projection ? clausesBelow(objectives, this.costs) : [[]])
      this.learner.require([...differs, ...clause]);
    this.host.found(solution);
  }
}

/** The runners-up get this share of the work, and the larger one once the best has long stood. */
const [LEAST_SHARE, STALLED_SHARE] = [1 / 32, 1 / 2];
const STALLED_AFTER = 3 / 4;

/** Yields the nodes that it takes. The second search is made when there is a first solution. */
export function* inTurns(
  ranking: Ranking,
  leader: Search,
  make: () => RunnersUp,
): Generator<number, void, void> {
  const leading = leader.run();
  let others: { search: RunnersUp; steps: Generator<number, void, void> } | undefined;
  let [best, adopted]: (Int32Array | undefined)[] = [];
  let [isLeading, improvedAt, credit] = [true, 0, 0];
  for (;;) {
    const { solver } = leader.learner;
    if (ranking.best !== best) [best, improvedAt] = [ranking.best, solver.work];
    if (isLeading && (credit <= 0 || !best)) {
      const { work } = solver;
      const step = leading.next();
      if (step.done) isLeading = false;
      else yield step.value;
      const share = improvedAt < (1 - STALLED_AFTER) * work ? STALLED_SHARE : LEAST_SHARE;
      if (best) credit += ((solver.work - work) * share) / (1 - share);
      continue;
    }
    if (!best) return;
    if (!others) {
      const search = make();
      others = { search, steps: search.run() };
    }
    if (adopted !== best) others.search.adopt((adopted = best));
    const { work } = others.search.learner.solver;
    const step = others.steps.next();
    if (step.done) return;
    credit -= others.search.learner.solver.work - work;
    yield step.value;
  }
}
