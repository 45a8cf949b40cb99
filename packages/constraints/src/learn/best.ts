// The k best solutions: one search goes for the best, as in `solve`, and another fills the other places.
import { Random } from "backtrail";
import type { Compiled } from "../core/compiled.ts";
import { atLeast, atMost, not } from "../core/literal.ts";
import { clausesBelow, type Costs, costsOf, isBelow } from "./costs.ts";
import { type Learner, SLICE } from "./learner.ts";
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
    const random = new Random(host.shuffles ? host.random() * 2 ** 32 : 0);
    super(compiled, learner, { ...host, random: () => random.fraction() });
    this.ranking = ranking;
  }

  /** It is asked before each dive, which so keeps close to the best that anyone has found. */
  override bar(): Costs {
    if (this.ranking.best !== this.best) this.adopt(this.ranking.best!);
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

/** The runners-up get no work until the leader has gained nothing in this share of its own. */
const STALLED = 1 / 4;

/** Yields the nodes that it takes. The second search is made when it is first needed. */
export function* inTurns(
  ranking: Ranking,
  leader: Search,
  make: () => RunnersUp,
): Generator<number, void, void> {
  let others: Generator<number, void, void> | undefined;
  let { costs } = leader;
  let [improvedAt, credit] = [0, 0];
  let { work } = leader;
  for (const nodes of leader.run()) {
    yield nodes;
    if (leader.costs !== costs) [costs, improvedAt] = [leader.costs, leader.work];
    if (ranking.best)
      credit += (leader.work - work) * Math.max(0, 1 - improvedAt / leader.work - STALLED);
    work = leader.work;
    for (; credit > 0; credit -= SLICE) {
      const step = (others ??= make().run()).next();
      if (step.done) return;
      yield step.value;
    }
  }
  if (ranking.best) yield* others ?? make().run();
}
