import type { Placement } from "./problem.ts";

export function verify(size: number, placement: Placement): void {
  if (placement.length !== size) throw new Error(`${placement.length} queens for ${size} rows`);
  placement.forEach((column, row) => {
    if (!Number.isInteger(column) || column < 0 || column >= size) {
      throw new Error(`the queen of row ${row} is off the board`);
    }
    for (let above = 0; above < row; above++) {
      const across = Math.abs(placement[above] - column);
      if (across === 0 || across === row - above) {
        throw new Error(`the queens of rows ${above} and ${row} attack each other`);
      }
    }
  });
}
