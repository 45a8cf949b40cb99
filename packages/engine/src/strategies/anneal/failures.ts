import type { Random } from "../../support/random.ts";
import type { Plan } from "./plan.ts";

const BITS = 14;
const MOST_HALVINGS = 6;

/**
 * An edit that a forecast likes but the problem blocks would be replayed over and over. Each failure
 * halves its chance of another replay.
 */
export class Failures {
  private readonly counts = new Uint8Array(1 << BITS);
  private latest = 0;

  /** Whether to replay this edit of these moves. */
  admits(plan: Plan, old: readonly number[], rise: number, random: Random): boolean {
    const { ids, from, to } = plan;
    let hash = Math.imul(Math.round(rise) ^ (ids[from] << 12), 0x9e3779b1);
    hash = Math.imul(hash ^ (hash >>> 15) ^ ids[to - 1] ^ (old[from] << 12), 0x85ebca6b);
    this.latest =
      Math.imul(hash ^ (hash >>> 15) ^ (plan.isPositional ? from ^ (to << 12) : 0), 0x9e3779b1) >>>
      (32 - BITS);
    return random.index(1 << this.counts[this.latest]) === 0;
  }

  /** For the edit that was last admitted. */
  note(hasFailed: boolean): void {
    const { counts, latest } = this;
    counts[latest] = hasFailed ? Math.min(MOST_HALVINGS, counts[latest] + 1) : 0;
  }
}
