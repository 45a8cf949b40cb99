import { InputError } from "backtrail";
import { parseNumber } from "../shared/numbers.ts";
import { type Word, wordError, wordsByLine } from "../shared/words.ts";
import { MAX_TILES, type Tile, type Tiles, TOO_MANY_TILES } from "./tiles.ts";

const JOINT = String.raw`[-|:‐‑–—−]`;
const PAIR = String.raw`(\d+)(?:\s*(?:${JOINT}|,)\s*|\s+)(\d+)`;
const BRACKETED = String.raw`[[(]\s*${PAIR}\s*[\])]`;
const JOINED = String.raw`(\d+)\s*${JOINT}\s*(\d+)`;
const SET = String.raw`double(?:\s*${JOINT}\s*|\s*)(\d+|[a-z]+)`;

/** Quotes are skipped, like commas. */
const IN_WORD = String.raw`[^\s,;"'“”‘’]`;
const WORD = new RegExp(`${BRACKETED}|(?:${JOINED}|${SET})(?!${IN_WORD})|${IN_WORD}+`, "gi");
const WHOLE_TILE = new RegExp(`^(?:${BRACKETED}|${PAIR})$`);
const OUTER_LIST = new RegExp(String.raw`^(\s*)(?!${BRACKETED})\[(?<list>.*)\]\s*$`, "s");
const WHOLE_SET = new RegExp(`^${SET}$`, "i");

const NUMBER_NAMES = `zero one two three four five six seven eight nine ten eleven twelve thirteen
  fourteen fifteen sixteen seventeen eighteen`.split(/\s+/);

const MOST_WORDS = { words: 2 * MAX_TILES + 2, message: TOO_MANY_TILES };
const NOT_A_TILE = "is not a tile: write 1-4, 1|4 or [1:4], or double-6 for a whole set";

export function read(text: string): Tiles {
  const tiles: Tile[] = [];
  for (const word of wordsByLine(text.replace(OUTER_LIST, "$1 $<list>"), WORD, MOST_WORDS).flatMap(
    joinColumns,
  )) {
    for (const tile of tilesOf(word)) {
      if (tiles.push(tile) > MAX_TILES) throw new InputError(TOO_MANY_TILES, word);
    }
  }
  if (tiles.length === 0) throw new InputError("there are no tiles: write them as in 1-4 4-6");
  return tiles;
}

/** A line of just two numbers, as a spreadsheet saves it, is a tile. */
function joinColumns(line: Word[]): Word[] {
  if (line.length !== 2) return line;
  const values = line.map((word) => parseNumber(word.text) ?? NaN);
  if (!values.every((value) => Number.isSafeInteger(value) && value >= 0)) return line;
  return [{ ...line[0], text: values.join("-") }];
}

function* tilesOf(word: Word): Generator<Tile> {
  const tile = WHOLE_TILE.exec(word.text);
  if (tile) {
    yield [pipsOf(tile[1] ?? tile[3], word), pipsOf(tile[2] ?? tile[4], word)];
    return;
  }
  const set = WHOLE_SET.exec(word.text);
  if (!set) throw wordError(word, NOT_A_TILE);
  const highest = pipsOf(set[1], word);
  for (let low = 0; low <= highest; low++) {
    for (let high = low; high <= highest; high++) yield [low, high];
  }
}

function pipsOf(text: string, word: Word): number {
  const pips = /^\d/.test(text) ? Number(text) : NUMBER_NAMES.indexOf(text.toLowerCase());
  if (pips < 0) throw wordError(word, NOT_A_TILE);
  if (!Number.isSafeInteger(pips))
    throw wordError(word, "has too many pips: the limit is 2^53 - 1");
  return pips;
}
