import { type Contender, Scheduler } from "backtrail";
import type { Compiled } from "../core/compiled.ts";
import { techniques } from "../core/techniques.ts";
import type { Role } from "./roles.ts";

const RESTART_CONFLICTS = 100;
/** Beside the weight of 1 that `active` always has. */
const LEAST_WEIGHT = 0.1;
/** The weight of the model's order until there is a solution. */
const FIRST_WEIGHT = 0.7;
/** The most that it can then earn, by learning better clauses than `active` does. */
const MOST_WEIGHT = 2;
/** A way's glue is the mean over about so many of its last conflicts. */
const GLUE_MEMORY = 1000;
/** Hope fades over this share of all the work so far, and over no less than `LEAST_MEMORY`. */
const MEMORY = 0.1;
const LEAST_MEMORY = 2e6;
/** Dives for the bound wait for so much work, in which the others settle a small model. */
const BELOW_WAIT = 1e6;
/** What a dive costs beyond the steps that it counts. */
const DIVE_WORK = 100;

/** One way to dive: in the model's order, by activity, near the best solution, or for the bound. */
export interface Way extends Contender {
  readonly name: "ordered" | "active" | "near" | "below";
  /** Counting the one that is about to start. */
  dives: number;
  /** How many dives in a row have found a solution, and by how much the last was better. */
  streak: number;
  lastGain: number;
  /** How many levels its clauses have lately spanned, or 0 before any. */
  glue: number;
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

/** Shares the dives among the ways. */
export class Turns {
  hasSolution = false;
  private readonly ways: Way[];
  private readonly scheduler: Scheduler<Way>;
  /** An order that the model gave is worth more than the default. */
  private readonly trust: number;
  private readonly role: Role;
  private work = 0;
  /** 1 at a solution, and fading from then on. */
  private hope = 1;

  constructor({ isStrict, branchings }: Compiled, role: Role) {
    this.role = role;
    const fresh = { floor: 0, weight: 1, dives: 0, streak: 0, lastGain: 0, glue: 0 };
    this.ways = (["ordered", "active", "near", "below"] as const).map((name) => ({
      name,
      ...fresh,
    }));
    this.scheduler = new Scheduler(isStrict ? this.ways.slice(0, 1) : this.ways);
    this.trust = branchings.length > 0 ? 1 : 0.25;
  }

  /** That of the dives by activity, or Infinity before their first conflict. */
  get glue(): number {
    return this.ways[1].glue || Infinity;
  }

  next(belowWeight: number): Way {
    const [ordered, active, near, below] = this.ways;
    below.weight = this.work > BELOW_WAIT ? belowWeight : 0;
    // An order whose conflicts involve few of its decisions is likely to prove sooner.
    const lead = techniques.glue && ordered.glue > 0 ? Math.max(1, active.glue / ordered.glue) : 1;
    const earned = Math.min(MOST_WEIGHT, LEAST_WEIGHT * lead ** 3);
    ordered.weight = this.trust * (this.hasSolution ? earned : FIRST_WEIGHT);
    near.weight = this.hasSolution ? LEAST_WEIGHT + this.hope : 0;
    for (const each of [ordered, near, below]) each.weight *= this.role.emphasis[each.name] ?? 1;
    const way = this.scheduler.next();
    way.dives++;
    return way;
  }

  /** Takes the glue of a dive's conflicts, in all. */
  noteGlue(way: Way, glue: number, conflicts: number): void {
    if (conflicts === 0) return;
    const share = way.glue === 0 ? 1 : conflicts / (conflicts + GLUE_MEMORY);
    way.glue += share * (glue / conflicts - way.glue);
  }

  /** The first solution gains Infinity. */
  record(way: Way, work: number, gain: number): void {
    this.work += work;
    const fading = 0.5 ** (work / Math.max(LEAST_MEMORY, MEMORY * this.work));
    this.hope = gain > 0 ? 1 : this.hope * fading;
    way.lastGain = gain < Infinity ? gain : 0;
    way.streak = gain > 0 ? way.streak + 1 : 0;
    this.scheduler.record(work + DIVE_WORK, gain);
  }
}
