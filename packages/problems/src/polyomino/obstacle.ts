import { grouped, plural } from "../shared/text.ts";
import type { Kind } from "./pieces.ts";
import { boundsOf, type Cell } from "./shape.ts";

export function requiredArea(kinds: Kind[]): number {
  return kinds.reduce((sum, { area, copies }) => sum + area * copies.length, 0);
}

function commonDivisor(one: number, other: number): number {
  return other === 0 ? one : commonDivisor(other, one % other);
}

/** How many more cells of one colour than of the other these have on a chessboard. */
function imbalanceOf(cells: Cell[]): number {
  return Math.abs(cells.reduce((sum, [row, column]) => sum + ((row + column) % 2 ? 1 : -1), 0));
}

function canBalance(board: Cell[], kinds: Kind[]): boolean {
  // Bit n is set if the pieces that lean to the first colour can lean by n in all.
  let leanings = 1n;
  let total = 0;
  for (const { poses, copies, spare } of kinds) {
    const imbalance = imbalanceOf([...poses.values()][0]);
    if (spare !== undefined && imbalance > 0) return true;
    for (const _ of copies) leanings |= leanings << BigInt(imbalance);
    total += imbalance * copies.length;
  }
  const needed = (total + imbalanceOf(board)) / 2;
  return Number.isInteger(needed) && ((leanings >> BigInt(needed)) & 1n) === 1n;
}

/** A reason why there is no tiling, if one can be seen without a search. */
export function obstacleOf(board: Cell[], kinds: Kind[]): string | undefined {
  const required = requiredArea(kinds);
  const rest = board.length - required;
  const unit = kinds.reduce(
    (divisor, { area, spare }) => (spare === undefined ? divisor : commonDivisor(area, divisor)),
    0,
  );
  if (rest < 0 || (unit === 0 && rest > 0)) {
    return `the pieces cover ${plural(required, "cell")}, but the board has ${grouped(board.length)}`;
  }
  if (unit > 0 && rest % unit !== 0) {
    return `${plural(rest, "cell")} must be filled with pieces that cover a multiple of ${unit}`;
  }
  const { height, width } = boundsOf(board);
  const fits = (pose: Cell[]): boolean =>
    pose.every(([row, column]) => row < height && column < width);
  const misfit = kinds.find(
    ({ poses, copies }) => copies.length > 0 && ![...poses.values()].some(fits),
  );
  if (misfit) return `piece ${misfit.copies[0] + 1} does not fit on the board`;
  if (!canBalance(board, kinds)) {
    return "coloured like a chessboard, the board has other numbers of dark and light cells than the pieces can cover";
  }
  return undefined;
}
