import fastMemoize from "fast-memoize";
import memoizee from "memoizee";

// Unless it says otherwise, each gives the length of the longest common subsequence of two texts.

export function byTable(a: string, b: string): number {
  const width = b.length + 1;
  const table = new Int32Array((a.length + 1) * width);
  for (let i = 1; i <= a.length; i++) {
    const letter = a[i - 1];
    for (let j = 1, at = i * width + 1; j < width; j++, at++) {
      table[at] =
        letter === b[j - 1]
          ? table[at - width - 1] + 1
          : Math.max(table[at - width], table[at - 1]);
    }
  }
  return table[table.length - 1];
}

/** From the top down, as `memo` goes, but with no checks and no protection from depth. */
export function byRecursion(a: string, b: string): number {
  const width = b.length + 1;
  const plusOne = new Int32Array((a.length + 1) * width);
  function length(i: number, j: number): number {
    if (i === 0 || j === 0) return 0;
    const at = i * width + j;
    if (plusOne[at] !== 0) return plusOne[at] - 1;
    const value =
      a[i - 1] === b[j - 1]
        ? length(i - 1, j - 1) + 1
        : Math.max(length(i - 1, j), length(i, j - 1));
    plusOne[at] = value + 1;
    return value;
  }
  return length(a.length, b.length);
}

export function byMap(a: string, b: string): number {
  const width = b.length + 1;
  const known = new Map<number, number>();
  function length(i: number, j: number): number {
    if (i === 0 || j === 0) return 0;
    const key = i * width + j;
    let value = known.get(key);
    if (value === undefined) {
      value =
        a[i - 1] === b[j - 1]
          ? length(i - 1, j - 1) + 1
          : Math.max(length(i - 1, j), length(i, j - 1));
      known.set(key, value);
    }
    return value;
  }
  return length(a.length, b.length);
}

/** In its primitive mode, which its manual gives as the fastest for such arguments. */
export function byMemoizee(a: string, b: string): number {
  const length: (i: number, j: number) => number = memoizee(
    (i: number, j: number) => {
      if (i === 0 || j === 0) return 0;
      if (a[i - 1] === b[j - 1]) return length(i - 1, j - 1) + 1;
      return Math.max(length(i - 1, j), length(i, j - 1));
    },
    { primitive: true },
  );
  return length(a.length, b.length);
}

export function byFastMemoize(a: string, b: string): number {
  const length: (i: number, j: number) => number = fastMemoize((i: number, j: number) => {
    if (i === 0 || j === 0) return 0;
    if (a[i - 1] === b[j - 1]) return length(i - 1, j - 1) + 1;
    return Math.max(length(i - 1, j), length(i, j - 1));
  });
  return length(a.length, b.length);
}

/** The longest subsequence of a text that is a palindrome. */
export function palindromeByMap(text: string): number {
  const known = new Map<number, number>();
  function length(first: number, last: number): number {
    if (first >= last) return last - first + 1;
    const key = first * text.length + last;
    let value = known.get(key);
    if (value === undefined) {
      value =
        text[first] === text[last]
          ? length(first + 1, last - 1) + 2
          : Math.max(length(first + 1, last), length(first, last - 1));
      known.set(key, value);
    }
    return value;
  }
  return length(0, text.length - 1);
}

/** The edit distance of two texts. */
export function distanceByRows(a: string, b: string): number {
  let row = Array.from({ length: b.length + 1 }, (_, j) => j);
  for (let i = 1; i <= a.length; i++) {
    const above = row;
    row = [i];
    for (let j = 1; j <= b.length; j++) {
      row[j] = Math.min(above[j] + 1, row[j - 1] + 1, above[j - 1] + Number(a[i - 1] !== b[j - 1]));
    }
  }
  return row[b.length];
}
