import { InputError } from "backtrail";
import { grouped } from "../shared/text.ts";
import { readInteger } from "../shared/numbers.ts";
import { type Word, wordError } from "../shared/words.ts";
import { SETS } from "./pieces.ts";
import { MOST_CELLS } from "./schema.ts";

/** A drawing, which ends at a blank line, or one of the words that stand for or qualify one. */
export type Block = { line: number } & (
  | { kind: "drawing"; rows: string[] }
  | { kind: "size"; height: number; width: number }
  | { kind: "set"; set: string }
  | { kind: "count"; count: number | "any" }
);

const WORD = /\d+\s*[x×*]\s*\d+(?!\S)|[x×]\s*\d+(?!\S)|[^\s,]+/gi;
const SIZE = /^(\d+)\s*[x×*]\s*(\d+)$/i;

function blockOf(word: Word): Block | undefined {
  const { line } = word;
  const text = word.text.toLowerCase();
  const number = (digits: string, what: string): number =>
    readInteger({ ...word, text: digits }, what, { min: 1, max: MOST_CELLS });
  const size = SIZE.exec(text);
  if (size) {
    const [height, width] = [number(size[1], "the height"), number(size[2], "the width")];
    if (height * width <= MOST_CELLS) return { line, kind: "size", height, width };
    throw wordError(word, `is too large: the most is ${grouped(MOST_CELLS)} cells`);
  }
  if (text === "any") return { line, kind: "count", count: "any" };
  if (/^[x×]\s*\d+$/.test(text)) {
    return { line, kind: "count", count: number(text.slice(1).trim(), "the number of copies") };
  }
  const set = text.replace(/e?s$/, "");
  return Object.hasOwn(SETS, set) ? { line, kind: "set", set } : undefined;
}

/** Drawings are in capitals and signs, or repeat their letters, so this is a slip of the keys. */
function isMistyped({ text }: Word): boolean {
  return /\d[x×*]|[x×*]-?\d|^-\d/i.test(text) || new Set(text.match(/[a-z]/g)).size >= 4;
}

function stray(word: Word): InputError {
  const known = "a size such as 6x10, a set such as pentominoes, or a count such as x2 or any";
  return wordError(word, `is not ${known}`);
}

export function readBlocks(text: string): Block[] {
  const blocks: Block[] = [];
  let rows: string[] | undefined;
  text.split("\n").forEach((whole, index) => {
    const line = index + 1;
    // Most people draw a cell as #, so it starts a comment only where words follow.
    const content = whole.replace(/\/\/.*|^\s*#+ (?=.*(\p{Ll})(?!\1)\p{Ll}{2}).*/u, "").trimEnd();
    if (content === "" && whole.trim() !== "") return;
    const words = Array.from(content.matchAll(WORD), (match) => ({
      text: match[0],
      line,
      column: match.index + 1,
    }));
    const found = words.map(blockOf);
    if (content === "" || found.some(Boolean)) {
      if (found.includes(undefined)) throw stray(words[found.indexOf(undefined)]);
      for (const block of found) blocks.push(block!);
      rows = undefined;
      return;
    }
    const mistyped = words.find(isMistyped);
    if (mistyped) throw stray(mistyped);
    const odd = /[\t,;"{[]|[^\P{C}]/u.exec(content);
    if (odd) {
      const word = { text: odd[0], line, column: odd.index + 1 };
      throw wordError(
        word,
        "cannot be part of a drawing: use # or a letter for a cell, and . for a gap",
      );
    }
    if (!rows) blocks.push({ line, kind: "drawing", rows: (rows = []) });
    rows.push(content.replace(/\s/g, " "));
  });
  return blocks;
}
