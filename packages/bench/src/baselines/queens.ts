export function countQueensWithMasks(size: number): number {
  return placeWithMasks((1 << size) - 1, 0, 0, 0);
}

function placeWithMasks(board: number, columns: number, left: number, right: number): number {
  if (columns === board) return 1;
  let total = 0;
  for (let free = board & ~(columns | left | right); free; free &= free - 1) {
    const square = free & -free;
    total += placeWithMasks(board, columns | square, (left | square) << 1, (right | square) >> 1);
  }
  return total;
}

export function countQueensWithArrays(size: number): number {
  return placeWithArrays(
    size,
    0,
    new Uint8Array(size),
    new Uint8Array(2 * size),
    new Uint8Array(2 * size),
  );
}

function placeWithArrays(
  size: number,
  row: number,
  columns: Uint8Array,
  rising: Uint8Array,
  falling: Uint8Array,
): number {
  if (row === size) return 1;
  let total = 0;
  for (let column = 0; column < size; column++) {
    if (columns[column] || rising[row + column] || falling[row - column + size]) continue;
    columns[column] = rising[row + column] = falling[row - column + size] = 1;
    total += placeWithArrays(size, row + 1, columns, rising, falling);
    columns[column] = rising[row + column] = falling[row - column + size] = 0;
  }
  return total;
}
