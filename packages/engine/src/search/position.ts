// What can be read off the stack of a walk that is paused.
import { SLOTS } from "./stack.ts";
import type { Walk } from "./walk.ts";

/** An open node: how many of its moves are taken, and how many there are if that is known. */
export interface Level {
  frame: number;
  taken: number;
  moves: number;
}

/** The open nodes, from the one above the root down. */
export function levelsOf(walk: Walk): Level[] {
  const { words, fixed } = walk.stack;
  const levels: Level[] = [];
  let { frame, next } = walk;
  for (; frame !== SLOTS.TOP; next = words[frame + SLOTS.RESUME], frame = words[frame]) {
    const start = words[frame] + fixed.frameSize;
    const generator = walk.generators.at(-1 - levels.length);
    levels.push(
      generator
        ? { frame, taken: generator.pulled - (frame - next), moves: Infinity }
        : { frame, taken: next - start, moves: frame - start },
    );
  }
  levels.push({ frame, taken: 1 - (frame - next), moves: 1 });
  return levels.reverse();
}

/** The least bound of a node that has moves left. */
export function boundOf(walk: Walk): number {
  const { words, floats, fixed } = walk.stack;
  let least = Infinity;
  for (let { frame, next } = walk; ; next = words[frame + SLOTS.RESUME], frame = words[frame]) {
    const hasMoves = next < frame || (fixed.lazy && frame !== SLOTS.TOP);
    if (hasMoves) least = Math.min(least, floats[frame + SLOTS.BOUND]);
    if (frame <= words[SLOTS.FLOOR]) break;
  }
  return least;
}

/** How much of the tree is done, as if all of a node's moves led to trees of one size. */
export function fractionOf(walk: Walk): number | undefined {
  if (walk.stack.fixed.lazy) return undefined;
  let done = 0;
  let share = 1;
  for (const { frame, taken, moves } of levelsOf(walk)) {
    share /= moves;
    done += share * (frame === walk.frame ? taken : taken - 1);
  }
  return done;
}
