// A model's decisions in words, and its domains as a picture.
import { isLeft, type Slot } from "./core/order.ts";
import type { Named } from "./model/names.ts";
import type { Prepared } from "./prepared.ts";
import type { Bounded, Decision } from "./tree.ts";

const WIDTH = 340;
const MARGIN = 8;
const ROW = 20;
/** Of a letter, in the font's size of 12. */
const LETTER = 7.3;
const LONGEST_NAME = 16;
const MOST_ROWS = 60;
const MOST_CELLS = 32;

const LOOKS = {
  fixed: { fill: "#3d7199", ink: "#ffffff" },
  left: { fill: "#cfe0ee", ink: "#26303b" },
  lost: { fill: "#f6d5d2", ink: "#c0392f" },
  gone: { fill: "#f3f1ec", ink: "#b9bec5" },
};
type Look = keyof typeof LOOKS;

export function describe(
  { variable, min, max, leap }: Decision,
  _: Bounded,
  data: Prepared,
): string {
  if (leap) return "give every variable its value";
  if (variable < 0) return "go on propagating";
  const { view, offset } = data.tree.order.slots[variable].operand;
  const names = data.compiled.names();
  // `m.branch` may have been given a variable that is shifted or negated.
  const sign = names.has(view ^ 1) ? -1 : 1;
  const named = names.get(sign > 0 ? view : view ^ 1) ?? { name: "a term", offset, show: String };
  const [low, high] = (sign > 0 ? [min, max] : [max, min]).map((value) =>
    named.show(sign * (value - offset) + named.offset + 0),
  );
  return min === max ? `${named.name} = ${low}` : `${named.name} from ${low} to ${high}`;
}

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

const clip = (words: string): string =>
  words.length > LONGEST_NAME ? `…${words.slice(1 - LONGEST_NAME)}` : words;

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

  add(slot: Slot, { name, show }: Named): void {
    this.parts.push(text(clip(name), MARGIN, this.y));
    const [min, max] = rangeOf(slot, this.bounds.first);
    const values =
      slot.values ??
      Array.from({ length: Math.min(max - min, MOST_CELLS) + 1 }, (_, step) => ({
        value: min + step,
        literal: undefined,
      }));
    if (values.length > MOST_CELLS) this.bar(slot, show);
    else this.cells({ ...slot, values }, show);
    this.y += ROW;
  }

  private cells(slot: Slot, show: Named["show"]): void {
    const { before, now } = this.bounds;
    const [min, max] = rangeOf(slot, now);
    let x = this.left;
    for (const entry of slot.values!) {
      const [was, is] = [before, now].map((lower) => isLeft(slot.operand, entry, lower));
      const look = is ? (min === max ? "fixed" : "left") : was ? "lost" : "gone";
      const words = clip(show(entry.value));
      const width = 8 + LETTER * words.length;
      if (x + width > WIDTH - MARGIN) [x, this.y] = [this.left, this.y + ROW];
      this.parts.push(box(x, this.y, width, look), text(words, x + 4, this.y, LOOKS[look].ink));
      x += width + 2;
    }
  }

  private bar(slot: Slot, show: Named["show"]): void {
    const { first, before, now } = this.bounds;
    const [least, most] = rangeOf(slot, first);
    const scale = (WIDTH - MARGIN - this.left) / (most - least + 1);
    for (const [lower, look] of [
      [first, "gone"],
      [before, "lost"],
      [now, "left"],
    ] as const) {
      const [from, to] = rangeOf(slot, lower);
      const width = Math.max(2, (to - from + 1) * scale);
      this.parts.push(box(this.left + (from - least) * scale, this.y, width, look));
    }
    const ends = new Set(rangeOf(slot, now).map(show));
    this.parts.push(text([...ends].join(" to "), this.left + 4, this.y));
  }
}

function rangeOf({ operand: { view, offset } }: Slot, lower: Int32Array): [number, number] {
  return [lower[view] + offset, offset - lower[view ^ 1]];
}

/** Each variable's values: those that are left, and in red those that the last move ruled out. */
export function draw(state: Bounded, moves: Decision[], { compiled, tree }: Prepared): string {
  const names = compiled.names();
  const { slots } = tree.order;
  const first = compiled.network.lower as ArrayLike<number> as Int32Array;
  const open = slots
    .slice(slots.length - compiled.variables.length)
    .filter((slot) => new Set(rangeOf(slot, first)).size > 1);
  // Of a large model, the rows around the last decision.
  const decided = slots[moves.at(-1)?.variable ?? -1]?.operand.view;
  const place = Math.max(
    0,
    open.findIndex(({ operand }) => operand.view === decided),
  );
  const from = place - (place % MOST_ROWS);
  const shown = open
    .slice(from, from + MOST_ROWS)
    .map((slot) => [slot, names.get(slot.operand.view)!] as const);
  const longest = Math.max(0, ...shown.map(([, { name }]) => clip(name).length));
  const before = moves.length > 0 ? boundsBefore(state) : first;
  const rows = new Rows(2 * MARGIN + LETTER * longest, { first, before, now: state.lower });
  for (const [slot, named] of shown) rows.add(slot, named);
  const heading =
    shown.length < open.length
      ? `Variables ${from + 1} to ${from + shown.length} of ${open.length}`
      : "Values left; in red, those just ruled out";
  const size = `width="${WIDTH}" height="${rows.y + MARGIN}" viewBox="0 0 ${WIDTH} ${rows.y + MARGIN}"`;
  return `<svg xmlns="http://www.w3.org/2000/svg" ${size} font-family="monospace" font-size="12">${text(heading, MARGIN, 5)}${rows.parts.join("")}</svg>`;
}
