import type { Operand } from "../core/literal.ts";
import type { Network } from "../core/network.ts";
import { placeAmong } from "../core/sorted.ts";

/** A user's function of up to so many combinations is tried on all of them, and becomes a table. */
const MOST_TABULATED = 20_000;

/** Every combination of some operands' values, in order. */
export class Combinations {
  private readonly domains: readonly number[][];

  private constructor(domains: readonly number[][]) {
    this.domains = domains;
  }

  /** Undefined if there are too many. */
  static of(network: Network, operands: readonly Operand[]): Combinations | undefined {
    const size = operands.reduce((product, operand) => product * network.size(operand), 1);
    if (size > MOST_TABULATED) return undefined;
    return new Combinations(operands.map((operand) => network.values(operand)));
  }

  rows(): number[][] {
    return this.domains.reduce<number[][]>(
      (rows, values) => rows.flatMap((row) => values.map((value) => [...row, value])),
      [[]],
    );
  }

  /** The place of a combination among the rows, or -1. */
  rowOf(values: readonly number[]): number {
    const { domains } = this;
    let row = 0;
    for (let at = 0; at < domains.length; at++) {
      const place = placeAmong(domains[at], values[at]);
      if (place < 0) return -1;
      row = row * domains[at].length + place;
    }
    return row;
  }
}
