// For a matrix in which a choice ends few of the live options: each item's size is kept up to date.
import type { Groups } from "./groups.ts";
import type { Lists } from "./lists.ts";
import type { Numbered } from "./number.ts";
import { type CoverState, lowest } from "./state.ts";

export interface Sparse extends Groups {
  primaries: Lists;
}

/** Added to a covered item's size, so that only an open item can reach zero. */
const COVERED = 1 << 29;

export function sizesAtStart({ primaries, primaryCount }: Numbered): Int32Array {
  const sizes = new Int32Array(primaryCount);
  for (let place = 0; place < primaries.values.length; place++) sizes[primaries.values[place]]++;
  return sizes;
}

/** The first open item with the fewest live options. */
export function scarcestSparse({ open, sizes }: CoverState): number {
  let scarcest = -1;
  let fewest = COVERED;
  for (let word = 0; word < open.length; word++) {
    for (let bits = open[word]; bits !== 0; bits &= bits - 1) {
      const item = lowest(word, bits);
      if (sizes[item] >= fewest) continue;
      if (sizes[item] <= 1) return item;
      fewest = sizes[item];
      scarcest = item;
    }
  }
  return scarcest;
}

/** `change` is 1 to cover the option's items and -1 to open them again. */
function mark(state: CoverState, option: number, change: number, { starts, values }: Lists): void {
  for (let place = starts[option]; place < starts[option + 1]; place++) {
    const item = values[place];
    state.sizes[item] += change * COVERED;
    state.open[item >> 5] ^= 1 << item;
    state.openCount -= change;
  }
}

/** Returns `false`, with the state as it was, as soon as an open item loses its last option. */
export function chooseSparse(state: CoverState, option: number, sparse: Sparse): void | false {
  const { live, sizes, trail } = state;
  const { members, rivals, primaries } = sparse;
  const { starts, values } = primaries;
  const pairs = members.values;
  mark(state, option, 1, primaries);
  let top = state.top;
  // Turns negative once a size is zero.
  let starved = 0;
  for (let place = rivals.starts[option]; place < rivals.starts[option + 1]; place++) {
    const set = rivals.values[place];
    const end = members.starts[set + 1];
    for (let at = members.starts[set]; at < end && starved >= 0; at += 2) {
      const word = pairs[at];
      let bits = live[word] & pairs[at + 1];
      if (bits === 0) continue;
      live[word] ^= bits;
      for (; bits !== 0; bits &= bits - 1) {
        const rival = lowest(word, bits);
        trail[top++] = rival;
        for (let held = starts[rival], last = starts[rival + 1]; held < last; held++) {
          starved |= --sizes[values[held]] - 1;
        }
      }
    }
  }
  trail[top] = state.top;
  state.top = top + 1;
  if (starved >= 0) return;
  unchooseSparse(state, option, sparse);
  return false;
}

export function unchooseSparse(state: CoverState, option: number, { primaries }: Sparse): void {
  const { live, sizes, trail } = state;
  const { starts, values } = primaries;
  let top = state.top - 1;
  const base = trail[top];
  trail[top] = 0;
  while (top > base) {
    const rival = trail[--top];
    trail[top] = 0;
    live[rival >> 5] |= 1 << rival;
    for (let held = starts[rival], last = starts[rival + 1]; held < last; held++) {
      sizes[values[held]]++;
    }
  }
  state.top = base;
  mark(state, option, -1, primaries);
}
