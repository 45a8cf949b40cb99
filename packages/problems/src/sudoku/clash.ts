// What a contradiction consists of. It is read from the candidates afterwards, at no cost to the search.
import type { Layout } from "./layout.ts";
import { type Candidates, place, settle } from "./propagate.ts";

/** A cell with no candidate, or a unit with no cell for a digit, which counts from 0. */
export type Clash = { cell: number } | { unit: number; digit: number };

export const isSettled = (digits: number): boolean => digits !== 0 && (digits & (digits - 1)) === 0;

/** The candidates at the moment that a guess is seen to fail. */
export function afterGuess(cells: Candidates, move: number, layout: Layout): Candidates {
  const after = cells.slice();
  if (place(after, move >> 4, move & 15, layout)) settle(after, layout);
  return after;
}

export function clashIn(cells: Candidates, { units, all }: Layout): Clash | undefined {
  if (cells.includes(0)) return { cell: cells.indexOf(0) };
  for (const [unit, members] of units.entries()) {
    const missing = members.reduce((digits, cell) => digits & ~cells[cell], all);
    if (missing !== 0) return { unit, digit: 31 - Math.clz32(missing) };
  }
  return undefined;
}

/** For each digit that a cell had `before`, a peer that has taken it since, if one has. */
export function takersOf(
  cell: number,
  before: number,
  cells: Candidates,
  { peers }: Layout,
): number[] {
  const takers = peers[cell].filter((peer) => isSettled(cells[peer]) && cells[peer] & before);
  return [...new Map(Array.from(takers, (peer) => [cells[peer], peer])).values()];
}
