// Changes that removing and inserting a few stops cannot make, since long paths move as a whole.
import type { Plan } from "./plan.ts";

const LONGEST_PATH = 50;

/**
 * Makes one stop lead to another: within a round by reversing the path between them (2-opt), and
 * else by swapping the rounds' tails (2-opt*). Adds to `out` the stops that then no longer fit.
 */
export function reconnect(plan: Plan, from: number, to: number, out: Set<number>): void {
  if (!plan.has(from) || !plan.has(to)) return;
  const isOneRound = plan.vehicleOf[from] === plan.vehicleOf[to];
  const own = pathFrom(plan, plan.after[from], to);
  const other = isOneRound ? [] : pathFrom(plan, to, from);
  if (!own || !other || (isOneRound && own.at(-1) !== to)) return;
  const beforeOther = plan.before[to];
  const [ownOut, otherOut] = [own, other].map((path) => path.filter((stop) => plan.release(stop)));
  const misfits = isOneRound
    ? plan.insertPath(ownOut.reverse(), from)
    : [...plan.insertPath(otherOut, from), ...plan.insertPath(ownOut, beforeOther)];
  for (const stop of misfits) out.add(stop);
}

/** Up to the last stop or the depot, unless that is too far. */
function pathFrom({ after, places }: Plan, first: number, last: number): number[] | undefined {
  const path: number[] = [];
  for (let stop = first; stop < places && path.at(-1) !== last; stop = after[stop])
    if (path.push(stop) > LONGEST_PATH) return undefined;
  return path;
}
