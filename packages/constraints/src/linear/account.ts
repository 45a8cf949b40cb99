import type { Compiled } from "../core/compiled.ts";
import { Linear } from "../propagators/linear.ts";

/** Plain dives always have so much work to themselves, in which they settle a small puzzle. */
const LEAST_HEAD_START = 20_000;
/** In a model that is more than this part sums, they lose more and more of their head start. */
const FEW_SUMS = 0.75;
/** Its share where it never pays, and where it always does. */
const [LEAST_SHARE, MOST_SHARE] = [1 / 64, 16];
/** At first its share is the part of the model that is sums. A term weighs as much as so many numbers in clauses. */
const TERM_WEIGHT = 10;
/** An objective of so many terms, or rules to blame for a shortage, give it at least this share at first. */
const [MANY_TERMS, SUM_SHARE] = [8, 1 / 2];
/** Local search finds what it does not, so that work earns no more than this share. */
const MOST_LOCAL_SHARE = 1 / 2;
/** Writing the program takes about so much work for each term and each number in a clause. */
const WRITING = 4;
/** Its record fades over this part of the work that it has had, and no less than `LEAST_MEMORY`. */
const [MEMORY, LEAST_MEMORY] = [0.3, 2e6];
/** A turn may take this part of all that it has had, and no less than `LEAST_TURN`. */
const [TURN_PART, LEAST_TURN] = [1 / 3, 200_000];
/** It pays less if each of its conflicts takes more work than so many plain ones. */
const FAIR_COST = 20;
/** But where it has all but closed the gap, no cost takes more than half of its merit. */
const LEAST_THRIFT = 0.5;

/** What some dives did. `helped` are the conflicts that followed on an inference of the relaxation's. */
interface Tally {
  work: number;
  conflicts: number;
  helped: number;
}

/** How much work the relaxation may have: a share of that of the others, which grows with its merit. */
export class Account {
  readonly recent: Tally = { work: 0, conflicts: 0, helped: 0 };
  /** Its work over that of the plain dives. */
  share: number;
  /** The part of the plain dives' head start for which it waits. */
  readonly patience: number;
  private earned = 0;
  spent = 0;
  private readonly outlay: number;
  private readonly plain = { work: LEAST_HEAD_START, conflicts: 1 };

  constructor({ network: { clauses, propagators }, objectives, switches }: Compiled) {
    const terms = propagators.reduce(
      (sum, each) => sum + (each instanceof Linear ? each.cost : 0),
      0,
    );
    const isPromising = objectives[0]?.views.length >= MANY_TERMS || switches.size > 0;
    const least = isPromising ? SUM_SHARE : LEAST_SHARE;
    const sums = terms / (1 + terms + clauses.size / TERM_WEIGHT);
    this.share = Math.max(least, sums);
    this.patience = Math.min(1, (1 - sums) / (1 - FEW_SUMS)) ** 3;
    this.outlay = LEAST_HEAD_START + WRITING * (terms + clauses.size);
  }

  /** `pending` is plain work that is yet to be noted. */
  credit(pending = 0): number {
    return this.earned + this.share * pending - this.spent - this.outlay;
  }

  get turnWork(): number {
    return Math.max(LEAST_TURN, TURN_PART * this.spent);
  }

  /** Gives what that work has earned it. */
  noteLocal(work: number): number {
    const earned = Math.min(this.share, MOST_LOCAL_SHARE) * work;
    this.earned += earned;
    return earned;
  }

  notePlain(work: number, conflicts: number): void {
    this.earned += this.share * work;
    if (conflicts === 0) return;
    this.plain.work += work;
    this.plain.conflicts += conflicts;
  }

  spend(turn: Tally): void {
    const { recent } = this;
    const kept = 0.5 ** (turn.work / Math.max(LEAST_MEMORY, MEMORY * this.spent));
    for (const key of ["work", "conflicts", "helped"] as const)
      recent[key] = kept * recent[key] + turn[key];
    this.spent += turn.work;
  }

  /** What the root took says nothing of what conflicts will. */
  forget(): void {
    this.recent.work = 0;
  }

  /** `closure` is from 0 to 1: how much of the gap it has closed. Branching can close only the last of it, hence the cube. */
  judge(closure: number): void {
    const { work, conflicts, helped } = this.recent;
    const fair = ((conflicts + 1) * FAIR_COST * this.plain.work) / this.plain.conflicts;
    const thrift = Math.min(1, Math.max(fair / (work + 1), LEAST_THRIFT * closure ** 3));
    const merit = thrift * Math.max(helped / (conflicts + 1), closure ** 3);
    const share = LEAST_SHARE * (MOST_SHARE / LEAST_SHARE) ** merit;
    // What it has saved was earned at the old share.
    if (share < this.share) this.earned -= Math.max(0, this.credit()) * (1 - share / this.share);
    this.share = share;
  }

  /** It has done as well as it can. */
  reward(): void {
    this.share = Math.sqrt(this.share * MOST_SHARE);
  }
}
