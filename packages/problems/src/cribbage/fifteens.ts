import { solutions } from "backtrail";
import { validate } from "../shared/validate.ts";
import { cardsSchema, type Fifteen } from "./hand.ts";
import { problem } from "./problem.ts";

/**
 * Every set of the cards that sums to 15, with A = 1 and court cards 10. Throws `InputError` for
 * a card that is misspelled or given twice.
 *
 * @example fifteens(["5S", "KH", "2D"]) // [["5S", "KH"]]
 */
export function fifteens(cards: readonly string[]): Fifteen[] {
  return Array.from(solutions(problem, validate(cardsSchema, cards)), ({ answer }) => answer);
}
