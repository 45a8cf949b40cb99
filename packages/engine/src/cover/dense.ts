// For a matrix in which a choice ends a good share of the live options: a move is one pass over a
// bit set, and the few survivors are counted afresh, 32 items at a time.
import type { Groups } from "./groups.ts";
import { lengthOf, type Lists } from "./lists.ts";
import type { Numbered } from "./number.ts";
import { type CoverState, lowest, wordsFor } from "./state.ts";

export interface Dense extends Groups {
  optionCount: number;
  /** For each option, the set of options that it rules out, if there is room for them all. */
  conflicts: Int32Array | undefined;
  /** For each word of the set of primary items, that word of every option. */
  covers: Int32Array;
  widths: Int32Array;
}

/** `conflicts` grows with the square of this: 8 MB. */
const MOST_TABULATED = 8192;
const MOST_OPTIONS = 1 << 17;
const MOST_ITEMS = 1024;
/** With more options than this in a typical solution, keeping sizes is the faster way. */
const MOST_CHOICES = 24;
/** The four counting bits tell sizes apart up to here. */
const MANY = 16;

/** Scratch space, used and left within one call. */
let scratch = /* @__PURE__ */ new Int32Array(0);

export function isDense({ options, primaries, primaryCount }: Numbered): boolean {
  if (options.length > MOST_OPTIONS || primaryCount > MOST_ITEMS) return false;
  return primaryCount * options.length <= MOST_CHOICES * primaries.values.length;
}

/** Adds the options that this one rules out to the set that starts at `row`. */
function addRivals(
  sets: Int32Array,
  row: number,
  option: number,
  { members, rivals }: Groups,
): void {
  for (let place = rivals.starts[option]; place < rivals.starts[option + 1]; place++) {
    const set = rivals.values[place];
    for (let at = members.starts[set], end = members.starts[set + 1]; at < end; at += 2) {
      sets[row + members.values[at]] |= members.values[at + 1];
    }
  }
}

export function denseTables(matrix: Numbered, groups: Groups): Dense {
  const { primaries } = matrix;
  const optionCount = matrix.options.length;
  const words = wordsFor(optionCount);
  const conflicts = optionCount <= MOST_TABULATED ? new Int32Array(optionCount * words) : undefined;
  const covers = new Int32Array(optionCount * wordsFor(matrix.primaryCount));
  const widths = new Int32Array(optionCount);
  for (let option = 0; option < optionCount; option++) {
    if (conflicts) addRivals(conflicts, option * words, option, groups);
    for (let place = primaries.starts[option]; place < primaries.starts[option + 1]; place++) {
      const item = primaries.values[place];
      covers[(item >> 5) * optionCount + option] |= 1 << item;
    }
    widths[option] = lengthOf(primaries, option);
  }
  return { optionCount, conflicts, covers, widths, members: groups.members, rivals: groups.rivals };
}

/** Room for one set of options a move. */
export function denseTrailLength({ widths, optionCount }: Dense, primaryCount: number): number {
  const narrowest = widths.reduce((least, width) => Math.min(least, width), Infinity);
  return Math.min(optionCount, Math.floor(primaryCount / narrowest)) * wordsFor(optionCount);
}

function toggleItems({ open }: CoverState, option: number, dense: Dense): void {
  for (let word = 0; word < open.length; word++) {
    open[word] ^= dense.covers[word * dense.optionCount + option];
  }
}

export function chooseDense(state: CoverState, option: number, dense: Dense): void {
  const { live, trail, top } = state;
  const words = live.length;
  // Without a table, the rivals are gathered in the empty part of the trail.
  if (!dense.conflicts) addRivals(trail, top, option, dense);
  const conflicts = dense.conflicts ?? trail;
  for (let word = 0, row = dense.conflicts ? option * words : top; word < words; word++) {
    const bits = live[word];
    live[word] = bits & ~conflicts[row + word];
    trail[top + word] = bits;
  }
  state.top = top + words;
  state.openCount -= dense.widths[option];
  toggleItems(state, option, dense);
}

export function unchooseDense(state: CoverState, option: number, dense: Dense): void {
  const { live, trail } = state;
  const words = live.length;
  const top = state.top - words;
  for (let word = 0; word < words; word++) {
    live[word] = trail[top + word];
    trail[top + word] = 0;
  }
  state.top = top;
  state.openCount += dense.widths[option];
  toggleItems(state, option, dense);
}

/** The first open item with the fewest live options. */
export function scarcestDense(state: CoverState, dense: Dense): number {
  const { live, open } = state;
  const { covers, optionCount } = dense;
  if (scratch.length < optionCount) scratch = new Int32Array(optionCount);
  const survivors = scratch;
  let count = 0;
  for (let word = 0; word < live.length; word++) {
    for (let bits = live[word]; bits !== 0; bits &= bits - 1) {
      survivors[count++] = lowest(word, bits);
    }
  }
  let scarcest = -1;
  let fewest = MANY;
  for (let word = 0; word < open.length && fewest > 0; word++) {
    if (open[word] === 0) continue;
    // An item's size is its bit of each of these, read as a binary number.
    let ones = 0;
    let twos = 0;
    let fours = 0;
    let eights = 0;
    let many = 0;
    for (let at = 0, row = word * optionCount; at < count; at++) {
      const items = covers[row + survivors[at]];
      const toTwos = ones & items;
      const toFours = twos & toTwos;
      const toEights = fours & toFours;
      many |= eights & toEights;
      ones ^= items;
      twos ^= toTwos;
      fours ^= toFours;
      eights ^= toEights;
    }
    let least = open[word] & ~many;
    if (least === 0) continue;
    least = least & ~eights || least;
    least = least & ~fours || least;
    least = least & ~twos || least;
    least = least & ~ones || least;
    const size =
      (least & eights ? 8 : 0) |
      (least & fours ? 4 : 0) |
      (least & twos ? 2 : 0) |
      (least & ones ? 1 : 0);
    if (size >= fewest) continue;
    fewest = size;
    scarcest = lowest(word, least);
  }
  return scarcest >= 0 ? scarcest : scarcestOfMany(state, dense);
}

/** Slow, but every item has many options here, so its cost is spread over as many moves. */
function scarcestOfMany({ live, open }: CoverState, { members }: Dense): number {
  let scarcest = -1;
  let fewest = Infinity;
  for (let word = 0; word < open.length; word++) {
    for (let bits = open[word]; bits !== 0; bits &= bits - 1) {
      const item = lowest(word, bits);
      const size = countLive(live, item, members);
      if (size >= fewest) continue;
      fewest = size;
      scarcest = item;
    }
  }
  return scarcest;
}

function countLive(live: Int32Array, item: number, { starts, values }: Lists): number {
  let size = 0;
  for (let at = starts[item]; at < starts[item + 1]; at += 2) {
    for (let bits = live[values[at]] & values[at + 1]; bits !== 0; bits &= bits - 1) size++;
  }
  return size;
}
