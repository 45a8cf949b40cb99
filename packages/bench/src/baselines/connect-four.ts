import { Negamax, NegamaxOpts, Node } from "minimaxer";
import {
  boardAfter,
  drop,
  evaluation,
  FOURS_THROUGH,
  ORDER,
  offerColumns,
  scoreOfWin,
  WIN,
  type Board,
} from "./connect-four-rules.ts";

const SLOTS = 1 << 20;

/** Pons's score of each position, by alpha-beta with one table of bounds for them all. */
export function scoreByAlphaBeta(positions: readonly number[][], bisects: boolean): number[] {
  // A slot is the four words of a position, and its two bounds.
  const table = new Int32Array(6 * SLOTS);
  const columns = new Int8Array(7 * 43);
  let count = 0;
  const offer = (column: number): void => void (columns[count++] = column);

  function search(board: Board, alpha: number, beta: number): number {
    const { mineLeft, mineRight, theirsLeft, theirsRight, stones } = board;
    if (board.won !== 0) return -scoreOfWin(stones - 1);
    if (stones === 42) return 0;
    let low = -scoreOfWin(stones + 1);
    let high = scoreOfWin(stones);
    if (low >= beta) return low;
    if (high <= alpha) return high;
    let hash = Math.imul(mineLeft ^ (theirsRight << 13), 0x9e3779b1);
    hash = Math.imul(hash ^ (hash >>> 15) ^ theirsLeft ^ (mineRight << 14), 0x85ebca6b);
    const at = 6 * (hash >>> 12);
    if (
      table[at] === mineLeft &&
      table[at + 1] === mineRight &&
      table[at + 2] === theirsLeft &&
      table[at + 3] === theirsRight &&
      stones > 0
    ) {
      low = table[at + 4];
      high = table[at + 5];
      if (low >= beta || low === high) return low;
      if (high <= alpha) return high;
    }
    const floor = Math.max(alpha, low);
    const ceiling = Math.min(beta, high);
    count = 7 * stones;
    offerColumns(board, offer);
    let best = low;
    for (let next = 7 * stones, end = count; next < end && best < ceiling; next++) {
      const child = { ...board };
      drop(child, columns[next]);
      best = Math.max(best, -search(child, -ceiling | 0, -Math.max(floor, best) | 0) | 0);
    }
    table[at] = mineLeft;
    table[at + 1] = mineRight;
    table[at + 2] = theirsLeft;
    table[at + 3] = theirsRight;
    table[at + 4] = best > floor ? best : low;
    table[at + 5] = best < ceiling ? best : high;
    return best;
  }

  /** By null windows, the far ones first, since a quick win is cheap to look for. */
  function bisect(board: Board): number {
    let [low, high] = [-scoreOfWin(board.stones + 1), scoreOfWin(board.stones)];
    while (low < high) {
      const middle = (low + high) >> 1;
      const bar = middle <= 0 ? Math.min(middle, (low / 2) | 0) : Math.max(middle, high >> 1);
      const value = search(board, bar, bar + 1);
      if (value > bar) low = value;
      else high = value;
    }
    return low;
  }
  return positions
    .map(boardAfter)
    .map((board) => (bisects ? bisect(board) : search(board, -21, 21)) + 0);
}

/** Chooses a column within so many milliseconds. */
export type Player = (played: readonly number[], ms: number) => number;

function columnsOf(board: Board): number[] {
  const columns: number[] = [];
  offerColumns(board, (column) => columns.push(column));
  return columns;
}

const TOO_LATE = Symbol("too late");

const WEIGHTS = FOURS_THROUGH.map((fours) => fours.length);

const marked = (text: string, cell: number, mark: string): string =>
  text.slice(0, cell) + mark + text.slice(cell + 1);

function completes(text: string, cell: number, mark: string): boolean {
  for (const four of FOURS_THROUGH[cell]) {
    let at = 0;
    while (at < 4 && (four[at] === cell || text[four[at]] === mark)) at++;
    if (at === 4) return true;
  }
  return false;
}

const openCells = (text: string): number[] =>
  ORDER.filter((column) => text[6 * column + 5] === ".").map((column) =>
    text.indexOf(".", 6 * column),
  );

