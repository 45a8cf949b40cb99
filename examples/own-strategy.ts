// A strategy of your own on `cursor`: always go where the fewest moves are left (Warnsdorff's rule).
// It knows nothing of chess, and here it finds a knight's tour without a step back.
// Run it with: npx jiti examples/own-strategy.ts
import { cursor, type Cursor, defineProblem } from "backtrail";

/** Leaves the cursor at a goal, or where it was if there is none. */
function fewestMovesFirst<Move>(place: Cursor<unknown, Move, unknown>, visit: () => void): boolean {
  visit();
  if (place.isGoal()) return true;
  const ranked = place.moves().flatMap((move) => {
    if (!place.push(move)) return [];
    const onward = place.moves().length;
    place.pop();
    return { move, onward };
  });
  for (const { move } of ranked.sort((a, b) => a.onward - b.onward)) {
    place.push(move);
    if (fewestMovesFirst(place, visit)) return true;
    place.pop();
  }
  return false;
}

const tour = defineProblem({
  prepare(size: number) {
    const squares = Array.from({ length: size * size }, (_, square) => square);
    const isJump = (from: number, to: number): boolean =>
      Math.abs(
        ((from % size) - (to % size)) * (Math.floor(from / size) - Math.floor(to / size)),
      ) === 2;
    return { jumps: squares.map((from) => squares.filter((to) => isJump(from, to))) };
  },
  // `visited` numbers the squares in the order of the tour, which starts in a corner.
  initial: ({ jumps }) => ({
    at: 0,
    visited: Uint16Array.from(jumps, (_, square) => Number(square === 0)),
  }),
  moves({ at, visited }, offer, { jumps }) {
    for (const square of jumps[at]) if (visited[square] === 0) offer(square);
  },
  apply(state, square) {
    state.visited[square] = state.visited[state.at] + 1;
    state.at = square;
  },
  isGoal: ({ at, visited }) => visited[at] === visited.length,
  answer: ({ visited }) => Array.from(visited),
});

const SIZE = 8;
const place = cursor(tour, SIZE);
let nodes = 0;
if (!fewestMovesFirst(place, () => nodes++)) throw new Error("there is no tour");

const steps = place.answer().map((step) => String(step).padStart(2));
for (let row = 0; row < SIZE; row++)
  console.log(steps.slice(row * SIZE, (row + 1) * SIZE).join(" "));
console.log(`A tour of ${steps.length} squares, after ${nodes} nodes.`);
