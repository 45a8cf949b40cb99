export const LONGEST_TEXT = 1_000_000;
export const UNITS = ["characters", "words", "lines"] as const;
export type Unit = (typeof UNITS)[number];

export interface Texts {
  from: string;
  to: string;
  /** What one edit changes. Default: "characters". */
  by?: Unit | undefined;
}

/** Both texts cut into units, each with a code that equal units share. */
export interface Sequences {
  from: Int32Array;
  to: Int32Array;
  /** By code. */
  units: string[];
}

/** `Intl.Segmenter` takes time that grows with the square of what it is handed. */
const WINDOW = 256;
let segmenter: Intl.Segmenter | undefined;

/** What a reader sees as one character: a letter with its accents, a flag, a family emoji. */
function characters(text: string): string[] {
  if (/^[\t\n -~]*$/.test(text)) return text.split("");
  segmenter ??= new Intl.Segmenter("en");
  const found: string[] = [];
  let start = 0;
  let size = WINDOW;
  while (start < text.length) {
    const window = text.slice(start, start + size);
    const pieces = Array.from(segmenter.segment(window), ({ segment }) => segment);
    // The window may end in half a surrogate pair that belongs to the character before it.
    const sure = start + size < text.length ? pieces.slice(0, -2) : pieces;
    size = sure.length === 0 ? size * 2 : WINDOW;
    for (const piece of sure) {
      found.push(piece);
      start += piece.length;
    }
  }
  return found;
}

/** Composed first, so that "é" is the same whether it was typed as one code point or as two. */
export function unitsOf(text: string, by: Unit = "characters"): string[] {
  const composed = text.normalize("NFC");
  if (by === "characters") return characters(composed);
  if (by === "words") return composed.match(/\S+/g) ?? [];
  const lines = composed.split(/\r\n?|\n/);
  return lines.at(-1) === "" ? lines.slice(0, -1) : lines;
}

export function sequencesOf({ from, to, by }: Texts): Sequences {
  const codes = new Map<string, number>();
  const codeOf = (unit: string): number => {
    if (!codes.has(unit)) codes.set(unit, codes.size);
    return codes.get(unit) as number;
  };
  const encode = (text: string): Int32Array => Int32Array.from(unitsOf(text, by), codeOf);
  return { from: encode(from), to: encode(to), units: [...codes.keys()] };
}
