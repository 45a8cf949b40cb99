import {
  childrenOf,
  isContainer,
  isObject,
  isShallowEqual,
  setChildren,
  shallowCopy,
} from "./containers.ts";

/** With more containers than this in a state, immer's lazy drafts are cheaper than copying them all. */
const MOST_CONTAINERS = 48;
/** How far into an object that `apply` brought along a copy is looked for. */
const FOREIGN_DEPTH = 4;

type Record = { [key: string]: unknown };

/**
 * Plain copies for one `apply` to mutate. Afterwards each copy that did not change gives way to its
 * original, so states share structure, and objects keep their identity, as they do under immer.
 */
export class Copies {
  /** Objects that are never copied: a copy is not `===`, and would break `indexOf(move)`. */
  offered: ReadonlySet<unknown> = new Set();
  /** Those of them that the state holds. */
  readonly pinned: object[] = [];
  /** True if the state was too large, or held something that is no container. */
  gaveUp = false;
  /** True if it met one object twice. */
  metTwice = false;
  /** The values in all that was copied. */
  size = 0;
  private readonly originals: object[] = [];
  private readonly copies: object[] = [];
  /** For each copy that `settle` has met: what stays in its place. */
  private readonly settled: (object | undefined)[] = [];
  private count = 0;

  begin(offered: ReadonlySet<unknown>): void {
    this.offered = offered;
    this.gaveUp = this.metTwice = false;
    this.count = this.size = 0;
    if (this.pinned.length > 0) this.pinned.length = 0;
  }

  /** Copies all the way down. */
  open(value: object): object {
    if (this.isPinned(value)) return value;
    for (let index = 0; index < this.count; index++)
      this.metTwice ||= this.originals[index] === value;
    this.gaveUp ||= this.metTwice || this.count === MOST_CONTAINERS || !isContainer(value);
    if (this.gaveUp) return value;
    const copy = this.copyOf(value);
    if (Array.isArray(copy)) {
      this.size += copy.length;
      for (let index = 0; index < copy.length; index++) {
        const child: unknown = copy[index];
        if (isObject(child)) copy[index] = this.open(child);
      }
    } else if (copy instanceof Map || copy instanceof Set) {
      this.size += copy.size * 4;
      const children = childrenOf(copy);
      if (children.some(isObject)) {
        setChildren(
          copy,
          children.map((child) => (isObject(child) ? this.open(child) : child)),
        );
      }
    } else {
      for (const key in copy) {
        const child = (copy as Record)[key];
        if (isObject(child)) (copy as Record)[key] = this.open(child);
        this.size++;
      }
    }
    return copy;
  }

  isPinned(value: object): boolean {
    return this.offered.size > 0 && this.offered.has(value) && this.pinned.push(value) > 0;
  }

  /** Copies one level. */
  copyOf(original: object): object {
    this.originals[this.count] = original;
    this.settled[this.count] = undefined;
    this.size += 8;
    return (this.copies[this.count++] = shallowCopy(original));
  }

  /** What is to stay in the state, for a value that `apply` left there. */
  settle(value: object, depth = FOREIGN_DEPTH): object {
    let index = this.count;
    while (--index >= 0 && this.copies[index] !== value);
    if (index < 0) {
      const isOpaque = depth === 0 || this.offered.has(value) || !isContainer(value);
      return isOpaque ? value : this.settleContainer(value, undefined, depth - 1);
    }
    const known = this.settled[index];
    if (known) return known;
    // Set first, since `apply` may have tied the copy into a cycle.
    this.settled[index] = value;
    return (this.settled[index] = this.settleContainer(
      value,
      this.originals[index],
      FOREIGN_DEPTH,
    ));
  }

  private settleContainer(value: object, original: object | undefined, below: number): object {
    if (Array.isArray(value))
      return this.settleArray(value, original as unknown[] | undefined, below);
    if (!(value instanceof Map || value instanceof Set)) {
      return this.settleRecord(value as Record, original as Record | undefined, below);
    }
    const children = childrenOf(value);
    const settled = children.map((child) => (isObject(child) ? this.settle(child, below) : child));
    if (!isShallowEqual(settled, children)) setChildren(value, settled);
    return original && isShallowEqual(value, original) ? original : value;
  }

  private settleArray(array: unknown[], original: unknown[] | undefined, depth: number): object {
    let isSame = original?.length === array.length;
    for (let index = 0; index < array.length; index++) {
      let child = array[index];
      if (isObject(child)) {
        const settled = this.settle(child, depth);
        if (settled !== child) child = array[index] = settled;
      }
      isSame &&= Object.is(child, original![index]);
    }
    return isSame ? original! : array;
  }

  private settleRecord(record: Record, original: Record | undefined, depth: number): object {
    let isSame = original !== undefined;
    for (const key in record) {
      let child = record[key];
      if (isObject(child)) {
        const settled = this.settle(child, depth);
        if (settled !== child) child = record[key] = settled;
      }
      isSame &&= Object.is(child, original![key]);
    }
    return isSame && hasSameKeys(record, original!) ? original! : record;
  }
}

function hasSameKeys(one: Record, other: Record): boolean {
  const keys = Object.keys(one);
  let index = 0;
  for (const key in other) if (key !== keys[index++]) return false;
  return index === keys.length;
}
