import {
  cellError,
  commonMark,
  type Mark,
  readCost,
  readQuantity,
  twofoldError,
} from "../../shared/cells.ts";
import { LIMITS, type Order } from "../order.ts";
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
  return {
    stock: draft.stock.map((row, index) => toRow(row, stock[index])),
    pieces: pieceRows,
    ...Object.fromEntries(settings.map((length) => [length.role, limited(length, 0)])),
    ...(unit && { unit }),
  };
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
