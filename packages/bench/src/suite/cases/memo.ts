import { memo } from "backtrail";
import {
  byFastMemoize,
  byMap,
  byMemoizee,
  byRecursion,
  byTable,
  distanceByRows,
  palindromeByMap,
} from "../../baselines/subsequence.ts";
import { cpuMs } from "../../shared/machine.ts";
import type { Case, RatioCase } from "../case.ts";
import { bytesInUse } from "../growth.ts";
import {
  byDenseMemo,
  byPlainMemo,
  byTabulate,
  distanceByMemo,
  halving,
  palindromeByMemo,
  runOtherMemos,
} from "../models/recurrences.ts";

type Way = (a: string, b: string) => number;

const DNA = "ACGT";
const LATIN = "abcdefghijklmnopqrstuvwxyz";
const TABLE = "a hand-filled typed table";

function randomText(alphabet: string, length: number, seed: number): string {
  let state = seed;
  return Array.from({ length }, () => {
    state = (Math.imul(state, 1_103_515_245) + 12_345) >>> 0;
    return alphabet[(state >>> 16) % alphabet.length];
  }).join("");
}

function subsequence(
  name: string,
  [subject, baseline]: [Way, Way],
  against: string,
  target?: RatioCase["target"],
  { alphabet = DNA, quickLength = 1500 } = {},
): RatioCase {
  return {
    kind: "ratio",
    name: `memo: ${name}`,
    against,
    target,
    setup({ pick }) {
      runOtherMemos();
      const length = pick(40, quickLength, 1500);
      const [a, b] = [1, 2].map((seed) => randomText(alphabet, length, seed));
      return {
        note: `common subsequence of ${length} letters from ${alphabet.length}`,
        subject: () => subject(a, b),
        baseline: () => baseline(a, b),
        expected: byTable(a, b),
      };
    },
  };
}

function timed(work: () => unknown, expected: number): number {
  globalThis.gc?.();
  const before = cpuMs();
  const found = work();
  const ms = cpuMs() - before;
  if (found !== expected) throw new Error(`expected ${expected}, found ${String(found)}`);
  return ms;
}

export default [
  subsequence("tabulate", [byTabulate, byTable], TABLE, { atMost: 1.3 }),
  subsequence("with ranges", [byDenseMemo, byTable], TABLE, { atMost: 3 }),
  subsequence("with ranges, 26 letters", [byDenseMemo, byTable], TABLE, undefined, {
    alphabet: LATIN,
  }),
  subsequence(
    "with ranges, beside recursion",
    [byDenseMemo, byRecursion],
    "hand-written recursion over a typed table",
  ),
  subsequence(
    "no options, beside a Map",
    [byPlainMemo, byMap],
    "a Map with integer keys",
    { atLeast: 2 },
    { quickLength: 1000 },
  ),
  subsequence(
    "no options, beside memoizee",
    [byPlainMemo, byMemoizee],
    "memoizee",
    { atLeast: 5 },
    { quickLength: 600 },
  ),
  subsequence(
    "no options, beside fast-memoize",
    [byPlainMemo, byFastMemoize],
    "fast-memoize",
    { atLeast: 5 },
    { quickLength: 600 },
  ),
  {
    kind: "ratio",
    name: "memo: palindromes, beside a Map",
    against: "a Map with integer keys",
    target: { atLeast: 2 },
    setup({ pick }) {
      runOtherMemos();
      const text = randomText(DNA, pick(40, 1500, 2000), 1);
      return {
        note: `palindromic subsequence of ${text.length} letters`,
        subject: () => palindromeByMemo(text),
        baseline: () => palindromeByMap(text),
      };
    },
  },
  {
    kind: "ratio",
    name: "memo: rows deeper than the call stack",
    against: "as many states in rows of 1000",
    target: { atMost: 2 },
    setup({ pick }) {
      runOtherMemos();
      const rows = pick(2, 250, 1000);
      const [long, short] = [
        [rows, 4000],
        [4 * rows, 1000],
      ].map((lengths) => {
        const [a, b] = lengths.map((length, seed) => randomText(DNA, length, seed));
        const expected = distanceByRows(a, b);
        return (): boolean => distanceByMemo(a, b) === expected;
      });
      const note = `edit distance of ${rows} and 4000 letters`;
      return { note, subject: long, baseline: short, expected: true };
    },
  },
  {
    kind: "figure",
    name: "memo: a deep chain",
    unit: "µs a level",
    measure({ pick }) {
      const depth = pick(20_000, 500_000, 5_000_000);
      const length = memo<[number], number>((self, n) => (n === 0 ? 0 : self(n - 1) + 1));
      const value = (timed(() => length(depth), depth) * 1000) / depth;
      return { value, note: `${depth.toLocaleString("en-US")} calls deep` };
    },
  },
  {
    kind: "figure",
    name: "memo: a large table",
    unit: "bytes an entry",
    target: { atMost: 40 },
    measure({ pick }) {
      const leaves = pick(30_000, 1_875_000, 15_000_000) + 1;
      const before = bytesInUse();
      const size = halving();
      const ms = timed(() => size(0, leaves), leaves);
      const held = bytesInUse() - before;
      const { states, bytes } = size.stats;
      const note = `${states.toLocaleString("en-US")} entries of two integers in ${(ms / 1000).toFixed(1)} s`;
      return { value: Math.max(held, bytes) / states, note };
    },
  },
  {
    kind: "figure",
    name: "memo: ten times the states",
    unit: "times the time",
    target: { atMost: 15 },
    measure({ pick }) {
      const leaves = pick(2000, 250_000, 1_500_000);
      const time = (size: number): number => timed(() => halving()(0, size), size);
      const small = Math.min(time(leaves), time(leaves), time(leaves));
      const note = `${(2 * leaves).toLocaleString("en-US")} states, then ten times as many`;
      return { value: time(10 * leaves) / Math.max(small, 0.01), note };
    },
  },
  {
    kind: "figure",
    name: "memo: many small memos",
    unit: "µs a memo",
    measure({ pick }) {
      const memos = pick(100, 50_000, 200_000);
      const make = (): number =>
        memo<[number], number>((self, n) => (n < 2 ? n : self(n - 1) + self(n - 2)))(20);
      const makeAll = (): number =>
        Array.from({ length: memos }, make).reduce((sum, each) => sum + each);
      return {
        value: (timed(makeAll, memos * 6765) * 1000) / memos,
        note: "Fibonacci of 20, each from a new memo",
      };
    },
  },
] satisfies Case[];
