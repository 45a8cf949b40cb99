import type { Random } from "../../support/random.ts";
import type { Chains } from "./chains.ts";
import { END, repeats } from "./move-ids.ts";
import type { PairCosts } from "./pair-costs.ts";
import type { Path } from "./path.ts";
import { FREE, type Plan } from "./plan.ts";
import type { Variants } from "./variants.ts";
import type { Walker } from "./walker.ts";

/** Up to so many slots side by side are taken to be alike. */
const MOST_ALIKE = 8;

/** What an edit works with. */
export interface Editing {
  path: Path;
  plan: Plan;
  random: Random;
  walker: Walker;
  pairs: PairCosts;
  variants: Variants;
  chains: Chains;
  slots: { readonly holds: boolean };
}

/** Changes the plan at this position. False where it has nothing to change. */
export type Edit = (editing: Editing, at: number) => boolean;

/** From 1 to `most`: as likely to be in one doubling as in the next. */
export function span(random: Random, most: number): number {
  const least = 1 << random.index(32 - Math.clz32(most));
  return Math.min(most, least + random.index(Math.min(least, most + 1 - least)));
}

/** Another move for this position, more often a cheap one. END if there is none. */
function alternative(
  { path, pairs, random, walker }: Editing,
  at: number,
  isOffered = false,
): number {
  const current = path.ids[at];
  if (pairs.holds && !isOffered) {
    const near = pairs.neighbours(at > 0 ? path.ids[at - 1] : END);
    const isNear = near.length > 0 && random.index(16) > 0;
    const id = isNear ? near[random.index(near.length)] : random.index(walker.ids.size);
    return id === current ? END : id;
  }
  path.seek(at);
  const count = walker.list();
  walker.work++;
  // A model offers its most promising moves first, if it knows them, and like moves side by side.
  const way = random.index(3);
  const origin = way === 0 ? walker.offered.indexOf(walker.find(current)) : -1;
  // To exchange slots that are alike, as a shift's seats are, changes nothing.
  const nearby = isOffered && path.isGoal ? 1 + random.index(MOST_ALIKE) : 1;
  let [best, least] = [END, Infinity];
  for (let draws = count > 1 ? span(random, Math.min(count, 16)) + 1 : 0; draws > 0; draws--) {
    const step = way === 0 ? (random.index(2) || -1) * span(random, 2) : span(random, count);
    const move = walker.offered[way === 2 ? random.index(count) : (origin + step + count) % count];
    const id = walker.ids.of(move);
    const cost = path.isAmong(id, at, at + nearby) ? Infinity : walker.costOf(move);
    if (cost < least) [best, least] = [id, cost];
  }
  return best;
}

/** Where an alternative for this position now stands: next after it, or else before it, or -1. */
function partner(editing: Editing, at: number): number {
  const { path, pairs, variants } = editing;
  const id = alternative(editing, at);
  const last = id === END ? -1 : path.positionOf(id);
  if (last >= 0) return last > at && !pairs.holds ? path.ids.indexOf(id, at) : last;
  const other = variants
    .of(id)
    ?.find((each) => path.positionOf(each) >= 0 && each !== path.ids[at]);
  return other === undefined ? -1 : path.positionOf(other);
}

export const reverse: Edit = (editing, at) => {
  const other = partner(editing, at);
  if (other < 0) return false;
  const back = at > 0 ? editing.random.index(2) : 0;
  const [from, to] = other > at ? [at - back, other + 1 - back] : [other + 1 - back, at - back];
  if (to - from < 2) return false;
  editing.plan.copy(from, from, to, true);
  return true;
};

/** Brings here a piece that starts with the alternative. Half the time, that is all of the piece. */
export const pull: Edit = (editing, at) => {
  const { plan, path, random } = editing;
  const other = partner(editing, at);
  if (other < 0) return false;
  const end = other + (random.index(2) || span(random, (other > at ? path.length : at) - other));
  return other > at
    ? plan.exchange(at, at, other, end)
    : end < at && plan.exchange(other, end, at, at);
};

/** Puts a move off. */
export const delay: Edit = ({ plan, path, random }, at) => {
  if (at + 1 >= path.length) return false;
  const end = at + 1 + span(random, path.length - at - 1);
  return plan.exchange(at, at + 1, end, end);
};

export const swapPieces: Edit = (editing, at) => {
  const { plan, path, random } = editing;
  const other = partner(editing, at);
  if (other < 0) return false;
  const [first, second] = other > at ? [at, other] : [other, at];
  const [one, two] = [span(random, second - first), span(random, path.length - second)];
  return plan.exchange(first, first + one, second, second + two);
};

