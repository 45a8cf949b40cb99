import { InputError, type Reading } from "backtrail";
import { numbered } from "../shared/reading.ts";
import { grouped } from "../shared/text.ts";
import { MOST_EDGES } from "./input.ts";

const LONGEST_LINE = 100_000;
const MOST_IDLE_LINES = MOST_EDGES + 1_000_000;
const [NEWLINE, SPACE, HASH, PERCENT, ZERO, SMALL_C, SMALL_E] = Array.from("\n #%0ce", (sign) =>
  sign.charCodeAt(0),
);

/** The lines that are not blank or comments. There may be millions, so the usual ones make no objects. */
export class Lines {
  /** Of the current line, from 1. */
  line = 0;
  /** Its words, or `undefined` where it is just `e one other`, or in an edge list `one other`. */
  fields: string[] | undefined;
  one = 0;
  other = 0;
  #at = 0;
  #idle = 0;
  readonly #text: string;
  readonly #isDimacs: boolean;
  readonly #reading: Reading;

  constructor(text: string, isDimacs: boolean, reading: Reading) {
    this.#text = text;
    this.#isDimacs = isDimacs;
    this.#reading = reading;
  }

  /** Moves on, unless the text has ended. */
  next(): boolean {
    const text = this.#text;
    for (let line = this.line + 1; this.#at < text.length; line++) {
      if (line % 8192 === 0) this.#reading.check();
      const start = this.#at;
      const first = text.charCodeAt(start);
      if (this.#readPair(first)) {
        this.fields = undefined;
        this.line = line;
        return true;
      }
      const end = first === NEWLINE ? start : text.indexOf("\n", start);
      this.#at = end < 0 ? text.length : end + 1;
      const isComment =
        first === HASH || first === PERCENT || (first === SMALL_C && this.#isDimacs);
      if (!isComment && first !== NEWLINE) {
        if (this.#at - start > LONGEST_LINE)
          throw new InputError("this line is too long for an edge", { line });
        const fields = text
          .slice(start, this.#at)
          .replace(/\s[#%].*/s, "")
          .match(/[^\s,;"]+/g);
        if (fields && !(this.#isDimacs ? /^[c#%]/i : /^[#%]/).test(fields[0])) {
          this.fields = fields;
          this.line = line;
          return true;
        }
        this.#idle += 19;
      }
      if (++this.#idle > MOST_IDLE_LINES)
        throw new InputError("too many lines hold nothing", { line });
    }
    return false;
  }

  #readPair(first: number): boolean {
    const text = this.#text;
    let at = this.#at;
    if (this.#isDimacs) {
      if (first !== SMALL_E || text.charCodeAt(at + 1) !== SPACE) return false;
      at += 2;
    }
    for (let side = 0; side < 2; side++) {
      const start = at;
      let value = 0;
      let code = text.charCodeAt(at);
      for (; code >= ZERO && code <= ZERO + 9 && at - start < 9; code = text.charCodeAt(++at)) {
        value = 10 * value + code - ZERO;
      }
      if (at++ === start || (side === 0 ? code > SPACE || code === NEWLINE : code !== NEWLINE))
        return false;
      if (side === 0) this.one = value;
      else this.other = value;
    }
    this.#at = at;
    return true;
  }
}

/** Edges as they are listed, held compactly until the whole file has proved to be right. */
export class Edges {
  /** Loops included. */
  length = 0;
  #ends = new Int32Array(1024);
  readonly #loops: number[] = [];
  readonly #skipsLoops: boolean;
  readonly #reading: Reading;

  constructor(skipsLoops: boolean, reading: Reading) {
    this.#skipsLoops = skipsLoops;
    this.#reading = reading;
  }

  /** `name` is what the file calls the first vertex. */
  add(one: number, other: number, line: number, name: string | number = one): void {
    if (one === other && !this.#skipsLoops) {
      const cause = `vertex ${name} is joined to itself, so no coloring exists`;
      throw new InputError(`${cause}; --ignore-loops skips such edges`, { line });
    }
    if (this.length === MOST_EDGES) {
      throw new InputError(`there can be at most ${grouped(MOST_EDGES)} edges`, { line });
    }
    if (one === other) this.#loops.push(line);
    if (2 * this.length === this.#ends.length) {
      const ends = new Int32Array(2 * this.#ends.length);
      ends.set(this.#ends);
      this.#ends = ends;
    }
    this.#ends[2 * this.length] = one;
    this.#ends[2 * this.length++ + 1] = other;
  }

  has(vertex: number): boolean {
    return this.#ends.subarray(0, 2 * this.length).includes(vertex);
  }

  /** Either way round. The vertices are at most `highest`. */
  countDistinct(highest: number): number {
    const seen = new Uint8Array((((highest + 1) ** 2) >> 3) + 1);
    let count = 0;
    for (let at = 0; at < 2 * this.length; at += 2) {
      const [one, other] = [this.#ends[at], this.#ends[at + 1]];
      const bit = Math.min(one, other) * (highest + 1) + Math.max(one, other);
      if (!(seen[bit >> 3] & (1 << (bit & 7)))) count++;
      seen[bit >> 3] |= 1 << (bit & 7);
    }
    return count;
  }

  /** Without the loops, and with each end as `number` gives it. */
  toPairs(number: (end: number) => number = (end) => end): [number, number][] {
    const ends = this.#ends;
    const pairs: [number, number][] = [];
    for (let at = 0; at < 2 * this.length; at += 2) {
      if (at % 16_384 === 0) this.#reading.check();
      if (ends[at] !== ends[at + 1]) pairs.push([number(ends[at]), number(ends[at + 1])]);
    }
    if (this.#loops.length > 0) {
      this.#reading.notice(
        `passed over ${numbered("line", this.#loops)}, where a vertex is joined to itself`,
      );
    }
    return pairs;
  }
}
