import type { Lists } from "./lists.ts";

/** The future depends on `live` and `open` alone. Colours need no field: they only end options. */
export interface CoverState {
  /** A bit for each option that agrees with all that are chosen. */
  live: Int32Array;
  /** A bit for each primary item that is still to be covered. */
  open: Int32Array;
  openCount: number;
  /** In a sparse matrix: how many live options each open item has. */
  sizes: Int32Array;
  /** What the moves took from `live`. All is zero from `top` on, so that `undo` leaves no trace. */
  trail: Int32Array;
  top: number;
}

export function wordsFor(bits: number): number {
  return (bits + 31) >> 5;
}

export function fullSet(bits: number): Int32Array {
  const set = new Int32Array(wordsFor(bits)).fill(-1);
  if (bits % 32 !== 0) set[set.length - 1] = ~(-1 << bits);
  return set;
}

/** The index of the lowest of `bits`, which are the word at `word` of a set. */
export function lowest(word: number, bits: number): number {
  return (word << 5) | (31 - Math.clz32(bits & -bits));
}

/** Offers the item's live options, in the order of the matrix. */
export function offerLive(
  live: Int32Array,
  item: number,
  offer: (option: number) => void,
  { starts, values }: Lists,
): void {
  for (let at = starts[item], end = starts[item + 1]; at < end; at += 2) {
    const word = values[at];
    for (let bits = live[word] & values[at + 1]; bits !== 0; bits &= bits - 1) {
      offer(lowest(word, bits));
    }
  }
}
