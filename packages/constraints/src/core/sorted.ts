/** The index of the last number that is no more than this value, or -1. */
export function lastAtMost(sorted: ArrayLike<number>, value: number): number {
  let low = 0;
  for (let high = sorted.length; low < high;) {
    const middle = (low + high) >> 1;
    if (sorted[middle] <= value) low = middle + 1;
    else high = middle;
  }
  return low - 1;
}

/** The index of this value, or -1. */
export function placeAmong(sorted: ArrayLike<number>, value: number): number {
  const place = lastAtMost(sorted, value);
  return place >= 0 && sorted[place] === value ? place : -1;
}

/** Sorts a list in place. It is quickest where little has moved since the last time. */
export function sortBy<Item>(items: Item[], keyOf: (item: Item) => number): void {
  let moves = 16 * items.length;
  for (let sorted = 1; sorted < items.length && moves > 0; sorted++) {
    const item = items[sorted];
    const key = keyOf(item);
    let at = sorted;
    for (; at > 0 && keyOf(items[at - 1]) > key; at--, moves--) items[at] = items[at - 1];
    items[at] = item;
  }
  if (moves <= 0) items.sort((one, other) => keyOf(one) - keyOf(other));
}

export function ascending(numbers: Iterable<number>): number[] {
  return [...new Set(numbers)].sort((one, other) => one - other);
}
