import { leastOf, type Objective } from "../core/compiled.ts";
import { atMost, type Literal } from "../core/literal.ts";

/**
 * By rank, as minimised and in each objective's own steps. As a bar to get below, it may stop short:
 * a tie on all that it has is then not good enough.
 */
export type Costs = readonly number[];

export const NO_BAR: Costs = [Infinity];

export function costsOf(objectives: readonly Objective[], lower: ArrayLike<number>): Costs {
  return objectives.map((objective) => leastOf(objective, lower));
}

/** The first rank at which they differ, or -1. */
export function decidingRank(one: Costs, other: Costs): number {
  return (one.length < other.length ? other : one).findIndex(
    (_, rank) => one[rank] !== other[rank],
  );
}

export function isBelow(one: Costs, other: Costs): boolean {
  const rank = decidingRank(one, other);
  return rank >= 0 && (one[rank] ?? -Infinity) < (other[rank] ?? -Infinity);
}

/** Clauses that together say that a solution is below the bar, digit by digit. */
export function clausesBelow(objectives: readonly Objective[], bar: Costs): Literal[][] {
  const clauses: Literal[][] = [];
  const isLess: Literal[] = [];
  bar.forEach((cost, rank) => {
    const { high, low, scale } = objectives[rank];
    const most = rank === bar.length - 1 ? cost - 1 : cost;
    const whole = Math.floor(most / scale);
    for (const [digit, value] of [
      [high, whole],
      [low, most - whole * scale],
    ] as const) {
      clauses.push([...isLess, atMost(digit, value)]);
      isLess.push(atMost(digit, value - 1));
    }
  });
  return clauses;
}
