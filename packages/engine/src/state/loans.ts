import { childrenOf, isContainer, isObject, reachable } from "./containers.ts";

/**
 * The objects of `data` that `apply` gets as they are, so that `state.left.indexOf(data.items[i])`
 * works. One that `apply` turns out to change is put back at once, and copied from then on.
 */
export class Loans {
  private readonly lendable = new Set<object>();

  /** Lists that `data` holds by name, such as `data.items`, are there to be changed as copies. */
  constructor(data: unknown, dataObjects: Iterable<object>) {
    for (const holder of dataObjects) {
      const isList = Symbol.iterator in holder;
      for (const child of childrenOf(holder)) {
        if (!isObject(child) || child === data || !isContainer(child)) continue;
        if (isList || !(Symbol.iterator in child)) this.lendable.add(child);
      }
    }
  }

  /** Those that the values hold, outermost only. */
  heldBy(values: readonly unknown[]): object[] {
    const held: object[] = [];
    if (this.lendable.size === 0) return held;
    const seen = new Set(values.filter(isObject));
    const inSets = new Set<unknown>();
    for (const object of seen) {
      // In sloppy mode a change to a frozen object fails in silence, so it could not be noticed.
      // A Set's members are lent all the same: they are there for their identity.
      if (this.lendable.has(object) && (inSets.has(object) || !isPartlyFrozen(object)))
        held.push(object);
      else if (isContainer(object)) {
        for (const child of childrenOf(object)) {
          if (!isObject(child)) continue;
          seen.add(child);
          if (object instanceof Set) inSets.add(child);
        }
      }
    }
    return held;
  }

  /** Ends the loan of each of these that leads to the changed object. False if none does. */
  recall(lent: readonly object[], changed: object): boolean {
    const guilty = lent.filter((object) => reachable(object).has(changed));
    for (const object of guilty) this.lendable.delete(object);
    return guilty.length > 0;
  }
}

function isPartlyFrozen(object: object): boolean {
  return (
    Object.isFrozen(object) ||
    childrenOf(object).some((child) => isObject(child) && Object.isFrozen(child))
  );
}