function worthTrying(text: string, cells: number[], theirs: string): number[] {
  const blocks = cells.filter((cell) => completes(text, cell, theirs));
  return blocks.length > 0 ? blocks : cells;
}

/** As it is usually written: deepening alpha-beta on a board that is a string, with a Map for a table. */
export const playByHand: Player = (played, ms) => {
  const deadline = performance.now() + ms;
  const table = new Map<string, { depth: number; low: number; high: number }>();
  let nodes = 0;

  function search(text: string, mine: string, depth: number, alpha: number, beta: number): number {
    if (++nodes % 256 === 0 && performance.now() > deadline) throw TOO_LATE;
    let entry = depth > 0 ? table.get(text) : undefined;
    if (entry?.depth === depth && entry.low >= beta) return entry.low;
    if (entry?.depth === depth && entry.high <= alpha) return entry.high;
    const cells = openCells(text);
    if (cells.length === 0) return 0;
    if (cells.some((cell) => completes(text, cell, mine))) return WIN;
    const theirs = mine === "x" ? "o" : "x";
    if (depth === 0) {
      let lead = 0;
      for (let cell = 0; cell < 42; cell++)
        if (text[cell] !== ".") lead += text[cell] === mine ? WEIGHTS[cell] : -WEIGHTS[cell];
      return lead;
    }
    let best = -WIN;
    for (const cell of worthTrying(text, cells, theirs)) {
      const floor = Math.max(alpha, best);
      best = Math.max(best, -search(marked(text, cell, mine), theirs, depth - 1, -beta, -floor));
      if (best >= beta) break;
    }
    if (entry?.depth !== depth) table.set(text, (entry = { depth, low: -WIN, high: WIN }));
    if (best > alpha) entry.low = best;
    if (best < beta) entry.high = best;
    return best;
  }

  const text = played.reduce(
    (before, column, turn) => marked(before, before.indexOf(".", 6 * column), "xo"[turn % 2]),
    ".".repeat(42),
  );
  const [mine, theirs] = played.length % 2 === 0 ? "xo" : "ox";
  const win = openCells(text).find((cell) => completes(text, cell, mine));
  const cells = worthTrying(text, openCells(text), theirs);
  let choice = win ?? cells[0];
  try {
    for (let depth = 0; win === undefined && depth < 42 - played.length; depth++) {
      let [best, leader] = [-WIN, choice];
      for (const cell of cells) {
        const value = -search(marked(text, cell, mine), theirs, depth, -WIN, -best);
        if (value > best) [best, leader] = [value, cell];
      }
      choice = leader;
      if (Math.abs(best) === WIN) break;
    }
  } catch (thrown) {
    if (thrown !== TOO_LATE) throw thrown;
  }
  return Math.floor(choice / 6);
};

// minimaxer's enums are `const`, and so cannot be imported.
const [ROOT, INNER, LEAF] = [0, 1, 2];
const [BY_TIME, ALPHA_BETA] = [3, 1];

/** With the settings that minimaxer calls optimal. */
export const playByMinimaxer: Player = (played, ms) => {
  const signOf = (board: Board): number => (board.stones % 2 === 0 ? 1 : -1);
  const root = boardAfter(played);
  const options = Object.assign(new NegamaxOpts(), {
    method: BY_TIME,
    timeout: ms,
    depth: 42,
    pruning: ALPHA_BETA,
    genBased: true,
    presort: true,
    optimal: true,
  });
  const tree = new Negamax(new Node(ROOT, root, -1, 0, signOf(root), columnsOf(root)), options);
  tree.GetMoves = ({ gamestate }) => columnsOf(gamestate);
  tree.CreateChildNode = ({ gamestate }, column) => {
    const child = { ...gamestate };
    drop(child, column);
    return new Node(child.won !== 0 || child.stones === 42 ? LEAF : INNER, child, column, 0);
  };
  tree.EvaluateNode = ({ gamestate: board }) =>
    signOf(board) *
    (board.won !== 0 ? -WIN - 42 + board.stones : board.stones === 42 ? 0 : evaluation(board));
  return tree.evaluate().move;
};
