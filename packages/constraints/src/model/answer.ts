import { Choice } from "./choice.ts";
import { literalOf } from "./logic.ts";
import type { Scope } from "./scope.ts";
import { flatOf } from "./sums.ts";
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

  /** @internal */
  constructor(scope: Scope, read: Reader<Value>) {
    this.scope = scope;
    this.read = read;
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

const PLACE = "the answer";

export function readerOf(scope: Scope, shape: unknown): Reader {
  const known = new Map<object, Reader | undefined>();
  /** Undefined for what holds no variable, which the answer then shares as it is. */
  const visit = (item: unknown): Reader | undefined => {
    if (typeof item !== "object" || item === null || ArrayBuffer.isView(item)) return undefined;
    if (item instanceof Derived) return scope.own(PLACE, item).read;
    if (item instanceof Term) return termReader(scope.own(PLACE, item));
    if (item instanceof Choice) {
      const code = termReader(scope.own(PLACE, item).code);
      return (lower) => scope.values[code(lower) as number];
    }
    if (!known.has(item)) known.set(item, undefined).set(item, container(item));
    return known.get(item);
  };
  const container = (item: object): Reader | undefined => {
    if (Array.isArray(item)) {
      const readers = item.map(visit);
      if (readers.every((reader) => !reader)) return undefined;
      return (lower) => readers.map((reader, index) => (reader ? reader(lower) : item[index]));
    }
    const isCollection = item instanceof Map || item instanceof Set;
    const entries = container(isCollection ? [...item] : Object.entries(item)) as Reader<
      [string, unknown][]
    >;
    if (!entries) return undefined;
    if (item instanceof Map) return (lower) => new Map(entries(lower));
    if (item instanceof Set) return (lower) => new Set(entries(lower));
    return (lower) =>
      Object.setPrototypeOf(Object.fromEntries(entries(lower)), Object.getPrototypeOf(item));
  };
  return visit(shape) ?? (() => shape);
}

export function termReader(term: Term): Reader<number | boolean> {
  if (term instanceof Rule) {
    const { view, bound } = literalOf(term);
    return (lower) => lower[view] >= bound;
  }
  const { terms, constant } = flatOf(PLACE, term);
  return (lower) => terms.reduce((sum, { view, weight }) => sum + weight * lower[view], constant);
}
