import { isObject } from "./containers.ts";
import { copiesOf } from "./copy.ts";
import {
  ARRAY,
  exactKind,
  guessKind,
  hasNamedProperties,
  putBack,
  REFLECTED,
  type Kind,
  type Parts,
} from "./kinds.ts";
import type { Scanners } from "./scanners.ts";
import type { Layout, State } from "./layout.ts";
import type { Holder, Objects } from "./objects.ts";
import { Proxies } from "./proxies.ts";
import { VALUE_BYTES } from "./size.ts";
import { cannotRestore, ChangeLog, opaque, Watch } from "./watch.ts";

/** What the state's objects held at one moment. It can be loaded at any other. */
export interface Image {
  /** For each of the first objects. Parts that did not change are shared between images. */
  first: Parts[];
  /** Later objects that change, each with its field and parts. */
  later: [object: object, field: string, parts: Parts][] | undefined;
  bytes: number;
}

const WATCH_BYTES = 256;
/** The field of an object that came in a move. */
export const MOVE_FIELD = "the move";

/**
 * Saves and restores the objects in a state, in place. Each has a `Watch` with a copy of what it
 * holds. After `apply` the copies are scanned for differences, which go into a log; to restore is
 * to write that log back.
 */
export class Journal implements Holder {
  readonly log = new ChangeLog();
  readonly watches = new Map<object, Watch>();
  readonly proxies: Proxies | undefined;
  /** For each field, an object that it has held and that needs no adopting. */
  readonly roots: unknown[];
  /** Whether a callback may have run since the last scan. */
  isDirty = false;
  /** The objects of the first state, and those that have entered on the way to this one. */
  private readonly first: Watch[] = [];
  private readonly later: Watch[] = [];
  /** Those of both that are scanned at each node. */
  private readonly scanned: Watch[];
  private groups: ReturnType<Scanners["group"]> = [];
  private grouped = 0;
  private readonly laterScanned: Watch[] = [];
  /** For each depth: the log's length and bytes, and how many objects had entered. */
  private readonly marks: number[] = [];
  /** Up to here, the objects that the log's entries brought in are watched. */
  private adoptedEnd = 0;
  private readonly originals = new Map<object, object>();
  private readonly fields: readonly string[];
  private readonly scanners: Scanners;
  private readonly objects: Objects;

  /** Where `state` is a first state, the objects that it holds are this search's own. */
  constructor(
    objects: Objects,
    { values: fields, scanners }: Layout,
    state: State | undefined,
    usesProxies: boolean,
  ) {
    const { outside } = objects;
    this.objects = objects;
    this.fields = fields;
    this.scanners = scanners;
    this.roots = fields.map(() => undefined);
    objects.holders.add(this);
    objects.hasJournals = true;
    objects.activate(this);
    if (outside.areShared)
      for (const object of outside.written())
        if (outside.reach(object)) this.watch(object, "data", this.first);
    if (state) this.adoptFirst(state);
    this.proxies =
      state && usesProxies ? Proxies.over(this, state, fields, objects.assumptions) : undefined;
    this.scanned = this.proxies?.eager ?? this.first;
    this.marks.push(0, 0, 0);
    this.log.bytes = 0;
  }

  /** Notes all changes, as the state at this depth of the path. Without it, no field has a new object. */
  save(state: State | undefined, depth: number): void {
    const { marks, log } = this;
    this.commit(state);
    const at = depth * 3;
    while (marks.length < at) marks.push(0);
    marks[at] = log.length;
    marks[at + 1] = log.bytes;
    marks[at + 2] = this.later.length;
  }

  /** Puts the objects back as they were saved at this depth, or else at the start. */
  restore(depth: number): void {
    const { marks, log } = this;
    const at = depth * 3 < marks.length ? depth * 3 : 0;
    if (this.isDirty) this.scan();
    if (log.length > marks[at]) log.rollBack(marks[at]);
    if (this.later.length > marks[at + 2]) this.dropLater(marks[at + 2]);
    this.adoptedEnd = log.length;
    log.bytes = marks[at + 1];
  }

  /** Notes all changes, and watches the objects that they brought in. */
  commit(state: State | undefined): void {
    const { log, later } = this;
    if (this.isDirty) this.scan();
    const start = later.length;
    if (this.adoptedEnd < log.length) log.visitNewObjects(this.adoptedEnd, this.adoptNew);
    if (state) this.adoptRoots(state);
    if (later.length > start) this.adoptBelow(later, start);
    this.adoptedEnd = log.length;
  }

  private adoptRoots(state: State): void {
    const { roots, fields } = this;
    for (let index = 0; index < fields.length; index++) {
      const field = fields[index];
      const value = state[field];
      if (value === roots[index] || !isObject(value)) continue;
      this.proxies?.noteRoot(field, value);
      const adopted = (roots[index] = this.adopt(value, field, this.later));
      if (adopted !== value) state[field] = adopted;
    }
  }

