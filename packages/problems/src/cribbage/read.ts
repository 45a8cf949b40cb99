import { InputError } from "backtrail";
import { CARD_WORD, cardName } from "../shared/cards.ts";
import { words } from "../shared/words.ts";
import { cardOf, type Cards, firstFault } from "./hand.ts";

const DECK = Array.from("SHDC").flatMap((suit) =>
  Array.from("A23456789TJQK", (rank) => rank + suit),
);

export function read(text: string): Cards {
  const found = words(text, CARD_WORD)
    .slice(0, 2 * DECK.length)
    .flatMap((word) =>
      word.text.toLowerCase() === "deck" ? DECK.map((card) => ({ ...word, text: card })) : [word],
    );
  if (found.length === 0) throw new InputError("there are no cards: write them as in 5S 10H JD");
  const cards = found.map((word) => word.text);
  const fault = firstFault(cards);
  if (fault) throw new InputError(fault.message, found[fault.index]);
  return cards.map((card) => cardName(cardOf(card)));
}
