import { LimitError, ProblemError } from "../contract/errors.ts";
import { show, showCall } from "../support/show.ts";
import { type Owner, Table } from "./table.ts";

const MOST_CELLS = 2 ** 31 - 1;

/** A cell for every combination of arguments within `ranges`, the last argument running fastest. */
export class DenseTable extends Table {
  readonly ranges: readonly number[];

  constructor(owner: Owner, ranges: readonly number[]) {
    super(owner);
    this.ranges = [...ranges];
    const cells = ranges.reduce((product, size) => product * size, 1);
    if (cells > MOST_CELLS || !owner.limits.fits(cells * 4)) {
      const limit =
        cells > MOST_CELLS ? "a table can hold" : `${owner.limits.memoryMb} MB can hold`;
      throw new LimitError(
        `ranges ${show(ranges)} make ${cells.toLocaleString("en")} cells, more than ${limit}; ` +
          "a memo without ranges keeps only the cells that it needs",
        "memory",
      );
    }
    this.codes = this.longer(this.codes, cells);
  }

  find(args: unknown[]): number {
    const { ranges } = this;
    if (args.length !== ranges.length) {
      throw new ProblemError(
        `${showCall(args)} does not have one argument for each of the ranges ${show(ranges)}`,
      );
    }
    let id = 0;
    for (let place = 0; place < ranges.length; place++) {
      const value = args[place] as number;
      if (!(Number.isInteger(value) && value >= 0 && value < ranges[place])) {
        throw new ProblemError(
          `${showCall(args)} lies outside ranges: argument ${place + 1} must be a whole number ` +
            `from 0 to below ${ranges[place]}`,
        );
      }
      id = id * ranges[place] + value;
    }
    return id;
  }

  argumentsOf(id: number): number[] {
    const { ranges } = this;
    // oxlint-disable-next-line unicorn/no-new-array -- several times as fast as copying
    const args = new Array<number>(ranges.length);
    for (let place = args.length - 1, rest = id; place >= 0; place--) {
      args[place] = rest % ranges[place];
      rest = (rest / ranges[place]) | 0;
    }
    return args;
  }
}
