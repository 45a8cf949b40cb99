// Connect Four on bitboards, for both sides of a benchmark. Cell 6 × column + row is one bit of a
// left word (columns 0 to 3) or of a right word.
export const ORDER = [3, 2, 4, 1, 5, 0, 6];
const LEFT_CELLS = 24;

/** Each four in a row, as its cells. */
const FOURS = Array.from({ length: 42 }, (_, cell) =>
  [
    [0, 1],
    [1, 0],
    [1, 1],
    [1, -1],
  ].flatMap(([across, up]) => {
    const [column, row] = [Math.floor(cell / 6) + 3 * across, (cell % 6) + 3 * up];
    return column < 7 && row >= 0 && row < 6
      ? [[0, 1, 2, 3].map((step) => cell + step * (6 * across + up))]
      : [];
  }),
).flat();

export const FOURS_THROUGH = Array.from({ length: 42 }, (_, cell) =>
  FOURS.filter((four) => four.includes(cell)),
);

const wordsOf = (cells: number[]): number[] =>
  [0, LEFT_CELLS].map((first) =>
    cells
      .filter((cell) => cell >= first && cell < first + LEFT_CELLS)
      .reduce((word, cell) => word | (1 << (cell - first)), 0),
  );
const MASKS = FOURS_THROUGH.map((fours) => Int32Array.from(fours.flatMap(wordsOf)));

/** A type, since a state is a plain object. `mine` is the mover's, and a `threat` would complete a four. */
export type Board = Record<
  | `${"mine" | "theirs" | "myThreats" | "theirThreats"}${"Left" | "Right"}`
  | "heights"
  | "stones"
  | "won"
  | "lead",
  number
>;

export const emptyBoard = (): Board => ({
  mineLeft: 0,
  mineRight: 0,
  theirsLeft: 0,
  theirsRight: 0,
  myThreatsLeft: 0,
  myThreatsRight: 0,
  theirThreatsLeft: 0,
  theirThreatsRight: 0,
  heights: 0,
  stones: 0,
  won: 0,
  lead: 0,
});

export function drop(board: Board, column: number): void {
  const cell = 6 * column + ((board.heights >> (3 * column)) & 7);
  const bitLeft = cell < LEFT_CELLS ? 1 << cell : 0;
  const bitRight = cell < LEFT_CELLS ? 0 : 1 << (cell - LEFT_CELLS);
  const left = board.mineLeft | bitLeft;
  const right = board.mineRight | bitRight;
  let threatsLeft = board.myThreatsLeft;
  let threatsRight = board.myThreatsRight;
  board.won = (threatsLeft & bitLeft) | (threatsRight & bitRight);
  const masks = MASKS[cell];
  for (let at = 0; at < masks.length; at += 2) {
    const gapsLeft = masks[at] & ~left;
    const gapsRight = masks[at + 1] & ~right;
    if (gapsRight === 0 && (gapsLeft & (gapsLeft - 1)) === 0) threatsLeft |= gapsLeft;
    else if (gapsLeft === 0 && (gapsRight & (gapsRight - 1)) === 0) threatsRight |= gapsRight;
  }
  board.mineLeft = board.theirsLeft;
  board.mineRight = board.theirsRight;
  board.myThreatsLeft = board.theirThreatsLeft;
  board.myThreatsRight = board.theirThreatsRight;
  board.theirsLeft = left;
  board.theirsRight = right;
  board.theirThreatsLeft = threatsLeft;
  board.theirThreatsRight = threatsRight;
  board.heights += 1 << (3 * column);
  board.lead = (masks.length >> 1) - board.lead;
  board.stones++;
}

export function boardAfter(columns: readonly number[]): Board {
  const board = emptyBoard();
  for (const column of columns) drop(board, column);
  return board;
}

/** The cells of one word on which a stone would land. */
const landing = (full: number): number => ((full << 1) | 0o1010101) & ~full;

const canWin = (board: Board): boolean =>
  (landing(board.mineLeft | board.theirsLeft) & board.myThreatsLeft) !== 0 ||
  (landing(board.mineRight | board.theirsRight) & board.myThreatsRight) !== 0;

/** The wins, or else the blocks, or else each column, from the centre out. */
export function offerColumns(board: Board, offer: (column: number) => void): void {
  const openLeft = landing(board.mineLeft | board.theirsLeft);
  const openRight = landing(board.mineRight | board.theirsRight);
  let left = openLeft & board.myThreatsLeft;
  let right = openRight & board.myThreatsRight;
  if ((left | right) === 0) {
    left = openLeft & board.theirThreatsLeft;
    right = openRight & board.theirThreatsRight;
  }
  if ((left | right) === 0) {
    left = openLeft;
    right = openRight;
  }
  for (let at = 0; at < 7; at++) {
    const column = ORDER[at];
    if (((column < 4 ? left >> (6 * column) : right >> (6 * column - LEFT_CELLS)) & 63) !== 0)
      offer(column);
  }
}

/** Pascal Pons's score of a win by the move that follows so many stones: 1 with one's last stone. */
export const scoreOfWin = (stones: number): number => (43 - stones) >> 1;

/** What a win is worth in a match, at the least. */
export const WIN = 1000;

/** For the mover: each stone counts the fours that it lies in. */
export const evaluation = (board: Board): number => (canWin(board) ? WIN : -board.lead);
