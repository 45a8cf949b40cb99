import type { Optimum } from "./optima.ts";

/** What a run says about an instance's optimum. */
export interface Claim {
  status: string;
  cost?: number;
  bound?: number;
}

/** Whole costs are exact. Others differ in their last digits with the order of addition. */
export function isClose(cost: number, { value, slack }: Optimum): boolean {
  const noise =
    Number.isInteger(cost) && Number.isInteger(value) ? 0 : 2e-9 * Math.max(1, Math.abs(value));
  return Number.isFinite(value) ? Math.abs(cost - value) <= slack + noise : cost === value;
}

export function isBetter(cost: number, than: Optimum, maximize: boolean): boolean {
  return !isClose(cost, than) && cost > than.value === maximize;
}

/** How a claim contradicts a known optimum, if it does. */
export function contradiction(
  claim: Claim,
  optimum: Optimum,
  maximize: boolean,
): string | undefined {
  const { status, cost, bound } = claim;
  if (optimum.value === Infinity) return cost === undefined ? undefined : `found a cost of ${cost}`;
  if (status === "infeasible") return "found no solution";
  if (cost !== undefined && isBetter(cost, optimum, maximize)) return `found a cost of ${cost}`;
  if (status === "optimal" && cost !== undefined && !isClose(cost, optimum))
    return `called ${cost} optimal`;
  if (bound !== undefined && isBetter(bound, optimum, !maximize)) return `gave a bound of ${bound}`;
  return undefined;
}
