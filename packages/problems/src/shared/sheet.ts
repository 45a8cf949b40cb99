import type { Room } from "backtrail";
import { type Attributes, element, label, labelWidth, PALETTE, svgDocument } from "./svg.ts";
import { grouped } from "./text.ts";

const MARGIN = 24;
export const NARROW_MARGIN = 10;
const HEADING_SIZE = 18;
const NOTE_SIZE = 13;
const MOST_ON_SCREEN = 24;

/** What a position on the way is drawn for: a panel beside the tree. */
export const PANEL: Room = { width: 340 };

export interface Sheet {
  title: string;
  /** A quieter line under the title. */
  note?: string;
  /** The size of the drawing alone. */
  width: number;
  height: number;
  room?: Room;
}

export function isNarrow(room: Room | undefined): boolean {
  return room !== undefined && room.width < 600;
}

/** How wide a sheet's drawing may be. */
export function widthIn(room: Room | undefined, widest = Infinity): number {
  const margin = isNarrow(room) ? NARROW_MARGIN : MARGIN;
  return Math.min(widest, (room?.width ?? Infinity) - 2 * margin);
}

function wrapped(text: string, width: number, size: number): string[] {
  const lines: string[] = [];
  for (const word of text.split(" ")) {
    const joined = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && labelWidth(joined, size) <= width) lines[lines.length - 1] = joined;
    else lines.push(word);
  }
  return lines;
}

/** A picture with a heading and margins. The drawing's own top left corner is (0, 0). */
export function sheet(
  { title, note, width, height, room }: Sheet,
  drawing: readonly string[],
): string {
  const margin = isNarrow(room) ? NARROW_MARGIN : MARGIN;
  let [inner, y] = [width, margin - 7];
  const write = (text: string, size: number, style: Attributes): string[] =>
    wrapped(text, Math.max(width, widthIn(room)), size).map((line) => {
      inner = Math.max(inner, labelWidth(line, size));
      return label(line, margin, (y += 21), { "font-size": size, ...style });
    });
  const heading = [
    ...write(title, isNarrow(room) ? HEADING_SIZE - 3 : HEADING_SIZE, { "font-weight": 600 }),
    ...(note === undefined ? [] : write(note, NOTE_SIZE, { fill: PALETTE.muted })),
  ];
  const top = y + (note === undefined ? 18 : 17);
  return svgDocument({ title, width: inner + 2 * margin, height: top + height + margin }, [
    ...heading,
    at(margin, top, drawing),
  ]);
}

/** A drawing, moved. */
export function at(x: number, y: number, drawing: string | readonly string[]): string {
  return element("g", { transform: `translate(${x} ${y})` }, drawing);
}

/** A drawing that is out of play. */
export function faded(drawing: string | readonly string[]): string {
  return element("g", { opacity: 0.35 }, drawing);
}

/** On a screen, only the first few: thousands in one picture would freeze a page. */
export function shownIn<Answer>(room: Room | undefined, answers: Answer[]): Answer[] {
  return room ? answers.slice(0, MOST_ON_SCREEN) : answers;
}

/** The note for a picture that leaves some of its answers out. */
export function shownNote(shown: number, total: number): string | undefined {
  return shown < total ? `Showing the first ${grouped(shown)} of ${grouped(total)}.` : undefined;
}
