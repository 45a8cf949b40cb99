/** The rows of the table that one machine word holds. */
const STRIPE = 32;
/** Stands for a cell outside the band. Two of them add up without overflow. */
export const FAR = 2 ** 29;

/**
 * The last row of the distance table of `rows` and `columns`, by Myers' bit-vector algorithm on the
 * cells within `band` of the diagonal. Every entry is the cost of a real alignment, and is the
 * distance wherever that is at most `band`. `matches` is scratch by code, all 0 before and after.
 * Yields the number of words computed, once a stripe.
 */
export function* lastRow(
  rows: Int32Array,
  columns: Int32Array,
  band: number,
  matches: Int32Array,
): Generator<number, Int32Array> {
  const steps = new Int8Array(columns.length).fill(1);
  let start = 0;
  let corner = 0;
  for (let top = 0; top < rows.length; top += STRIPE) {
    const stripe = rows.subarray(top, top + STRIPE);
    for (; start < Math.min(top - band, columns.length); start++) corner += steps[start];
    const end = Math.min(columns.length, top + stripe.length + band);
    stripe.forEach((code, bit) => (matches[code] |= 1 << bit));
    sweep(columns, start, end, steps, matches, stripe.length - 1);
    for (const code of stripe) matches[code] = 0;
    corner += stripe.length;
    yield end - start;
  }
  const row = new Int32Array(columns.length + 1).fill(FAR, 0, start);
  row[start] = corner;
  for (let column = start; column < columns.length; column++) {
    row[column + 1] = row[column] + steps[column];
  }
  return row;
}

/** Turns `steps`, the differences along the row above a stripe, into those along its last row. */
function sweep(
  columns: Int32Array,
  start: number,
  end: number,
  steps: Int8Array,
  matches: Int32Array,
  lastBit: number,
): void {
  // One bit a row: whether a cell is one more, or one less, than the cell above it.
  let upPlus = -1;
  let upMinus = 0;
  for (let column = start; column < end; column++) {
    const step = steps[column];
    const stepMinus = step >>> 31;
    const stepPlus = (step + 1) >> 1;
    const equal = matches[columns[column]];
    const vertical = equal | upMinus;
    const carried = equal | stepMinus;
    const horizontal = (((carried & upPlus) + upPlus) ^ upPlus) | carried;
    // And than the cell to its left.
    const leftPlus = upMinus | ~(horizontal | upPlus);
    const leftMinus = upPlus & horizontal;
    steps[column] = ((leftPlus >> lastBit) & 1) - ((leftMinus >> lastBit) & 1);
    const shiftedPlus = (leftPlus << 1) | stepPlus;
    upPlus = (leftMinus << 1) | stepMinus | ~(vertical | shiftedPlus);
    upMinus = shiftedPlus & vertical;
  }
}
