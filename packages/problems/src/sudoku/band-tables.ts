// A band is three rows of a 9×9 grid, so a set of its cells is 27 bits. A segment is the three
// cells that a row shares with a box, so a set of a band's segments is 9 bits.

export const BAND = (1 << 27) - 1;
/** Multiplying a set of columns by this gives their cells. */
export const COLUMN = 1 | (1 << 9) | (1 << 18);

function tabulate(length: number, entry: (index: number) => number): Int32Array {
  return Int32Array.from({ length }, (_, index) => entry(index));
}

function unionOfThree(part: (index: number) => number): number {
  return part(0) | part(1) | part(2);
}

const isSingle = (bits: number): boolean => bits !== 0 && (bits & (bits - 1)) === 0;

/** The six ways to give each of three rows a box of its own, as sets of segments. */
const PAIRINGS = [0o124, 0o142, 0o214, 0o241, 0o412, 0o421];

/** From a set of segments to those that are part of a pairing within it. */
export const PAIRED = tabulate(512, (segments) =>
  PAIRINGS.reduce((all, pairing) => ((segments & pairing) === pairing ? all | pairing : all), 0),
);

/** As `PAIRED`, but to the segments' cells. */
export const PAIRED_CELLS = tabulate(512, (segments) =>
  unionOfThree((row) =>
    unionOfThree((box) => (((PAIRED[segments] >> (3 * row + box)) & 1) * 7) << (9 * row + 3 * box)),
  ),
);

/** From a row's cells to its segments that have any. */
export const SEGMENTS = tabulate(512, (row) =>
  unionOfThree((box) => ((row >> (3 * box)) & 7 ? 1 << box : 0)),
);

/** From a set of columns to the cells of those that are alone in their box. */
export const LONE_COLUMNS = tabulate(512, (columns) =>
  unionOfThree((box) => {
    const own = columns & (7 << (3 * box));
    return isSingle(own) ? own * COLUMN : 0;
  }),
);

/** A row's cells if there is just one, or else none. */
export const LONE_CELL = tabulate(512, (row) => (isSingle(row) ? row : 0));

/** For each cell of a band, the others of its row and its box. */
export const NEIGHBORS = tabulate(27, (cell) => {
  const row = 511 << (cell - (cell % 9));
  const box = (7 << ((cell % 9) - (cell % 3))) * COLUMN;
  return (row | box) & ~(1 << cell);
});

export const ROWS_AND_BOXES = [0, 1, 2].flatMap((at) => [
  511 << (9 * at),
  (7 << (3 * at)) * COLUMN,
]);
