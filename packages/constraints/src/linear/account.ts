import type { Network } from "../core/network.ts";
import { Linear } from "../propagators/linear.ts";

/** Plain dives have so much work to themselves, in which they settle a small puzzle. */
const HEAD_START = 20_000;
/** A plain dive with fewer conflicts needed no help, and earns the relaxation nothing. */
export const HARD_CONFLICTS = 10;
/** Its work over that of plain dives: where it never pays, and where it always does. */
const [LEAST_SHARE, MOST_SHARE] = [1 / 64, 16];
/** At first its share is the part of the model that is sums. A term weighs as much as so many numbers in clauses. */
const TERM_WEIGHT = 10;
/** Writing the program takes about so much work for each of those. */
const WRITING = 4;
/** Merit fades over this part of the work that it has had. */
const MEMORY = 0.1;
/** A turn may take this part of its share of all plain work, and no less than `LEAST_TURN`. */
const TURN_PART = 1 / 4;
export const LEAST_TURN = 200_000;
/** A turn pays less if each of its conflicts takes more work than so many plain ones. */
const FAIR_COST = 20;

/** How much work the relaxation may have: a share of that of plain dives, which grows with its merit. */
export class Account {
  /** From 0 to 1. */
  private merit: number;
  private credit: number;
  private spent = 0;
  private plainWork = HEAD_START;
  private plainConflicts = 1;

  constructor({ clauses, propagators }: Network) {
    const terms = propagators.reduce(
      (sum, each) => sum + (each instanceof Linear ? each.cost : 0),
      0,
    );
    const share = Math.max(LEAST_SHARE, terms / (1 + terms + clauses.size / TERM_WEIGHT));
    this.merit = Math.log(share / LEAST_SHARE) / Math.log(MOST_SHARE / LEAST_SHARE);
    this.credit = -HEAD_START - WRITING * (terms + clauses.size);
  }

  /** `pending` is plain work that is yet to be noted. */
  isInCredit(pending = 0): boolean {
    return this.credit + this.share * pending >= 0;
  }

  get turnWork(): number {
    return Math.max(LEAST_TURN, this.credit, TURN_PART * this.share * this.plainWork);
  }

  private get share(): number {
    return LEAST_SHARE * (MOST_SHARE / LEAST_SHARE) ** this.merit;
  }

  earn(work: number): void {
    this.credit += this.share * work;
  }

  /** After a plain dive. */
  notePlain(work: number, conflicts: number): void {
    if (conflicts < HARD_CONFLICTS) return;
    this.earn(work);
    this.plainWork += work;
    this.plainConflicts += conflicts;
  }

  /** From 0, for a turn whose conflicts were far dearer than plain ones, to 1. */
  thrift(work: number, conflicts: number): number {
    const fair = ((conflicts + 1) * FAIR_COST * this.plainWork) / this.plainConflicts;
    return Math.min(1, fair / (work + 1));
  }

  /** After a turn. Its payoff is from 0 to 1. */
  spend(work: number, payoff = this.merit): void {
    const weight = Math.min(0.5, work / (MEMORY * this.spent + LEAST_TURN));
    this.merit += weight * (payoff - this.merit);
    this.credit -= work;
    this.spent += work;
  }
}
