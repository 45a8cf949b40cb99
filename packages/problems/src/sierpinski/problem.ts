import { defineProblem } from "backtrail";
import { type Figure, HEIGHT, type Triangle } from "./figure.ts";

const TOP = 0;
const LEFT = 1;
const RIGHT = 2;

/** A move steps into one of the three half-size copies. */
export const problem = defineProblem<{ depth: number }, Figure, Figure, number, Triangle>({
  initial: () => ({ depth: 0 }),
  moves(_state, offer) {
    offer(TOP);
    offer(LEFT);
    offer(RIGHT);
  },
  apply(state) {
    state.depth++;
  },
  isGoal: (state, { order }) => state.depth === order,
  answer: (_state, copies, { size }) => locate(copies, size),
  // Every copy at one depth holds as many triangles as any other, wherever it lies.
  key: ["depth"],
});

/** Works in fractions of the whole, which halve exactly, so that neighbours share their corners. */
export function locate(copies: number[], size: number): Triangle {
  let [x, y, side] = [0.5, 0, 1];
  for (const copy of copies) {
    side /= 2;
    if (copy === TOP) continue;
    x += copy === LEFT ? -side / 2 : side / 2;
    y += side;
  }
  const base = (y + side) * HEIGHT * size;
  return [
    [x * size, y * HEIGHT * size],
    [(x - side / 2) * size, base],
    [(x + side / 2) * size, base],
  ];
}
