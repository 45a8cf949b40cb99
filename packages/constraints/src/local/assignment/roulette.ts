import type { Random } from "backtrail";

/** The chances are worked out anew after so many draws, and this much of the past is then kept. */
const PERIOD = 4096;
const MEMORY = 0.9;
/** The least chance of any, beside the 1 that the best gets on top. */
const LEAST_CHANCE = 0.04;

/** Draws among the kinds of move, by what each has lately achieved for its work. */
export class Roulette {
  private readonly random: Random;
  /** By kind: the sum of the chances up to its own. */
  private readonly limits: Float64Array;
  private readonly works: Float64Array;
  private readonly rewards: Float64Array;
  private draws = 0;

  constructor(kinds: number, random: Random) {
    this.random = random;
    this.limits = new Float64Array(kinds).map((_, kind) => kind + 1);
    this.works = new Float64Array(kinds).fill(1);
    this.rewards = new Float64Array(kinds);
  }

  draw(): number {
    const { limits } = this;
    if (++this.draws === PERIOD) this.revise();
    const ticket = this.random.fraction() * limits[limits.length - 1];
    let kind = 0;
    while (ticket > limits[kind]) kind++;
    return kind;
  }

  record(kind: number, work: number, reward: number): void {
    this.works[kind] += work;
    this.rewards[kind] += reward;
  }

  private revise(): void {
    const { limits, works, rewards } = this;
    const rates = rewards.map((reward, kind) => reward / works[kind]);
    const best = Math.max(...rates) || 1;
    let sum = 0;
    rates.forEach((rate, kind) => {
      limits[kind] = sum += LEAST_CHANCE + rate / best;
      works[kind] = MEMORY * works[kind] + 1;
      rewards[kind] *= MEMORY;
    });
    this.draws = 0;
  }
}
