import type { Room } from "backtrail";
import { CARD_HEIGHT, CARD_WIDTH, cardFace } from "../shared/card-faces.ts";
import { cardName, rankName, SUIT_SIGNS } from "../shared/cards.ts";
import { at, isNarrow, sheet, shownNote, widthIn } from "../shared/sheet.ts";
import { element, label, labelWidth, PALETTE } from "../shared/svg.ts";
import { plural, table } from "../shared/text.ts";
import { cardOf, type Cards, type Fifteen, pointsOf } from "./hand.ts";

const GAP = 10;
const MOST_ROWS = 100;
const ROWS_ON_SCREEN = 4;
const LOOSE_CARDS_A_ROW = 10;

export function text(sets: Fifteen[]): string {
  const sign = (name: string): string => {
    const { rank, suit } = cardOf(name);
    return rankName(rank).padStart(2) + SUIT_SIGNS[suit];
  };
  return table(sets.map((set) => [set.map(sign).join(" ")]));
}

export function svg(sets: Fifteen[], cards: Cards, _?: unknown, room?: Room): string {
  const shown = sets.slice(0, MOST_ROWS);
  const rows: Cards[] =
    sets.length > 0 ? shown : looseRows(cards, isNarrow(room) ? 4 : LOOSE_CARDS_A_ROW);
  const right = (row: Cards): number => row.length * (CARD_WIDTH + GAP) - GAP;
  const sums = shown.map((set) => `${set.map(pointsOf).join(" + ")} = 15`);
  const under = isNarrow(room) && sets.length > 0 ? 20 : 0;
  const sumAt = (row: number): [x: number, y: number] =>
    under > 0 ? [0, CARD_HEIGHT + 17] : [right(rows[row]) + 2 * GAP, CARD_HEIGHT / 2 + 5];
  const widest = Math.max(
    0,
    ...rows.map((set, row) => Math.max(right(set), sumAt(row)[0] + labelWidth(sums[row] ?? ""))),
  );
  const [across, down] = [widest + 3 * GAP, CARD_HEIGHT + GAP + under];
  const columns =
    room && rows.length > ROWS_ON_SCREEN
      ? Math.max(1, Math.floor((widthIn(room) + 3 * GAP) / across))
      : 1;
  const tall = Math.ceil(rows.length / columns);
  const faces = [...new Set(rows.flat())].map((card) =>
    element("g", { id: idOf(card) }, cardFace(cardOf(card))),
  );
  const hand =
    cards.length > 0 && cards.length <= 8 ? cards.join(" ") : plural(cards.length, "card");
  return sheet(
    {
      title: `${sets.length === 0 ? "No fifteen" : plural(sets.length, "fifteen")} in ${hand}`,
      note: shownNote(shown.length, sets.length),
      width: columns * across - 3 * GAP,
      height: tall * down - GAP,
      room,
    },
    [
      element("defs", {}, faces),
      ...rows.map((set, row) =>
        at(Math.floor(row / tall) * across, (row % tall) * down, [
          ...set.map((card, place) =>
            element("use", { href: `#${idOf(card)}`, x: place * (CARD_WIDTH + GAP) }),
          ),
          row < sums.length ? label(sums[row], ...sumAt(row), { fill: PALETTE.muted }) : "",
        ]),
      ),
    ],
  );
}

function idOf(card: string): string {
  return `card-${cardName(cardOf(card))}`;
}

function looseRows(cards: Cards, across: number): Cards[] {
  return Array.from({ length: Math.ceil(cards.length / across) }, (_, row) =>
    cards.slice(row * across, (row + 1) * across),
  );
}
