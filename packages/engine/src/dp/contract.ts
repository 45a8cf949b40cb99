import type { Limit } from "../contract/options.ts";

/** A method, which is compared loosely: TypeScript types a bare `self` before it has seen the arguments. */
type Call<Args extends unknown[], Value> = { call(...args: Args): Value }["call"];

/** How a body asks for the value of a smaller case. */
export interface Self<Args extends unknown[], Value, Choice = unknown> extends Call<Args, Value> {
  /** Names one alternative for `traceback`, and returns its value. */
  choice(name: Choice, alternative: () => Value): Value;
}

export type Body<Args extends unknown[], Value, Choice> = (
  self: Self<Args, Value, Choice>,
  ...args: Args
) => Value;

export interface MemoStats {
  /** The values held. */
  states: number;
  /** What the tables take. */
  bytes: number;
}

/** A recurrence that remembers its values. */
export interface Memo<Args extends unknown[], Value, Choice = unknown> {
  (...args: Args): Value;
  /** Only a type, for `traceback`: what the body names its choices. */
  readonly "~choice"?: Choice;
  readonly stats: MemoStats;
  /** Forgets every value. */
  clear(): void;
}

type EachArgument<Args extends unknown[], Item> = { readonly [Index in keyof Args]: Item };

export interface MemoOptions<Args extends unknown[] = unknown[]> {
  /** For a dense table: each argument is a whole number from 0 up to, but not including, its range. */
  ranges?: EachArgument<Args, number>;
  /** What a call is remembered by, in place of all its arguments. Equal keys must mean equal values. */
  key?(...args: Args): unknown;
  /** The first argument is the input: it is known by its identity, so its size costs nothing. */
  takesInput?: boolean;
  /** The most values to keep. The one that has been unused for longest makes room. */
  maxSize?: number;
  /** `nodes` limits the values held, and `ms` each call from outside. */
  limit?: Limit;
  signal?: { readonly aborted: boolean };
}

export interface TabulateOptions<Args extends unknown[] = unknown[]> extends Omit<
  MemoOptions<Args>,
  "key" | "takesInput" | "maxSize"
> {
  ranges: EachArgument<Args, number>;
  /** Which way each argument runs. The first is the outermost loop. Default: all "up". */
  order?: EachArgument<Args, "up" | "down">;
}

/** One call on the way to a value. Iterating gives this step and all below it, parents first. */
export interface Step<Args extends unknown[], Value, Choice = unknown> {
  readonly args: Args;
  readonly value: Value;
  /** The first alternative that has this value, or `undefined` where the body had no choice. */
  readonly choice: Choice | undefined;
  /** The calls which that alternative made, in order. */
  readonly parts: Step<Args, Value, Choice>[];
  [Symbol.iterator](): Iterator<Step<Args, Value, Choice>>;
}
