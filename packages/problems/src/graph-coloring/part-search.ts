import {
  type AnyProblem,
  createSearch,
  type MethodRequest,
  Scheduler,
  type StopReason,
} from "backtrail";
import type { ColoringAnswer, ColoringInput } from "./input.ts";
import { advance, scoutsFor, type Search, type Standing } from "./scouts.ts";

/** The model that searches a part in its `turn`-th turn, for how many nodes, and what each counts for. */
export type TurnOf = (
  part: ColoringInput & { colors: number },
  turn: number,
) => Promise<{ model: AnyProblem<ColoringInput, ColoringAnswer>; nodes: number; weight?: number }>;

/** Work is in nodes of the plain search. */
const SLICE = 256;
/** The scouts wait for so much work, and then get a small share until a proof seems out of reach. */
const HEAD_START = 20_000;
const [SMALL_WEIGHT, LARGE_WEIGHT] = [0.04, 8];
const PROVER_FLOOR = 1 / 3;
const DOUBT_AFTER = { work: 2 ** 25, partOfLimit: 0.15 };

/** Searches one part after another within a method's budget: a prover, with scouts beside it. */
export class PartSearch {
  private readonly request: MethodRequest<ColoringAnswer>;
  private readonly turnOf: TurnOf;
  private nodes = 0;

  constructor(request: MethodRequest<ColoringAnswer>, turnOf: TurnOf) {
    this.request = request;
    this.turnOf = turnOf;
  }

  /** Goes on until the part's bound meets its colors. Gives the reason if it cannot. */
  async run(
    part: ColoringInput,
    standing: Standing,
    onFound: (answer: ColoringAnswer) => void,
  ): Promise<StopReason | undefined> {
    const {
      budget,
      options: { seed, limit },
    } = this.request;
    const options = {
      seed,
      limit: { memoryMb: limit?.memoryMb },
      signal: {
        get aborted() {
          return budget.msLeft <= 0;
        },
      },
      onImproved: ({ answer }: { answer: ColoringAnswer }): void => onFound(answer),
    };
    const scouts = scoutsFor(part, standing, options);
    const prover = { floor: PROVER_FLOOR, weight: 1 };
    const scheduler = new Scheduler([prover, ...scouts]);
    const isOpen = (): boolean => standing.bound < standing.tooMany();
    let work = 0;
    for (let turn = 0; isOpen(); turn++) {
      const given = { ...part, colors: standing.tooMany() - 1 };
      const { model, nodes, weight = 1 } = await this.turnOf(given, turn);
      const search = createSearch(model, given, { ...options, limit: { ...options.limit, nodes } });
      // It would not hear of a scout's coloring, so it starts again after one.
      for (let isOver = false; !isOver && isOpen();) {
        const tooMany = standing.tooMany();
        const claim = work <= HEAD_START ? 0 : this.isDoubtful(work) ? LARGE_WEIGHT : SMALL_WEIGHT;
        for (const scout of scouts) scout.weight = claim;
        const next = scheduler.next();
        const scout = scouts.find((each) => each === next);
        if (scout) advance(scout, SLICE, standing, this.step);
        isOver = scout
          ? standing.tooMany() < tooMany
          : this.step(search, Math.ceil(SLICE / weight));
        scheduler.record(SLICE, tooMany - standing.tooMany());
        work += SLICE;
        if (budget.isPauseDue) await budget.pause();
      }
      const { result } = search;
      if (result.status !== "stopped")
        standing.bound = Math.max(standing.bound, standing.tooMany());
      else if (result.reason === "memory") return result.reason;
    }
    return undefined;
  }

  private isDoubtful(work: number): boolean {
    const { budget, options } = this.request;
    const { ms = Infinity, nodes = Infinity } = options.limit ?? {};
    const used = nodes < Infinity ? this.nodes / nodes : ms < Infinity ? 1 - budget.msLeft / ms : 0;
    return work > DOUBT_AFTER.work || used > DOUBT_AFTER.partOfLimit;
  }

  /** True once the search has ended. At a limit the budget throws. */
  private readonly step = (search: Search, nodes: number): boolean => {
    const { budget, options } = this.request;
    const left = (options.limit?.nodes ?? Infinity) - this.nodes;
    if (left <= 0) budget.spend();
    const before = search.result.stats.nodes;
    const hasEnded = search.step(Math.min(nodes, left));
    const spent = Math.max(0, search.result.stats.nodes - before);
    this.nodes += spent;
    budget.spend(spent);
    return hasEnded;
  };
}
