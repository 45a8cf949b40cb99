import { type FlagValues, InputError } from "backtrail";
import { grouped, plural } from "../shared/text.ts";
import { quote } from "../shared/words.ts";
import { LONGEST_TEXT, type Texts, UNITS } from "./texts.ts";

/** An editor ends a file with a line break that is no part of the text. */
function withoutLastBreak(text: string): string {
  return text.replace(/\n$/, "");
}

/** One text that holds both: a line each, or a word each. */
function halves(text: string): string[] {
  if (text.length > 2 * LONGEST_TEXT + 1000) {
    throw new InputError(`expected two texts of at most ${grouped(LONGEST_TEXT)} characters each`);
  }
  const lines = text.split("\n").filter((line) => line.trim() !== "");
  const found =
    lines.length === 1 ? lines[0].trim().split(/\s+/) : lines.map((line) => line.trim());
  if (found.length === 2) return found;
  const what = plural(found.length, lines.length === 1 ? "word" : "line");
  throw new InputError(`expected two words, two lines or two files, but found ${what}`);
}

export function read(text: string, flags: FlagValues, parts: readonly string[]): Texts {
  const by = UNITS.find((unit) => unit === flags.by);
  if (flags.by !== undefined && by === undefined) {
    throw new InputError(`--by must be characters, words or lines, not ${quote(String(flags.by))}`);
  }
  if (parts.length > 2) {
    throw new InputError(
      `expected two words or two files, but found ${parts.length}; put a phrase in quotes`,
    );
  }
  // Otherwise JSON with a flag or a comment beside it would be compared with itself.
  if (parts.length < 2 && /^\s*\{\s*"/m.test(text))
    throw new InputError("this looks like JSON with something else around it");
  const tidy = by === "lines" ? String : withoutLastBreak;
  const [from, to] = parts.length === 2 ? parts.map((part) => tidy(part)) : halves(text);
  return by === undefined ? { from, to } : { from, to, by };
}
