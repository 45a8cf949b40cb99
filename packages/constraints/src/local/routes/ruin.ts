import type { Random } from "backtrail";
import type { Plan } from "./plan.ts";

const MEAN_REMOVED = 10;
const LONGEST_STRING = 10;
/** How often a string spares some stops in its middle. */
const SPLIT_RATE = 0.5;
/** A round of more stops than this may lose several strings at once. */
const LONG_ROUND = 30;

/**
 * Takes strings of stops out of the rounds that pass near one, as Christiaens and Vanden Berghe's
 * SISR does. Adds to `out` the stops nearby that are then out.
 */
export function ruin(
  plan: Plan,
  nearby: readonly number[],
  random: Random,
  out: Set<number>,
): void {
  const longest = Math.min(LONGEST_STRING, Math.max(1, plan.visited / Math.max(1, plan.used)));
  const strings = 1 + random.index((4 * MEAN_REMOVED) / (1 + longest) - 1);
  const ruined: number[] = [];
  const most = out.size + 3 * MEAN_REMOVED;
  // Around a stop that is left out it gathers enough others to pay for a new round.
  const isOpening = !plan.has(nearby[0]);
  for (const stop of nearby) {
    if (out.size >= most || (ruined.length === strings && !isOpening)) break;
    const vehicle = plan.vehicleOf[stop];
    if (!plan.has(stop)) out.add(stop);
    else if (
      ruined.length < strings &&
      (plan.sizes[vehicle] > LONG_ROUND || !ruined.includes(vehicle))
    ) {
      ruined.push(vehicle);
      const length = 1 + random.index(Math.min(longest, plan.sizes[vehicle]));
      removeString(plan, stop, length, random, out);
    }
  }
}

function removeString(plan: Plan, stop: number, length: number, random: Random, out: Set<number>) {
  const { after, before, places } = plan;
  const spare = Math.min(LONG_ROUND, plan.sizes[plan.vehicleOf[stop]] - length);
  const isSplit = length > 1 && spare > 0 && random.fraction() < SPLIT_RATE;
  const spared = isSplit ? 1 + random.index(spare) : 0;
  const sparedFrom = 1 + random.index(length - 1);
  // The string grows from the stop: forwards for a part of its length, then backwards, then on.
  let [first, last, span] = [stop, stop, 1];
  for (let left = random.index(length + spared); left > 0 && after[last] < places; left--, span++)
    last = after[last];
  for (; span < length + spared && before[first] < places; span++) first = before[first];
  for (let at = 0, node = first; at < length + spared; at++) {
    const following = after[node];
    if ((at < sparedFrom || at >= sparedFrom + spared) && plan.release(node)) out.add(node);
    node = following;
  }
}
