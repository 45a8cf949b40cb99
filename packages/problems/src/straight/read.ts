import { type FlagValues, InputError } from "backtrail";
import { CARD_WORD, parseCard, parseRank } from "../shared/cards.ts";
import { parseNumber } from "../shared/numbers.ts";
import { isReadable } from "../shared/reading.ts";
import { linesOf, quote, type Word, wordError, words } from "../shared/words.ts";
import { type Hand, HAND_SIZE, JOKER, KING, RULE_CHOICES, RULES, TOO_MANY_JOKERS } from "./hand.ts";

const LONGEST_LINE = 10_000;
const NAMED_RANKS = new Map([
  ["joker", JOKER],
  ["🃏", JOKER],
  ["ace", 1],
  ["jack", 11],
  ["queen", 12],
  ["king", KING],
]);

/**
 * One hand may run over several lines. With more cards than that, each line is a hand, and the list
 * ends at the first that `read` will refuse.
 */
export function split(text: string): string[] {
  const lines: string[] = [];
  let [cards, idle] = [0, 0];
  for (const { content } of linesOf(text)) {
    const count = content.length > LONGEST_LINE ? Infinity : words(content, CARD_WORD).length;
    if (count === 0 && ++idle < LONGEST_LINE) continue;
    cards += count;
    if (lines.push(content) > HAND_SIZE && !isReadable(() => read(content, {}))) break;
  }
  const isMany = lines.length > 1 && cards > HAND_SIZE && cards > lines.length;
  return isMany ? lines : [text];
}

export function read(text: string, flags: FlagValues): Hand {
  const asked = String(flags.rule ?? "ace-low");
  const rule = RULES.find((name) => name === asked.toLowerCase());
  if (rule === undefined) throw new InputError(`${RULE_CHOICES}, not ${quote(asked)}`);

  const cards = words(text, CARD_WORD);
  const ranks = cards.map(readRank);
  if (ranks.length !== HAND_SIZE) {
    const place = cards[HAND_SIZE] ?? cards.at(-1);
    throw new InputError(`a hand must have five cards, not ${ranks.length}`, place);
  }
  if (ranks.every((rank) => rank === JOKER)) throw new InputError(TOO_MANY_JOKERS, cards.at(-1));
  return { ranks, rule };
}

function readRank(word: Word): number {
  const { text } = word;
  const rank =
    NAMED_RANKS.get(text.toLowerCase()) ??
    parseRank(text) ??
    parseCard(text)?.rank ??
    parseNumber(text);
  if (rank !== undefined && Number.isInteger(rank) && rank >= JOKER && rank <= KING) return rank;
  throw wordError(word, "is not a rank: write A, 2 to 10, J, Q, K or joker, or 0 to 13");
}
