/** The part of the work that is spread evenly, so that an arm can come back. */
const EVEN_SHARE = 0.05;
/** Each arm is credited with this many average gains, so that the first luck does not decide. */
const PRIOR_GAINS = 3;
/** What is expected of an arm counts to this power at first, and fades over about so many gains. */
const PRIOR_POWER = 2.5;
const PRIOR_SPAN = 150;
/** After so many gains the past counts for about a third. */
const MEMORY = 400;
const REVIEW_PULLS = 32;

/** Shares work among arms, by what each has lately gained for its work. */
export class Bandit<Arm> {
  private readonly arms: readonly Arm[];
  private readonly shares: Float64Array;
  private readonly gains: Float64Array;
  private readonly works: Float64Array;
  /** Each arm's work over its share. The one that is furthest behind goes next. */
  private readonly clocks: Float64Array;
  private priors: readonly number[] = [];
  private picked = 0;
  private pulls = 0;
  /** How many gains it remembers, and how many have come since the last review. */
  private count = 0;
  private recent = 0;

  /** `priors` are what is expected of each arm, with 1 for the average. */
  constructor(arms: readonly Arm[], priors = arms.map(() => 1)) {
    this.arms = arms;
    [this.shares, this.gains, this.works, this.clocks] = [0, 1, 2, 3].map(
      () => new Float64Array(arms.length),
    );
    this.reset(priors);
  }

  reset(priors = this.priors): void {
    this.priors = priors;
    for (const list of [this.gains, this.works, this.clocks]) list.fill(0);
    this.count = this.recent = 0;
    this.review();
  }

  pick(): Arm {
    const { clocks } = this;
    let picked = 0;
    for (let arm = 1; arm < clocks.length; arm++) if (clocks[arm] < clocks[picked]) picked = arm;
    return this.arms[(this.picked = picked)];
  }

  /** For the arm that was last picked. */
  credit(gain: number, work: number): void {
    const { picked } = this;
    this.works[picked] += work;
    this.clocks[picked] += work / this.shares[picked];
    if (gain > 0) {
      this.gains[picked] += gain;
      this.recent++;
    }
    if (++this.pulls % REVIEW_PULLS === 0 && this.recent > 0) this.review();
  }

  private review(): void {
    const { gains, works, shares, priors } = this;
    const { length } = shares;
    const kept = Math.exp(-this.recent / MEMORY);
    const count = (this.count = (this.count + this.recent) * kept);
    this.recent = 0;
    const priorPower = PRIOR_POWER * Math.exp(-count / PRIOR_SPAN);
    let [allGain, allWork, sum] = [0, 0, 0];
    for (let arm = 0; arm < length; arm++) {
      allGain += gains[arm] *= kept;
      allWork += works[arm] *= kept;
    }
    for (let arm = 0; arm < length; arm++) {
      const gained = count && (count * gains[arm]) / allGain;
      const expected = count && (count * works[arm]) / allWork;
      sum += shares[arm] =
        ((gained + PRIOR_GAINS) / (expected + PRIOR_GAINS)) ** 2 *
        (priorPower > 0.25 ? priors[arm] ** priorPower : 1);
    }
    for (let arm = 0; arm < length; arm++) {
      shares[arm] = ((1 - EVEN_SHARE) * shares[arm]) / sum + EVEN_SHARE / length;
    }
  }
}
