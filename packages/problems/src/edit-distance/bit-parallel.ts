import type { MethodRequest, Outcome } from "backtrail";
import { type Alignment, alignmentOf, DELETE, INSERT, PAIR } from "./problem.ts";
import { FAR, lastRow } from "./stripes.ts";
import { sequencesOf, type Texts } from "./texts.ts";

const FIRST_BAND = 64;

function repeat(moves: number[], move: number, times: number): void {
  for (let done = 0; done < times; done++) moves.push(move);
}

/**
 * Appends the moves of a best alignment, in linear memory, by Hirschberg's halving: where the path
 * crosses the middle row follows from one pass down and one up. `band` is a guess at the distance.
 */
function* align(
  from: Int32Array,
  to: Int32Array,
  band: number,
  matches: Int32Array,
  moves: number[],
): Generator<number, void> {
  let same = 0;
  while (same < from.length && from[same] === to[same]) same++;
  if (same > 0) {
    repeat(moves, PAIR, same);
    return yield* align(from.subarray(same), to.subarray(same), band, matches, moves);
  }
  if (from.length === 0 || to.length === 0) {
    return repeat(moves, to.length === 0 ? DELETE : INSERT, from.length + to.length);
  }
  if (from.length === 1) {
    const paired = Math.max(0, to.indexOf(from[0]));
    return to.forEach((_, column) => moves.push(column === paired ? PAIR : INSERT));
  }
  const upper = from.subarray(0, from.length >> 1);
  const lower = from.subarray(upper.length);
  for (let width = Math.max(band, Math.abs(from.length - to.length)); ; width *= 2) {
    const before = yield* lastRow(upper, to, width, matches);
    const after = (yield* lastRow(lower.toReversed(), to.toReversed(), width, matches)).reverse();
    let cut = 0;
    let least = FAR;
    for (let column = 0; column <= to.length; column++) {
      if (before[column] + after[column] < least)
        [cut, least] = [column, before[column] + after[column]];
    }
    // A dearer path might have been beaten by one that leaves the band, unless none can.
    if (least > width && width < Math.max(from.length, to.length)) continue;
    yield* align(upper, to.subarray(0, cut), before[cut], matches, moves);
    return yield* align(lower, to.subarray(cut), after[cut], matches, moves);
  }
}

/** Takes time in proportion to length × distance / 32. A node is one word of 32 cells. */
export async function bitParallel(
  texts: Texts,
  { budget }: MethodRequest<Alignment>,
): Promise<Outcome<Alignment>> {
  const sequences = sequencesOf(texts);
  const { from, to, units } = sequences;
  const moves: number[] = [];
  for (const words of align(from, to, FIRST_BAND, new Int32Array(units.length), moves)) {
    budget.spend(words);
    if (budget.isPauseDue) await budget.pause();
  }
  const answer = alignmentOf(moves, sequences);
  return { status: "optimal", answer, cost: answer.filter(({ edit }) => edit !== "keep").length };
}
