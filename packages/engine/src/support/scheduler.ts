/** One of those who take turns. Both numbers may be changed between turns. With both at 0 it sits out. */
export interface Contender {
  /** The part of all work that it gets whatever it gains. Together they should not be above 1. */
  floor: number;
  /** Its claim on the rest, before gains are counted. */
  weight: number;
}

/** The past counts for half after this part of all the work so far. */
const HALF_LIFE = 0.1;
/** Each is credited with this many average gains, so that the first luck does not decide. */
const PRIOR_GAINS = 2;
/** Shares are worked out again after this part of all the work so far. */
const REVIEW = 1 / 256;

interface Account<Member> {
  readonly member: Member;
  share: number;
  /** The work that it is owed. */
  credit: number;
  gain: number;
  work: number;
}

/**
 * Shares work among searches that take turns: each has its floor, and the rest goes to those that
 * have lately gained most for their work. It reads no clock, so counted work gives runs that repeat.
 *
 * @example
 * const prover = { floor: 0.3, weight: 1 };
 * const scheduler = new Scheduler([prover, { floor: 0.05, weight: 1 }]);
 * if (scheduler.next() === prover) scheduler.record(1000, 0);
 */
export class Scheduler<Member extends Contender> {
  private readonly accounts: Account<Member>[];
  private picked: Account<Member> | undefined;
  private work = 0;
  private reviewedAt = 0;
  /** How many gains it remembers. */
  private gains = 0;

  constructor(members: readonly Member[]) {
    this.accounts = members.map((member) => ({ member, share: 0, credit: 0, gain: 0, work: 0 }));
  }

  /** Whose turn it is: of equals, the first. It throws if all sit out. */
  next(): Member {
    let picked: Account<Member> | undefined;
    let isStale = this.work > this.reviewedAt * (1 + REVIEW);
    for (const account of this.accounts) {
      const isIn = account.member.floor + account.member.weight > 0;
      if (isIn !== account.share > 0) isStale = true;
      if (isIn && (!picked || account.credit > picked.credit)) picked = account;
    }
    if (!picked) throw new RangeError("Scheduler: no member has a floor or a weight above 0");
    if (isStale) this.review();
    return (this.picked = picked).member;
  }

  /** What the last turn took, and by how much it improved the best answer. Any units will do. */
  record(work: number, gain = 0): void {
    const { picked } = this;
    if (!picked || !(work >= 0 && work < Infinity))
      throw new RangeError('Scheduler: "record" follows "next", with finite work of 0 or more');
    for (const account of this.accounts) account.credit += account.share * work;
    picked.credit -= work;
    picked.work += work;
    this.work += work;
    // A first solution is infinitely better than none, which says nothing of the next.
    if (!(gain > 0 && gain < Infinity)) return;
    picked.gain += gain;
    this.gains++;
  }

  private review(): void {
    const { accounts } = this;
    const kept = this.work > 0 ? (this.reviewedAt / this.work) ** (Math.LN2 / HALF_LIFE) : 1;
    const gains = this.gains;
    let [allGain, allWork, floors, claims] = [0, 0, 0, 0];
    for (const { gain, work, member } of accounts) {
      allGain += gain;
      allWork += work;
      floors += member.floor;
    }
    for (const account of accounts) {
      const gained = allGain && (gains * account.gain) / allGain;
      const expected = allWork && (gains * account.work) / allWork;
      const merit = (gained + PRIOR_GAINS) / (expected + PRIOR_GAINS);
      claims += account.share = account.member.weight * merit * merit;
      account.gain *= kept;
      account.work *= kept;
    }
    const spare = claims > 0 ? Math.max(0, 1 - floors) : 0;
    for (const account of accounts) {
      const claimed = claims > 0 ? (spare * account.share) / claims : 0;
      account.share = (account.member.floor + claimed) / (floors + spare);
    }
    this.gains *= kept;
    this.reviewedAt = this.work;
  }
}