/** Two moves change places. It asks nothing of the problem, so a forecast is all that it costs. */
export const swap: Edit = (editing, at) => {
  const {
    plan,
    path: { ids },
    random,
    pairs,
  } = editing;
  const far = random.index(4) > 0 ? random.index(ids.length) : at + span(random, ids.length);
  const other = pairs.holds ? partner(editing, at) : far;
  if (other < 0 || other >= ids.length || ids[other] === ids[at]) return false;
  plan.copy(at, other, other + 1);
  plan.copy(other, at, at + 1);
  return (plan.isPositional = true);
};

/** Puts in a move, before the one that is here or in its place. */
export const insert: Edit = (editing, at) => {
  const id = alternative(editing, at);
  if (id !== END) editing.plan.splice(at, editing.random.index(2), id);
  return id !== END;
};

export const remove: Edit = ({ plan, path, random }, at) => {
  plan.splice(at, random.index(2) || span(random, Math.min(8, path.length - at)));
  return true;
};

/** Gives this slot another value. */
export const change: Edit = (editing, at) => {
  const { slots, random, walker } = editing;
  const id = slots.holds ? random.index(walker.ids.size) : alternative(editing, at, true);
  if (id !== END) editing.plan.set(at, id);
  return (editing.plan.isPositional = id !== END);
};

/** Ruin and recreate for slots: changes one, and frees a stretch, or in it those with a few values. */
export const free: Edit = (editing, at) => {
  const { plan, path, random } = editing;
  if (!change(editing, at)) return false;
  const values = [path.ids[at], plan.ids[at]];
  while (random.index(2) === 0) values.push(path.ids[random.index(path.length)]);
  const way = random.index(3);
  const end = way === 0 ? path.length : at + span(random, path.length - at);
  for (let next = at + 1; next < end; next++)
    if (way === 1 || values.includes(path.ids[next])) plan.set(next, FREE);
  return true;
};

/** Two values change places from here on, until each has as many slots as before: a trade of shifts. */
export const trade: Edit = (editing, at) => {
  const { plan, path, random } = editing;
  if (!change(editing, at)) return false;
  const [one, other] = [path.ids[at], plan.ids[at]];
  for (let next = at + 1, owed = 1; next < path.length; next++) {
    const id = path.ids[next];
    if (id !== one && id !== other) continue;
    plan.set(next, id === one ? other : one);
    owed += id === one ? 1 : -1;
    if (owed === 0 && random.index(2) === 0) break;
  }
  return true;
};

/** Does this step of a job in another of its ways. */
export const switchWay: Edit = ({ plan, path, chains, random }, at) => {
  const ways = chains.waysOf(path.ids[at]);
  if (ways) plan.set(at, ways[random.index(ways.length)]);
  return plan.ids[at] !== path.ids[at];
};

/** Brings a job's steps forward or puts them off, all by one distance. Half the time, it stops at this one. */
export const shiftChain: Edit = ({ plan, path, chains, pairs, random }, at) => {
  if (pairs.holds) return false;
  const head = chains.headOf(path.ids[at]);
  const distance = span(random, path.length) + span(random, path.length);
  // To put off is to bring forward in the mirror.
  const isMirrored = random.index(2) === 0;
  const ids = isMirrored ? path.ids.toReversed() : path.ids.slice();
  const end = random.index(2) === 0 ? ids.length : isMirrored ? ids.length - at : at + 1;
  for (let from = 0, to = -1; from < end; from++) {
    if (chains.headOf(ids[from]) !== head) continue;
    to = Math.max(to + 1, from - distance);
    ids.splice(to, 0, ...ids.splice(from, 1));
  }
  plan.replace(isMirrored ? ids.reverse() : ids);
  return plan.from < plan.to;
};

/**
 * The edits that suit values for slots, or the steps of jobs, and whether each needs a share of its own:
 * where every edit takes a replay, gains alone would give all the work to the smallest.
 */
export function favourites(
  { path, pairs, chains, walker }: Editing,
  isForecast: boolean,
): [edits: Edit[], needShares?: true] {
  const { ids } = path;
  if (pairs.holds) return [[]];
  if (repeats(ids)) {
    if (isForecast) return [[change, free, swap]];
    return walker.model.costs.cost ? [[change, free, trade], true] : [[]];
  }
  if (!repeats(ids.map(chains.headOf))) return [[]];
  // Any order with precedences shows chains, but only a shop has ways for most of its steps.
  const isShop = 2 * ids.filter((id) => chains.waysOf(id)).length > ids.length;
  return isShop ? [[switchWay, shiftChain], true] : [[delay, switchWay, shiftChain]];
}
