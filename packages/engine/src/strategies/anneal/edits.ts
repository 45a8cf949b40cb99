import type { Random } from "../../support/random.ts";
import type { Forecast } from "./forecast.ts";
import { END } from "./move-ids.ts";
import type { PairCosts } from "./pair-costs.ts";
import type { Path } from "./path.ts";
import { FREE, type Plan } from "./plan.ts";
import type { Variants } from "./variants.ts";
import type { Walker } from "./walker.ts";

/** What an edit works with. */
export interface Editing {
  path: Path;
  plan: Plan;
  random: Random;
  walker: Walker;
  pairs: PairCosts;
  advice: Forecast | undefined;
  variants: Variants;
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
  { path, pairs, advice, random, walker }: Editing,
  at: number,
  isOffered = false,
): number {
  const current = path.ids[at];
  if (pairs.holds && !isOffered) {
    const near = pairs.neighbours(at > 0 ? path.ids[at - 1] : END);
    if (near.length > 0 && random.index(16) > 0) {
      const id = near[random.index(near.length)];
      return id === current ? END : id;
    }
    const id = random.index(walker.ids.size);
    return id === current ? END : id;
  }
  if (advice && !isOffered && random.index(64) > 0) {
    const id = 1 + random.index(walker.ids.size - 1);
    return id === current ? END : id;
  }
  path.seek(at);
  const count = walker.list();
  walker.work++;
  // A model offers its most promising moves first, if it knows which those are.
  const isByOrder = random.index(2) === 0;
  let [best, least] = [END, Infinity];
  for (let draws = count > 1 ? span(random, count) + 1 : 0; draws > 0; draws--) {
    const move = walker.offered[isByOrder ? span(random, count) - 1 : random.index(count)];
    const id = walker.ids.of(move);
    const cost = id === current ? Infinity : walker.costOf(move);
    if (cost < least) [best, least] = [id, cost];
  }
  return best;
}

/** Where an alternative for this position now stands: next after it, or else before it, or -1. */
function partner(editing: Editing, at: number): number {
  const { path, variants } = editing;
  const id = alternative(editing, at);
  if (id === END) return -1;
  const last = path.positionOf(id);
  if (last > at) return editing.pairs.holds ? last : path.ids.indexOf(id, at);
  if (last >= 0) return last;
  for (const other of variants.of(id) ?? []) {
    const position = path.positionOf(other);
    if (position >= 0 && position !== at) return position;
  }
  return -1;
}

/** The pieces from `a` to `b` and from `c` to `d` change places. Either may be empty. */
function exchange(plan: Plan, a: number, b: number, c: number, d: number): true {
  plan.copy(plan.copy(plan.copy(a, c, d), b, c), a, b);
  return true;
}

const reverse: Edit = (editing, at) => {
  const other = partner(editing, at);
  if (other < 0) return false;
  const back = at > 0 ? editing.random.index(2) : 0;
  const [from, to] = other > at ? [at - back, other + 1 - back] : [other + 1 - back, at - back];
  if (to - from < 2) return false;
  editing.plan.copy(from, from, to, true);
  return true;
};

/** Brings a piece that starts with the alternative here. */
const pull =
  (most: number): Edit =>
  (editing, at) => {
    const { plan, path, random } = editing;
    const other = partner(editing, at);
    if (other < 0) return false;
    const end = other + span(random, Math.min(most, (other > at ? path.length : at) - other));
    if (other > at) return exchange(plan, at, at, other, end);
    return end < at && exchange(plan, other, end, at, at);
  };

const pullReversed: Edit = (editing, at) => {
  const { plan, random } = editing;
  const other = partner(editing, at);
  if (other < 0) return false;
  const start = other + 1 - span(random, Math.min(8, other + 1 - (other > at ? at : 0)));
  if (other > at) plan.copy(plan.copy(at, start, other + 1, true), at, start);
  else plan.copy(plan.copy(start, other + 1, at), start, other + 1, true);
  return true;
};

/** Takes the piece that ends before this position to just before the alternative. */
const push: Edit = (editing, at) => {
  const { plan, random } = editing;
  const other = at > 0 ? partner(editing, at) : -1;
  if (other < 0 || other === at - 1) return false;
  const start = at - span(random, Math.min(4, at - (other > at ? 0 : other + 1)));
  return other > at
    ? exchange(plan, start, at, other, other)
    : exchange(plan, other, other, start, at);
};

/** Puts a move off. */
const delay: Edit = ({ plan, path, random }, at) => {
  if (at + 1 >= path.length) return false;
  const end = at + 1 + span(random, path.length - at - 1);
  return exchange(plan, at, at + 1, end, end);
};

const swapPieces =
  (most: number): Edit =>
  (editing, at) => {
    const { plan, path, random } = editing;
    const other = partner(editing, at);
    if (other < 0) return false;
    const [first, second] = other > at ? [at, other] : [other, at];
    const one = span(random, Math.min(most, second - first));
    const two = span(random, Math.min(most, path.length - second));
    return exchange(plan, first, first + one, second, second + two);
  };

