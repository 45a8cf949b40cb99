import type { SlidingAnswer, SlidingInput } from "./input.ts";

/** Plays the slides, and returns how many there are. */
export function verifySlides(
  { board, goal, goalBoard }: SlidingInput,
  answer: SlidingAnswer,
): number {
  const places = new Map(board.flatMap((tiles, y) => tiles.map((tile, x) => [tile, { x, y }])));
  for (const tile of answer) {
    const [from, to] = [places.get(tile), places.get(0)];
    if (!from || !to || Math.abs(from.x - to.x) + Math.abs(from.y - to.y) !== 1) {
      throw new Error(`tile ${tile} is not beside the blank`);
    }
    places.set(tile, to).set(0, from);
  }
  for (const [tile, { x, y }] of places) {
    const wanted = goalBoard?.[y][x] ?? y * board[0].length + x + (goal === "blank-last" ? 1 : 0);
    if (tile !== 0 && tile !== wanted) throw new Error(`tile ${tile} does not end in its place`);
  }
  return answer.length;
}
