// Readers of flags' values. Commander puts the flag's name in front of their messages.
import { InvalidArgumentError } from "commander";

const DECIMAL = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i;

export function finiteNumber(text: string): number {
  if (DECIMAL.test(text) && Number.isFinite(Number(text))) return Number(text);
  throw new InvalidArgumentError("a number");
}

export function positiveNumber(text: string): number {
  const value = Number(text);
  if (DECIMAL.test(text) && value > 0 && value < Infinity) return value;
  throw new InvalidArgumentError("a number above 0");
}

/** As 0.05 or as 5%. */
export function share(text: string): number {
  const digits = text.replace(/%$/, "");
  const value = Number(digits) / (digits === text ? 1 : 100);
  if (DECIMAL.test(digits) && value >= 0 && value < 1) return value;
  throw new InvalidArgumentError("a share below 1, such as 0.05 or 5%");
}

export function wholeNumber(least: number, most?: number): (text: string) => number {
  return (text) => {
    const value = Number(text);
    const isWithin = value >= least && value <= (most ?? Infinity);
    if (DECIMAL.test(text) && Number.isSafeInteger(value) && isWithin) return value;
    throw new InvalidArgumentError(`a whole number from ${least} to ${most ?? "2^53 - 1"}`);
  };
}

export const threadCount = wholeNumber(1, 256);

/** A whole number from 1, of any size. */
export function exactCount(text: string): bigint {
  return /^0*[1-9]\d*$/.test(text) ? BigInt(text) : BigInt(wholeNumber(1)(text));
}

/** For a flag that may be given many times. */
export function collect(text: string, earlier: readonly string[] = []): string[] {
  return [...earlier, text];
}
