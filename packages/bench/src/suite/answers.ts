import type { CountResult, SolveResult } from "backtrail";

export function countOf(result: CountResult): bigint {
  if (result.status !== "complete") throw new Error(`the count ended as ${result.status}`);
  return result.count;
}

export function optimumOf(result: SolveResult<unknown, unknown>): number {
  if (result.status !== "optimal") throw new Error(`the search ended as ${result.status}`);
  return result.cost;
}
