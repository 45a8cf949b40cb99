import { defineProblem } from "backtrail";
import { type Sequences, sequencesOf, type Texts } from "./texts.ts";

export type Column =
  | { edit: "keep" | "replace"; from: string; to: string }
  | { edit: "delete"; from: string; to?: never }
  | { edit: "insert"; from?: never; to: string };

/** Both texts side by side, one unit of each or of one of them a column. */
export type Alignment = Column[];

/** Takes the next unit of both texts, of `from` alone, or of `to` alone. */
export const PAIR = 0;
export const DELETE = 1;
export const INSERT = 2;

/** How many units of each text are aligned. */
export interface Place {
  i: number;
  j: number;
}

export function alignmentOf(moves: readonly number[], { from, to, units }: Sequences): Alignment {
  let i = 0;
  let j = 0;
  return moves.map((move) => {
    if (move === DELETE) return { edit: "delete", from: units[from[i++]] };
    if (move === INSERT) return { edit: "insert", to: units[to[j++]] };
    return {
      edit: from[i] === to[j] ? "keep" : "replace",
      from: units[from[i++]],
      to: units[to[j++]],
    };
  });
}

export const problem = defineProblem<Place, Sequences, Texts, number, Alignment>({
  prepare: sequencesOf,
  initial: () => ({ i: 0, j: 0 }),
  moves({ i, j }, offer, { from, to }) {
    if (i < from.length && j < to.length) offer(PAIR);
    if (i < from.length) offer(DELETE);
    if (j < to.length) offer(INSERT);
  },
  apply(place, move) {
    if (move !== INSERT) place.i++;
    if (move !== DELETE) place.j++;
  },
  isGoal: ({ i, j }, { from, to }) => i === from.length && j === to.length,
  answer: (_place, moves, sequences) => alignmentOf(moves, sequences),
  minimize: {
    cost: ({ i, j }, move, { from, to }) => (move === PAIR && from[i] === to[j] ? 0 : 1),
    remainingBound: ({ i, j }, { from, to }) => Math.abs(from.length - i - (to.length - j)),
  },
  key: ["i", "j"],
});