const replace: Edit = (editing, at) => {
  const id = alternative(editing, at);
  if (id !== END) editing.plan.set(at, id);
  return id !== END;
};

const insert: Edit = (editing, at) => {
  const id = alternative(editing, at);
  if (id !== END) editing.plan.insert(at, id);
  return id !== END;
};

const remove: Edit = ({ plan, path, random }, at) => {
  plan.remove(at, random.index(2) === 0 ? 1 : span(random, Math.min(8, path.length - at)));
  return true;
};

const change: Edit = (editing, at) => (editing.plan.isPositional = replace(editing, at));

/** Gives this slot another value, and this slot's value to so many that had the other. */
const swapValues =
  (count: number): Edit =>
  (editing, at) => {
    const { plan, path, random } = editing;
    if (!change(editing, at)) return false;
    const { ids } = path;
    const value = plan.ids[at];
    for (let left = count; left > 0; left--) {
      const isNear = random.index(2) === 0;
      let other = ids.indexOf(
        value,
        isNear ? at + span(random, ids.length - at) : random.index(ids.length),
      );
      if (other < 0) other = ids.indexOf(value);
      if (other < 0) return false;
      plan.set(other, ids[at]);
    }
    return true;
  };

/** `change`, to a move that is on offer there, where `change` may leave that to the forecast. */
const changeToOffered: Edit = (editing, at) => {
  const id = alternative(editing, at, true);
  if (id !== END) editing.plan.set(at, id);
  return (editing.plan.isPositional = id !== END);
};

const changeTwo: Edit = (editing, at) => {
  const { path, random } = editing;
  const later = path.length - at - 1;
  return (
    later > 0 &&
    change(editing, at + (random.index(2) === 0 ? span(random, later) : 1 + random.index(later))) &&
    change(editing, at)
  );
};

/** Two values change places throughout a stretch, as two people do who trade a few days' shifts. */
const tradeValues: Edit = (editing, at) => {
  const { plan, path, random } = editing;
  if (!change(editing, at)) return false;
  const [one, other] = [path.ids[at], plan.ids[at]];
  for (let next = at + 1, end = at + span(random, path.length - at); next < end; next++) {
    if (path.ids[next] === one) plan.set(next, other);
    else if (path.ids[next] === other) plan.set(next, one);
  }
  return true;
};

/** Changes a slot, and frees the later ones that hold the old value or the new. */
const freeValues: Edit = (editing, at) => {
  const { plan, path, random } = editing;
  if (!changeToOffered(editing, at)) return false;
  const values = [path.ids[at], plan.ids[at]];
  while (random.index(2) === 0) values.push(path.ids[random.index(path.length)]);
  const end = random.index(2) === 0 ? path.length : at + span(random, path.length - at);
  for (let next = at + 1; next < end; next++)
    if (values.includes(path.ids[next])) plan.set(next, FREE);
  return true;
};

/** Changes a slot, and frees the stretch that follows. */
const freeStretch: Edit = (editing, at) => {
  const { plan, path, random } = editing;
  if (!changeToOffered(editing, at)) return false;
  for (let next = at + span(random, path.length - at) - 1; next > at; next--) plan.set(next, FREE);
  return true;
};

/** Changes a slot, and frees later ones here and there. */
const freeSome: Edit = (editing, at) => {
  const { plan, path, random } = editing;
  const later = path.length - at - 1;
  if (later === 0 || !changeToOffered(editing, at)) return false;
  for (let left = span(random, later); left > 0; left--)
    plan.set(at + 1 + random.index(later), FREE);
  return true;
};

/** Each edit, with what is expected of it where moves are an order, and where they are values for slots. */
const TABLE: [Edit, ofOrders: number, ofSlots: number][] = [
  [reverse, 1, 0.15],
  [pull(1), 1, 0.15],
  [pull(Infinity), 1, 0.15],
  [pullReversed, 1, 0.15],
  [push, 1, 0.15],
  [delay, 1, 0.15],
  [swapPieces(1), 1, 0.6],
  [swapPieces(Infinity), 1, 0.15],
  [replace, 0.7, 0.3],
  [insert, 0.7, 0.15],
  [remove, 0.7, 0.15],
  [change, 0.7, 2],
  [changeToOffered, 0.5, 2],
  [changeTwo, 0.5, 0.6],
  [swapValues(1), 0.5, 1],
  [swapValues(2), 0.3, 0.6],
  [tradeValues, 0.3, 1],
  [freeValues, 0.5, 0.8],
  [freeStretch, 0.5, 0.8],
  [freeSome, 0.5, 0.5],
];

export const EDITS = /* @__PURE__ */ TABLE.map(([edit]) => edit);

export function priorsFor(hasSlots: boolean): number[] {
  return TABLE.map(([, ofOrders, ofSlots]) => (hasSlots ? ofSlots : ofOrders));
}
