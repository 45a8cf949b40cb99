import {
  cellError,
  commonMark,
  type Mark,
  readCost,
  readQuantity,
  twofoldError,
} from "../../shared/cells.ts";
import { LIMITS, type Order, type Piece } from "../order.ts";
import type { Entry, Draft, Measure, Row } from "./draft.ts";
import { readLength } from "./lengths.ts";
import { type Role, settleUnits, type Use } from "./units.ts";

const SETTINGS = ["kerf", "trim", "minOffcut"] as const;

/** Reads a draft's numbers, with what the user said of their decimal mark and their unit. */
export function resolve(draft: Draft, given: { mark: Mark; measure: Measure | undefined }): Order {
  const cells = [
    ...[...draft.pieces, ...draft.stock].flatMap((row) => [row.length, row.quantity, row.cost]),
    ...SETTINGS.map((name) => draft[name]),
  ].filter((cell) => cell !== undefined);
  const [inFile, inFlags] = [false, true].map(
    (flag) => given.mark ?? commonMark(cells.filter((cell) => Boolean(cell.flag) === flag)),
  );
  const markOf = (cell: Entry): Mark => (cell.flag ? inFlags : inFile);

  const use = (cell: Entry, role: Role): Use => ({ ...readLength(cell, markOf(cell)), role });
  const pieces = draft.pieces.map(({ length }) => use(length, "piece"));
  const stock = draft.stock.map(({ length }) => use(length, "stock"));
  const settings = SETTINGS.flatMap((name) => (draft[name] ? use(draft[name], name) : []));
  const { unit, convert } = settleUnits([...pieces, ...stock, ...settings], given.measure);

  refuseThousands([...pieces, ...stock, ...settings], convert);

  const limited = (length: Use, least: number): number => {
    const value = convert(length);
    if (value >= least && value <= LIMITS.longest) return value;
    throw cellError(length.cell, `is not a length from ${least} to ${LIMITS.longest}`);
  };
  const spelling = spellings();
  const toRow = ({ quantity, cost, label, material }: Row, length: Use): Order["stock"][0] => ({
    length: limited(length, LIMITS.shortest),
    ...(quantity && { quantity: readQuantity(quantity, markOf(quantity), LIMITS.pieces) }),
    ...(cost && { cost: readCost(cost, markOf(cost), LIMITS.cost) }),
    ...(label && { label }),
    ...(material && { material: spelling(material) }),
  });
  const pieceRows = draft.pieces.map((row, index) => toRow(row, pieces[index]));
  const last = draft.pieces.at(-1);
  if (last && endsInTotal(pieceRows)) {
    throw cellError(
      last.length,
      "looks like the total of the rows above: delete the row, or give it a label if it is a piece",
    );
  }
  return {
    stock: draft.stock.map((row, index) => toRow(row, stock[index])),
    pieces: pieceRows,
    ...Object.fromEntries(settings.map((length) => [length.role, limited(length, 0)])),
    ...(unit && { unit }),
  };
}

/** Under labelled rows, a last one with no label whose quantity and length are both sums of theirs. */
function endsInTotal(rows: readonly Piece[]): boolean {
  const [above, last] = [rows.slice(0, -1), rows[rows.length - 1]];
  if (above.length < 2 || last.label || !above.every(({ label }) => label)) return false;
  const isSum = (total: number, part: (row: Piece) => number): boolean =>
    Math.abs(above.reduce((sum, row) => sum + part(row), 0) - total) <= 1e-9 * total;
  const counted =
    last.quantity === undefined || isSum(last.quantity, ({ quantity = 1 }) => quantity);
  return (
    counted &&
    (isSum(last.length, ({ length }) => length) ||
      isSum(last.length, ({ length, quantity = 1 }) => length * quantity))
  );
}

/** `1.200` is taken for a decimal only where the other lengths are of a size to go with that. */
function refuseThousands(lengths: readonly Use[], convert: (length: Use) => number): void {
  const all = (wanted: Role): number[] =>
    lengths.filter(({ role }) => role === wanted).map(convert);
  const longestBar = all("stock").reduce((a, b) => Math.max(a, b), 0);
  const shortestPiece = all("piece").reduce((a, b) => Math.min(a, b), Infinity);
  const [kerf = 0] = all("kerf");
  for (const length of lengths) {
    if (!length.doubt) continue;
    const value = convert(length);
    const odd =
      length.role === "stock"
        ? value < shortestPiece
        : length.role === "piece" && (1000 * value <= longestBar || value < 2 * kerf);
    if (odd) throw twofoldError(length.cell, length.doubt);
  }
}

/** "Oak", "oak" and "OAK." are one material, spelt as it first was. */
function spellings(): (material: string) => string {
  const first = new Map<string, string>();
  return (material) => {
    const key = material.normalize("NFKC").toLowerCase().replace(/\s+/g, " ").replace(/\.$/, "");
    if (!first.has(key)) first.set(key, material);
    return first.get(key) ?? material;
  };
}
