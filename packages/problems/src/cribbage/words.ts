import { atFault, cardFace, smallCards } from "../shared/card-faces.ts";
import { rankName, SUIT_SIGNS } from "../shared/cards.ts";
import { listed } from "../shared/reading.ts";
import { faded, PANEL, sheet } from "../shared/sheet.ts";
import { cardOf, type Cards, pointsOf } from "./hand.ts";
import { type Taken, TARGET } from "./problem.ts";

function nameOf(card: Cards[number]): string {
  const { rank, suit } = cardOf(card);
  return `${rankName(rank)}${SUIT_SIGNS[suit]}`;
}

const isTooHigh = ({ next, sum }: Taken, card: number, cards: Cards): boolean =>
  card >= next && sum < TARGET && sum + pointsOf(cards[card]) > TARGET;

export function describe(card: number, _: Taken, __: unknown, cards: Cards): string {
  return `take ${nameOf(cards[card])}`;
}

export function whyNot(state: Taken, taken: number[], _: unknown, cards: Cards): string {
  const high = cards.filter((__, card) => isTooHigh(state, card, cards)).map(nameOf);
  const passed = cards
    .slice(0, state.next)
    .filter((each, card) => !taken.includes(card) && state.sum + pointsOf(each) <= TARGET)
    .map(nameOf);
  return [
    state.next === cards.length && `The sum is ${state.sum}, and no card follows.`,
    high.length > 0 && `${listed(high)} would take the sum past ${TARGET}.`,
    passed.length > 0 &&
      `${listed(passed)} would fit, but cards are taken from left to right, so that each set comes up once.`,
  ]
    .filter(Boolean)
    .join(" ");
}

export function draw(state: Taken, taken: number[], _: unknown, cards: Cards): string {
  const { drawing, ...size } = smallCards(
    cards.map((each, card) => {
      const face = cardFace(cardOf(each));
      if (taken.includes(card)) return face;
      return isTooHigh(state, card, cards) ? atFault(faded(face)) : faded(face);
    }),
  );
  const points = taken.map((card) => pointsOf(cards[card])).join(" + ");
  const title = taken.length > 1 ? `${points} = ${state.sum}` : points || "No card is taken";
  return sheet({ title, ...size, room: PANEL }, [drawing]);
}
