import type { Body, Memo, MemoOptions, MemoStats, TabulateOptions } from "./contract.ts";
import { checkSettings, type Settings } from "./options.ts";
import { type AnyBody, Recurrence } from "./recurrence.ts";
import { Tabulation } from "./tabulation.ts";

const RECURRENCE = Symbol("recurrence");

interface Linked {
  [RECURRENCE]: Recurrence;
}

/** What stands behind a function that `memo` or `tabulate` returned. */
export function recurrenceOf(value: unknown): Recurrence | undefined {
  return (value as Partial<Linked> | undefined)?.[RECURRENCE];
}

// One getter for all, so that every memo has the same hidden class.
const STATS = {
  get(this: Linked): MemoStats {
    const { states, bytes } = this[RECURRENCE].limits;
    return { states, bytes };
  },
};

function publish(recurrence: Recurrence): unknown {
  const remembered = (...args: unknown[]): unknown => recurrence.call(args);
  const members = { [RECURRENCE]: recurrence, clear: (): void => recurrence.clear() };
  return Object.defineProperty(Object.assign(remembered, members), "stats", STATS);
}

/**
 * Remembers a recurrence by the values of all its arguments, at any depth. The body must be pure,
 * since deep recursion runs it more than once.
 *
 * @example
 * const fibonacci = memo((self, n: number): bigint => (n < 2 ? BigInt(n) : self(n - 1) + self(n - 2)));
 */
export function memo<Args extends unknown[], Value, Choice = unknown>(
  body: Body<Args, Value, Choice>,
  options: MemoOptions<NoInfer<Args>> = {},
): Memo<Args, Value, Choice> {
  checkSettings("memo", body, options as Settings);
  const recurrence = new Recurrence("memo", body as unknown as AnyBody, options as Settings);
  return publish(recurrence) as Memo<Args, Value, Choice>;
}

/**
 * Fills every cell within `ranges` at once, in `order`. A body may read only cells before its own.
 *
 * @example
 * const fibonacci = tabulate<[number], number>((self, n) => (n < 2 ? n : self(n - 1) + self(n - 2)), {
 *   ranges: [51],
 * });
 * fibonacci(50); // 12586269025
 */
export function tabulate<Args extends unknown[], Value, Choice = unknown>(
  body: Body<Args, Value, Choice>,
  options: TabulateOptions<NoInfer<Args>>,
): Memo<Args, Value, Choice> {
  checkSettings("tabulate", body, (options ?? {}) as Settings);
  const recurrence = new Tabulation(body as unknown as AnyBody, options as Settings);
  return publish(recurrence) as Memo<Args, Value, Choice>;
}
