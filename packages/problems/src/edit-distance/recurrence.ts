import { type memo, type Method, type Self, type tabulate, traceback } from "backtrail";
import { grouped } from "../shared/text.ts";
import { type Alignment, alignmentOf, DELETE, INSERT, PAIR } from "./problem.ts";
import { type Sequences, sequencesOf, type Texts, unitsOf } from "./texts.ts";

/** A few seconds of filling, during which nothing else can run. */
const MOST_CELLS = 100_000_000;

type Distance = (self: Self<[number, number], number, number>, i: number, j: number) => number;

/** The distance between the first i units of one text and the first j of the other. */
function distanceOf({ from, to }: Sequences): Distance {
  return (self, i, j) => {
    if (i === 0) return j === 0 ? 0 : self.choice(INSERT, () => self(i, j - 1) + 1);
    if (j === 0) return self.choice(DELETE, () => self(i - 1, j) + 1);
    if (from[i - 1] === to[j - 1]) return self.choice(PAIR, () => self(i - 1, j - 1));
    return Math.min(
      self.choice(PAIR, () => self(i - 1, j - 1) + 1),
      self.choice(DELETE, () => self(i - 1, j) + 1),
      self.choice(INSERT, () => self(i, j - 1) + 1),
    );
  };
}

function cellsFor({ from, to, by }: Texts): number {
  return (unitsOf(from, by).length + 1) * (unitsOf(to, by).length + 1);
}

/** The one recurrence, run from the top down or from the bottom up. */
export function methodOf(remember: typeof memo | typeof tabulate): Method<Texts, Alignment> {
  return {
    questions: ["solve"],
    supports: (texts) =>
      cellsFor(texts) <= MOST_CELLS || `its table would have over ${grouped(MOST_CELLS)} cells`,
    run(texts, { options: { limit, signal } }) {
      const sequences = sequencesOf(texts);
      const { from, to } = sequences;
      const ranges = [from.length + 1, to.length + 1] as const;
      const distance = remember(distanceOf(sequences), { ranges, limit, signal });
      const last = traceback(distance, from.length, to.length);
      const moves = [...last].flatMap((step) => step.choice ?? []).reverse();
      const stats = { nodes: distance.stats.states, ...distance.stats };
      return { status: "optimal", answer: alignmentOf(moves, sequences), cost: last.value, stats };
    },
  };
}
