import { type FlagValues, InputError, type Reading } from "backtrail";
import { readInteger, readNumber } from "../shared/numbers.ts";
import { refuseJson, UNHEARD } from "../shared/reading.ts";
import { plural } from "../shared/text.ts";
import { firstWord, opening, type Word, wordError, wordsByLine } from "../shared/words.ts";
import { LONGEST_TIME, MOST_NODES, type TsptwInput } from "./input.ts";
import { readPlaces } from "./places.ts";

const TIME = { min: 0, max: LONGEST_TIME };

/** The nodes' places, or else their number, a matrix of travel times, and `earliest latest` for each. */
export function readTsptw(
  text: string,
  flags: FlagValues = {},
  _parts?: readonly string[],
  reading: Reading = UNHEARD,
): TsptwInput {
  refuseJson(text);
  const input = readPlaces(text, flags, reading);
  if (input) return input;
  if (flags.round === undefined) return readMatrix(text, reading);
  throw new InputError("--round applies to coordinates, but this gives its travel times");
}

function readMatrix(text: string, reading: Reading): TsptwInput {
  const pattern = separatedWord(opening(text));
  const first = firstWord(text, pattern);
  if (!first) throw new InputError("the number of nodes is missing");
  const size = readInteger(first, "the number of nodes", { min: 1, max: MOST_NODES });
  // A few too many are let in, so that the message can name the row that has them.
  const words = 1 + size * size + 2 * size + 10_000;
  const message = `this is far past the last of the ${plural(size, "window")}`;
  const lines = wordsByLine(text, pattern, { words, message });
  const numbers = lines.flat();
  if (numbers.length !== 1 + size * size + 2 * size) throw miscount(lines, size);

  let next = 1;
  const travel = Array.from({ length: size }, () => {
    reading.check();
    return Array.from({ length: size }, () => readNumber(numbers[next++], "a travel time", TIME));
  });
  if (lines[1]?.length === size) {
    // A short row and a long one would otherwise cancel out, and shift all that lies between.
    const fault = findOddLine(lines, size);
    if (fault && lines.length === 1 + 2 * size) throw fault;
  }
  const windows = travel.map((_, node): [number, number] => {
    const earliest = readNumber(numbers[next++], `node ${node}'s earliest time`, TIME);
    const closing = numbers[next++];
    const latest = readNumber(closing, `node ${node}'s latest time`, TIME);
    if (earliest <= latest) return [earliest, latest];
    throw new InputError(
      `node ${node}'s window closes at ${latest}, before it opens at ${earliest}`,
      closing,
    );
  });
  return { travel, windows };
}

/** A comma separates numbers, unless blanks or semicolons do and it stands between digits. */
function separatedWord(numbers: string): RegExp {
  return /\d,\d/.test(numbers) && /\d(?:[ \t]+|;)\d/.test(numbers) ? /[^\s;]+/g : /[^\s,;]+/g;
}

/** The first line that is not a whole row or a whole window, in a file laid out that way. */
function findOddLine(lines: Word[][], size: number): InputError | undefined {
  for (const [index, line] of lines.slice(1, 1 + 2 * size).entries()) {
    const found = plural(line.length, "number");
    if (index < size && line.length !== size) {
      return new InputError(`node ${index}'s row has ${found}, but needs ${size}`, line[0]);
    }
    if (index >= size && line.length !== 2) {
      const cause = `expected node ${index - size}'s earliest and latest time, but found ${found}`;
      return new InputError(cause, line[0]);
    }
  }
  return undefined;
}

function miscount(lines: Word[][], size: number): InputError {
  const rowByRow = lines[0].length === 1 && lines.length <= 2 + 2 * size;
  const odd = rowByRow ? findOddLine(lines, size) : undefined;
  if (odd) return odd;
  const numbers = lines.flat().slice(1);
  const surplus = numbers.at(size * size + 2 * size);
  if (surplus) return wordError(surplus, `follows the last of the ${plural(size, "window")}`);
  const read =
    numbers.length < size * size
      ? `${Math.floor(numbers.length / size)} of ${plural(size, "row")} of travel times`
      : `${Math.floor((numbers.length - size * size) / 2)} of ${plural(size, "window")}`;
  return new InputError(`the input ends after ${read}`, { line: lines[lines.length - 1][0].line });
}
