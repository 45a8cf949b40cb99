import type { Network } from "./network.ts";

/** So many families are kept in mind while the tasks are sorted into them. */
const MOST_COMPARED = 64;
/** The shortest detours are worked out only where that takes no more steps than this. */
const MOST_STEPS = 2e7;

/** A time between two tasks, given by their places in a list. */
export type Gap = (before: number, after: number) => number;

/**
 * The time between neighbours. Tasks that need the same time before each other task are of one
 * family and share a row, so that the table grows with the tasks and not with their pairs.
 */
export class SetupTimes {
  /** By family, then by the task that follows. Infinity where that is the family's only task. */
  readonly rows: Float64Array[] = [];
  /** By task. */
  readonly families: number[] = [];
  longest = 0;

  /** `setup` is not asked about a task and itself. */
  constructor(network: Network, count: number, setup: Gap) {
    const { rows, families } = this;
    const row = new Float64Array(count);
    for (let before = 0; before < count; before++) {
      for (let after = 0; after < count; after++) {
        row[after] = after === before ? Infinity : setup(before, after);
        if (after !== before && row[after] > this.longest) this.longest = row[after];
      }
      const family = rows.slice(0, MOST_COMPARED).findIndex((known) => agree(known, row));
      families.push(family < 0 ? rows.push(row.slice()) - 1 : family);
      if (family < 0) network.tableBytes += row.byteLength;
      else {
        const hole = rows[family].indexOf(Infinity);
        if (hole >= 0) rows[family][hole] = row[hole];
      }
      network.limits?.check(network.bytes);
    }
  }

  readonly between: Gap = (before, after) => this.rows[this.families[before]][after];

  /** No more than the time between two tasks, whichever others, of these durations, come between. */
  least(durations: readonly number[]): Gap {
    const { rows, families } = this;
    if (rows.length ** 2 * families.length > MOST_STEPS) {
      const shortest = durations.reduce((one, other) => Math.min(one, other));
      return (before, after) => Math.min(shortest, this.between(before, after));
    }
    // Floyd and Warshall's algorithm, where a detour goes by the best task of a family.
    const least = rows.map((row) => row.slice());
    least.forEach((onward, via) => {
      const members = [...families.keys()].filter((task) => families[task] === via);
      for (const row of least) {
        const lead = members.reduce(
          (best, task) => Math.min(best, row[task] + durations[task]),
          Infinity,
        );
        for (let after = 0; after < row.length; after++)
          row[after] = Math.min(row[after], lead + onward[after]);
      }
    });
    return (before, after) => least[families[before]][after];
  }
}

function agree(one: Float64Array, other: Float64Array): boolean {
  for (let at = 0; at < one.length; at++)
    if (one[at] !== other[at] && one[at] + other[at] < Infinity) return false;
  return true;
}