  /** Before `apply`, for a problem that changes its moves. */
  adoptMove(move: object): void {
    const start = this.later.length;
    if (!this.objects.outside.reach(move)) this.adopt(move, MOVE_FIELD, this.later);
    this.adoptBelow(this.later, start);
  }

  capture(state: State): Image {
    this.commit(state);
    let bytes = WATCH_BYTES + this.log.bytes - this.marks[1] + this.first.length * 8;
    const imageOf = (watch: Watch): Parts => {
      if (!watch.image) bytes += watch.parts.length * VALUE_BYTES;
      return (watch.image ??= watch.parts.slice());
    };
    const first = this.first.map(imageOf);
    const later = this.laterScanned.length === 0 ? undefined : this.stillHeld(state);
    return {
      first,
      later: later?.map((watch) => [watch.object, watch.field, imageOf(watch)]),
      bytes,
    };
  }

  /** The state's fields already hold what they held then. That state is then at depth 0. */
  load(state: State, { first, later }: Image): void {
    const { log } = this;
    if (this.isDirty) this.scan();
    this.dropLater(0);
    for (let index = 0; index < first.length; index++)
      this.overwrite(this.first[index], first[index]);
    for (const [object, field, parts] of later ?? [])
      this.overwrite(this.watch(object, field, this.later), parts);
    log.length = this.adoptedEnd = 0;
    for (const watch of this.first) if (watch.holdsNewcomers) this.adoptChildren(watch, this.later);
    this.adoptBelow(this.later, 0);
    this.marks.length = 0;
    this.save(state, 0);
  }

  audit(): number {
    let size = 0;
    for (const watch of this.watches.values()) {
      size += 8 + watch.parts.length;
      const { object, kind } = watch;
      if (kind !== REFLECTED && exactKind(object) !== kind) this.dropPlainness(watch);
      else if (!watch.isMutable) this.verify(watch);
      else if (
        watch.isLazy &&
        !this.proxies!.isTouched(watch) &&
        !kind.matches(object, watch.parts)
      ) {
        this.objects.assumptions.drop({ allowsProxies: false });
      }
    }
    return size;
  }

  noticeDisturbance(): void {
    const { assumptions, active } = this.objects;
    for (const watch of this.later) {
      const { object, kind, parts, original } = watch;
      if ((original && active === this) || kind.matches(object, original ?? parts)) continue;
      assumptions.dropFor(watch.place, "disturbedPlaces");
      // The change is the caller's to keep.
      watch.parts = kind.read(object);
      watch.original = undefined;
    }
  }

  /** After a write has thrown. True if frozen objects are to blame, and copies of them would do. */
  blamesFrozen(): boolean {
    let isFound = false;
    for (const { object, field, isMutable, kind } of this.watches.values()) {
      if (ArrayBuffer.isView(object) || Object.isExtensible(object)) continue;
      if (this.objects.assumptions.thaws && isMutable && kind !== REFLECTED)
        throw cannotRestore(field);
      isFound = true;
    }
    return isFound;
  }

  suspend(): void {
    if (this.isDirty && (this.laterScanned.length > 0 || this.objects.outside.areShared)) {
      this.scan();
      this.isDirty = true;
    }
    this.refillBorrowed("original");
  }

  resume(): void {
    this.refillBorrowed("parts");
  }

  private refillBorrowed(contents: "original" | "parts"): void {
    if (!this.log.hasBorrowed) return;
    this.log.refills++;
    for (const watches of [this.first, this.laterScanned]) {
      for (const watch of watches)
        if (watch.original) watch.kind.refill(watch.object, watch[contents]!);
    }
  }

  private scan(): void {
    const { scanned, laterScanned, log } = this;
    if (this.grouped < scanned.length) {
      this.groups = this.scanners.group(scanned);
      this.grouped = scanned.length;
    }
    const { groups } = this;
    for (let at = 0; at < groups.length; at++)
      groups[at].scanner.scanAll(groups[at].watches, log, this.record);
    for (let at = 0; at < laterScanned.length; at++) this.scanOne(laterScanned[at]);
    this.proxies?.scanTouched();
    this.isDirty = false;
  }

  scanOne(watch: Watch): void {
    if (!this.scanners.of(watch).scan(watch, this.log)) this.record(watch);
  }

  private readonly record = (watch: Watch): void => {
    if (this.log.record(watch)) return;
    this.dropPlainness(watch);
    this.objects.assumptions.check();
  };

  /** For a trial: the copies of the caller's objects that have changed on the way here, by original. */
  changedCopies(): [original: object, copy: object][] {
    this.scan();
    this.isDirty = true;
    return [...this.log.changed()].flatMap(({ object }) => {
      const original = this.originals.get(object);
      return original ? [[original, object]] : [];
    });
  }

  private overwrite(watch: Watch, parts: Parts): void {
    if (watch.image === parts) return;
    if (!watch.kind.matches(watch.object, parts)) {
      watch.invalidate();
      this.log.hasBorrowed ||= watch.isBorrowed;
      watch.kind.refill(watch.object, parts);
      watch.parts = parts.slice();
    }
    watch.image = parts;
  }

