import { childrenOf, type Contents } from "../values/contents.ts";
import { innerKind, TYPED_ARRAY } from "../values/kinds.ts";
import { isObject } from "../values/objects.ts";

/** Freezing is for good, so what one run has proved holds in every other. */
const deeplyFrozen = /* @__PURE__ */ new WeakSet<object>();

/** A frozen Set, Map, Date or buffer can still change. */
export function isImmutable(object: object, { kind }: Contents): boolean {
  return Object.isFrozen(object) && kind !== TYPED_ARRAY && !innerKind(object);
}

/** Whether it has been proved that nothing that it leads to can change. */
export function isConstant(object: object): boolean {
  return deeplyFrozen.has(object);
}

/** Proves what it can of these objects, which lead only to one another and to constants. */
export function findConstants(objects: ReadonlyMap<object, Contents>): void {
  const holders = new Map<object, object[]>();
  for (const [object, contents] of objects)
    if (isImmutable(object, contents)) holders.set(object, []);
  const open = new Set<object>();
  for (const object of holders.keys()) {
    for (const part of childrenOf(objects.get(object)!)) {
      if (isObject(part) && !holders.get(part)?.push(object) && !isConstant(part)) open.add(object);
    }
  }
  for (const object of open) for (const holder of holders.get(object)!) open.add(holder);
  for (const object of holders.keys()) if (!open.has(object)) deeplyFrozen.add(object);
}
