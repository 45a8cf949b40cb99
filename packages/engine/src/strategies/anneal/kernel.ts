/** A table is kept for up to so many ids. */
export const KERNEL_SIZE = 64;

/** What one slot showed on one way down: the values before it, and the cost of each value on offer. */
export interface Sighting {
  ids: readonly number[];
  costs: ReadonlyMap<number, number>;
}

/**
 * What the values of two slots cost together, for each unit of weight between the slots: a distance, a
 * nearness in time, or, with no table, 1 where they are the same.
 */
export class Kernel {
  private readonly table: Float64Array | undefined;

  constructor(table?: Float64Array) {
    this.table = table;
  }

  /** Reads it off a slot whose costs vary with one earlier slot's value, and with nothing else. */
  static readOff(sightings: readonly Sighting[], at: number): Kernel | undefined {
    for (let other = 0; other < at; other++) {
      const table = tabulate(sightings, other);
      if (table) return normalize(table) ? new Kernel(table) : undefined;
    }
    return undefined;
  }

  get isEquality(): boolean {
    return !this.table;
  }

  of(later: number, earlier: number): number {
    const { table } = this;
    return table ? table[later * KERNEL_SIZE + earlier] : later === earlier ? 1 : 0;
  }
}

/** The costs by the value that `other` had. Undefined if that does not settle them. */
function tabulate(sightings: readonly Sighting[], other: number): Float64Array | undefined {
  const table = new Float64Array(KERNEL_SIZE ** 2).fill(NaN);
  let agreements = 0;
  for (const { ids, costs } of sightings) {
    for (const [id, cost] of costs) {
      const cell = id * KERNEL_SIZE + ids[other];
      if (Math.abs(table[cell] - cost) > 1e-9 * Math.abs(cost)) return undefined;
      if (Number.isNaN(table[cell])) table[cell] = cost;
      else agreements++;
    }
  }
  return agreements >= sightings.length / 2 ? table : undefined;
}

/** Takes off what each value costs by itself, and scales the rest to 1. False if nothing is left. */
function normalize(table: Float64Array): boolean {
  for (let start = 0; start < table.length; start += KERNEL_SIZE) {
    const row = table.subarray(start, start + KERNEL_SIZE);
    const known = row.filter((cost) => !Number.isNaN(cost)).sort();
    // The median leaves most cells 0, and pairs that were never on offer get that too.
    const usual = known[known.length >> 1];
    row.set(row.map((cost) => cost - usual || 0));
  }
  const largest = table.reduce((most, cost) => Math.max(most, Math.abs(cost)), 0);
  table.set(table.map((cost) => cost / largest));
  return largest > 0;
}
