import { exactCover } from "backtrail";
import { frameOf, spotsFor } from "./frame.ts";
import { obstacleOf } from "./obstacle.ts";
import { kindsOf, nameTiles, piecesOf, type PolyominoInput } from "./pieces.ts";
import { cellsOf } from "./shape.ts";

const MOST_ENTRIES = 5_000_000;

export function fitsCover(input: PolyominoInput): true | string {
  const kinds = kindsOf(input);
  if (
    kinds.length > 1 &&
    kinds.some(({ copies, spare }) => copies.length + (spare === undefined ? 0 : 1) > 1)
  ) {
    return "it takes each shape exactly once, or any number of times";
  }
  const perCell = kinds.reduce((sum, { poses, area }) => sum + poses.size * area, 0);
  return perCell * cellsOf(input.board).length <= MOST_ENTRIES || "the matrix would be too large";
}

/** Each cell is covered once, and so is each piece that must be used. It ignores symmetry. */
export const polyominoAsCover = exactCover((input: PolyominoInput) => {
  const board = cellsOf(input.board);
  const kinds = kindsOf(input);
  const frame = frameOf(board, kinds);
  // With one kind of piece, the area alone settles how many are used.
  const own = kinds.map(({ copies }, kind) =>
    kinds.length > 1 && copies.length > 0 ? [`piece ${kind}`] : [],
  );
  const poses = obstacleOf(board, kinds) ? [] : frame.poses;
  return {
    primary: [...board.map(frame.spotOf), ...own.flat()],
    options: poses.flatMap((pose) =>
      spotsFor(pose, frame).map((first) => {
        const spots = pose.offsets.map((offset) => first + offset);
        const cells = spots.map((spot) => frame.cells[spot]!);
        return { items: [...own[pose.kind], ...spots], kind: pose.kind, cells };
      }),
    ),
    answer: (tiles) => nameTiles(tiles, kinds, piecesOf(input)),
  };
});
