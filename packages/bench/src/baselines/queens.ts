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

/** Forward checking. Each row writes the squares left to later rows into the next stretch of one array. */
export function countQueensWithDomains(size: number): number {
  return placeWithDomains(
    size,
    0,
    new Int32Array(size * (size + 1)).fill((1 << size) - 1, 0, size),
  );
}

function placeWithDomains(size: number, row: number, domains: Int32Array): number {
  if (row === size) return 1;
  const here = row * size;
  let total = 0;
  squares: for (let free = domains[here + row]; free; free &= free - 1) {
    const square = free & -free;
    for (let later = row + 1; later < size; later++) {
      const distance = later - row;
      const left = domains[here + later] & ~(square | (square << distance) | (square >> distance));
      if (left === 0) continue squares;
      domains[here + size + later] = left;
    }
    total += placeWithDomains(size, row + 1, domains);
  }
  return total;
}

export function countQueensByCopying(size: number): number {
  const none = (length: number): boolean[] => Array.from({ length }, () => false);
  return placeByCopying(size, 0, none(size), none(2 * size), none(2 * size));
}

function placeByCopying(
  size: number,
  row: number,
  columns: boolean[],
  rising: boolean[],
  falling: boolean[],
): number {
  if (row === size) return 1;
  let total = 0;
  for (let column = 0; column < size; column++) {
    if (columns[column] || rising[row + column] || falling[row - column + size]) continue;
    const nextColumns = columns.slice();
    const nextRising = rising.slice();
    const nextFalling = falling.slice();
    nextColumns[column] = nextRising[row + column] = nextFalling[row - column + size] = true;
    total += placeByCopying(size, row + 1, nextColumns, nextRising, nextFalling);
  }
  return total;
}
