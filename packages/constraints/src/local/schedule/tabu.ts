import type { Random } from "backtrail";
import type { Mode } from "./modes.ts";
import { larger, NO_PATH, Paths } from "./paths.ts";
import type { Plan } from "./plan.ts";

/** A move may not be taken back for so many iterations, and up to so many more. */
const [TENURE, EXTRA_TENURE] = [3, 8];
/** The orders that are forbidden are kept in a hash table of this size. */
const SLOTS = 2 ** 14;
/** No operation passes more than so many others. */
const FARTHEST = 40;
/** Of a longer critical path it looks at a part. */
const LONGEST_PATH = 100;

/**
 * Tabu search for the makespan. Within a block of the critical path it moves an operation to either
 * end, or one from an end inwards (Zhang's N7), or else to its best place on another machine. Moves
 * are ranked by Balas and Vazacopoulos's estimate from heads and tails, so only one is worked out.
 * It changes the plan's list and choices, and leaves its starts to be worked out.
 */
export class Tabu {
  /** The least makespan so far. A move that is likely to beat it is never forbidden. */
  least = Infinity;
  private readonly plan: Plan;
  private readonly paths: Paths;
  private readonly random: Random;
  /** By id. */
  private readonly modes: readonly (readonly Mode[])[];
  /** Until which iteration. */
  private readonly forbidden = new Float64Array(SLOTS);
  private iteration = 0;
  /** Ids, from the end of the critical path back. */
  private readonly path: Int32Array;
  private readonly lengths = new Int32Array(FARTHEST + 1);
  /** The best move so far: from one place of the path to another, or else to a mode and between two ids. */
  private readonly best = {
    score: 0,
    ties: 0,
    from: 0,
    to: 0,
    mode: undefined as Mode | undefined,
    before: 0,
    after: 0,
  };

  constructor(plan: Plan, modes: readonly (readonly Mode[])[], random: Random) {
    this.plan = plan;
    this.paths = new Paths(plan);
    this.modes = modes;
    this.random = random;
    this.path = new Int32Array(modes.length + 1);
  }

  /** From the plan's dawn on. */
  get makespan(): number {
    const { heads, durations } = this.paths;
    const { id } = this.plan.weighted[0];
    return heads.through[id] - durations[id];
  }

  /** Takes up the plan as it stands. */
  load(): void {
    const { plan, paths } = this;
    for (const operation of paths.operations) paths.load(operation);
    plan.list.touchAll();
    plan.spend(10 * paths.none);
    this.update();
    this.least = this.makespan;
  }

  step(): void {
    const { path, best, random, modes } = this;
    const { neighbours } = this.paths.heads;
    const { evaluator } = this.plan.choices;
    this.iteration++;
    const length = this.trace();
    best.score = Infinity;
    const from = random.index(Math.max(1, length - LONGEST_PATH + 1));
    const until = Math.min(length, from + LONGEST_PATH);
    for (let last = from, first = from; last < until; last = ++first) {
      while (first + 1 < until && neighbours[path[first]] === path[first + 1]) first++;
      if (first > last) this.tryBlock(first, last);
    }
    for (let at = from; at < until; at++) {
      for (const mode of modes[path[at]])
        if (mode.value !== evaluator.get(mode.choice.variable)) this.tryMode(at, mode);
    }
    if (best.score < Infinity) this.make();
    this.update();
  }

  private update(): void {
    this.paths.update();
    this.plan.commit();
    this.least = Math.min(this.least, this.makespan);
  }

  /** Finds a critical path, and gives its length. Where there are several, it is any of them. */
  private trace(): number {
    const { path, random, paths } = this;
    const { through, neighbours, firstArcs, sources, gaps } = paths.heads;
    let length = 0;
    for (let id = this.plan.weighted[0].id; id !== paths.none; length++) {
      const start = through[id] - paths.durations[id];
      let ties = Number(through[neighbours[id]] === start);
      let cause = ties > 0 ? neighbours[id] : paths.none;
      for (let arc = firstArcs[id]; arc < firstArcs[id + 1]; arc++) {
        if (
          through[sources[arc]] + gaps[arc] === start &&
          (ties++ === 0 || random.index(ties) === 0)
        )
          cause = sources[arc];
      }
      path[length] = id;
      id = cause;
    }
    this.plan.spend(10 + 2 * length);
    return length;
  }

  /** Nothing is gained at the front of a block that nothing precedes, nor at the back of one that nothing follows. */
  private tryBlock(first: number, last: number): void {
    const { path } = this;
    const { heads, tails, durations } = this.paths;
    const hasFront = heads.through[path[first]] > durations[path[first]];
    const hasBack = tails.through[path[last]] > durations[path[last]];
    for (let at = last; at < first; at++) {
      if (hasFront) this.tryShift(at, first);
      if (hasFront && at < first - 1) this.tryShift(first, at);
      if (!hasBack || (hasFront && at + 1 === first)) continue;
      this.tryShift(at + 1, last);
      if (at > last) this.tryShift(last, at + 1);
    }
  }

