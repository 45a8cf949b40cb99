import { allContentsOf, childrenOf, type Contents } from "./contents.ts";
import { REFLECTED, thawed, TYPED_ARRAY } from "./kinds.ts";
import { isObject } from "./objects.ts";

/** An object of the same class, for `fill`. */
function blankLike(object: object): object {
  if (ArrayBuffer.isView(object) && "length" in object)
    return Uint8Array.prototype.slice.call(object);
  const isCloned = [Date, RegExp, ArrayBuffer, DataView].some((kind) => object instanceof kind);
  const blank = Array.isArray(object)
    ? []
    : object instanceof Set
      ? new Set()
      : object instanceof Map
        ? new Map()
        : isCloned
          ? structuredClone(object)
          : undefined;
  const prototype = Object.getPrototypeOf(object) as object | null;
  if (!blank) return prototype === Object.prototype ? {} : Object.create(prototype);
  return Object.getPrototypeOf(blank) === prototype
    ? blank
    : Object.setPrototypeOf(blank, prototype);
}

function fill(blank: object, { kind, parts }: Contents): object {
  kind.refill(blank, kind === REFLECTED ? thawed(parts, blank) : parts);
  return blank;
}

/** A shallow copy that holds these contents. */
export function copyOf(object: object, contents: Contents): object {
  return fill(blankLike(object), contents);
}

/** `true`: copy it. `false`: keep it, and all in it. `undefined`: copy it if it holds a copy. */
export type Choice = (object: object) => boolean | undefined;

/**
 * The values, with a copy in place of each object that `choose` picks. Copies hold one another as
 * their originals do, cycles included. `onKept` is told of the objects that it met and did not copy.
 */
export function copied<Values extends readonly unknown[]>(
  values: Values,
  choose: Choice,
  read = allContentsOf,
  onKept?: (object: object, contents: Contents) => void,
): Values {
  const met = new Map<object, { contents: Contents; holders: object[] }>();
  const copies = new Map<unknown, object>();
  const meet = (parts: readonly unknown[], holder?: object): void => {
    for (let at = 0; at < parts.length; at++) {
      const part = parts[at];
      if (!isObject(part)) continue;
      if (!met.has(part)) {
        const choice = choose(part);
        if (choice === false) continue;
        met.set(part, { contents: read(part), holders: [] });
        if (choice) copies.set(part, blankLike(part));
      }
      if (holder) met.get(part)!.holders.push(holder);
    }
  };
  meet(values);
  for (const [object, { contents }] of met) meet(childrenOf(contents), object);
  for (const original of copies.keys()) {
    const { holders } = met.get(original as object)!;
    for (const holder of holders) if (!copies.has(holder)) copies.set(holder, blankLike(holder));
  }
  const replace = (part: unknown): unknown => (isObject(part) && copies.get(part)) || part;
  for (const [object, { contents }] of met) {
    const { kind, parts } = contents;
    const copy = copies.get(object);
    if (copy) fill(copy, kind === TYPED_ARRAY ? contents : { kind, parts: parts.map(replace) });
    else onKept?.(object, contents);
  }
  return values.map(replace) as unknown as Values;
}
