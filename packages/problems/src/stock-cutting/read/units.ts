import { cellError } from "../../shared/table/cells.ts";
import { tidy } from "../model/exact.ts";
import type { Unit } from "../order.ts";
import type { Measure } from "./draft.ts";
import { type Length, TENTHS } from "./lengths.ts";

export type Role = "piece" | "stock" | "kerf" | "trim" | "minOffcut";
export type Use = Length & { role: Role };

/** In millimetres: a bare number takes the unit of its neighbours only if that puts it in here. */
const USUAL: Record<Role, [number, number]> = {
  piece: [5, 30_000],
  stock: [20, 30_000],
  kerf: [0.05, 26],
  trim: [0.5, 500],
  minOffcut: [5, 30_000],
};

const LONGEST_IN_INCHES = 480;

export interface Units {
  /** The plan's. */
  unit: Unit | undefined;
  /** A length in that unit. */
  convert(length: Length): number;
}

/** Gives every length a unit, or none at all, and refuses a bare number that it would have to guess. */
export function settleUnits(lengths: readonly Use[], given: Measure | undefined): Units {
  const own = ({ measure, fraction }: Length): Measure | undefined =>
    measure ?? given ?? (fraction ? "in" : undefined);
  const measuresOf = (list: readonly Use[]): Measure[] =>
    [...new Set(list.flatMap((length) => own(length) ?? []))].sort((a, b) => TENTHS[a] - TENTHS[b]);

  const ofPieces = measuresOf(lengths.filter(({ role }) => role === "piece"));
  const named = ofPieces.length > 0 ? ofPieces : measuresOf(lengths);
  const smallest = given ?? named.at(0);
  // No tape is marked in yards.
  const measure = smallest === "yd" ? "in" : smallest;
  const fix = "add its unit, or give --unit for all bare numbers";
  const hinted = lengths.filter((length) => !own(length) && length.cell.hints?.length);
  // With no unit anywhere, all that matters is that the numbers share one.
  const taken = measure ?? hinted[0]?.cell.hints![0];
  const odd = hinted.find(({ cell }) => !cell.hints!.includes(taken));
  if (odd) {
    throw cellError(odd.cell, `has no unit, but the file speaks of ${odd.cell.hints![0]}: ${fix}`);
  }
  if (!measure) return { unit: undefined, convert: ({ value }) => value };

  const bare = lengths.filter((length) => !own(length) && length.value > 0);
  // Beside feet or yards, a bare number is as often inches.
  const doubtful = bare.find(
    (length) =>
      named.length > 1 || smallest === "ft" || smallest === "yd" || !isUsual(length, measure),
  );
  // Pieces in fractions are in inches, unless they are too long for that.
  const pieces = lengths.filter(({ role }) => role === "piece");
  const areInches =
    pieces.some(({ fraction }) => fraction) &&
    pieces.every(({ value }) => value <= LONGEST_IN_INCHES);
  if (doubtful && !areInches && lengths.every((length) => !length.measure)) {
    return { unit: undefined, convert: ({ value }) => value };
  }
  if (doubtful) {
    const others = `other lengths are in ${named.join(" and ")}`;
    throw cellError(doubtful.cell, `has no unit, which is ambiguous where ${others}: ${fix}`);
  }

  const inFeet = lengths.some(
    (length) => length.role === "piece" && (length.feetAndInches || length.measure === "ft"),
  );
  return {
    unit: measure === "in" && inFeet ? "ft-in" : measure,
    convert(length) {
      const from = own(length) ?? measure;
      if (from === measure) return length.value;
      // Only a quotient that ends is tidied: any other is needed in full to be told as a fraction.
      const value = (length.value * TENTHS[from]) / TENTHS[measure];
      return Math.abs(Number(value.toPrecision(11)) - value) < value * 1e-15 ? tidy(value) : value;
    },
  };
}

function isUsual({ value, role }: Use, measure: Measure): boolean {
  // No blade is an inch wide, but many are a millimetre or more.
  if (role === "kerf" && measure === "in" && value >= 1) return false;
  const millimetres = (value * TENTHS[measure]) / TENTHS.mm;
  return millimetres >= USUAL[role][0] && millimetres <= USUAL[role][1];
}
