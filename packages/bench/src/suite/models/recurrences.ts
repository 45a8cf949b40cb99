import { type Memo, memo, tabulate } from "backtrail";

// Each way has its body written out, as in a program that uses one: V8 keeps feedback by place.

export function byTabulate(a: string, b: string): number {
  return tabulate<[number, number], number>(
    (self, i, j) => {
      if (i === 0 || j === 0) return 0;
      return a[i - 1] === b[j - 1]
        ? self(i - 1, j - 1) + 1
        : Math.max(self(i - 1, j), self(i, j - 1));
    },
    { ranges: [a.length + 1, b.length + 1] },
  )(a.length, b.length);
}

export function byDenseMemo(a: string, b: string): number {
  return memo<[number, number], number>(
    (self, i, j) => {
      if (i === 0 || j === 0) return 0;
      return a[i - 1] === b[j - 1]
        ? self(i - 1, j - 1) + 1
        : Math.max(self(i - 1, j), self(i, j - 1));
    },
    { ranges: [a.length + 1, b.length + 1] },
  )(a.length, b.length);
}

export function byPlainMemo(a: string, b: string): number {
  return memo<[number, number], number>((self, i, j) => {
    if (i === 0 || j === 0) return 0;
    return a[i - 1] === b[j - 1]
      ? self(i - 1, j - 1) + 1
      : Math.max(self(i - 1, j), self(i, j - 1));
  })(a.length, b.length);
}

export function palindromeByMemo(text: string): number {
  return memo<[number, number], number>((self, first, last) => {
    if (first >= last) return last - first + 1;
    return text[first] === text[last]
      ? self(first + 1, last - 1) + 2
      : Math.max(self(first + 1, last), self(first, last - 1));
  })(0, text.length - 1);
}

/** Edit distance, in which every row is a chain of calls as long as `b`. */
export function distanceByMemo(a: string, b: string): number {
  return memo<[number, number], number>((self, i, j) => {
    if (i === 0 || j === 0) return i + j;
    const change = Number(a[i - 1] !== b[j - 1]);
    return Math.min(self(i - 1, j) + 1, self(i, j - 1) + 1, self(i - 1, j - 1) + change);
  })(a.length, b.length);
}

/** The size of an interval, by halving it: 2n - 1 states, and no depth to speak of. */
export function halving(): Memo<[number, number], number> {
  return memo((self, low, high) => {
    const middle = (low + high) >> 1;
    return high - low === 1 ? 1 : self(low, middle) + self(middle, high);
  });
}

/** Runs memos of every kind of key and value, so that no shared call site is fresh. */
export function runOtherMemos(): void {
  const ranges = [300, 300] as const;
  type Grid = [number, number];
  memo<[number], bigint>((self, n) => (n < 2 ? BigInt(n) : self(n - 1) + self(n - 2)))(3000);
  memo<[string], number>((self, text) => (text ? self(text.slice(1)) + 0.5 : 0))("x".repeat(500));
  memo<[number[]], boolean>((self, list) => list.length === 0 || !self(list.slice(1)))([1, 2, 3]);
  halving()(0, 50_000);
  tabulate<Grid, number>((self, i, j) => (i && j ? (self(i - 1, j) + self(i, j - 1)) / 2 : i), {
    ranges,
  });
  memo<Grid, number>((self, i, j) => (i && j ? self(i - 1, j) ^ self(i, j - 1) : j), { ranges })(
    299,
    299,
  );
  memo<Grid, number>((self, i, j) => (i && j ? self(i - 1, j) + self(i, j - 1) : 1))(299, 299);
}
