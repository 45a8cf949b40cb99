import { boxOf } from "./grid.ts";

/** The structure of a grid. Cells are numbered in reading order. */
export interface Layout {
  /** Of a box. */
  side: number;
  size: number;
  /** A bit for each digit. */
  all: number;
  /** The cells of each row, then of each column, then of each box. */
  units: Uint8Array[];
  /** For each cell, the others that share a unit with it. */
  peers: Uint8Array[];
}

const layouts = new Map<number, Layout>();

function build(size: number): Layout {
  const side = Math.sqrt(size);
  const units = Array.from({ length: 3 * size }, (): number[] => []);
  const homes = Array.from({ length: size * size }, (_, cell) => {
    const [row, column] = [Math.floor(cell / size), cell % size];
    const own = [units[row], units[size + column], units[2 * size + boxOf(row, column, side)]];
    for (const unit of own) unit.push(cell);
    return own;
  });
  return {
    side,
    size,
    all: (1 << size) - 1,
    units: units.map((cells) => Uint8Array.from(cells)),
    peers: homes.map((own, cell) =>
      Uint8Array.from(new Set(own.flat())).filter((peer) => peer !== cell),
    ),
  };
}

export function layoutOf(size: number): Layout {
  if (!layouts.has(size)) layouts.set(size, build(size));
  return layouts.get(size)!;
}
