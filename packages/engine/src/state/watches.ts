import { isObject } from "./containers.ts";
import { copiesOf } from "./copy.ts";
import { exactKind, guessKind, hasNamedProperties, putBack, sees } from "./classify.ts";
import { ARRAY, NAMED_ARRAY, REFLECTED, type Parts } from "./kinds.ts";
import type { State } from "./layout.ts";
import type { Objects } from "./objects.ts";
import type { Proxies } from "./proxies.ts";
import { VALUE_BYTES } from "./size.ts";
import { cannotRestore, opaque, Watch, type ChangeLog } from "./watch.ts";

const WATCH_BYTES = 256;
const NO_COPIES = /* @__PURE__ */ new Map<unknown, object>();

/** The objects that one state holds: how they come to be watched, and what is assumed of them. */
export class Watches {
  readonly byObject = new Map<object, Watch>();
  /** The objects of the first state, and those that have entered on the way to this one. */
  readonly first: Watch[] = [];
  readonly later: Watch[] = [];
  /** Those of the later ones that may change. */
  readonly laterMutable: Watch[] = [];
  /** In a trial: what each copy of a caller's object is a copy of. */
  readonly originals = new Map<object, object>();
  proxies: Proxies | undefined = undefined;
  private readonly objects: Objects;
  private readonly log: ChangeLog;

  constructor(objects: Objects, log: ChangeLog) {
    this.objects = objects;
    this.log = log;
  }

  adoptFirst(state: State, fields: readonly string[]): void {
    const { first } = this;
    const { outside } = this.objects;
    for (const object of outside.areShared ? outside.changing : []) {
      if (outside.reach(object)) this.watch(object, "data", first);
    }
    // Copied as one, so that an object in two fields is still one.
    const copies = this.copiesFor(fields.map((field) => state[field]));
    for (const field of fields) {
      const value = copies.get(state[field]) ?? state[field];
      if (isObject(value)) state[field] = this.adopt(value, field, first);
    }
    this.adoptBelow(first, 0);
  }

  /** Gives what the state is to hold in its place: itself, unless it must be copied. */
  adopt(object: object, field: string, into: Watch[]): object {
    const { outside, assumptions } = this.objects;
    const isOutside = outside.reach(object);
    if (isOutside ? outside.areShared || !outside.isChanging(object) : this.byObject.has(object))
      return object;
    if (isOutside || assumptions.thaws) object = this.copiesFor([object]).get(object) ?? object;
    if (!isOutside || !outside.has(object)) this.watch(object, field, into);
    return object;
  }

  readonly adoptNew = (watch: Watch, index: number): void => {
    watch.holdsNewcomers = true;
    this.adoptPart(watch, index, this.later);
  };

  private adoptPart(holder: Watch, index: number, into: Watch[]): void {
    const { parts, kind, object } = holder;
    const value = parts[index] as object;
    holder.isFlat = false;
    this.proxies?.noteHolding(holder, value);
    const { length } = into;
    const adopted = this.adopt(value, holder.field, into);
    if (into.length > length) into[length].depth = holder.depth + 1;
    if (adopted === value) return;
    parts[index] = adopted;
    kind.refill(object, parts);
  }

  adoptChildren(watch: Watch, into: Watch[]): void {
    const { parts } = watch;
    for (let index = 0; index < parts.length; index++) {
      if (isObject(parts[index])) this.adoptPart(watch, index, into);
      else this.log.weigh(parts[index]);
    }
  }

  adoptBelow(watches: Watch[], start: number): void {
    for (let index = start; index < watches.length; index++)
      this.adoptChildren(watches[index], watches);
  }

  watch(object: object, field: string, into: Watch[]): Watch {
    const { assumptions, outside } = this.objects;
    const isFirst = into === this.first;
    const isMutable =
      isFirst || (assumptions.mutableFields.size > 0 && assumptions.mutableFields.has(field));
    let kind = isMutable ? exactKind(object) : guessKind(object);
    if (!kind) throw opaque(field, object);
    if (kind === ARRAY && assumptions.namedFields.size > 0 && assumptions.namedFields.has(field))
      kind = NAMED_ARRAY;
    if (assumptions.reflectedFields.size > 0 && assumptions.reflectedFields.has(field)) {
      if (!ArrayBuffer.isView(object)) kind = REFLECTED;
    }
    const watch = new Watch(object, kind, field, isMutable, !isFirst || outside.has(object));
    this.byObject.set(object, watch);
    into.push(watch);
    if (isMutable && !isFirst) this.laterMutable.push(watch);
    this.log.bytes += WATCH_BYTES + watch.parts.length * VALUE_BYTES;
    return watch;
  }

