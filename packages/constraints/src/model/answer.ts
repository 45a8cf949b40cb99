import type { Literal } from "../core/literal.ts";
import { literalOf } from "../encode/logic.ts";
import { flatOf } from "../encode/sums.ts";
import { Choice } from "./choice.ts";
import { decoderOf, termIn, type Unknown } from "./columns.ts";
import type { Scope } from "./scope.ts";
import { Rule, Term } from "./term.ts";

/** Reads something from a solution, given as the lower bound of each view. */
export type Reader<Value = unknown> = (lower: ArrayLike<number>) => Value;

/** Something that is worked out from each solution, for the answer. */
export class Derived<Value> {
  /** Only for its type. */
  declare protected readonly value: Value;
  /** @internal */
  readonly scope: Scope;
  /** @internal */
  readonly read: Reader<Value>;
  /** @internal What would hold in a solution that gave this value. */
  readonly hintsFor: ((earlier: unknown) => Literal[]) | undefined;

  /** @internal */
  constructor(scope: Scope, read: Reader<Value>, hintsFor?: (earlier: unknown) => Literal[]) {
    this.scope = scope;
    this.read = read;
    this.hintsFor = hintsFor;
  }
}

/** What a model's function returned, with each variable replaced by its value. */
export type Solved<Shape> = Shape extends Rule
  ? boolean
  : Shape extends Term
    ? number
    : Shape extends Choice<infer Value>
      ? Value
      : Shape extends Derived<infer Value>
        ? Value
        : Shape extends ReadonlyMap<infer Key, infer Value>
          ? Map<Solved<Key>, Solved<Value>>
          : Shape extends ReadonlySet<infer Value>
            ? Set<Solved<Value>>
            : Shape extends Date | RegExp | ArrayBufferView | ((...args: never[]) => unknown)
              ? Shape
              : Shape extends object
                ? { [Key in keyof Shape]: Solved<Shape[Key]> }
                : Shape;

export const ANSWER = "the answer";

/** Gives a function that copies the shape, with each of its unknowns as `leaf`'s function gives it. */
export function filler<Source>(
  shape: unknown,
  leaf: (item: Unknown | Derived<unknown>) => (source: Source) => unknown,
): (source: Source) => unknown {
  type Fill = (source: Source) => unknown;
  const known = new Map<object, Fill | undefined>();
  /** Undefined for what holds no variable, which the answer then shares as it is. */
  const visit = (item: unknown): Fill | undefined => {
    if (typeof item !== "object" || item === null || ArrayBuffer.isView(item)) return undefined;
    if (item instanceof Derived || item instanceof Term || item instanceof Choice)
      return leaf(item);
    if (!known.has(item)) known.set(item, undefined).set(item, container(item));
    return known.get(item);
  };
  const container = (item: object): Fill | undefined => {
    if (Array.isArray(item)) {
      const fills = item.map(visit);
      if (fills.every((fill) => !fill)) return undefined;
      return (source) => fills.map((fill, index) => (fill ? fill(source) : item[index]));
    }
    const isCollection = item instanceof Map || item instanceof Set;
    const fill = container(isCollection ? [...item] : Object.entries(item));
    if (!fill) return undefined;
    const entries = fill as (source: Source) => [string, unknown][];
    if (item instanceof Map) return (source) => new Map(entries(source));
    if (item instanceof Set) return (source) => new Set(entries(source));
    return (source) =>
      Object.setPrototypeOf(Object.fromEntries(entries(source)), Object.getPrototypeOf(item));
  };
  return visit(shape) ?? (() => shape);
}

/** Once all steps are taken. */
export function readerOf(item: Unknown | Derived<unknown>): Reader {
  if (item instanceof Derived) return item.read;
  if (item instanceof Rule) {
    const { view, bound } = literalOf(item.node);
    return (lower) => lower[view] >= bound;
  }
  const decode = decoderOf(item);
  const { terms, constant } = flatOf(ANSWER, termIn(item).node);
  return (lower) =>
    decode(terms.reduce((sum, { view, weight }) => sum + weight * lower[view], constant));
}
