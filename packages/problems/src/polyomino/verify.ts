import { piecesOf, type PolyominoAnswer, type PolyominoInput } from "./pieces.ts";

function pointsOf(rows: string[]): number[][] {
  return rows.flatMap((row, y) =>
    Array.from(row).flatMap((sign, x) => (/[. ]/.test(sign) ? [] : [[y, x]])),
  );
}

/** Whether the matrix [a b; c d], and then a shift, takes the shape onto the cells. */
function maps([a, b, c, d]: number[], shape: number[][], cells: number[][]): boolean {
  const sorted = (points: number[][]): number[][] =>
    points.toSorted((p, q) => p[0] - q[0] || p[1] - q[1]);
  const from = sorted(shape.map(([y, x]) => [a * y + b * x, c * y + d * x]));
  const to = sorted(cells);
  return from.every(
    ([y, x], at) =>
      y - from[0][0] === to[at][0] - to[0][0] && x - from[0][1] === to[at][1] - to[0][1],
  );
}

const SIGNS = [
  [1, 1],
  [1, -1],
  [-1, 1],
  [-1, -1],
];
const FREE = SIGNS.flatMap(([p, q]) => [
  [p, 0, 0, q],
  [0, p, q, 0],
]);
const MATRICES = {
  free: FREE,
  "one-sided": FREE.filter(([a, b, c, d]) => a * d - b * c === 1),
  fixed: [[1, 0, 0, 1]],
};

export function verify(input: PolyominoInput, answer: PolyominoAnswer): void {
  const pieces = piecesOf(input);
  const uncovered = new Set(pointsOf(input.board).map(String));
  const used = pieces.map(() => 0);
  for (const { piece, name, cells } of answer) {
    if (!pieces[piece] || pieces[piece].name !== name)
      throw new Error(`there is no such piece as ${piece}`);
    used[piece]++;
    const shape = pointsOf(pieces[piece].shape);
    const matrices = MATRICES[input.orientation ?? "free"];
    if (shape.length !== cells.length || !matrices.some((matrix) => maps(matrix, shape, cells))) {
      throw new Error(`the cells of piece ${piece} do not have its shape`);
    }
    for (const cell of cells.map(String)) {
      if (!uncovered.delete(cell))
        throw new Error(`cell ${cell} is off the board or covered twice`);
    }
  }
  if (uncovered.size > 0) throw new Error(`cell ${[...uncovered][0]} is not covered`);
  pieces.forEach(({ count = 1 }, piece) => {
    if (count === "any" || used[piece] === count) return;
    throw new Error(`piece ${piece} is used ${used[piece]} times, not ${count}`);
  });
}
