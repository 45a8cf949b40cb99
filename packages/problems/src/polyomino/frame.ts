import type { Kind } from "./pieces.ts";
import { boundsOf, type Cell } from "./shape.ts";

/**
 * The board as a line of spots. It runs along the short side first, so that a gap that nothing
 * fits shows early. Each row ends in a spot that is no cell, which keeps pieces from wrapping.
 */
export interface Frame {
  /** The board's cell at each spot. */
  cells: (Cell | undefined)[];
  spotOf(cell: Cell): number;
  poses: Pose[];
}

export interface Pose {
  kind: number;
  outline: string;
  cells: Cell[];
  /** Its spots, counted from the first of them. */
  offsets: number[];
}

export function frameOf(board: Cell[], kinds: Kind[]): Frame {
  const { top, left, height, width } = boundsOf(board);
  const stride = Math.min(height, width) + 1;
  const spotOf = ([row, column]: Cell): number =>
    width > height ? (column - left) * stride + row - top : (row - top) * stride + column - left;
  const cells = Array<Cell | undefined>(Math.max(height, width) * stride).fill(undefined);
  for (const cell of board) cells[spotOf(cell)] = cell;
  const poses = kinds.flatMap((each, kind) =>
    Array.from(each.poses)
      .filter(([, pose]) => pose.every(([row, column]) => row < height && column < width))
      .map(([outline, pose]) => {
        const spots = pose.map(spotOf).sort((one, other) => one - other);
        return { kind, outline, cells: pose, offsets: spots.map((spot) => spot - spots[0]) };
      }),
  );
  return { cells, spotOf, poses };
}

/** Every spot at which the pose lies wholly on the board. */
export function spotsFor({ offsets }: Pose, { cells }: Frame): number[] {
  return [...cells.keys()].filter((spot) => offsets.every((offset) => cells[spot + offset]));
}
