export type Cell = [row: number, column: number];

/** Which ways a piece may lie: turned and flipped, turned only, or only as drawn. */
export type Orientation = "free" | "one-sided" | "fixed";

export const ORIENTATIONS = ["free", "one-sided", "fixed"] as const;

/** The symmetries of a square: four turns, then four reflections. The first changes nothing. */
export const MOTIONS: ((cell: Cell) => Cell)[] = [
  ([row, column]) => [row, column],
  ([row, column]) => [column, -row],
  ([row, column]) => [-row, -column],
  ([row, column]) => [-column, row],
  ([row, column]) => [column, row],
  ([row, column]) => [row, -column],
  ([row, column]) => [-column, -row],
  ([row, column]) => [-row, column],
];

const MOTION_COUNT = { free: 8, "one-sided": 4, fixed: 1 };

export function isGap(sign: string): boolean {
  return sign === "." || sign === " ";
}

/** The cells of a drawing, in reading order. */
export function cellsOf(rows: readonly string[]): Cell[] {
  return rows.flatMap((signs, row) =>
    Array.from(signs).flatMap((sign, column): Cell[] => (isGap(sign) ? [] : [[row, column]])),
  );
}

export function inReadingOrder(left: Cell, right: Cell): number {
  return left[0] - right[0] || left[1] - right[1];
}

export function boundsOf(cells: Cell[]): {
  top: number;
  left: number;
  height: number;
  width: number;
} {
  const rows = cells.map(([row]) => row);
  const columns = cells.map(([, column]) => column);
  const [top, left] = [Math.min(...rows), Math.min(...columns)];
  return { top, left, height: Math.max(...rows) - top + 1, width: Math.max(...columns) - left + 1 };
}

/** Moved into the corner, in the order given. */
export function cornered(cells: Cell[]): Cell[] {
  const { top, left } = boundsOf(cells);
  return cells.map(([row, column]) => [row - top, column - left]);
}

/** Equal for two sets of cells if one is the other shifted. */
export function outlineOf(cells: Cell[]): string {
  return cornered(cells).sort(inReadingOrder).join(" ");
}

export function drawingOf(cells: Cell[]): string[] {
  const { height, width } = boundsOf(cells);
  const rows = Array.from({ length: height }, () => Array<string>(width).fill("."));
  for (const [row, column] of cornered(cells)) rows[row][column] = "#";
  return rows.map((signs) => signs.join(""));
}

/** The different ways that a piece may lie, by their outlines. */
export function posesOf(cells: Cell[], orientation: Orientation): Map<string, Cell[]> {
  const poses = MOTIONS.slice(0, MOTION_COUNT[orientation]).map((motion) =>
    cornered(cells.map(motion)),
  );
  return new Map(poses.map((pose) => [outlineOf(pose), pose]));
}

/** Splits cells into the parts that hang together by edges, in the order of their first cells. */
export function partsOf(cells: Cell[], joined?: (one: Cell, other: Cell) => boolean): Cell[][] {
  const unseen = new Set(cells.map(String));
  const parts: Cell[][] = [];
  for (const first of cells) {
    if (!unseen.delete(String(first))) continue;
    const part = [first];
    for (const [row, column] of part) {
      const neighbors: Cell[] = [
        [row - 1, column],
        [row + 1, column],
        [row, column - 1],
        [row, column + 1],
      ];
      for (const next of neighbors) {
        if (!unseen.has(String(next)) || joined?.(first, next) === false) continue;
        unseen.delete(String(next));
        part.push(next);
      }
    }
    parts.push(part);
  }
  return parts;
}
