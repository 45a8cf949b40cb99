// Connect Four in the terminal. You are X, and the computer thinks for a second, or as long as you say.
// Run it with: npx jiti examples/connect-four.ts [MILLISECONDS]
import { createInterface } from "node:readline";
import { bestMove, defineGame } from "backtrail/games";

const [COLUMNS, ROWS] = [7, 6];
const WIN = 1000;

// Cell ROWS × column + row, from the bottom. For each cell, the fours in a row that it lies in.
const fours = Array.from({ length: COLUMNS * ROWS }, (): number[][] => []);
for (let column = 0; column < COLUMNS; column++) {
  for (let row = 0; row < ROWS; row++) {
    for (const [across, up] of [
      [0, 1],
      [1, 0],
      [1, 1],
      [1, -1],
    ]) {
      if (column + 3 * across >= COLUMNS || row + 3 * up < 0 || row + 3 * up >= ROWS) continue;
      const four = [0, 1, 2, 3].map((step) => ROWS * (column + step * across) + row + step * up);
      for (const cell of four) fours[cell].push(four);
    }
  }
}

const connectFour = defineGame({
  // A cell holds 1 for player 0, and -1 for player 1.
  initial: () => ({ cells: new Int8Array(COLUMNS * ROWS), stones: 0, winner: 0, lead: 0 }),
  player: ({ stones }) => stones % 2,
  moves({ cells }, offer) {
    for (const column of [3, 2, 4, 1, 5, 0, 6])
      if (cells[ROWS * column + ROWS - 1] === 0) offer(column);
  },
  apply(state, column) {
    const { cells } = state;
    const sign = state.stones++ % 2 === 0 ? 1 : -1;
    const cell = cells.indexOf(0, ROWS * column);
    cells[cell] = sign;
    state.lead += sign * fours[cell].length;
    if (fours[cell].some((four) => four.every((at) => cells[at] === sign))) state.winner = sign;
  },
  // A sooner win is worth more, and any win more than any guess.
  outcome: ({ winner, stones }) =>
    winner !== 0 ? winner * (WIN - stones) : stones === COLUMNS * ROWS ? 0 : undefined,
  evaluate: ({ lead }) => lead,
  range: ({ stones }) => [stones + 1 - WIN, WIN - stones - 1],
});

const ms = Number(process.argv[2] ?? 1000);
const after: number[] = [];
const marksIn = (column: number): string[] =>
  after.flatMap((played, turn) => (played === column ? "XO"[turn % 2] : []));

function draw(): void {
  const columns = Array.from({ length: COLUMNS }, (_, column) => marksIn(column));
  for (let row = ROWS - 1; row >= 0; row--)
    console.log(columns.map((marks) => marks[row] ?? ".").join(" "));
  console.log(columns.map((_, column) => column + 1).join(" "));
}

/** A finished game has no move. */
function verdict(): string | undefined {
  const { move, value } = bestMove(connectFour, undefined, { after, limit: { depth: 0 } });
  if (move !== undefined) return undefined;
  return value > 0 ? "You win." : value < 0 ? "I win." : "A draw.";
}

draw();
console.log("Your column?");
const input = createInterface(process.stdin);
for await (const text of input) {
  const column = Number(text) - 1;
  if (!/^\s*[1-7]\s*$/.test(text) || marksIn(column).length === ROWS) {
    console.log("Give a column from 1 to 7 that has room.");
    continue;
  }
  after.push(column);
  const { move, depth } = bestMove(connectFour, undefined, { after, limit: { ms } });
  if (move !== undefined) {
    after.push(move);
    console.log(`I play ${move + 1}, having looked ${depth} moves ahead.`);
  }
  draw();
  const end = verdict();
  console.log(end ?? "Your column?");
  if (end) break;
}
input.close();
process.stdin.destroy();
