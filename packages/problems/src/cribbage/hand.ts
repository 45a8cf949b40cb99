import { InputError } from "backtrail";
import * as z from "zod/mini";
import { type Card, cardName, parseCard } from "../shared/cards.ts";
import { quote } from "../shared/words.ts";

/** Cards such as "5S", "10h", "TH" or "5♠". */
export type Cards = readonly string[];

/** Cards that sum to 15, in the hand's order and spelling. */
export type Fifteen = string[];

const NOT_A_CARD =
  "is not a card: write a rank (A, 2 to 10, J, Q, K) and a suit (S, H, D, C), as in 5S";

export function cardOf(text: string): Card {
  const card = parseCard(text);
  if (card === undefined) throw new InputError(`${quote(text)} ${NOT_A_CARD}`);
  return card;
}

export function pointsOf(text: string): number {
  return Math.min(cardOf(text).rank, 10);
}

/** The first card that is misspelled or given twice. */
export function firstFault(cards: Cards): { index: number; message: string } | undefined {
  const seen = new Set<string>();
  for (const [index, text] of cards.entries()) {
    const card = parseCard(text);
    if (card === undefined) return { index, message: `${quote(text)} ${NOT_A_CARD}` };
    const name = cardName(card);
    if (seen.has(name)) return { index, message: `the card ${name} is given twice` };
    seen.add(name);
  }
  return undefined;
}

export const cardsSchema = z
  .array(
    z.string('a card must be text, such as "5S"'),
    'the hand must be a list, such as ["5S", "JH"]',
  )
  .check((context) => {
    const fault = firstFault(context.value);
    if (fault === undefined) return;
    const { index, message } = fault;
    context.issues.push({ code: "custom", input: context.value[index], path: [index], message });
  });
