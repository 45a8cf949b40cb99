import type { DepthFirstPass } from "./depth-first-pass.ts";
// What can be read off the stack of a pass that is paused.
import { SLOTS, type Stack } from "./stack.ts";

/** An open node: how many of its moves are taken, and how many there are if that is known. */
export interface Level {
  frame: number;
  taken: number;
  moves: number;
}

/** The open nodes, from the one above the root down. */
export function levelsOf(pass: DepthFirstPass): Level[] {
  const { words, fixed } = pass.stack;
  const levels: Level[] = [];
  let { frame, next } = pass;
  for (; frame !== SLOTS.TOP; next = words[frame + SLOTS.RESUME], frame = words[frame]) {
    const start = words[frame] + fixed.frameSize;
    const generator = pass.generators?.stack.at(-1 - levels.length);
    levels.push(
      generator
        ? { frame, taken: generator.pulled - (frame - next), moves: Infinity }
        : { frame, taken: next - start, moves: frame - start },
    );
  }
  levels.push({ frame, taken: 1 - (frame - next), moves: 1 });
  return levels.reverse();
}

/** The moves that lead to a frame, and then its move before `next`. */
export function movesTo(stack: Stack, frame: number, next: number): unknown[] {
  const { words } = stack;
  const moves: unknown[] = [];
  for (; frame !== SLOTS.TOP; next = words[frame + SLOTS.RESUME], frame = words[frame]) {
    moves.push(stack.get(next - 1));
  }
  return moves.reverse();
}

/** The least bound of a node that has moves left. */
export function boundOf(pass: DepthFirstPass): number {
  const { words, floats, fixed } = pass.stack;
  let least = Infinity;
  for (let { frame, next } = pass; ; next = words[frame + SLOTS.RESUME], frame = words[frame]) {
    const hasMoves = next < frame || (fixed.lazy && frame !== SLOTS.TOP);
    if (hasMoves) least = Math.min(least, floats[frame + SLOTS.BOUND]);
    if (frame <= words[SLOTS.FLOOR]) break;
  }
  return least;
}

/** How much of the tree is done, as if all of a node's moves led to trees of one size. */
export function fractionOf(pass: DepthFirstPass): number | undefined {
  if (pass.stack.fixed.lazy) return undefined;
  let done = 0;
  let share = 1;
  for (const { frame, taken, moves } of levelsOf(pass)) {
    share /= moves;
    done += share * (frame === pass.frame ? taken : taken - 1);
  }
  return done;
}

/** About `-log2(fractionOf(pass))`, but finite however deep the tree. Lazy moves are taken to be few. */
export function bitsLeftOf(pass: DepthFirstPass): number {
  let bits = 0;
  for (const { taken, moves } of levelsOf(pass)) {
    bits += Math.log2(moves < Infinity ? moves : taken + 3);
    if (taken > 1) return bits - Math.log2(taken - 1);
  }
  return bits;
}

/**
 * A part of a depth-first tree: the node that `path`'s move indexes lead to, all below it, and at
 * each depth from `floor` on, all that comes after the path. The last index may be past the end.
 */
export interface Subproblem {
  path: number[];
  floor: number;
}

/** The move indexes that lead to the last of these nodes, and on to its next move. */
function pathThrough(levels: Level[]): number[] {
  return levels.map(({ taken }, depth) => (depth === levels.length - 1 ? taken : taken - 1));
}

/** All that the pass has still to visit. */
export function remainderOf(pass: DepthFirstPass): Subproblem {
  const levels = levelsOf(pass).slice(1);
  const floor = levels.findIndex(({ frame }) => frame === pass.stack.words[SLOTS.FLOOR]);
  return { path: pathThrough(levels), floor: Math.max(0, floor) };
}

/** Takes the untried moves of the highest node that has any from the pass, unless they are its last. */
export function splitOff(pass: DepthFirstPass): Subproblem | undefined {
  const { words } = pass.stack;
  const levels = levelsOf(pass).slice(1);
  const floor = levels.findIndex(
    ({ frame, taken, moves }) => frame >= words[SLOTS.FLOOR] && taken < moves,
  );
  if (floor < 0 || floor === levels.length - 1) return undefined;
  words[SLOTS.FLOOR] = levels[floor + 1].frame;
  return { path: pathThrough(levels.slice(0, floor + 1)), floor };
}

/** Makes the pass end when its open node at this depth is spent. False if there is none so deep. */
export function endAt(pass: DepthFirstPass, depth: number): boolean {
  const level = levelsOf(pass).at(depth + 1);
  if (level) pass.stack.words[SLOTS.FLOOR] = level.frame;
  return level !== undefined;
}
