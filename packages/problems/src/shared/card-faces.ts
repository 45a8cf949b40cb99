import { type Card, rankName, type Suit } from "./cards.ts";
import { at } from "./sheet.ts";
import { AT_FAULT, element, label, PALETTE } from "./svg.ts";

export const CARD_WIDTH = 70;
export const CARD_HEIGHT = 98;

const MIDDLE_X = CARD_WIDTH / 2;
const MIDDLE_Y = CARD_HEIGHT / 2;

/** Shapes rather than letters, which many fonts lack or show as emoji. Each spans -10 to 10. */
const SUIT_SHAPES: Record<Suit, string> = {
  S: "M0-10C3-5 9-2 9 3C9 7 3 8 1 4Q1 8 4 10H-4Q-1 8-1 4C-3 8-9 7-9 3C-9-2-3-5 0-10Z",
  H: "M0 10C-3 5-9 1-9-4C-9-10-1-11 0-5C1-11 9-10 9-4C9 1 3 5 0 10Z",
  D: "M0-10Q3-4 8 0Q3 4 0 10Q-3 4-8 0Q-3-4 0-10Z",
  C: "M-2.5-1.7A4.5 4.5 0 1 1 2.5-1.7A4.5 4.5 0 1 1 1 4Q1 8 4 10H-4Q-1 8-1 4A4.5 4.5 0 1 1-2.5-1.7Z",
};

const STAR = "M0-16L4-5L15-5L6 2L9 13L0 6L-9 13L-6 2L-15-5L-4-5Z";

/** For ranks 2 to 10, the heights of the pips in the two side columns, and in the middle one. */
const PIP_ROWS: [sides: number[], middle: number[]][] = [
  [[], [-27, 27]],
  [[], [-27, 0, 27]],
  [[-27, 27], []],
  [[-27, 27], [0]],
  [[-27, 0, 27], []],
  [[-27, 0, 27], [-13.5]],
  [
    [-27, 0, 27],
    [-13.5, 13.5],
  ],
  [[-27, -9, 9, 27], [0]],
  [
    [-27, -9, 9, 27],
    [-18, 18],
  ],
];

/** A card with its suit, at (0, 0). */
export function cardFace({ rank, suit }: Card): string {
  const pip = (x: number, y: number, scale: number): string =>
    element("path", {
      d: SUIT_SHAPES[suit],
      transform: `translate(${x} ${y}) scale(${scale} ${y > MIDDLE_Y ? -scale : scale})`,
    });
  let middle: string[];
  if (rank === 1) middle = [pip(MIDDLE_X, MIDDLE_Y, 1.5)];
  else if (rank > 10) middle = [panel(), largeRank(rank)];
  else {
    const [sides, between] = PIP_ROWS[rank - 2];
    const column = (x: number, rows: number[]): string[] =>
      rows.map((y) => pip(MIDDLE_X + x, MIDDLE_Y + y, 0.56));
    middle = [...column(-11, sides), ...column(0, between), ...column(11, sides)];
  }
  const color = suit === "H" || suit === "D" ? PALETTE.red : PALETTE.ink;
  return face(color, cornerRank(rank) + pip(10, 25, 0.42), middle);
}

/** A card whose suit does not matter. */
export function rankFace(rank: number): string {
  return face(PALETTE.ink, cornerRank(rank), [largeRank(rank)]);
}

export function jokerFace(): string {
  const corner = Array.from("JOKER", (letter, index) =>
    label(letter, 9, 14 + index * 9.5, { "font-size": 10.5 }),
  );
  const transform = `translate(${MIDDLE_X} ${MIDDLE_Y + 1})`;
  return face(PALETTE.red, corner.join(""), [
    element("path", { d: STAR, transform, fill: PALETTE.gold }),
  ]);
}

function face(color: string, corner: string, middle: string[]): string {
  const size = { width: CARD_WIDTH, height: CARD_HEIGHT, rx: 6 };
  return element("g", { fill: color, "text-anchor": "middle", "font-weight": 600 }, [
    element("rect", { ...size, fill: PALETTE.paper, stroke: PALETTE.line }),
    corner,
    element("g", { transform: `rotate(180 ${MIDDLE_X} ${MIDDLE_Y})` }, corner),
    ...middle,
  ]);
}

/** A card that a dead end is about. */
export function atFault(card: string): string {
  return card + element("rect", { width: CARD_WIDTH, height: CARD_HEIGHT, rx: 6, ...AT_FAULT });
}

function panel(): string {
  return element("rect", { x: 18, y: 16, width: 34, height: 66, rx: 3, fill: PALETTE.faint });
}

function cornerRank(rank: number): string {
  return label(rankName(rank), 10, 17, { "font-size": 13, "letter-spacing": -1 });
}

function largeRank(rank: number): string {
  return label(rankName(rank), MIDDLE_X, MIDDLE_Y + 11, { "font-size": 30 });
}

const SMALL = 0.8;
const SMALL_A_ROW = 5;

/** Cards in rows that fit a panel. */
export function smallCards(faces: string[]): { drawing: string; width: number; height: number } {
  const [across, down] = [CARD_WIDTH + 10, CARD_HEIGHT + 10];
  const placed = faces.map((card, index) =>
    at((index % SMALL_A_ROW) * across, Math.floor(index / SMALL_A_ROW) * down, card),
  );
  return {
    drawing: element("g", { transform: `scale(${SMALL})` }, placed),
    width: SMALL * (SMALL_A_ROW * across - 10),
    height: SMALL * Math.ceil(faces.length / SMALL_A_ROW) * down,
  };
}
