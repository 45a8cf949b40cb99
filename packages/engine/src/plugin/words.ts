import type { Plugin } from "../contract/plugin.ts";
import { LoneStepper } from "../model/lone-stepper.ts";
import { modelOf } from "../model/model.ts";
import { wayOf } from "../model/way.ts";
import { isObject } from "../values/objects.ts";
import type { State } from "../state/layout.ts";
import { isEqual } from "../values/equal.ts";

/** A plugin's `Words` for one input. They are the author's code, so each may throw. */
export interface BoundWords {
  describe?: (move: unknown, state: State, data: unknown) => string;
  why?: (move: unknown, state: State, data: unknown) => string | undefined;
  whyNot?: (state: State, moves: unknown[], data: unknown) => string | undefined;
  draw?: (state: State, moves: unknown[], data: unknown, failed?: unknown) => string;
}

const MOST_MOVES_NAMED = 40;

/** The plugin's words, or else its problem's. They speak of `plugin.problem` alone. */
export function wordsOf(
  plugin: Pick<Plugin, "problem" | keyof BoundWords>,
  input: unknown,
): BoundWords {
  const { problem } = plugin;
  const describe = plugin.describe?.bind(plugin) ?? problem.describe?.bind(problem);
  const why = plugin.why?.bind(plugin) ?? problem.why?.bind(problem);
  const whyNot = plugin.whyNot?.bind(plugin) ?? problem.whyNot?.bind(problem);
  const draw = plugin.draw?.bind(plugin) ?? problem.draw?.bind(problem);
  return {
    describe: describe && ((move, state, data) => describe(move, state, data, input)),
    why: why && ((move, state, data) => why(move, state, data, input)),
    whyNot: whyNot && ((state, moves, data) => whyNot(state, moves, data, input)),
    draw: draw && ((state, moves, data, failed) => draw(state, moves, data, input, failed)),
  };
}

/** Adds the puzzle's words for the moves that an error names. */
export function addWords(thrown: unknown, plugin: Plugin, input: unknown): void {
  const way = wayOf(thrown, plugin.problem);
  const { describe } = wordsOf(plugin, input);
  // Lazy moves may be endless, and cannot be looked through.
  if (!way || !describe || (plugin.problem.lazyMoves && way.some(isObject))) return;
  const names: string[] = [];
  try {
    const stepper = new LoneStepper(modelOf(plugin.problem, input));
    for (const made of way.slice(0, MOST_MOVES_NAMED)) {
      // A move may point into the state that it was made in, so its like is looked for in this one.
      const offered = isObject(made) ? stepper.moves() : [made];
      const [move, ...others] = offered.includes(made)
        ? [made]
        : offered.filter((each) => isEqual(each, made));
      if (others.length > 0 || (move === undefined && made !== undefined)) break;
      names.push(stepper.look((state) => describe(move, state, stepper.data)));
      if (!stepper.push(move)) break;
    }
  } catch {
    // The model is at fault, and may fail again on the way.
  }
  if (names.length === 0) return;
  if (names.length < way.length) names.push("…");
  (thrown as Error).message += `. In the puzzle's words: ${names.join("; ")}`;
}
