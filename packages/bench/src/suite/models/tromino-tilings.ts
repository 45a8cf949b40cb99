import { defineProblem } from "backtrail";
import type { Floor } from "../../baselines/tromino-tilings.ts";

/** `cell` is the first bare cell, and `covered` has a bit for it and for each cell after it. */
export const trominoTilings = defineProblem({
  prepare: ({ width, height }: Floor) => ({ width, cells: width * height }),
  initial: () => ({ cell: 0, covered: 0 }),
  moves({ cell, covered }, offer, { width, cells }) {
    if ((cell % width) + 2 < width && (covered & 7) === 0) offer(7);
    if (cell + 2 * width < cells) offer(1 | (1 << width) | (1 << (2 * width)));
  },
  apply(state, tile) {
    const ahead = state.covered | tile;
    const skipped = 31 - Math.clz32(~ahead & (ahead + 1));
    state.cell += skipped;
    state.covered = ahead >> skipped;
  },
  isGoal: (state, { cells }) => state.cell === cells,
  key: ["cell", "covered"],
});
