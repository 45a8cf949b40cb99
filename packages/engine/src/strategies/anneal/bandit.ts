/** The part of the work that is spread evenly, so that an arm can come back. */
const EVEN_SHARE = 0.1;
/** Each arm starts with this part of an average arm's record, so that the first luck does not decide. */
const PRIOR = 0.05;
const REVIEW_PULLS = 32;
/** After so many gains the past counts for about a third. Early on, what pays changes sooner. */
const [LEAST_MEMORY, MOST_MEMORY] = [20, 400];

/** Shares work among arms, by what each has lately gained for its work. */
export class Bandit<Arm> {
  private readonly shares: Float64Array;
  private readonly arms: readonly Arm[];
  private readonly gains: Float64Array;
  private readonly works: Float64Array;
  /** Each arm's work over its share. The one that is furthest behind goes next. */
  private readonly clocks: Float64Array;
  private picked = 0;
  private pulls = 0;
  private allGains = 0;
  private recentGains = 0;

  constructor(arms: readonly Arm[]) {
    this.arms = arms;
    this.shares = new Float64Array(arms.length).fill(1 / arms.length);
    this.gains = new Float64Array(arms.length);
    this.works = new Float64Array(arms.length);
    this.clocks = new Float64Array(arms.length);
  }

  reset(): void {
    this.shares.fill(1 / this.arms.length);
    for (const list of [this.gains, this.works, this.clocks]) list.fill(0);
    this.allGains = this.recentGains = 0;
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
      this.recentGains++;
    }
    if (++this.pulls % REVIEW_PULLS === 0 && this.recentGains > 0) this.review();
  }

  private review(): void {
    const { gains, works, shares } = this;
    const { length } = shares;
    this.allGains += this.recentGains;
    const memory = Math.min(MOST_MEMORY, LEAST_MEMORY + this.allGains / 4);
    const kept = Math.exp(-Math.min(1, this.recentGains / memory));
    this.recentGains = 0;
    let [allGain, allWork, sum] = [0, 0, 0];
    for (let arm = 0; arm < length; arm++) {
      allGain += gains[arm] *= kept;
      allWork += works[arm] *= kept;
    }
    const prior = PRIOR / length;
    for (let arm = 0; arm < length; arm++) {
      sum += shares[arm] = ((gains[arm] / allGain + prior) / (works[arm] / allWork + prior)) ** 2;
    }
    for (let arm = 0; arm < length; arm++) {
      shares[arm] = ((1 - EVEN_SHARE) * shares[arm]) / sum + EVEN_SHARE / length;
    }
  }
}
