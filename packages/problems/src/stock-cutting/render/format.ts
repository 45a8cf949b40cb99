import { gcd } from "../model/exact.ts";
import type { Unit } from "../order.ts";

/** Up to six decimals, with no separators, so that it can be typed back in. */
export function formatNumber(value: number): string {
  return String(Number.isInteger(value) ? value : Number(value.toFixed(6)));
}

/** Inches as on a tape where they are whole 128ths, and as a decimal otherwise. */
function formatInches(inches: number): string {
  const parts = Math.round(inches * 128);
  if (Math.abs(parts / 128 - inches) > 1e-9) return formatNumber(inches);
  const [whole, rest] = [Math.floor(parts / 128), parts % 128];
  if (rest === 0) return String(whole);
  const divisor = gcd(rest, 128);
  return `${whole > 0 ? `${whole} ` : ""}${rest / divisor}/${128 / divisor}`;
}

/** A length with its unit. */
export function formatLength(length: number, unit: Unit | undefined): string {
  const metric = unit === "mm" || unit === "cm" || unit === "m";
  return metric ? `${formatNumber(length)} ${unit}` : formatDimension(length, unit);
}

/** A length in a table or a drawing, where a metric unit is stated once. */
export function formatDimension(length: number, unit: Unit | undefined): string {
  if (unit === "ft") return `${formatNumber(length)}'`;
  if (unit !== "in" && unit !== "ft-in") return formatNumber(length);
  const feet = unit === "in" ? 0 : Math.floor(length / 12 + 1e-9);
  const inches = formatInches(Math.max(0, length - 12 * feet));
  if (feet === 0) return `${inches}"`;
  return inches === "0" ? `${feet}'` : `${feet}' ${inches}"`;
}
