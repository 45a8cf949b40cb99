import { UsageError } from "../contract/errors.ts";
import { show } from "../support/show.ts";
import type { MemoOptions, TabulateOptions } from "./contract.ts";

export type Kind = "memo" | "tabulate";
export type Settings = Partial<TabulateOptions & MemoOptions>;

const OPTIONS = {
  memo: ["ranges", "key", "takesInput", "maxSize", "limit", "signal"],
  tabulate: ["ranges", "order", "limit", "signal"],
};
/** A Map holds 2^24 entries, and the unfinished calls need some. */
const MOST_SIZE = 10_000_000;
const LIMITS = ["ms", "nodes", "memoryMb"];

function checkNames(value: unknown, known: string[], owner: string): void {
  if (typeof value !== "object" || value === null || Array.isArray(value)) {
    throw new UsageError(`${owner} must be an object, not ${show(value)}`);
  }
  const unknown = Object.keys(value).find((name) => !known.includes(name));
  if (unknown !== undefined) {
    throw new UsageError(`${owner} may hold ${known.join(", ")}, but not "${unknown}"`);
  }
}

function isListOf(list: unknown, fits: (item: unknown) => boolean): list is unknown[] {
  return Array.isArray(list) && list.length > 0 && [...list].every(fits);
}

export function checkSettings(kind: Kind, body: unknown, settings: Settings): void {
  if (typeof body !== "function") {
    throw new UsageError(`${kind} takes a function (self, ...arguments), not ${show(body)}`);
  }
  checkNames(settings, OPTIONS[kind], `the options of ${kind}`);
  const { ranges, order, key, takesInput, maxSize, limit = {} } = settings;
  checkNames(limit, LIMITS, "limit");
  for (const [name, value] of Object.entries(limit)) {
    if (value !== undefined && !(typeof value === "number" && value >= 0)) {
      throw new UsageError(`limit.${name} must be a number from 0 up, not ${show(value)}`);
    }
  }
  if (key !== undefined && typeof key !== "function") {
    throw new UsageError(`key must be a function of the arguments, not ${show(key)}`);
  }
  if (takesInput !== undefined && typeof takesInput !== "boolean") {
    throw new UsageError(`takesInput must be true or false, not ${show(takesInput)}`);
  }
  if (
    maxSize !== undefined &&
    !(Number.isInteger(maxSize) && maxSize >= 1 && maxSize <= MOST_SIZE)
  ) {
    throw new UsageError(
      `maxSize must be a whole number from 1 to 10,000,000, not ${show(maxSize)}`,
    );
  }
  if (ranges === undefined && kind === "memo") return;
  if (key || takesInput || maxSize) {
    throw new UsageError(
      `ranges make a cell for every call, so they cannot go with key, takesInput or maxSize`,
    );
  }
  if (!isListOf(ranges, (size) => Number.isInteger(size) && (size as number) >= 0)) {
    throw new UsageError(`ranges must list a whole number for each argument, not ${show(ranges)}`);
  }
  if (body.length - 1 > ranges.length) {
    throw new UsageError(
      `the body takes ${body.length - 1} arguments after self, but ranges lists ${ranges.length}`,
    );
  }
  const isDirection = (item: unknown): boolean => item === "up" || item === "down";
  if (order !== undefined && !(isListOf(order, isDirection) && order.length === ranges.length)) {
    throw new UsageError(`order must list "up" or "down" for each range, not ${show(order)}`);
  }
}
