import { ROUNDING } from "./bound.ts";
import { boundOnRest, boundForAll, boundToBeat } from "./lagrangian-bound.ts";
import type { ScaledInstance } from "./scaled-instance.ts";

/** Some copies of one item, taken or left together. */
interface Bundle {
  place: number;
  copies: number;
  value: number;
  weight: number;
}

/** A packing, as the greedy one with some bundles changed. It may be too heavy for now. */
interface Packing {
  value: number;
  weight: number;
  /** The last bundle changed, and the packing before that. */
  bundle: number;
  before: Packing | undefined;
}

/** Bundles of 1, 2, 4 … copies, from which any number can be made up. */
function toBundles({ items }: ScaledInstance): Bundle[] {
  const bundles: Bundle[] = [];
  items.forEach(({ value, weight, copies: all }, place) => {
    for (let size = 1, left = all; left > 0; left -= size, size *= 2) {
      const copies = Math.min(size, left);
      bundles.push({ place, copies, value: value * copies, weight: weight * copies });
    }
  });
  return bundles;
}

/**
 * Dynamic programming over a core that grows outward from where the greedy packing stops, after
 * Pisinger's minknap. The best packing seldom differs from the greedy one far from there.
 *
 * Invariant: a packing that beats `best`, or one as good, comes from one of `packings` by taking
 * out bundles before `first` and putting in bundles from `end` on. `packings` rise in weight and value.
 */
export class Core {
  packings: Packing[];
  private best: Packing;
  private first: number;
  private end: number;
  /** No packing is worth more, unless `best` is. */
  private ceiling: number;
  private nextReview = 1;
  private readonly greedyEnd: number;
  private readonly bundles: Bundle[];
  private readonly instance: ScaledInstance;

  constructor(instance: ScaledInstance) {
    this.instance = instance;
    this.bundles = toBundles(instance);
    let [end, value, weight] = [0, 0, 0];
    for (const bundle of this.bundles) {
      if (weight + bundle.weight > instance.capacity) break;
      [end, value, weight] = [end + 1, value + bundle.value, weight + bundle.weight];
    }
    this.first = this.end = this.greedyEnd = end;
    this.best = { value, weight, bundle: -1, before: undefined };
    this.packings = [this.best];
    this.ceiling = boundOnRest(boundForAll(instance), 0, instance.capacity, 0);
  }

  get value(): number {
    return this.best.value;
  }

  get isProved(): boolean {
    const isWhole = this.first === 0 && this.end === this.bundles.length;
    return isWhole || this.packings.length === 0 || this.best.value >= this.ceiling;
  }

  /** No packing is worth more. */
  bound(): number {
    const most = this.packings.reduce(
      (highest, { value, weight }) => Math.max(highest, this.promise(value, weight)),
      this.best.value,
    );
    return Math.max(this.best.value, Math.min(most, this.ceiling));
  }

  /** For a better packing that was found elsewhere. It prunes as `best` does, but has no `copies`. */
  raise(value: number): void {
    this.best = { ...this.best, value: Math.max(value, this.best.value) };
  }

  /** How many of each item of the instance the best packing has. */
  copies(): Uint16Array {
    const taken = this.bundles.map((_, index) => index < this.greedyEnd);
    for (let step = this.best; step.before; step = step.before)
      taken[step.bundle] = !taken[step.bundle];
    const copies = new Uint16Array(this.instance.items.length);
    this.bundles.forEach(
      (bundle, index) => (copies[bundle.place] += taken[index] ? bundle.copies : 0),
    );
    return copies;
  }

  /** Takes one more bundle into the core, from each side in turn. */
  grow(): void {
    const { first, end, greedyEnd, bundles } = this;
    if (first === 0 || (end < bundles.length && end - greedyEnd <= greedyEnd - first)) {
      this.merge(this.end++, 1);
    } else this.merge(--this.first, -1);
    // A better best can lower the ceiling, which is worth a look each time the core has grown fourfold.
    if (this.end - this.first < this.nextReview || this.isProved) return;
    this.nextReview *= 4;
    const charges = boundToBeat(this.instance, this.best.value);
    this.ceiling = Math.min(this.ceiling, boundOnRest(charges, 0, this.instance.capacity, 0));
  }

  /** Merges the packings with their changed selves, and drops the dominated and the hopeless. */
  private merge(bundle: number, sign: number): void {
    const { packings } = this;
    const addedValue = sign * this.bundles[bundle].value;
    const addedWeight = sign * this.bundles[bundle].weight;
    const merged: Packing[] = [];
    let highest = -Infinity;
    for (let kept = 0, changed = 0; kept < packings.length || changed < packings.length;) {
      const isChanged =
        kept === packings.length ||
        (changed < packings.length &&
          packings[changed].weight + addedWeight < packings[kept].weight);
      const source = packings[isChanged ? changed++ : kept++];
      const value = source.value + (isChanged ? addedValue : 0);
      const weight = source.weight + (isChanged ? addedWeight : 0);
      if (value <= highest) continue;
      highest = value;
      const isBest = value > this.best.value && weight <= this.instance.capacity;
      if (!isBest && this.promise(value, weight) <= this.best.value) continue;
      const packing = isChanged ? { value, weight, bundle, before: source } : source;
      if (isBest) this.best = packing;
      if (merged.length > 0 && merged[merged.length - 1].weight === weight) merged.pop();
      merged.push(packing);
    }
    this.packings = merged;
  }

  /** The most that a packing can come to: no bundle outside the core trades at a better rate. */
  private promise(value: number, weight: number): number {
    const room = this.instance.capacity - weight;
    const index = room >= 0 ? this.end : this.first - 1;
    if (index === this.bundles.length) return value;
    if (index < 0 || this.bundles[index].weight === 0) return -Infinity;
    const gain = (room * this.bundles[index].value) / this.bundles[index].weight;
    return value + Math.floor(gain >= 0 ? gain * ROUNDING : gain / ROUNDING);
  }
}
