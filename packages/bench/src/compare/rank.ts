import { isClose } from "../shared/contradiction.ts";
import { isFinished } from "./cross-check.ts";
import type { Row } from "./types.ts";

type Timed = Pick<Row, "ms" | "margin">;

/** Whether two times lie within each other's margins. A time without a margin ties with nothing. */
export function isTie(one: Timed, other: Timed): boolean {
  if (one.margin === undefined || other.margin === undefined || !one.ms || !other.ms) return false;
  return Math.abs(Math.log(one.ms / other.ms)) <= one.margin + other.margin;
}

export function isFaulty(row: Row): boolean {
  return row.status === "error" || row.disagreement !== undefined;
}

/** Ranks the rows of one input, and sorts them: proofs by time, then the rest by the cost that they reached. */
export function rank(rows: Row[], maximize: boolean): Row[] {
  const isRanked = (row: Row): boolean => isFinished(row) && !isFaulty(row);
  const ranked = rows.filter(isRanked).sort((one, other) => one.ms! - other.ms!);
  let leader = ranked[0];
  for (const [index, row] of ranked.entries()) {
    row.ratio = row === ranked[0] ? 1 : row.ms! / Math.max(ranked[0].ms!, 1e-6);
    if (row !== leader && isTie(row, leader)) {
      row.rank = leader.rank;
      row.tied = leader.tied = true;
    } else {
      row.rank = index + 1;
      leader = row;
    }
  }
  const group = (row: Row): number =>
    row.status === "skipped" ? 3 : isFaulty(row) ? 2 : row.status === "killed" ? 1 : 0;
  const loss = ({ cost }: Row): number =>
    cost === undefined ? Number.MAX_VALUE : maximize ? -cost : cost;
  const rest = rows.filter((row) => !isRanked(row));
  rest.sort((one, other) => group(one) - group(other) || loss(one) - loss(other));
  const reached = rest.filter((row) => group(row) === 0 && row.cost !== undefined);
  for (const [index, row] of reached.entries()) {
    const before = reached[index - 1] as Row | undefined;
    if (before && isClose(row.cost!, { value: before.cost!, slack: 0 })) {
      row.rank = before.rank;
      row.tied = before.tied = true;
    } else row.rank = ranked.length + index + 1;
  }
  return [...ranked, ...rest];
}
