// A symmetry of the board that leaves each piece its poses maps tilings to tilings. Take a piece
// that is used exactly once, the anchor. If a symmetry takes its place p to q, it pairs off the
// tilings that have it at p with those that have it at q. So the search tries one place of each
// such family, and a last move picks the member: every tiling is reached exactly once.
import { type Frame, spotsFor } from "./frame.ts";
import type { Kind } from "./pieces.ts";
import { boundsOf, type Cell, cornered, MOTIONS, outlineOf } from "./shape.ts";

export interface Symmetry {
  /** For each symmetry, the cell that it takes each spot to. The first moves nothing. */
  images: Cell[][];
  /** The anchor's kind, or -1 where there is none to gain by. */
  anchor: number;
  /** The anchor's places that are tried, each with a bit for one symmetry to each member. */
  places: { spot: number; pose: number; family: number }[];
}

export function symmetryOf(board: Cell[], kinds: Kind[], frame: Frame): Symmetry {
  const { top, left } = boundsOf(board);
  const outline = outlineOf(board);
  const motions = MOTIONS.filter(
    (motion) =>
      outlineOf(board.map(motion)) === outline &&
      kinds.every(({ poses }) =>
        [...poses.values()].every((pose) => poses.has(outlineOf(pose.map(motion)))),
      ),
  );
  const images = motions.map((motion) => {
    const image: Cell[] = [];
    cornered(board.map(motion)).forEach(([row, column], at) => {
      image[frame.spotOf(board[at])] = [top + row, left + column];
    });
    return image;
  });

  // The piece with the fewest poses has the fewest places, so it narrows the search the most.
  const singles = kinds.filter(({ copies, spare }) => copies.length === 1 && spare === undefined);
  singles.sort((one, other) => one.poses.size - other.poses.size || other.area - one.area);
  const anchor = motions.length > 1 ? kinds.indexOf(singles[0]) : -1;

  const places: Symmetry["places"] = [];
  frame.poses.forEach((own, pose) => {
    if (own.kind !== anchor) return;
    const outlines = motions.map((motion) => outlineOf(own.cells.map(motion)));
    const poses = outlines.map((image) => frame.poses.findIndex((each) => each.outline === image));
    for (const spot of spotsFor(own, frame)) {
      const ranks = images.map((image, symmetry) => {
        const first = Math.min(...own.offsets.map((offset) => frame.spotOf(image[spot + offset])));
        return first * frame.poses.length + poses[symmetry];
      });
      if (Math.min(...ranks) < ranks[0]) continue;
      const family = ranks.reduce((bits, rank) => bits | (1 << ranks.indexOf(rank)), 0);
      places.push({ spot, pose, family });
    }
  });
  return { images, anchor, places };
}
