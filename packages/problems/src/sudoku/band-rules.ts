// The 9×9 grid as 27 sets: for each band and digit, the cells where the digit can go. One table
// lookup then applies the rules to a whole set.
import {
  BAND,
  COLUMN,
  LONE_CELL,
  LONE_COLUMNS,
  NEIGHBORS,
  PAIRED,
  PAIRED_CELLS,
  SEGMENTS,
} from "./band-tables.ts";

// Set `9 * band + digit` is followed by each band's open cells, and by its cells with two candidates.
export const OPEN = 27;
export const PAIRS = 30;

export const lowest = (bits: number): number => 31 - Math.clz32(bits & -bits);
const columnsOf = (cells: number): number => (cells | (cells >> 9) | (cells >> 18)) & 511;

/** Like every rule here, it returns a bit for each set that it changed. */
function remove(sets: Int32Array, set: number, cells: number): number {
  const lost = sets[set] & cells;
  sets[set] ^= lost;
  return (-lost >>> 31) << set;
}

/** Hidden singles and locked candidates in a band's rows and boxes. -1 is a contradiction. */
function narrowBand(sets: Int32Array, set: number): number {
  let cells = sets[set];
  const segments =
    SEGMENTS[cells & 511] | (SEGMENTS[(cells >> 9) & 511] << 3) | (SEGMENTS[cells >> 18] << 6);
  cells &= PAIRED_CELLS[segments];
  if (cells === 0) return -1;
  const taken = LONE_COLUMNS[columnsOf(cells)];
  let changed = remove(sets, set < 18 ? set + 9 : set - 18, taken);
  changed |= remove(sets, set < 9 ? set + 18 : set - 9, taken);
  const band = (set / 9) | 0;
  const fixed =
    sets[OPEN + band] &
    (LONE_CELL[cells & 511] |
      (LONE_CELL[(cells >> 9) & 511] << 9) |
      (LONE_CELL[cells >> 18] << 18));
  if (fixed !== 0) {
    sets[OPEN + band] ^= fixed;
    for (let other = 9 * band; other < 9 * band + 9; other++) changed |= remove(sets, other, fixed);
  }
  sets[set] = cells;
  return changed & ~(1 << set);
}

/** -1 is a contradiction. */
function nakedSingles(sets: Int32Array, band: number): number {
  let once = 0;
  let twice = 0;
  let thrice = 0;
  for (let set = 9 * band; set < 9 * band + 9; set++) {
    thrice |= twice & sets[set];
    twice |= once & sets[set];
    once |= sets[set];
  }
  if (once !== BAND) return -1;
  sets[PAIRS + band] = twice & ~thrice;
  const singles = sets[OPEN + band] & ~twice;
  let changed = 0;
  for (let set = 9 * band; singles !== 0 && set < 9 * band + 9; set++) {
    for (let cells = sets[set] & singles; cells !== 0; cells &= cells - 1) {
      sets[set] &= ~NEIGHBORS[lowest(cells)];
      changed |= 1 << set;
    }
  }
  return changed;
}

/** As in a band, with columns for rows: each box of a stack needs a column of its own. */
function narrowStacks(sets: Int32Array, digit: number): number {
  const top = columnsOf(sets[digit]);
  const middle = columnsOf(sets[digit + 9]);
  const bottom = columnsOf(sets[digit + 18]);
  let kept = 0;
  for (let at = 0; at < 9; at += 3) {
    const paired =
      PAIRED[((top >> at) & 7) | (((middle >> at) & 7) << 3) | (((bottom >> at) & 7) << 6)];
    kept |= ((paired & 0o7) | ((paired & 0o70) << 6) | ((paired & 0o700) << 12)) << at;
  }
  return (
    remove(sets, digit, (~kept & 511) * COLUMN) |
    remove(sets, digit + 9, (~(kept >> 9) & 511) * COLUMN) |
    remove(sets, digit + 18, (~(kept >> 18) & 511) * COLUMN)
  );
}

/** Applies the rules, the cheaper ones first, until no set has changed since they last saw it. */
export function settle(sets: Int32Array, changed: number): boolean {
  let touched = 0;
  while (changed > 0) {
    while (changed > 0) {
      const set = 31 - Math.clz32(changed);
      touched |= 1 << set;
      changed = (changed ^ (1 << set)) | narrowBand(sets, set);
    }
    for (let band = 0; band < 3 && changed >= 0; band++) changed |= nakedSingles(sets, band);
    if (changed !== 0) continue;
    for (let digits = columnsOf(touched); digits !== 0; digits &= digits - 1) {
      changed |= narrowStacks(sets, lowest(digits));
    }
    touched = 0;
  }
  return changed === 0;
}
