import type { Annealer } from "./annealer.ts";
import type { Forecast } from "./forecast.ts";
import { END } from "./move-ids.ts";

const DIVES = 8;
/** How much deeper than the path a dive may go. */
const SPARE_DEPTH = 64;
const MOST_BATCHES = 12;
const GOOD_FIT = 0.97;
const LEAST_FIT = 0.5;

/** Goes down by random moves, and shows each state to the student. */
function dive(
  { walker, pairs, variants, labels, random, path }: Annealer,
  student: Forecast,
): void {
  const ids: number[] = [];
  path.seek(0);
  for (let at = 0; at <= path.length + SPARE_DEPTH && (student.holds || labels.areAlike); at++) {
    if (walker.isGoal()) return void pairs.note(ids.at(-1) ?? END, END, walker.final());
    labels.observe(ids, at);
    if (student.holds) student.observe(ids, at);
    if (student === pairs && pairs.holds) variants.observe();
    for (;;) {
      if (walker.list() === 0) return;
      const move = walker.offered[random.index(walker.list())];
      ids[at] = walker.ids.of(move);
      if (walker.make(move)) break;
      if (!walker.strike(move)) return;
    }
  }
}

/** Finds out whether a move's cost follows from the move before it. */
export function* surveyPairs(annealer: Annealer): Generator<void, void> {
  const { pairs } = annealer;
  for (let dives = 0; dives < DIVES && (dives === 0 || pairs.holds); dives++)
    yield dive(annealer, pairs);
  if (pairs.holds) annealer.forecast = pairs;
}

/** Finds out whether it follows from the earlier slots with the same value, for as long as the fit improves. */
export function* surveySlots(annealer: Annealer): Generator<void, void> {
  const { slots, path } = annealer;
  for (let batch = 0, fit = 0; batch < MOST_BATCHES && slots.holds && !annealer.forecast; batch++) {
    for (let dives = 0; dives < 2 * DIVES; dives++) yield dive(annealer, slots);
    if (slots.fit > GOOD_FIT || (batch > 0 && slots.fit < fit + 0.02)) break;
    fit = slots.fit;
  }
  if (annealer.forecast || !slots.holds) return;
  annealer.follow(path.ids, "first", slots);
  if (slots.holds && slots.fit > LEAST_FIT) annealer.forecast = slots;
}
