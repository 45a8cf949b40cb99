import { contradiction, isBetter, isClose } from "../shared/contradiction.ts";
import { showOptimum, type Optimum } from "../shared/optima.ts";
import type { Verdict } from "./protocol.ts";
import type { Row } from "./types.ts";

const FINISHED = new Set(["solved", "optimal", "infeasible", "none-better", "complete", "capped"]);

export function isFinished({ status }: Pick<Verdict, "status">): boolean {
  return FINISHED.has(status);
}

function exactly(value: number): Optimum {
  return { value, slack: 0 };
}

function isEmpty({ status, count }: Verdict): boolean {
  return status === "infeasible" || count === 0n;
}

/** What each of two finished runs gave, if they cannot both be right. */
export function difference(one: Verdict, other: Verdict): [string, string] | undefined {
  const both = (say: (verdict: Verdict) => string): [string, string] => [say(one), say(other)];
  if (one.count !== undefined && other.count !== undefined) {
    return one.count === other.count ? undefined : both(({ count }) => `a count of ${count}`);
  }
  if (isEmpty(one) !== isEmpty(other))
    return both((each) => (isEmpty(each) ? "no solution" : "a solution"));
  if (one.status !== "optimal" || other.status !== "optimal") return undefined;
  const lists = one.costs && other.costs;
  const costsOf = (verdict: Verdict): number[] => (lists ? verdict.costs! : [verdict.cost ?? 0]);
  const [ones, others] = [costsOf(one), costsOf(other)];
  if (
    ones.length === others.length &&
    ones.every((cost, index) => isClose(cost, exactly(others[index])))
  ) {
    return undefined;
  }
  return both((verdict) => `${lists ? "the costs" : "a cost of"} ${costsOf(verdict).join(", ")}`);
}

/** A verified solution refutes any claim that there is none, or none so good. */
function refuteByWitness(row: Row, rows: Row[], maximize: boolean): string | undefined {
  for (const { strategy, status, cost } of rows) {
    if (row.status === "infeasible" && (status === "solved" || cost !== undefined)) {
      return `found no solution, but ${strategy} found one`;
    }
    if (cost === undefined) continue;
    if (
      row.status === "optimal" &&
      row.cost !== undefined &&
      isBetter(cost, exactly(row.cost), maximize)
    ) {
      return `called ${row.cost} optimal, but ${strategy} found ${cost}`;
    }
    if (row.bound !== undefined && isBetter(cost, exactly(row.bound), maximize)) {
      return `gave a bound of ${row.bound}, but ${strategy} found ${cost}`;
    }
  }
  return undefined;
}

/** Nothing proves a count, so a row is cleared only by a majority. */
function outvote(row: Row, finished: Row[]): string | undefined {
  const rivals = finished.filter((other) => difference(row, other));
  if (2 * rivals.length < finished.length || rivals.length === 0) return undefined;
  const [own, theirs] = difference(row, rivals[0])!;
  return `gave ${own}, but ${rivals[0].strategy} gave ${theirs}`;
}

function overshoot({ atLeast }: Row, finished: Row[]): string | undefined {
  const lower = finished.find(
    ({ count }) => count !== undefined && atLeast !== undefined && count < atLeast,
  );
  return (
    lower && `counted at least ${atLeast}, but ${lower.strategy} gave a count of ${lower.count}`
  );
}

/** Sets `disagreement` on each row of one input that the evidence speaks against, strongest first. */
export function crossCheck(rows: Row[], maximize: boolean, optimum: Optimum | undefined): void {
  const trusted = (): Row[] => rows.filter((row) => row.disagreement === undefined);
  const judge = (find: (row: Row, others: Row[]) => string | undefined): void => {
    const standing = trusted();
    for (const row of standing) row.disagreement = find(row, standing);
  };
  judge((row) => {
    const wrong = optimum && contradiction(row, optimum, maximize);
    return wrong && `${wrong}, but the known optimum is ${showOptimum(optimum)}`;
  });
  judge((row, others) => refuteByWitness(row, others, maximize));
  judge((row, others) => (isFinished(row) ? outvote(row, others.filter(isFinished)) : undefined));
  judge((row, others) => overshoot(row, others.filter(isFinished)));
}
