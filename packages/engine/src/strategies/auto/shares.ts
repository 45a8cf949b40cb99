import type { Prospect } from "./prospect.ts";

/** What the division of the work goes by. */
export interface Situation {
  prospect: Prospect;
  isSolved: boolean;
  /** Whether the scout is there from the start, as where the problem has a key and a bound. */
  isScoutEarly: boolean;
  /** The annealer's rounds since its last gain. */
  fruitlessRounds: number;
  /** Whether the scout has lately beaten what the annealer had, or may soon. */
  isScoutLeading: boolean;
}

/** In proportion to one another. `prover` is the likelier of two provers, and `rival` the other. */
export type Shares = Record<"prover" | "rival" | "scout" | "annealer", number>;

/** While a proof is in reach the others add under a fifth to its time, and a good solution may take some off. */
export function sharesFor(situation: Situation): Shares {
  const { prospect, isSolved, isScoutEarly, fruitlessRounds, isScoutLeading } = situation;
  if (prospect === "hopeful") {
    const scout = !isScoutEarly ? 0.02 : isSolved ? 1 / 8 : 1 / 2;
    return { prover: 1, rival: 0.06, scout, annealer: fruitlessRounds >= 2 ? 0.015 : 0.06 };
  }
  const isHopeless = prospect === "hopeless";
  // There may be no solution to find, or no better one.
  if (!isSolved && fruitlessRounds >= 4)
    return { prover: 1, rival: 0.1, scout: 0.5, annealer: 1.5 };
  if (isSolved && !isScoutLeading && fruitlessRounds >= (isHopeless ? 4 : 2)) {
    return { prover: isHopeless ? 2 : 10, rival: 0.3, scout: 1, annealer: 0.6 };
  }
  const scout = scoutShare(situation);
  return {
    prover: isHopeless ? 0.02 : 0.4,
    rival: isHopeless ? 0.01 : 0.04,
    scout,
    annealer: 1 - scout,
  };
}

/** Of the work that goes into finding solutions. */
function scoutShare({
  isSolved,
  isScoutEarly,
  fruitlessRounds,
  isScoutLeading,
}: Situation): number {
  if (!isSolved) return isScoutEarly ? 0.5 : 0.1;
  if (!isScoutLeading) return 0.04;
  return fruitlessRounds > 0 ? 0.85 : 0.5;
}
