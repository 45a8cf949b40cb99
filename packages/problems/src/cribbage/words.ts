import { cardFace, smallCards } from "../shared/card-faces.ts";
import { rankName, SUIT_SIGNS } from "../shared/cards.ts";
import { faded, PANEL, sheet } from "../shared/sheet.ts";
import { cardOf, type Cards, pointsOf } from "./hand.ts";
import type { Taken } from "./problem.ts";

export function describe(card: number, _: Taken, __: unknown, cards: Cards): string {
  const { rank, suit } = cardOf(cards[card]);
  return `take ${rankName(rank)}${SUIT_SIGNS[suit]}`;
}

export function draw({ sum }: Taken, taken: number[], _: unknown, cards: Cards): string {
  const faces = cards.map((card) => cardFace(cardOf(card)));
  const { drawing, ...size } = smallCards(
    faces.map((face, card) => (taken.includes(card) ? face : faded(face))),
  );
  const points = taken.map((card) => pointsOf(cards[card])).join(" + ");
  const title = taken.length > 1 ? `${points} = ${sum}` : points || "No card is taken";
  return sheet({ title, ...size, room: PANEL }, [drawing]);
}
