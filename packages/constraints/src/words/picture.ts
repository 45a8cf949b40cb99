// A model's domains as a picture.
import { isLeft, rangeOf, type Slot } from "../core/order.ts";
import type { Named } from "../model/names.ts";
import type { Prepared } from "../prepared.ts";
import type { Bounded, Decision } from "../tree.ts";
import { conflictAfter } from "./conflict.ts";

const WIDTH = 340;
const MARGIN = 8;
const ROW = 20;
/** Of a letter, in the font's size of 12. */
const LETTER = 7.3;
/** In letters. A longer name has lines of its own, above its values. */
const LONGEST_BESIDE = 20;
const LINE = Math.floor((WIDTH - 3 * MARGIN) / LETTER);
const MOST_ROWS = 60;
const MOST_CELLS = 32;

const LOOKS = {
  fixed: { fill: "#3d7199", ink: "#ffffff" },
  left: { fill: "#cfe0ee", ink: "#26303b" },
  lost: { fill: "#f6d5d2", ink: "#c0392f" },
  gone: { fill: "#f3f1ec", ink: "#b9bec5" },
};
type Look = keyof typeof LOOKS;

/** The bounds before the last move. */
function boundsBefore({ lower, trail }: Bounded): Int32Array {
  const before = lower.slice();
  for (let at = trail.at(-1) ?? 0; at < trail.length - 2; at += 2)
    before[trail[at]] = trail[at + 1];
  return before;
}

function text(words: string, x: number, y: number, fill = LOOKS.left.ink): string {
  const safe = words
    .replace(/[\p{Cc}\p{Cs}]/gu, " ")
    .replace(/[&<>]/g, (sign) => `&#${sign.charCodeAt(0)};`);
  return `<text x="${x.toFixed(1)}" y="${y + 13}" fill="${fill}">${safe}</text>`;
}

function box(x: number, y: number, width: number, look: Look): string {
  return `<rect class="${look}" x="${x.toFixed(1)}" y="${y}" width="${width.toFixed(1)}" height="${ROW - 3}" rx="2" fill="${LOOKS[look].fill}"/>`;
}

const linesOf = (words: string): string[] => words.match(new RegExp(`.{1,${LINE}}`, "gsu")) ?? [""];

/** Draws one domain a row, from `left` on. A row of many values wraps. */
class Rows {
  readonly parts: string[] = [];
  y = 28;
  private readonly left: number;
  private readonly bounds: Record<"first" | "before" | "now", Int32Array>;

  constructor(left: number, bounds: Rows["bounds"]) {
    this.left = left;
    this.bounds = bounds;
  }

  add(slot: Slot, { name, show }: Named, isEmptied: boolean): void {
    const isBeside = name.length <= LONGEST_BESIDE;
    for (const line of linesOf(name)) {
      this.parts.push(text(line, MARGIN, this.y, isEmptied ? LOOKS.lost.ink : undefined));
      if (!isBeside) this.y += ROW;
    }
    const [min, max] = rangeOf(slot.operand, this.bounds.first);
    const values =
      slot.values ??
      Array.from({ length: Math.min(max - min, MOST_CELLS) + 1 }, (_, step) => ({
        value: min + step,
        literal: undefined,
      }));
    if (values.length > MOST_CELLS) this.bar(slot, show, isEmptied);
    else this.cells({ ...slot, values }, show, isEmptied);
    this.y += ROW;
  }

  private cells(slot: Slot, show: Named["show"], isEmptied: boolean): void {
    const { before, now } = this.bounds;
    const [min, max] = rangeOf(slot.operand, now);
    let x = this.left;
    for (const entry of slot.values!) {
      const [was, is] = [before, now].map((lower) => isLeft(slot.operand, entry, lower));
      const look = is && !isEmptied ? (min === max ? "fixed" : "left") : was ? "lost" : "gone";
      const words = linesOf(show(entry.value))[0];
      const width = 8 + LETTER * words.length;
      if (x + width > WIDTH - MARGIN)
        [x, this.y] = [Math.min(this.left, WIDTH - MARGIN - width), this.y + ROW];
      this.parts.push(box(x, this.y, width, look), text(words, x + 4, this.y, LOOKS[look].ink));
      x += width + 2;
    }
  }

  private bar(slot: Slot, show: Named["show"], isEmptied: boolean): void {
    const { first, before, now } = this.bounds;
    const [least, most] = rangeOf(slot.operand, first);
    const scale = (WIDTH - MARGIN - this.left) / (most - least + 1);
    for (const [lower, look] of [
      [first, "gone"],
      [before, "lost"],
      [now, isEmptied ? "lost" : "left"],
    ] as const) {
      const [from, to] = rangeOf(slot.operand, lower);
      const width = Math.max(2, (to - from + 1) * scale);
      this.parts.push(box(this.left + (from - least) * scale, this.y, width, look));
    }
    const ends = new Set(isEmptied ? ["no value"] : rangeOf(slot.operand, now).map(show));
    this.parts.push(text([...ends].join(" to "), this.left + 4, this.y));
  }
}

/** Each variable's values: those that are left, and in red those that the last move, or the `failed` one, ruled out. */
export function draw(
  state: Bounded,
  moves: Decision[],
  data: Prepared,
  _?: unknown,
  failed?: Decision,
): string {
  const { compiled, tree } = data;
  const { lower: now = state.lower, emptied } = failed
    ? conflictAfter(data, state.lower, failed)
    : {};
  const names = compiled.names();
  const { slots } = tree.order;
  const first = compiled.network.lower as ArrayLike<number> as Int32Array;
  const open = slots
    .slice(slots.length - compiled.variables.length)
    .filter((slot) => new Set(rangeOf(slot.operand, first)).size > 1);
  // Of a large model, the rows around the conflict or the last decision.
  const decided = emptied ?? slots[(failed ?? moves.at(-1))?.variable ?? -1]?.operand.view;
  const place = Math.max(
    0,
    open.findIndex(({ operand }) => operand.view === decided),
  );
  const from = place - (place % MOST_ROWS);
  const shown = open
    .slice(from, from + MOST_ROWS)
    .map((slot) => [slot, names.get(slot.operand.view)!] as const);
  const longest = Math.max(
    0,
    ...shown.map(([, { name }]) => (name.length > LONGEST_BESIDE ? 0 : name.length)),
  );
  const before = failed ? state.lower : moves.length > 0 ? boundsBefore(state) : first;
  const rows = new Rows(2 * MARGIN + LETTER * longest, { first, before, now });
  for (const [slot, named] of shown) rows.add(slot, named, slot.operand.view === emptied);
  const heading =
    shown.length < open.length
      ? `Variables ${from + 1} to ${from + shown.length} of ${open.length}`
      : "Values left; in red, those just ruled out";
  const size = `width="${WIDTH}" height="${rows.y + MARGIN}" viewBox="0 0 ${WIDTH} ${rows.y + MARGIN}"`;
  return `<svg xmlns="http://www.w3.org/2000/svg" ${size} font-family="monospace" font-size="12">${text(heading, MARGIN, 5)}${rows.parts.join("")}</svg>`;
}
