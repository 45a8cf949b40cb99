import { InputError } from "backtrail";
import { HAND_SIZE, JOKER, KING, RULE_CHOICES, RULES, type StraightRule } from "./hand.ts";
import { bitmask } from "./methods.ts";

/**
 * Do five cards make a straight? A = 1, J Q K = 11 12 13, and 0 is a joker, which is wild.
 * False for a wrong length, a rank outside 0 to 13, or five jokers.
 *
 * @example isStraight([1, 3, 0, 0, 5]) // true
 */
export function isStraight(ranks: readonly number[], rule: StraightRule = "ace-low"): boolean {
  if (!RULES.includes(rule)) throw new InputError(RULE_CHOICES);
  if (ranks.length !== HAND_SIZE) return false;
  let jokers = 0;
  for (const rank of ranks) {
    if (!Number.isInteger(rank) || rank < JOKER || rank > KING) return false;
    if (rank === JOKER) jokers++;
  }
  return jokers < HAND_SIZE && bitmask(ranks, rule) !== undefined;
}
