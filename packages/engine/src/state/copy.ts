import { isObject } from "./containers.ts";
import { exactKind } from "./classify.ts";
import { blankLike, fillBlank, type Kind, type Parts } from "./kinds.ts";

/**
 * `true`: copy it. `false`: keep it, and all in it. `undefined`: copy it if it holds a copy.
 * `depth` counts from the last object that is copied for its own sake.
 */
export type Choice = (object: object, depth: number) => boolean | undefined;

interface Met {
  kind: Kind;
  parts: Parts;
  depth: number;
  holders: object[];
}

/**
 * The copy of each object that `choose` picks, among those that the values reach. Copies hold one
 * another as their originals do, cycles included.
 */
export function copiesOf(
  values: readonly unknown[],
  choose: Choice,
  kindOf: (object: object) => Kind | undefined = exactKind,
): Map<unknown, object> {
  const met = new Map<object, Met>();
  const copies = new Map<unknown, object>();
  const meet = (value: unknown, holder: object | undefined, depth: number): void => {
    if (!isObject(value)) return;
    if (!met.has(value)) {
      const choice = choose(value, depth);
      const kind = choice === false ? undefined : kindOf(value);
      if (!kind) return;
      met.set(value, { kind, parts: kind.read(value), depth: choice ? 0 : depth, holders: [] });
      if (choice) copies.set(value, blankLike(value));
    }
    if (holder) met.get(value)!.holders.push(holder);
  };
  for (const value of values) meet(value, undefined, 0);
  for (const [object, { parts, depth }] of met)
    for (const part of parts) meet(part, object, depth + 1);
  for (const original of copies.keys()) {
    const { holders } = met.get(original as object)!;
    for (const holder of holders) if (!copies.has(holder)) copies.set(holder, blankLike(holder));
  }
  for (const [original, copy] of copies) {
    const { kind, parts } = met.get(original as object)!;
    parts.forEach((part, index) => (parts[index] = (isObject(part) && copies.get(part)) || part));
    fillBlank(copy, kind, parts);
  }
  return copies;
}
