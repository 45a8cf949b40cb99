import { Immer } from "immer";
import { field, STEPS } from "./ordinary.ts";

/** The walks on a grid, where each step makes the next state by a draft. Freezing would only slow it. */
export function countWalksByDrafts(length: number): number {
  const { produce } = new Immer({ autoFreeze: false });
  const search = (state: { x: number; y: number; seen: boolean[][] }, steps: number): number => {
    if (steps === length) return 1;
    let total = 0;
    for (const [dx, dy] of STEPS) {
      if (state.seen[state.x + dx][state.y + dy]) continue;
      const next = produce(
        state,
        (draft) => void (draft.seen[(draft.x += dx)][(draft.y += dy)] = true),
      );
      total += search(next, steps + 1);
    }
    return total;
  };
  return search({ x: 50, y: 50, seen: field() }, 0);
}