  /** `isWary` looks by reflection, which is too slow for more than the first nodes. */
  dropLater(length: number, isWary: boolean): void {
    const { later } = this;
    while (later.length > length) {
      const watch = later.pop()!;
      const { object, kind, original } = watch;
      this.byObject.delete(object);
      // This is the last chance to see it.
      const isOdd = isWary
        ? !sees(kind, object)
        : kind === ARRAY && hasNamedProperties(object as Parts);
      if (isOdd) this.dropPlainness(watch);
      else if (!watch.isMutable) this.verify(watch);
      if (!watch.isMutable) continue;
      this.laterMutable.pop();
      if (original && !kind.matches(object, original)) kind.refill(object, original);
    }
    this.objects.assumptions.check();
  }

  audit(): number {
    let size = 0;
    for (const watch of this.byObject.values()) {
      size += 8 + watch.parts.length;
      const { object, kind } = watch;
      const isUntouched = watch.isLazy && watch.touchedAt < 0;
      if (!sees(kind, object, isUntouched ? 0 : undefined)) this.dropPlainness(watch);
      else if (!watch.isMutable) this.verify(watch);
      else if (
        watch.isLazy &&
        !this.proxies!.isTouched(watch) &&
        !kind.matches(object, watch.parts)
      ) {
        this.objects.assumptions.drop({ trustsReports: false });
      }
    }
    return size;
  }

  verifyConstants(): void {
    for (const watch of this.later) if (!watch.isMutable) this.verify(watch);
  }

  noticeDisturbance(isActive: boolean): void {
    const { assumptions } = this.objects;
    for (const watch of this.later) {
      const { object, kind, parts, original } = watch;
      if ((original && isActive) || kind.matches(object, original ?? parts)) continue;
      assumptions.dropFor(watch.place, "disturbedPlaces");
      // The change is the caller's to keep.
      watch.parts = kind.read(object);
      watch.original = undefined;
    }
  }

  /** After a write has thrown. True if frozen objects are to blame, and copies of them would do. */
  blamesFrozen(): boolean {
    let isFound = false;
    for (const { object, field, isMutable, kind } of this.byObject.values()) {
      if (ArrayBuffer.isView(object) || Object.isExtensible(object)) continue;
      if (this.objects.assumptions.thaws && isMutable && kind !== REFLECTED)
        throw cannotRestore(field);
      isFound = true;
    }
    return isFound;
  }

  dropPlainness({ object, kind, parts, field, isMutable, isBorrowed }: Watch): void {
    const isNamed = kind === ARRAY && exactKind(object) === NAMED_ARRAY;
    if (isMutable && isBorrowed && Object.isExtensible(object)) putBack(object, kind, parts);
    this.objects.assumptions.dropFor(field, isNamed ? "namedFields" : "reflectedFields");
  }

  private verify({ object, kind, parts, field }: Watch): void {
    if (kind.matches(object, parts)) return;
    this.objects.assumptions.dropFor(field, "mutableFields");
    // Its kind was a guess, and writing by a wrong one would spoil it.
    if (sees(kind, object)) kind.refill(object, parts);
  }

  private copiesFor(values: unknown[]): Map<unknown, object> {
    const { outside, assumptions } = this.objects;
    if (!assumptions.thaws && (outside.changing.size === 0 || outside.areShared)) return NO_COPIES;
    const copies = copiesOf(values, (object) => {
      if (outside.reach(object)) return !outside.areShared && outside.changing.has(object);
      if (this.byObject.has(object)) return false;
      return (
        (assumptions.thaws && !ArrayBuffer.isView(object) && Object.isFrozen(object)) || undefined
      );
    });
    for (const [original, copy] of this.objects.isOnTrial ? copies : []) {
      if (outside.has(original as object)) this.originals.set(copy, original as object);
    }
    return copies;
  }
}
