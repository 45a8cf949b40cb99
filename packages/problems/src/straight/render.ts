import type { Room } from "backtrail";
import { CARD_HEIGHT, CARD_WIDTH, jokerFace, rankFace } from "../shared/card-faces.ts";
import { rankName } from "../shared/cards.ts";
import { at, sheet, shownNote } from "../shared/sheet.ts";
import { label, PALETTE } from "../shared/svg.ts";
import { plural, table } from "../shared/text.ts";
import { type Hand, HAND_SIZE, JOKER, type Straight } from "./hand.ts";

const GAP = 10;
const ROW_HEIGHT = CARD_HEIGHT + 32;
const MOST_ROWS = 20;

export function text(straights: Straight[]): string {
  return table(straights.map(({ run, jokers }) => [run.map(rankName).join(" "), roles(jokers)]));
}

function roles(jokers: number[]): string {
  if (jokers.length === 0) return "";
  const names = jokers.map(rankName).join(", ");
  return jokers.length === 1
    ? `(the joker stands for ${names})`
    : `(the jokers stand for ${names})`;
}

export function explain({ ranks, rule }: Hand): string {
  const paired = ranks.find((rank, index) => rank !== JOKER && ranks.indexOf(rank) < index);
  return paired === undefined
    ? `no run of five holds all these cards under the ${rule} rule`
    : `the hand has more than one ${rankName(paired)}`;
}

export function svg(straights: Straight[], hand: Hand, _?: unknown, room?: Room): string {
  const rows = straights.slice(0, MOST_ROWS).map(runCards);
  if (rows.length === 0) {
    rows.push(hand.ranks.map((rank) => (rank === JOKER ? jokerFace() : rankFace(rank))));
  }
  return sheet(
    {
      title:
        ["No straight", "A straight"][straights.length] ?? plural(straights.length, "straight"),
      note: shownNote(rows.length, straights.length) ?? `Rule: ${hand.rule}`,
      width: HAND_SIZE * (CARD_WIDTH + GAP) - GAP,
      height: rows.length * ROW_HEIGHT - GAP,
      room,
    },
    rows.flatMap((cards, row) =>
      cards.map((card, column) => at(column * (CARD_WIDTH + GAP), row * ROW_HEIGHT, card)),
    ),
  );
}

export function runCards({ run, jokers }: Straight): string[] {
  const style = { "text-anchor": "middle", "font-weight": 600, fill: PALETTE.red };
  return run.map((rank) =>
    jokers.includes(rank)
      ? jokerFace() + label(`as ${rankName(rank)}`, CARD_WIDTH / 2, CARD_HEIGHT + 18, style)
      : rankFace(rank),
  );
}
