import { HAND_SIZE, JOKER, KING, LAST_START, type StraightRule } from "./hand.ts";

/*
 * Each of these gives the highest rank on which the hand starts a straight, if there is one.
 * A run that passes the king goes on as 14, 15 and so on. So a hand is read twice: with the low
 * ranks that the rule lets follow a king lifted by 13, and then as it stands.
 */
export type FindStart = (ranks: readonly number[], rule: StraightRule) => number | undefined;

/** How many ranks may follow the king. */
function ranksPastKing(rule: StraightRule): number {
  return LAST_START[rule] + HAND_SIZE - 1 - KING;
}

function readings(ranks: readonly number[], rule: StraightRule): number[][] {
  const plain = ranks.filter((rank) => rank !== JOKER);
  const past = ranksPastKing(rule);
  return past === 0 ? [plain] : [plain.map((rank) => (rank <= past ? rank + KING : rank)), plain];
}

/** Whatever has no pair and spans no more than four is a straight. */
export const elimination: FindStart = (ranks, rule) => {
  if (ranks.some((rank, index) => rank !== JOKER && ranks.indexOf(rank) < index)) return undefined;
  for (const reading of readings(ranks, rule)) {
    const lowest = Math.min(...reading);
    if (Math.max(...reading) - lowest < HAND_SIZE) return Math.min(lowest, LAST_START[rule]);
  }
  return undefined;
};

/** The jokers must cover the gaps between the sorted cards. */
export const gaps: FindStart = (ranks, rule) => {
  for (const reading of readings(ranks, rule)) {
    reading.sort((left, right) => left - right);
    let spareJokers = HAND_SIZE - reading.length;
    for (let index = 1; index < reading.length; index++) {
      const gap = reading[index] - reading[index - 1] - 1;
      if (gap < 0) return undefined;
      spareJokers -= gap;
    }
    if (spareJokers >= 0) return Math.min(reading[0], LAST_START[rule]);
  }
  return undefined;
};

/** One bit a rank, set in one pass. All must lie within five places of the lowest. */
export const bitmask: FindStart = (ranks, rule) => {
  let held = 0;
  for (const rank of ranks) {
    if (rank === JOKER) continue;
    if (held & (1 << rank)) return undefined;
    held |= 1 << rank;
  }
  const low = held & ((2 << ranksPastKing(rule)) - 1);
  return startOfMask((held ^ low) | (low << KING), rule) ?? startOfMask(held, rule);
};

function startOfMask(held: number, rule: StraightRule): number | undefined {
  const lowest = 31 - Math.clz32(held & -held);
  return held >> lowest < 1 << HAND_SIZE ? Math.min(lowest, LAST_START[rule]) : undefined;
}