  /** The path runs backwards, so a higher place is earlier. `near` is the side towards which it moves. */
  private tryShift(from: number, to: number): void {
    const { path, lengths, forbidden, iteration, paths } = this;
    const { durations } = paths;
    const step = to > from ? 1 : -1;
    const near = step > 0 ? paths.heads : paths.tails;
    const far = step > 0 ? paths.tails : paths.heads;
    const moved = path[from];
    const count = (to - from) * step;
    // Otherwise a path of arcs may lie between the two.
    if (count > FARTHEST || (count > 1 && near.through[path[to]] < near.byArcs[moved])) return;
    const movedLength =
      larger(near.through[near.neighbours[path[to]]], near.byArcs[moved]) + durations[moved];
    let length = movedLength;
    let isForbidden = false;
    for (let passed = count; passed > 0; passed--) {
      const id = path[from + passed * step];
      lengths[passed] = length = larger(length, near.byArcs[id]) + durations[id];
      if (forbidden[step > 0 ? slotOf(moved, id) : slotOf(id, moved)] > iteration)
        isForbidden = true;
    }
    let estimate = NO_PATH;
    length = far.through[far.neighbours[moved]];
    for (let passed = 1; passed <= count; passed++) {
      const id = path[from + passed * step];
      length = larger(length, far.byArcs[id]);
      estimate = larger(estimate, lengths[passed] + length);
      length += durations[id];
    }
    estimate = larger(estimate, movedLength + larger(length, far.byArcs[moved]));
    this.plan.spend(2 + count);
    if (!this.isBest(estimate, isForbidden)) return;
    const { best } = this;
    best.from = from;
    best.to = to;
    best.mode = undefined;
  }

  /** It goes after all that may lead to it, and before all that it may lead to. */
  private tryMode(from: number, mode: Mode): void {
    const { best } = this;
    const { heads, tails, none } = this.paths;
    const id = this.path[from];
    const head = heads.byArcs[id];
    const tail = tails.byArcs[id];
    const isForbidden = mode.until > this.iteration;
    let passed = 0;
    for (let before = heads.farthest[mode.machine], after = none; ; passed++) {
      const endsInTime = heads.through[before] <= head;
      const isLonger = before === none || tails.through[before] > tail;
      if ((endsInTime || isLonger) && before !== id && after !== id) {
        const estimate =
          larger(head, heads.through[before]) + mode.duration + larger(tail, tails.through[after]);
        if (this.isBest(estimate, isForbidden)) {
          best.from = from;
          best.mode = mode;
          best.before = before;
          best.after = after;
        }
      }
      if (endsInTime && isLonger) break;
      after = before;
      before = heads.neighbours[before];
    }
    this.plan.spend(2 + passed / 2);
  }

  /** Ties are drawn by lot, and so is a forbidden move where there is no other. */
  private isBest(estimate: number, isForbidden: boolean): boolean {
    const { best } = this;
    const score = isForbidden && estimate >= this.least ? -4 * NO_PATH : estimate;
    if (score > best.score) return false;
    best.ties = score < best.score ? 1 : best.ties + 1;
    best.score = score;
    return best.ties === 1 || this.random.index(best.ties) === 0;
  }

  private make(): void {
    const { plan, path, paths, forbidden } = this;
    const { operations } = paths;
    const { from, to, mode, before, after } = this.best;
    const moved = operations[path[from]];
    const until = this.iteration + TENURE + this.random.index(EXTRA_TENURE);
    if (!mode) {
      for (let at = from + 1; at <= to; at++) forbidden[slotOf(path[at], moved.id)] = until;
      for (let at = to; at < from; at++) forbidden[slotOf(moved.id, path[at])] = until;
      return plan.list.shift(moved, operations[path[to]].position, true);
    }
    for (const each of this.modes[moved.id]) each.until = until;
    plan.choose(mode.choice, mode.value);
    plan.list.touch(moved.position);
    paths.load(moved);
    for (const arc of moved.arcsOut) paths.load(arc.to);
    const earliest = before === paths.none ? 0 : operations[before].position;
    const latest = after === paths.none ? paths.none : operations[after].position;
    plan.list.shift(moved, Math.max(earliest, Math.min(latest, moved.position)), true);
  }
}

/** Where it is noted that the one may not come before the other. */
function slotOf(one: number, other: number): number {
  return (Math.imul(one, 40_503) + other) & (SLOTS - 1);
}
