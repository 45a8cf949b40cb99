import type { Annealer } from "./annealer.ts";
import type { Forecast } from "./forecast.ts";
import { Kernel, KERNEL_SIZE, type Sighting } from "./kernel.ts";
import { END } from "./move-ids.ts";
import { probe } from "./probes.ts";
import { MOST_SLOTS, MOST_VALUES } from "./slot-costs.ts";
import { Tally } from "./tally.ts";

const DIVES = 8;
/** How much deeper than the path a dive may go. */
const SPARE_DEPTH = 64;
const MOST_BATCHES = 12;
const GOOD_FIT = 0.97;
/** Rules hide some weights from a probe, so the trial need not get every slot right. */
const TRIAL_FIT = 0.75;
const LEAST_FIT = 0.5;
/** Some slot among so many first ones must depend on another, for weights to be measured. */
const MOST_INDEPENDENT = 64;
/** From that one on: the slots that may show the kernel, and those on which probing is tried. */
const [KERNEL_DEPTH, TRIAL_DEPTH] = [8, 24];

type Student = Pick<Forecast, "holds" | "observe">;

/** Goes down by random moves, and shows each state to the student. */
function dive(
  { walker, pairs, variants, labels, random, path }: Annealer,
  student: Student,
  depth = path.length + SPARE_DEPTH,
): void {
  const ids: number[] = [];
  path.seek(0);
  for (let at = 0; at < depth && (student.holds || labels.areAlike); at++) {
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
  const { pairs, path, walker } = annealer;
  if (!walker.hasCosts) annealer.useTally(Tally.along(path, walker));
  for (let dives = 0; dives < DIVES && (dives === 0 || pairs.holds); dives++)
    yield dive(annealer, pairs);
  if (pairs.holds) annealer.forecast = pairs;
}

/** Finds out whether it follows from the earlier slots. */
export function* surveySlots(annealer: Annealer): Generator<void, void> {
  const { slots, path } = annealer;
  if (!annealer.forecast && slots.holds && path.length <= MOST_SLOTS) yield* fitSlots(annealer);
  // Pricing a move by the tally takes a trial of it, which pays only for a forecast.
  if (!annealer.forecast) annealer.useTally(undefined);
}

/** Goes on for as long as the fit improves. */
function* fitSlots(annealer: Annealer): Generator<void, void> {
  const { slots, path } = annealer;
  yield* measureWeights(annealer);
  for (let batch = 0, fit = 0; batch < MOST_BATCHES && slots.holds; batch++) {
    for (let dives = 0; dives < 2 * DIVES; dives++) yield dive(annealer, slots);
    const before = fit;
    fit = slots.fitFrom(0);
    if (fit > GOOD_FIT || (batch > 0 && fit < before + 0.02)) break;
  }
  if (!slots.holds) return;
  annealer.follow(path.ids, "first", slots);
  if (slots.holds && slots.fitFrom(0) > LEAST_FIT) annealer.forecast = slots;
}

/** Probing all slots takes a replay for each, so it is first tried on the earliest that depend on others. */
function* measureWeights(annealer: Annealer): Generator<void, void> {
  const { slots } = annealer;
  const first = (yield* sight(annealer, DIVES / 2, 0, MOST_INDEPENDENT)).findIndex(varies);
  if (first < 0) return;
  slots.restart((yield* findKernel(annealer, first)) ?? new Kernel());
  const depth = first + TRIAL_DEPTH;
  yield* probe(annealer, depth);
  for (let dives = 0; dives < DIVES; dives++) yield dive(annealer, slots, depth);
  const isPromising = slots.fitFrom(first) >= TRIAL_FIT;
  slots.restart(isPromising ? slots.kernel : new Kernel());
  if (isPromising) yield* probe(annealer, Infinity);
}

/** One of the first slots that depend on others is likely to depend on just one. */
function* findKernel(annealer: Annealer, first: number): Generator<void, Kernel | undefined> {
  const { ids } = annealer.walker;
  if (annealer.labels.areAlike || ids.size > KERNEL_SIZE) return undefined;
  const slots = yield* sight(annealer, DIVES * ids.size, first, first + KERNEL_DEPTH);
  if (ids.size > KERNEL_SIZE) return undefined;
  for (const [index, sightings] of slots.entries()) {
    const kernel = Kernel.readOff(sightings, first + index);
    if (kernel) return kernel;
  }
  return undefined;
}

/** For each slot from `from` up to `to`, what so many dives show of it. */
function* sight(
  annealer: Annealer,
  dives: number,
  from: number,
  to: number,
): Generator<void, Sighting[][]> {
  const { walker } = annealer;
  const slots: Sighting[][] = [];
  const observe = (ids: readonly number[], at: number): void => {
    if (at < from || walker.ids.size > MOST_VALUES) return;
    walker.winnow();
    const costs = walker
      .listed()
      .map((move) => [walker.ids.of(move), walker.costOf(move)] as const)
      .filter(([, cost]) => cost < Infinity);
    (slots[at - from] ??= []).push({ ids, costs: new Map(costs) });
  };
  while (dives-- > 0) yield dive(annealer, { holds: true, observe }, to);
  return slots;
}

function varies([one, ...others]: Sighting[]): boolean {
  return others.some(({ costs }) =>
    [...costs].some(([id, cost]) => cost !== (one.costs.get(id) ?? cost)),
  );
}
