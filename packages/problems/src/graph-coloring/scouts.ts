import { createSearch, type Options, type SolveResult, type SteppedSearch } from "backtrail";
import { byClasses } from "./classes.ts";
import type { ColoringAnswer, ColoringInput } from "./input.ts";
import { problem } from "./problem.ts";

export type Search = SteppedSearch<SolveResult<ColoringAnswer, unknown>>;

/** A smaller part is soon proved, and classes are too slow to list in a larger one. */
export const LEAST_SCOUTED = 70;
const MOST_BY_CLASSES = 2000;
/** One node of `byClasses` takes about as long as this many of the search's. */
const CLASS_WEIGHT = 64;

interface Scout {
  /** The colors that it is to try for now, or 0 if it has nothing to try. */
  wanted(): number;
  start(colors: number): Search;
  weight: number;
  work: number;
  colors?: number;
  search?: Search | undefined;
}

/** What is known of one part's colors. */
export interface Standing {
  /** A coloring is of use if it has fewer than this. */
  tooMany(): number;
  /** The graph needs at least so many. */
  bound: number;
}

/** Searches that look for colorings of a part that is too hard to prove. Each suits another kind of graph. */
export class Scouts {
  private readonly scouts: Scout[];
  private readonly standing: Standing;

  constructor(
    part: ColoringInput,
    standing: Standing,
    options: Omit<Options<ColoringAnswer>, "start">,
  ) {
    const fewer = (): number => standing.tooMany() - 1;
    this.standing = standing;
    this.scouts = [
      {
        // With no color to spare, most choices are forced.
        wanted: () => (standing.bound < fewer() ? standing.bound : 0),
        start: (colors) =>
          createSearch(problem, { ...part, colors }, { ...options, strategy: "dfs" }),
        weight: 1,
        work: 0,
      },
      {
        wanted: fewer,
        start: (colors) =>
          createSearch(problem, { ...part, colors }, { ...options, strategy: "restarts" }),
        weight: 1,
        work: 0,
      },
      {
        wanted: () => (part.vertices <= MOST_BY_CLASSES ? part.vertices : 0),
        start: () => createSearch(byClasses, part, { ...options, strategy: "beam" }),
        weight: CLASS_WEIGHT,
        work: 0,
      },
    ];
  }

  /** Gives the scout that has had least about so much work, by `step`. */
  takeTurn(work: number, step: (search: Search, nodes: number) => boolean): void {
    const scout = this.scouts.reduce((least, other) => (other.work < least.work ? other : least));
    const colors = scout.wanted();
    scout.work += work;
    if (colors !== scout.colors) scout.search = colors > 0 ? scout.start(colors) : undefined;
    scout.colors = colors;
    if (!scout.search || !step(scout.search, Math.ceil(work / scout.weight))) return;
    const isRefuted = scout.weight === 1 && scout.search.result.status === "infeasible";
    if (isRefuted) this.standing.bound = Math.max(this.standing.bound, colors + 1);
    scout.search = undefined;
  }
}
