// Filling a 15 × 15 crossword from 30,000 common words, with none used twice.
import { solve } from "backtrail";
import { constraints } from "backtrail/constraints";
import { fillByHand } from "../../baselines/crossword.ts";
import { range } from "../../shared/seeded.ts";
import type { Case } from "../case.ts";

/** The upper halves and middle rows. A grid looks the same upside down. */
const MINI = "#.... ..... .....";
const FIFTEEN =
  "....#.....#.... ....#.....#.... ....#.....#.... .......#....... ###...#....#### .....#....#.... ....#....#..... ...#.......#...";

function slotsIn(half: string): number[][] {
  const side = half.indexOf(" ");
  const upper = half.replaceAll(" ", "");
  const isOpen = (cell: number): boolean => upper[Math.min(cell, side * side - 1 - cell)] === ".";
  const slots: number[][] = [];
  for (const line of range(side)) {
    for (const [along, across] of [
      [1, side],
      [side, 1],
    ]) {
      slots.push([]);
      for (const cell of range(side).map((at) => line * across + at * along)) {
        if (isOpen(cell)) slots.at(-1)!.push(cell);
        else slots.push([]);
      }
    }
  }
  return slots.filter(({ length }) => length >= 3);
}

async function wordsByLength(): Promise<number[][][]> {
  // @ts-expect-error The package has no types.
  const { words } = await import("popular-english-words");
  const common = (words.getMostPopular(40_000) as string[])
    .filter((word) => /^[a-z]{3,15}$/.test(word))
    .slice(0, 30_000);
  return range(16).map((length) =>
    common
      .filter((word) => word.length === length)
      .map((word) => Array.from(word, (letter) => parseInt(letter, 36) - 10)),
  );
}

const crossword = constraints((m, { slots, words }: { slots: number[][]; words: number[][][] }) => {
  const letters = new Map([...new Set(slots.flat())].map((cell) => [cell, m.int(0, 25)]));
  const picks = slots.map(({ length }) => m.int(0, words[length].length - 1));
  slots.forEach((cells, slot) => {
    const rows = words[cells.length].map((word, pick) => [pick, ...word]);
    m.require(m.table([picks[slot], ...cells.map((cell) => letters.get(cell)!)], rows));
  });
  for (const length of new Set(slots.map((cells) => cells.length)))
    m.require(m.allDifferent(picks.filter((_, slot) => slots[slot].length === length)));
  return letters;
});

export default [
  {
    kind: "ratio",
    name: "constraints: a crossword",
    against: "backtracking by hand",
    target: { atMost: 3 },
    async setup({ pick }) {
      const [slots, words] = [slotsIn(pick(MINI, FIFTEEN, FIFTEEN)), await wordsByLength()];
      const known = new Set(words.flat().map(String));
      const isFilled = (letterAt: (cell: number) => number | undefined): boolean => {
        const entries = slots.map((cells) => String(cells.map(letterAt)));
        return new Set(entries).size === slots.length && entries.every((entry) => known.has(entry));
      };
      return {
        subject() {
          const { answer } = solve(crossword, { slots, words });
          return isFilled((cell) => answer?.get(cell));
        },
        baseline() {
          const letters = fillByHand(slots, words);
          return isFilled((cell) => letters?.[cell]);
        },
        expected: true,
        note: `${slots.length} slots`,
      };
    },
  },
] satisfies Case[];