  private adoptFirst(state: State): void {
    const { fields, first } = this;
    // Copied as one, so that an object in two fields is still one.
    const copies = this.copiesFor(fields.map((field) => state[field]));
    for (const field of fields) {
      const value = copies.get(state[field]) ?? state[field];
      if (isObject(value)) state[field] = this.adopt(value, field, first);
    }
    this.adoptBelow(first, 0);
  }

  private readonly adoptNew = (watch: Watch, index: number): void => {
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

  private adoptChildren(watch: Watch, into: Watch[]): void {
    const { parts } = watch;
    for (let index = 0; index < parts.length; index++) {
      if (isObject(parts[index])) this.adoptPart(watch, index, into);
      else this.log.weigh(parts[index]);
    }
  }

  private adoptBelow(watches: Watch[], start: number): void {
    for (let index = start; index < watches.length; index++)
      this.adoptChildren(watches[index], watches);
  }

  /** Gives what the state is to hold in its place: itself, unless it must be copied. */
  private adopt(object: object, field: string, into: Watch[]): object {
    const { outside, assumptions } = this.objects;
    const isOutside = outside.reach(object);
    if (isOutside ? outside.areShared || !outside.isChanging(object) : this.watches.has(object))
      return object;
    if (isOutside || assumptions.thaws) object = this.copiesFor([object]).get(object) ?? object;
    if (!isOutside || !outside.has(object)) this.watch(object, field, into);
    return object;
  }

  private copiesFor(values: unknown[]): Map<unknown, object> {
    const { outside, assumptions } = this.objects;
    if (!assumptions.thaws && (outside.changing.size === 0 || outside.areShared)) return NO_COPIES;
    const copies = copiesOf(values, (object) => {
      if (outside.reach(object)) return !outside.areShared && outside.changing.has(object);
      if (this.watches.has(object)) return false;
      return (
        (assumptions.thaws && !ArrayBuffer.isView(object) && Object.isFrozen(object)) || undefined
      );
    });
    for (const [original, copy] of this.objects.isOnTrial ? copies : []) {
      if (outside.has(original as object)) this.originals.set(copy, original as object);
    }
    return copies;
  }

  private watch(object: object, field: string, into: Watch[]): Watch {
    const { assumptions, outside } = this.objects;
    const isFirst = into === this.first;
    const isMutable =
      isFirst || (assumptions.mutableFields.size > 0 && assumptions.mutableFields.has(field));
    let kind: Kind | undefined = isMutable ? exactKind(object) : guessKind(object);
    if (!kind) throw opaque(field, object);
    if (assumptions.reflectedFields.size > 0 && assumptions.reflectedFields.has(field)) {
      if (!ArrayBuffer.isView(object)) kind = REFLECTED;
    }
    const watch = new Watch(object, kind, field, isMutable, !isFirst || outside.has(object));
    this.watches.set(object, watch);
    into.push(watch);
    if (isMutable && !isFirst) this.laterScanned.push(watch);
    this.log.bytes += WATCH_BYTES + watch.parts.length * VALUE_BYTES;
    return watch;
  }

  private dropLater(length: number): void {
    const { later } = this;
    while (later.length > length) {
      const watch = later.pop()!;
      const { object, kind, original } = watch;
      this.watches.delete(object);
      // This is the last chance to see it.
      if (kind === ARRAY && hasNamedProperties(object as Parts)) this.dropPlainness(watch);
      else if (!watch.isMutable) this.verify(watch);
      if (!watch.isMutable) continue;
      this.laterScanned.pop();
      if (original && !kind.matches(object, original)) kind.refill(object, original);
    }
    this.roots.fill(undefined);
    this.objects.assumptions.check();
  }

  private verify({ object, kind, parts, field }: Watch): void {
    if (kind.matches(object, parts)) return;
    this.objects.assumptions.dropFor(field, "mutableFields");
    // Its kind was a guess, and writing by a wrong one would spoil it.
    if (exactKind(object) === kind) kind.refill(object, parts);
  }

  private dropPlainness({ object, kind, parts, field, isMutable, isBorrowed }: Watch): void {
    if (isMutable && isBorrowed && Object.isExtensible(object)) putBack(object, kind, parts);
    this.objects.assumptions.dropFor(field, "reflectedFields");
  }

  /** The later objects that change, of those that the state has not let go of. */
  private stillHeld(state: State): Watch[] {
    const held = new Set<Watch>();
    const hold = (value: unknown): void => {
      const watch = isObject(value) ? this.watches.get(value) : undefined;
      if (watch) held.add(watch);
    };
    for (const field of this.fields) hold(state[field]);
    for (const watch of held) watch.parts.forEach(hold);
    return this.laterScanned.filter((watch) => held.has(watch) || watch.field === MOVE_FIELD);
  }
}

const NO_COPIES = /* @__PURE__ */ new Map<unknown, object>();
