import { ProblemError } from "backtrail";

/** Sums up to this size are exact, and so are their differences. */
const MOST_SUM = 2 ** 52;

export const NO_KEY = "it has no value while the model is built, so it is no key and no text";

export function fault(place: string, what: string): ProblemError {
  return new ProblemError(`${place}: ${what}`);
}

export function described(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value);
  if (typeof value === "bigint") return `the bigint ${value}n`;
  if (typeof value === "function") return "a function";
  if (typeof value !== "object" || value === null) return String(value);
  if (Array.isArray(value)) return "a list";
  return Symbol.toStringTag in value ? `a ${String(value[Symbol.toStringTag])}` : "an object";
}

export function exact(place: string, value: number): number {
  if (Math.abs(value) <= MOST_SUM) return value;
  throw fault(place, `overflow: it can reach ${value}, and arithmetic is exact only up to 2^52`);
}
