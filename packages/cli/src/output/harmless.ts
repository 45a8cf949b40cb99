// Labels and file names may hold characters that steer a terminal, or that reorder what it shows.

const STEERING = /[\p{Cc}\p{Bidi_Control}\u2028\u2029]/gu;
/** A plugin's own text may have lines, tabs and colours. */
const LAYOUT_OR_STEERING =
  // oxlint-disable-next-line no-control-regex
  /(\r\n|\x1b\[[\d;]*m)|[\0-\b\v-\x1f\x7f-\x9f\p{Bidi_Control}\u2028\u2029]/gu;

/** For a name or a message. */
export function harmlessLine(text: string): string {
  return text.replace(/\s*\n\s*|\t/g, " ").replace(STEERING, "\ufffd");
}

/** For all that is printed. */
export function harmlessText(text: string): string {
  return text.replace(LAYOUT_OR_STEERING, (_, layout?: string) => layout ?? "\ufffd");
}

/** JSON that holds such characters as escapes, so that a program still gets them. */
export function jsonText(value: unknown): string {
  return String(JSON.stringify(value)).replace(
    STEERING,
    (sign) => `\\u${sign.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}
