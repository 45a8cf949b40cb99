import type { Compiled } from "../core/compiled.ts";

const RESTART_CONFLICTS = 100;
/** What the way that has lately gained most gets, beside the weight of 1 that `active` always has. */
const REWARD = 6;
const LEAST_WEIGHT = 0.1;
/** The weight of the model's order until there is a solution. */
const FIRST_WEIGHT = 0.7;
/** Gains fade over this share of all the work so far, and over no less than `LEAST_MEMORY`. */
const MEMORY = 0.1;
const LEAST_MEMORY = 2e6;

/** One way to dive: in the model's order, by activity, or near the best solution. */
export interface Way {
  readonly name: "ordered" | "active" | "local";
  /** Counting the one that is about to start. */
  dives: number;
  /** How many dives in a row have found a solution, and by how much the last was better. */
  streak: number;
  lastGain: number;
  /** The work that it has had, each part divided by its weight at the time. */
  spent: number;
  /** Its recent gains and its recent work. */
  gain: number;
  work: number;
}

/** 1, 1, 2, 1, 1, 2, 4, … */
function luby(index: number): number {
  const size = 2 ** Math.floor(Math.log2(index + 1));
  return index + 1 === size ? size / 2 : luby(index + 1 - size);
}

/** How many conflicts a dive may take, counting the dives from 1. */
export function restartConflicts(dive: number): number {
  return RESTART_CONFLICTS * luby(dive);
}

/** Shares the work among the ways by what each has lately gained. It counts steps, so runs repeat. */
export class Turns {
  hasSolution = false;
  private readonly ways: Way[];
  private readonly isStrict: boolean;
  /** An order that the model gave is worth more than the default. */
  private readonly trust: number;
  private work = 0;
  /** 1 at a solution, and fading from then on. */
  private hope = 1;

  constructor({ isStrict, branchings }: Compiled) {
    const fresh = { dives: 0, streak: 0, lastGain: 0, spent: 0, gain: 0, work: 0 };
    this.ways = (["ordered", "active", "local"] as const).map((name) => ({ name, ...fresh }));
    this.isStrict = isStrict;
    this.trust = branchings.length > 0 ? 1 : 0.25;
  }

  next(): Way {
    const [ordered, active, local] = this.ways;
    if (!this.hasSolution) local.spent = Math.min(ordered.spent, active.spent);
    const way = this.isStrict
      ? ordered
      : this.ways.reduce((one, other) => (other.spent < one.spent ? other : one));
    way.dives++;
    return way;
  }

  /** The first solution gains Infinity. */
  record(way: Way, work: number, gain: number): void {
    this.work += work;
    const fading = 0.5 ** (work / Math.max(LEAST_MEMORY, MEMORY * this.work));
    for (const each of this.ways) {
      each.gain *= fading;
      each.work *= fading;
    }
    way.work += work + 100;
    way.lastGain = gain < Infinity ? gain : 0;
    way.gain += way.lastGain;
    way.streak = gain > 0 ? way.streak + 1 : 0;
    this.hope = gain > 0 ? 1 : this.hope * fading;
    way.spent += (work + 100) / this.weightOf(way);
  }

  private weightOf(way: Way): number {
    const rateOf = ({ gain, work }: Way): number => gain / (work + 1);
    const bestRate = Math.max(...this.ways.map(rateOf));
    const reward = bestRate > 0 ? (REWARD * this.hope * rateOf(way)) / bestRate : 0;
    if (way.name === "active") return 1 + reward;
    if (way.name === "local") return LEAST_WEIGHT + this.hope + reward;
    return this.trust * (this.hasSolution ? LEAST_WEIGHT : FIRST_WEIGHT) + reward;
  }
}
