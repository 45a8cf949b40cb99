export type Suit = "S" | "H" | "D" | "C";

export interface Card {
  /** A = 1, and J Q K = 11 12 13. */
  rank: number;
  suit: Suit;
}

export const SUIT_SIGNS: Record<Suit, string> = { S: "♠", H: "♥", D: "♦", C: "♣" };

/** One card of a list, which may be written with commas, quotes and brackets. */
export const CARD_WORD = /[^\s,;"'“”‘’[\]]+/g;

const RANK_NAMES = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"];
const SUIT_SPELLINGS = "SHDC♠♥♦♣♤♡♢♧";

export function rankName(rank: number): string {
  return RANK_NAMES[rank - 1];
}

/** A, 2 to 10, T, J, Q or K, in either case. */
export function parseRank(text: string): number | undefined {
  const name = text.toUpperCase();
  const rank = name === "T" ? 10 : RANK_NAMES.indexOf(name) + 1;
  return rank === 0 ? undefined : rank;
}

/** A rank and then a suit: 5S, 10h, TH or 5♠. */
export function parseCard(text: string): Card | undefined {
  // A suit that was typed as an emoji has an invisible selector behind it.
  const plain = text.replace(/[\ufe0e\ufe0f]$/, "").toUpperCase();
  const rank = parseRank(plain.slice(0, -1));
  const spelling = SUIT_SPELLINGS.indexOf(plain.slice(-1));
  if (rank === undefined || spelling < 0) return undefined;
  return { rank, suit: SUIT_SPELLINGS[spelling % 4] as Suit };
}

/** The plain spelling: 5S, 10H. */
export function cardName({ rank, suit }: Card): string {
  return rankName(rank) + suit;
}
