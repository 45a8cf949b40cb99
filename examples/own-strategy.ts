// A strategy of your own: go first where the outlook is best, and then where the fewest moves are
// left (Warnsdorff's rule). It knows nothing of the puzzle, so it runs on any plugin:
//   backtrail compare queens 12 --question solve --strategy dfs --strategy examples/own-strategy.ts
//   backtrail check knapsack --strategy examples/own-strategy.ts
// As a program it finds a knight's tour: npx jiti examples/own-strategy.ts
import { basename } from "node:path";
import { type Cursor, defineProblem, defineStrategy, solve } from "backtrail";

/** The moves from here, the most promising last. */
function ranked<Move>(cursor: Cursor<unknown, Move, unknown>, sign: number): Move[] {
  const tried = cursor.moves().flatMap((move) => {
    if (!cursor.push(move)) return [];
    const outlook = sign * (cursor.bound ?? cursor.cost);
    const onward = cursor.moves().length;
    cursor.pop();
    return { move, outlook, onward };
  });
  tried.sort((one, other) => one.outlook - other.outlook || one.onward - other.onward);
  return tried.map(({ move }) => move).reverse();
}

const fewestMoves = defineStrategy({
  name: "fewest-moves",
  *search(cursor, control) {
    // A path may go round in circles, so its depth is capped. A pass that keeps meeting the cap
    // is given up for a deeper one, and a pass that never meets it is a proof.
    for (let deepest = 64; ; deepest *= 2) {
      let cuts = 0;
      /** For each depth: the moves still to try. */
      const untried: unknown[][] = [];
      while (cuts < deepest) {
        if (cursor.isGoal()) control.report();
        const isOpen = !cursor.isGoal() && control.beats(cursor.bound);
        if (isOpen && cursor.depth === deepest) cuts++;
        const goesOn = isOpen && cursor.depth < deepest;
        untried[cursor.depth] = goesOn ? ranked(cursor, control.maximizes ? -1 : 1) : [];
        while (cursor.depth > 0 && untried[cursor.depth].length === 0) cursor.pop();
        if (untried[cursor.depth].length === 0) break;
        cursor.push(untried[cursor.depth].pop());
        yield;
      }
      if (cuts === 0) return "exhausted";
      while (cursor.depth > 0) cursor.pop();
    }
  },
});

export default fewestMoves;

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

function showTour(size: number): void {
  const result = solve(tour, size, { strategy: fewestMoves });
  if (result.status !== "solved") throw new Error("there is no tour");
  const steps = result.answer.map((step) => String(step).padStart(2));
  for (let row = 0; row < size; row++)
    console.log(steps.slice(row * size, (row + 1) * size).join(" "));
  console.log(`A tour of ${steps.length} squares, after ${result.stats.nodes} nodes.`);
}

if (basename(process.argv[1] ?? "") === basename(import.meta.url)) showTour(8);
