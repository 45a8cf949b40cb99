import type { Reading } from "backtrail";
import {
  cellError,
  commonMark,
  type Mark,
  readCost,
  readQuantity,
  twofoldError,
} from "../../shared/table/cells.ts";
import { LIMITS, type Order, type Piece, type Stock } from "../order.ts";
import type { Entry, Draft, Measure, Row } from "./draft.ts";
import { readLength } from "./lengths.ts";
import { type Role, settleUnits, type Use } from "./units.ts";

const SETTINGS = ["kerf", "trim", "minOffcut"] as const;

/** Reads a draft's numbers, with what the user said of their decimal mark and their unit. */
export function resolve(
  draft: Draft,
  given: { mark: Mark; measure: Measure | undefined },
  reading: Reading,
): Order {
  const cells = [
    ...[...draft.pieces, ...draft.stock].flatMap((row) => [row.length, row.quantity, row.cost]),
    ...SETTINGS.map((name) => draft[name]),
  ].filter((cell) => cell !== undefined);
  const [inFile, inFlags] = [false, true].map(
    (flag) => given.mark ?? commonMark(cells.filter((cell) => Boolean(cell.flag) === flag)),
  );
  const markOf = (cell: Entry): Mark => (cell.flag ? inFlags : inFile);

  let read = 0;
  const use = (cell: Entry, role: Role): Use => {
    if (++read % 1024 === 0) reading.check();
    return Object.assign(readLength(cell, markOf(cell)), { role });
  };
  const pieces = draft.pieces.map(({ length }) => use(length, "piece"));
  const stock = draft.stock.map(({ length }) => use(length, "stock"));
  const settings = SETTINGS.flatMap((name) => (draft[name] ? use(draft[name], name) : []));
  const { unit, convert } = settleUnits([...pieces, ...stock, ...settings], given.measure);

  if (!given.mark) refuseThousands([...pieces, ...stock, ...settings], convert, markOf);

  const limited = (length: Use, least: number): number => {
    const value = convert(length);
    if (value >= least && value <= LIMITS.longest) return value;
    throw cellError(length.cell, `is not a length from ${least} to ${LIMITS.longest}`);
  };
  const toRow = ({ quantity, cost, label, material }: Row, length: Use): Piece & Stock => {
    const row: Piece & Stock = { length: limited(length, LIMITS.shortest) };
    if (quantity) row.quantity = readQuantity(quantity, markOf(quantity), LIMITS.pieces);
    if (cost) row.cost = readCost(cost, markOf(cost), LIMITS.cost);
    if (label) row.label = label;
    if (material) row.material = material;
    return row;
  };
  const pieceRows = draft.pieces.map((row, index) => toRow(row, pieces[index]));
  const total = findTotal(pieceRows);
  if (total >= 0) {
    const fix = "delete the row, or give it a label of its own if it is a piece";
    throw cellError(draft.pieces[total].length, `looks like the total of the rows above: ${fix}`);
  }
  return {
    stock: draft.stock.map((row, index) => toRow(row, stock[index])),
    pieces: pieceRows,
    ...Object.fromEntries(settings.map((length) => [length.role, limited(length, 0)])),
    ...(unit && { unit }),
  };
}

/** A row such as "Oak total", or under labelled rows a last one with no label that sums them up. */
function findTotal(rows: readonly Piece[]): number {
  const at = rows.findIndex(({ label = "" }) => /\b(?:sub)?total:?$|^(?:sub)?total\b/i.test(label));
  const [above, last] = [rows.slice(0, -1), rows[rows.length - 1]];
  if (at >= 0 || above.length < 2 || last.label || !above.every(({ label }) => label)) return at;
  const isSum = (part: (row: Piece) => number): boolean =>
    Math.abs(above.reduce((sum, row) => sum + part(row), 0) - last.length) <= 1e-9 * last.length;
  const isTotal = isSum((row) => row.length) || isSum((row) => row.length * (row.quantity ?? 1));
  return isTotal ? above.length : -1;
}

/** `1.200` is taken for a decimal only where the other lengths are of a size to go with that. */
function refuseThousands(
  lengths: readonly Use[],
  convert: (length: Use) => number,
  markOf: (cell: Entry) => Mark,
): void {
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
        : length.role === "piece" &&
          ((!markOf(length.cell) && 1000 * value <= longestBar) || value < 2 * kerf);
    if (odd) throw twofoldError(length.cell, length.doubt);
  }
}
