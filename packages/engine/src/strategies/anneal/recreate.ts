import type { Editing } from "./edits.ts";
import { END } from "./move-ids.ts";
import { NONE } from "./walker.ts";

const [MOST_STRINGS, LONGEST_STRING] = [4, 8];
/** One place in so many is overlooked, so that a ruin is not always mended in one way. */
const BLINK = 64;
const VERDICT_BITS = 16;
/** What pricing one place counts for, in nodes. */
const PLACE_WORK = 1 / 32;

/**
 * Ruin and recreate, where costs go by pairs: takes out strings of moves that lie near one another, and
 * puts each back where it adds least. A move that comes again and again, as a depot does, is taken to
 * cut the list into rounds that can each be tried from the root. The replay has the last word.
 */
export class Recreator {
  /** The hashes of rounds that were tried, with whether they fitted as the lowest bit. */
  private readonly verdicts = new Int32Array(1 << VERDICT_BITS);
  private readonly editing: Editing;
  private depot = END;

  constructor(editing: Editing) {
    this.editing = editing;
  }

  /** False where the edit would add more than `most`. */
  edit(at: number, most: number): boolean {
    const { path, plan, pairs, random } = this.editing;
    if (!pairs.holds || !path.isGoal) return false;
    const depot = (this.depot = path.ids.find((id, place) => path.positionOf(id) > place) ?? END);
    const taken = this.ruin(path.ids[at]);
    const rounds: number[][] = [[]];
    for (const id of path.ids) {
      if (id === depot) rounds.push([]);
      else if (!taken.includes(id)) rounds[rounds.length - 1].push(id);
    }
    const join = (): void => {
      const ids: number[] = [];
      for (const round of rounds) {
        for (const id of round) ids.push(id);
        if (round.length > 0) ids.push(depot);
      }
      if (path.ids.at(-1) !== depot) ids.pop();
      plan.replace(ids);
    };
    join();
    const rise = pairs.rise(plan);
    let room = pairs.isExact ? most - rise : Infinity;
    random.shuffle(taken);
    for (const id of taken) if (!((room -= this.insert(id, rounds, room)) >= 0)) return false;
    join();
    plan.isReordering = depot === END && plan.shift === 0;
    return plan.from < plan.to || plan.shift !== 0;
  }

  private ruin(seed: number): number[] {
    const { path, pairs, random } = this.editing;
    const taken: number[] = [];
    let strings = 1 + random.index(MOST_STRINGS);
    for (const near of [seed, ...pairs.neighbours(seed)]) {
      const at = path.positionOf(near);
      if (at < 0 || near === this.depot || taken.includes(near)) continue;
      const length = 1 + random.index(LONGEST_STRING);
      const from = Math.max(0, at - random.index(length));
      for (const id of path.ids.slice(from, from + length))
        if (id !== this.depot && !taken.includes(id)) taken.push(id);
      if (--strings === 0) break;
    }
    return taken;
  }

  /** Gives what it adds, or Infinity if it fits nowhere for at most `most`. */
  private insert(id: number, rounds: number[][], most: number): number {
    const { pairs, random, walker, path } = this.editing;
    const { depot } = this;
    if (depot !== END && rounds[rounds.length - 1].length > 0) rounds.push([]);
    walker.work += path.length * PLACE_WORK;
    let [least, best, place]: [number, number[] | undefined, number] = [most, undefined, 0];
    // From the last, since a round of its own sets a price that most places do not beat.
    for (let index = rounds.length - 1; index >= 0; index--) {
      const round = rounds[index];
      for (let at = 0, before = depot; at <= round.length; before = round[at++]) {
        const after = at < round.length ? round[at] : depot;
        const saved = round.length > 0 ? pairs.costOf(before, after) || 0 : 0;
        const added = pairs.costOf(before, id) + pairs.costOf(id, after) - saved;
        if (!(added <= least) || random.index(BLINK) === 0) continue;
        if (depot === END || this.fits(round.toSpliced(at, 0, id)))
          [least, best, place] = [added, round, at];
      }
    }
    best?.splice(place, 0, id);
    return best ? least : Infinity;
  }

  private fits(round: number[]): boolean {
    const { walker, pairs, random } = this.editing;
    let hash = 0;
    for (const id of round) hash = Math.imul(hash ^ (hash >>> 15) ^ id, 0x9e3779b1);
    const cell = hash >>> (32 - VERDICT_BITS);
    if ((this.verdicts[cell] | 1) === (hash | 1)) return (this.verdicts[cell] & 1) === 1;
    walker.load(walker.root);
    const fits = round.every((id, at) => {
      if (walker.isGoal()) return false;
      // Early in the list more is on offer than a replay ever sees.
      if (random.index(BLINK) === 0) pairs.observe(round, at);
      const move = walker.find(id);
      return move !== NONE && walker.make(move);
    });
    this.verdicts[cell] = (hash & ~1) | Number(fits);
    return fits;
  }
}
