import { InputError } from "backtrail";
import { readInteger, readNumber } from "../shared/numbers.ts";
import { plural } from "../shared/text.ts";
import { type Word, wordError, wordsByLine } from "../shared/words.ts";
import { LONGEST_TIME, MOST_NODES, type TsptwInput } from "./input.ts";

const TIME = { min: 0, max: LONGEST_TIME };

/** The number of nodes, a matrix of travel times, then `earliest latest` for each node. */
export function readTsptw(text: string): TsptwInput {
  const lines = wordsByLine(text, separatedWord(text));
  if (lines.length === 0) throw new InputError("the number of nodes is missing");
  const size = readInteger(lines[0][0], "the number of nodes", { min: 1, max: MOST_NODES });
  const numbers = lines.flat();
  if (numbers.length !== 1 + size * size + 2 * size) throw miscount(lines, size);

  let next = 1;
  const travel = Array.from({ length: size }, () =>
    Array.from({ length: size }, () => readNumber(numbers[next++], "a travel time", TIME)),
  );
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
function separatedWord(text: string): RegExp {
  const numbers = text.replace(/#.*/g, "");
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
