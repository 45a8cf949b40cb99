import * as z from "zod/mini";
import { grouped } from "../shared/text.ts";
import { boundsOf, cellsOf, ORIENTATIONS, partsOf } from "./shape.ts";

/** Of the rectangle around the board. */
export const MOST_CELLS = 10_000;
/** With eight poses each, a pose's number fits in `POSE_BITS`. */
export const MOST_PIECES = 256;
const LONGEST_PIECE = 16;

export function boardFault(rows: string[]): string | undefined {
  const width = rows.reduce((most, row) => Math.max(most, row.length), 0);
  if (rows.length * width > MOST_CELLS) return `may span at most ${grouped(MOST_CELLS)} cells`;
  return cellsOf(rows).length === 0 ? "has no cells" : undefined;
}

export function shapeFault(rows: string[]): string | undefined {
  const fault = boardFault(rows);
  if (fault) return fault;
  const cells = cellsOf(rows);
  const { height, width } = boundsOf(cells);
  if (Math.max(height, width) > LONGEST_PIECE)
    return `may be at most ${LONGEST_PIECE} cells across`;
  return partsOf(cells).length > 1 ? "must hang together by its edges" : undefined;
}

function drawing(faultOf: typeof boardFault): z.ZodMiniType<string[], string[]> {
  return z
    .array(z.string("must be text"), 'must be a list of rows, such as ["##", "#."]')
    .check((payload) => {
      const message = faultOf(payload.value);
      if (message) payload.issues.push({ code: "custom", input: payload.value, message });
    });
}

const COUNT = `must be a whole number from 1 to ${grouped(MOST_CELLS)}, or "any"`;

const piece = z.strictObject({
  name: z.optional(
    z.string("must be text").check(z.maxLength(40, "may have at most 40 characters")),
  ),
  shape: drawing(shapeFault),
  count: z.optional(
    z.union(
      [z.int(COUNT).check(z.gte(1, COUNT), z.lte(MOST_CELLS, COUNT)), z.literal("any")],
      COUNT,
    ),
  ),
});

export const schema = z.strictObject({
  board: drawing(boardFault),
  pieces: z.optional(
    z
      .array(piece, "must be a list")
      .check(
        z.minLength(1, "must not be empty"),
        z.maxLength(MOST_PIECES, `may hold at most ${MOST_PIECES}`),
      ),
  ),
  orientation: z.optional(z.enum(ORIENTATIONS, `must be one of ${ORIENTATIONS.join(", ")}`)),
});
