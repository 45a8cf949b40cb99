import {
  type Contender,
  createSearch,
  type Options,
  type SolveResult,
  type SteppedSearch,
} from "backtrail";
import { byClasses } from "./classes.ts";
import type { ColoringAnswer, ColoringInput } from "./input.ts";
import { problem } from "./problem.ts";

export type Search = SteppedSearch<SolveResult<ColoringAnswer, unknown>>;

/** A smaller part is soon proved, and classes are too slow to list in a larger one. */
export const LEAST_SCOUTED = 70;
const MOST_BY_CLASSES = 2000;
/** One node of `byClasses` takes about as long as this many of the search's. */
const CLASS_WORK = 64;

export interface Scout extends Contender {
  /** The colors that it is to try for now, or 0 if it has nothing to try. */
  wanted(): number;
  start(colors: number): Search;
  /** What one of its nodes counts for. */
  nodeWork: number;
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
export function scoutsFor(
  part: ColoringInput,
  standing: Standing,
  options: Omit<Options<ColoringAnswer>, "start">,
): Scout[] {
  if (part.vertices < LEAST_SCOUTED) return [];
  const fewer = (): number => standing.tooMany() - 1;
  const by =
    (strategy: "dfs" | "restarts") =>
    (colors: number): Search =>
      createSearch(problem, { ...part, colors }, { ...options, strategy });
  return [
    // With no color to spare, most choices are forced.
    {
      wanted: () => (standing.bound < fewer() ? standing.bound : 0),
      start: by("dfs"),
      nodeWork: 1,
    },
    { wanted: fewer, start: by("restarts"), nodeWork: 1 },
    {
      wanted: () => (part.vertices <= MOST_BY_CLASSES ? part.vertices : 0),
      start: () => createSearch(byClasses, part, { ...options, strategy: "beam" }),
      nodeWork: CLASS_WORK,
    },
  ].map((scout) => ({ ...scout, floor: 0, weight: 0 }));
}

/** Lets a scout do about so much work, by `step`. */
export function advance(
  scout: Scout,
  work: number,
  standing: Standing,
  step: (search: Search, nodes: number) => boolean,
): void {
  const colors = scout.wanted();
  if (colors !== scout.colors) scout.search = colors > 0 ? scout.start(colors) : undefined;
  scout.colors = colors;
  if (!scout.search || !step(scout.search, Math.ceil(work / scout.nodeWork))) return;
  const isRefuted = scout.nodeWork === 1 && scout.search.result.status === "infeasible";
  if (isRefuted) standing.bound = Math.max(standing.bound, colors + 1);
  scout.search = undefined;
}
