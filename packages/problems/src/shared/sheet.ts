import { element, label, labelWidth, PALETTE, svgDocument } from "./svg.ts";
import { grouped } from "./text.ts";

const MARGIN = 24;
const HEADING_SIZE = 18;

export interface Sheet {
  title: string;
  /** A quieter line under the title. */
  note?: string;
  /** The size of the drawing alone. */
  width: number;
  height: number;
}

/** A picture with a heading and margins. The drawing's own top left corner is (0, 0). */
export function sheet({ title, note, width, height }: Sheet, drawing: readonly string[]): string {
  const top = note === undefined ? 56 : 76;
  const inner = Math.max(width, labelWidth(title, HEADING_SIZE), labelWidth(note ?? "", 13));
  return svgDocument({ title, width: inner + 2 * MARGIN, height: top + height + MARGIN }, [
    label(title, MARGIN, 38, { "font-size": HEADING_SIZE, "font-weight": 600 }),
    note === undefined ? "" : label(note, MARGIN, 59, { "font-size": 13, fill: PALETTE.muted }),
    at(MARGIN, top, drawing),
  ]);
}

/** A drawing, moved. */
export function at(x: number, y: number, drawing: string | readonly string[]): string {
  return element("g", { transform: `translate(${x} ${y})` }, drawing);
}

/** The note for a picture that leaves some of its answers out. */
export function shownNote(shown: number, total: number): string | undefined {
  return shown < total ? `Showing the first ${grouped(shown)} of ${grouped(total)}.` : undefined;
}
