import * as z from "zod/mini";
import { objectError } from "../shared/validate.ts";

export const HAND_SIZE = 5;
export const JOKER = 0;
export const KING = 13;

export const RULES = ["ace-low", "ace-high", "wrap"] as const;

/** `ace-high` also allows 10 J Q K A, and `wrap` any run through the ace, such as J Q K A 2. */
export type StraightRule = (typeof RULES)[number];

/** The highest rank on which a straight may start. */
export const LAST_START: Record<StraightRule, number> = { "ace-low": 9, "ace-high": 10, wrap: 13 };

export interface Hand {
  /** A = 1, J Q K = 11 12 13, and 0 is a joker. */
  ranks: readonly number[];
  rule: StraightRule;
}

export interface Straight {
  /** The five ranks, from the first of the run to its last. */
  run: number[];
  /** The ranks for which the jokers stand, in the run's order. */
  jokers: number[];
}

export const RULE_CHOICES = "the rule must be ace-low, ace-high or wrap";
export const TOO_MANY_JOKERS = "the deck has only four jokers";
const RANK_RANGE = "a rank must be a whole number from 0 (a joker) to 13 (a king)";

export const handSchema = z.strictObject(
  {
    ranks: z
      .array(
        z.int(RANK_RANGE).check(z.gte(JOKER, RANK_RANGE), z.lte(KING, RANK_RANGE)),
        "the ranks must be a list of five numbers",
      )
      .check(
        z.length(HAND_SIZE, "a hand must have five cards"),
        z.refine((ranks) => ranks.some((rank) => rank !== JOKER), TOO_MANY_JOKERS),
      ),
    rule: z._default(z.enum(RULES, RULE_CHOICES), "ace-low"),
  },
  { error: objectError("{ ranks, rule? }") },
);

/** The straight that the hand makes from this rank up. */
export function straightFrom(start: number, ranks: readonly number[]): Straight {
  const run: number[] = [];
  for (let step = 0; step < HAND_SIZE; step++) run.push(((start + step - 1) % KING) + 1);
  return { run, jokers: run.filter((rank) => !ranks.includes(rank)) };
}
