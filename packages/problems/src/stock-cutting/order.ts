import * as z from "zod/mini";

/** What lengths are in. Under `ft-in` they are inches, printed as feet and inches. */
export type Unit = "mm" | "cm" | "m" | "in" | "ft" | "ft-in";

export interface Stock {
  length: number;
  /** Default: 1 with one stock length, and the bar's length with several. 0 marks an owned offcut. */
  cost?: number;
  /** Default: unlimited. */
  quantity?: number;
  material?: string;
}

export interface Piece {
  length: number;
  /** Default: 1. */
  quantity?: number;
  label?: string;
  material?: string;
}

/** k pieces fit a bar when `sum + (k − 1) × kerf ≤ length − 2 × trim`. */
export interface Order {
  stock: Stock[];
  pieces: Piece[];
  /** What the blade takes at each cut. */
  kerf?: number;
  /** What is lost at each end of a bar. */
  trim?: number;
  /** Offcuts of this length or more are marked to be kept. */
  minOffcut?: number;
  /** Only for printing. */
  unit?: Unit;
}

export interface Cut {
  length: number;
  label?: string;
}

/** `count` bars that are cut alike. */
export interface Bar {
  /** The bar's length. */
  stock: number;
  count: number;
  cuts: Cut[];
  /** What is left of one bar after the trims, the pieces and a kerf behind each. */
  offcut: number;
  material?: string;
}

export interface Plan {
  bars: Bar[];
}

export const UNITS = ["mm", "cm", "m", "in", "ft", "ft-in"] as const;

export const LIMITS = {
  shortest: 1e-4,
  longest: 1e9,
  cost: 1e12,
  pieces: 1e9,
  pieceRows: 100_000,
  stockRows: 500,
  lengths: 5000,
  piecesInBar: 10_000,
} as const;

function between(least: number, most: number): z.ZodMiniNumber<number> {
  const message = `must be a number from ${least} to ${most.toLocaleString("en-US")}`;
  return z.number(message).check(z.gte(least, message), z.lte(most, message));
}

const length = between(LIMITS.shortest, LIMITS.longest);
const allowance = z.optional(between(0, LIMITS.longest));
const name = z.optional(z.string("must be text"));
const quantity = z.optional(
  between(0, LIMITS.pieces).check(z.refine(Number.isInteger, "must be a whole number")),
);

function rows<Row extends z.ZodMiniType>(row: Row, most: number): z.ZodMiniArray<Row> {
  return z
    .array(row, "must be a list")
    .check(
      z.minLength(1, "must have at least one row"),
      z.maxLength(most, `may have at most ${most.toLocaleString("en-US")} rows`),
    );
}

/** A misspelt key could change the plan, so it is never ignored. */
function fields<Shape extends z.core.$ZodLooseShape>(
  shape: Shape,
): z.ZodMiniObject<Shape, z.core.$strict> {
  const keys = Object.keys(shape).join(", ");
  return z.strictObject(shape, {
    error: (issue) =>
      issue.code === "unrecognized_keys"
        ? `unknown key ${JSON.stringify(issue.keys[0])}; the keys are ${keys}`
        : `must be an object with the keys ${keys}`,
  });
}

export const orderSchema: z.ZodMiniType<Order, Order> = fields({
  stock: rows(
    fields({
      length,
      cost: z.optional(between(0, LIMITS.cost)),
      quantity,
      material: name,
    }),
    LIMITS.stockRows,
  ),
  pieces: rows(fields({ length, quantity, label: name, material: name }), LIMITS.pieceRows),
  kerf: allowance,
  trim: allowance,
  minOffcut: allowance,
  unit: z.optional(z.enum(UNITS, `must be one of ${UNITS.join(", ")}`)),
}).check(
  z.check((payload) => {
    const message = payload.issues.length === 0 ? objection(payload.value) : undefined;
    if (message) payload.issues.push({ code: "custom", message, input: payload.value });
  }),
);

/** What is wrong with an order as a whole, where each row is right. */
function objection(order: Order): string | undefined {
  const byMaterial = piecesByMaterial(order);
  const vague = order.stock.find((row) => !row.material && row.quantity);
  if (vague && byMaterial.size > 1 && !byMaterial.has("")) {
    const term = `${vague.quantity}x${vague.length}:${[...byMaterial.keys()][0]}`;
    return `the pieces are of several materials, so limited stock must name its own, as in ${JSON.stringify(term)}`;
  }

  let total = 0;
  let lengths = 0;
  for (const [material, pieces] of byMaterial) {
    let room = Math.max(0, ...stockFor(order, material, byMaterial).map((row) => row.length));
    let inBar = 0;
    for (const piece of pieces.toSorted((a, b) => a.length - b.length)) {
      const size = piece.length + (order.kerf ?? 0);
      const taken = Math.min(piece.quantity ?? 1, Math.floor(room / size));
      inBar += taken;
      room -= taken * size;
      total += piece.quantity ?? 1;
    }
    if (inBar > LIMITS.piecesInBar) {
      return `one bar could take ${inBar} pieces, and the limit is ${LIMITS.piecesInBar}: are stock and pieces in the same unit?`;
    }
    lengths += new Set(pieces.map((piece) => piece.length)).size;
  }
  if (total > LIMITS.pieces) return `there are ${total} pieces, and the limit is ${LIMITS.pieces}`;
  if (lengths <= LIMITS.lengths) return undefined;
  return `there are ${lengths} distinct lengths, and the limit is ${LIMITS.lengths}`;
}

/** The rows that ask for something. Those without a material are under "". */
export function piecesByMaterial(order: Order): Map<string, Piece[]> {
  const byMaterial = new Map<string, Piece[]>();
  for (const piece of order.pieces) {
    if (piece.quantity === 0) continue;
    const pieces = byMaterial.get(piece.material ?? "") ?? [];
    pieces.push(piece);
    byMaterial.set(piece.material ?? "", pieces);
  }
  return byMaterial;
}

/**
 * The stock that a material is cut from, with its costs filled in. Stock that names no material
 * serves any, unless it is limited and there are several: a real bar is of one material.
 */
export function stockFor(
  order: Order,
  material: string,
  materials: { size: number },
): (Stock & { cost: number })[] {
  const oneLength = order.stock.every((row) => row.length === order.stock[0].length);
  return order.stock
    .filter((row) =>
      row.material
        ? row.material === material
        : material === "" || row.quantity === undefined || materials.size === 1,
    )
    .filter((row) => row.quantity !== 0)
    .map((row) => ({ ...row, cost: row.cost ?? (oneLength ? 1 : row.length) }));
}
