import type { Compiled } from "../core/compiled.ts";
import { fixing, type Literal } from "../core/literal.ts";
import type { Network } from "../core/network.ts";
import { familiesOf } from "./groups.ts";
import type { Dive, Ending } from "./learner.ts";

const CONFLICTS = 50;
const GREEDY_SHARE = 0.8;
const GROWTH = 1.1;

/** Gives each variable a rank. The lowest are freed. */
type Ranking = (best: Int32Array) => ArrayLike<number>;

/** A way to choose the variables to free, with the share of them that suits it. */
interface Kind {
  rank: Ranking;
  /** A kept value that turns out impossible is given up, and does not end the search. */
  isLenient: boolean;
  share: number;
  /** How well it has lately done. */
  merit: number;
  /** How much work it has lately taken, beside the others. */
  effort: number;
}

/** Large-neighbourhood search: most of the best solution is kept, and the rest is searched again. */
export class Neighbourhoods {
  private readonly network: Network;
  private readonly views: number[];
  private readonly random: () => number;
  private readonly kinds: Kind[];
  private kind: Kind;
  private usualWork = 0;

  constructor(
    { network, branchings, variables, objectives }: Compiled,
    root: Int32Array,
    random: () => number,
  ) {
    const chosen =
      branchings.length > 0 ? branchings.flatMap(({ operands }) => operands) : variables;
    this.network = network;
    this.random = random;
    this.views = [...new Set(chosen.map(({ view }) => view & ~1))].filter(
      (view) =>
        root[view] + root[view + 1] < 0 &&
        objectives.every(({ high }) => view !== (high.view & ~1)),
    );
    const families = familiesOf(network, this.views);
    const rankings: Ranking[] = [
      () => this.views.map(random),
      () => this.near([...this.views.keys()], 4),
      (best) =>
        this.near(
          this.views.map((view) => best[view]),
          2,
        ),
      ...families.flatMap((family) => [
        () => this.byGroups(family, family.map(random)),
        () => this.byGroups(family, this.near([...family.keys()], 1)),
      ]),
    ];
    const kindOf = (rank: Ranking, isLenient: boolean): Kind => ({
      rank,
      isLenient,
      share: 0.15,
      merit: 0.5,
      effort: 1,
    });
    this.kinds = [
      ...rankings.map((rank) => kindOf(rank, false)),
      ...rankings.slice(0, 3).map((rank) => kindOf(rank, true)),
    ];
    this.kind = this.kinds[0];
  }

  next(best: Int32Array): Dive {
    const { kinds, views, network, random } = this;
    let ticket = random() * kinds.reduce((sum, { merit, effort }) => sum + merit / effort, 0);
    this.kind = kinds.find(({ merit, effort }) => (ticket -= merit / effort) < 0) ?? kinds[0];
    const { rank, share, isLenient } = this.kind;
    const ranks = rank(best);
    const kept = [...views.keys()]
      .sort((one, other) => ranks[other] - ranks[one])
      .slice(0, Math.floor(views.length * (1 - share)));
    const assumptions: Literal[] = [];
    for (const index of kept) {
      const view = views[index];
      const literal = network.knownEquals({ view, offset: 0 }, best[view]);
      if (literal) assumptions.push(literal);
      else assumptions.push(...fixing(view, best[view]));
    }
    return {
      assumptions,
      firm: isLenient ? 0 : assumptions.length,
      rule: random() < GREEDY_SHARE ? "greedy" : "active",
      conflicts: CONFLICTS,
      isNear: true,
    };
  }

  /** A neighbourhood that was searched to the end was too small, and one that was not, too large. */
  judge(ending: Ending, work: number): void {
    const { kind } = this;
    this.usualWork = 0.9 * (this.usualWork || work) + 0.1 * work;
    kind.effort = 0.8 * kind.effort + (0.2 * (work + 1)) / (this.usualWork + 1);
    kind.merit = 0.85 * kind.merit + (ending === "solution" ? 0.15 : 0.003);
    if (kind.isLenient) kind.share = 0.02 + 0.4 * this.random() ** 2;
    else if (ending === "refuted") kind.share = Math.min(0.9, kind.share * GROWTH);
    else if (ending === "unfinished")
      kind.share = Math.max(2 / this.views.length, kind.share / GROWTH);
  }

  /** Ranks by the distance from the nearest of a few of the keys, which are drawn at random. */
  private near(keys: number[], most: number): number[] {
    const any = (count: number): number => Math.floor(this.random() * count);
    const centres = Array.from({ length: 1 + any(most) }, () => keys[any(keys.length)]);
    return keys.map(
      (key) =>
        centres.reduce((least, centre) => Math.min(least, Math.abs(key - centre)), Infinity) +
        this.random(),
    );
  }

  private byGroups(family: number[][], groupRanks: number[]): Float64Array {
    const ranks = new Float64Array(this.views.length).fill(family.length + 1);
    family.forEach((group, at) => {
      for (const index of group)
        ranks[index] = Math.min(ranks[index], groupRanks[at] + 1e-6 * this.random());
    });
    return ranks;
  }
}
