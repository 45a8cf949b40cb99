import {
  allContentsOf,
  childrenOf,
  contentsOf,
  hasGainedHidden,
  kindAfter,
  putBack,
  type Contents,
} from "../values/contents.ts";
import { ARRAY, RECORD, SET, type Parts } from "../values/kinds.ts";
import { isObject } from "../values/objects.ts";
import type { Packing } from "./packing.ts";
import { patched, patchOf, type Patch } from "./patch.ts";
import { asShortList, SHORT_LIST } from "./short-list.ts";
import { bytesOfParts } from "./size.ts";
import { givenOf, isCareful, type Source } from "./source.ts";
import { Stopwatch } from "./stopwatch.ts";
import { cannotRestore, hiddenProperty, placeOf, type Watch } from "./watch.ts";
import { Watches } from "./watches.ts";

/** What a state's objects held at one moment: those to watch, then each changed one and its contents. */
export type Image = [readonly Watch[], ...(Watch | Contents)[]];

/** A depth for the caller's own use, between two calls of `save`. */
export const ASIDE = -1;

// A mark is the length of the log, the part of the list that is watched, its limit, and the bytes.
const MARK = 5;
/** The list is made anew, without what the state has let go of, once it has doubled and grown by this. */
const SLACK = 16;
const WATCH_BYTES = 256;
const NOTHING: Image = [[]];

/** False also for a kind that it does not look into. */
function holdsNoObject(object: object, { kind }: Contents): boolean {
  if (kind === SET) {
    for (const member of object as Set<unknown>) if (isObject(member)) return false;
    for (const _ in object) return false;
    return true;
  }
  if (kind !== ARRAY && kind !== SHORT_LIST) return false;
  const values = Object.values(object);
  for (let at = 0; at < values.length; at++) if (isObject(values[at])) return false;
  return true;
}

/** An estimate. Of what has changed, most is shared with the images before. */
export function bytesOfImage(image: Image): number {
  const last = image.length > 1 ? bytesOfParts((image.at(-1) as Contents).parts) : 0;
  return WATCH_BYTES + 8 * (image[0].length + image.length) + last;
}

/**
 * Saves and restores, in place, all that the state and the move lead to. Its contract:
 * - `admit` comes before a move that is an object, and `save` or `restore` before the next move;
 * - it takes nothing on trust: each of those two compares every object that can change;
 * - a state that only `load` will leave may have a `glance` in place of `save`;
 * - the state's own fields and packed arrays are for the caller to restore.
 */
export class Journal {
  /** An estimate of the memory that the path keeps alive. */
  bytes = 0;
  /** How often an object was written in a way that may upset an iterator over it. */
  rewrites = 0;
  /** Those whose contents are not their original ones, though they may be equal again. */
  readonly changed: Watch[] = [];
  readonly watches: Watches;
  /** Where the watches end that the state leads to. Those after are the move's. */
  private held = 0;
  private limit = SLACK;
  /** For each change: its watch, and the contents before. */
  private readonly log: (Watch | Contents | Patch)[] = [];
  private logged = 0;
  private readonly marks: number[] = [];
  /** The list as an image last had it. */
  private shared = NOTHING[0];
  private readonly source: Source;
  private readonly packing: Packing;
  private readonly stopwatch: Stopwatch;
  /** A move may change an object of `data` as it brings it in, so then none is taken back unseen. */
  private readonly looksFirst: boolean;

  /** Unless it `mustSee`, something else restores what it cannot see into. */
  constructor(source: Source, packing: Packing, mustSee: boolean) {
    this.source = source;
    this.packing = packing;
    this.stopwatch = source.stopwatch ??= new Stopwatch();
    this.looksFirst = givenOf(source).canChange;
    this.watches = new Watches(packing, givenOf(source), mustSee);
  }

  admit(move: object): void {
    const isTimed = this.stopwatch.start();
    this.watches.adopt(move, undefined, this.rebase);
    if (isTimed) this.stopwatch.stop(this);
  }

  /** Notes all changes, as the state at this depth of the path. */
  save(depth: number): void {
    this.commit();
    this.mark(depth);
  }

  private mark(depth: number): void {
    const { marks } = this;
    const at = (depth + 1) * MARK;
    while (marks.length < at) marks.push(0);
    marks[at] = this.logged;
    marks[at + 1] = this.watches.start;
    marks[at + 2] = this.held;
    marks[at + 3] = this.limit;
    marks[at + 4] = this.bytes;
  }

  /** Puts the objects back as they were saved at this depth, or else as they were met. */
  restore(depth: number): void {
    const { marks, watches, looksFirst } = this;
    if (looksFirst) this.commit();
    const isTimed = this.stopwatch.start();
    const at = (depth + 1) * MARK;
    while (marks.length < at + MARK) marks.push(0);
    this.rollBack(marks[at], looksFirst);
    if (!looksFirst) this.enforceAll();
    const hasMoved = watches.start !== marks[at + 1];
    watches.rewind(marks[at + 1], (this.held = marks[at + 2]));
    if (hasMoved) this.enforceAll();
    this.limit = marks[at + 3];
    this.bytes = marks[at + 4];
    watches.sweep(this.changed);
    if (isTimed) this.stopwatch.stop(this);
  }

  /** Notes all changes, and watches the objects that they brought in. True if there were any. */
  commit(): boolean {
    const isTimed = this.stopwatch.start();
    const { watches, log, held } = this;
    const { list } = watches;
    const from = this.logged;
    const isCareful = this.isCareful;
    for (let at = watches.start, { end } = watches; at < end; at++) {
      const watch = list[at];
      const { object, contents } = watch;
      if (watch.isImmutable) continue;
      const { kind, parts } = contents;
      // Named, the usual kinds are inlined.
      const isSame =
        kind === RECORD
          ? RECORD.matches(object, parts)
          : kind === SHORT_LIST
            ? SHORT_LIST.matches(object, parts)
            : kind.matches(object, parts);
      if (!isSame || (isCareful && hasGainedHidden(object, contents))) this.record(watch);
    }
    watches.end = held;
    for (let at = from, end = this.logged; at < end; at += 2) {
      const watch = log[at] as Watch;
      const before = log[at + 1] as Contents;
      if (watch.index < held || this.looksFirst) this.adoptNewcomers(watch, before);
      const patch = before === watch.original ? undefined : patchOf(before, watch.contents);
      if (!patch) continue;
      log[at + 1] = patch;
      this.bytes += bytesOfParts(patch) - bytesOfParts(before.parts);
    }
    this.adoptFields();
    this.bytes += (watches.end - held) * WATCH_BYTES;
    if (held === 0) this.limit = SLACK + 2 * watches.end;
    if (watches.end - watches.start > this.limit) this.collect();
    this.held = watches.end;
    if (isTimed) this.stopwatch.stop(this);
    return this.logged > from;
  }

  /**
   * In place of `save`, for a state that only `load` will leave: it need not be noted, so long as all
   * that it leads to is watched. False if that is in doubt.
   */
  glance(): boolean {
    const { watches, held } = this;
    const { list } = watches;
    if (this.isCareful || held === 0) return false;
    for (let at = watches.start; at < watches.end; at++) {
      const { object, contents, isImmutable } = list[at];
      if (isImmutable) continue;
      // A move's objects are about to be let go of, and so must be unchanged.
      if (
        !(at < held && holdsNoObject(object, contents)) &&
        !contents.kind.matches(object, contents.parts)
      )
        return false;
    }
    const { state } = this.packing;
    for (const field in state) {
      const value = state[field];
      if (!isObject(value) || this.packing.covers(value)) continue;
      const watch = watches.byObject.get(value);
      if (!watch || !watches.has(watch) || watch.index >= held) return false;
    }
    watches.end = held;
    return true;
  }

  /** Of a state that is committed. Unlike a depth, it can be loaded from any other state. */
  image(): Image {
    const { watches, shared } = this;
    const isAsShared = (): boolean =>
      watches.end - watches.start === shared.length &&
      shared.every((watch, at) => watch === watches.list[watches.start + at]);
    if (!isAsShared()) this.collect();
    this.held = watches.end;
    const image: Image = [isAsShared() ? shared : watches.list.slice(watches.start, watches.end)];
    for (const watch of this.changed) image.push(watch, watch.contents);
    return image;
  }

  /** Its state is then the one at depth 0, with nothing before it. */
  load(image = NOTHING): void {
    if (this.looksFirst) this.commit();
    const isTimed = this.stopwatch.start();
    const { watches, changed } = this;
    const before = changed.splice(0);
    for (const watch of before) watch.contents = watch.original;
    for (let at = 1; at < image.length; at += 2) {
      changed.push(image[at] as Watch);
      (image[at] as Watch).contents = image[at + 1] as Contents;
    }
    for (const watch of before) if (!watches.has(watch)) this.enforce(watch);
    const isAsLoaded = image[0] === this.shared && watches.start === 0;
    if (!isAsLoaded || watches.end > image[0].length) this.enforceAll();
    if (isAsLoaded) watches.end = image[0].length;
    else watches.replace((this.shared = image[0]));
    for (const watch of changed) {
      if (watches.has(watch)) continue;
      watches.byObject.set(watch.object, watch);
      this.enforce(watch);
    }
    this.enforceAll();
    this.held = watches.end;
    this.limit = SLACK + 2 * this.held;
    this.logged = this.bytes = 0;
    watches.sweep(changed);
    this.mark(0);
    if (isTimed) this.stopwatch.stop(this);
  }

  /** The objects that only the last move that was admitted leads to. */
  admitted(): Watch[] {
    return this.watches.list.slice(this.held, this.watches.end);
  }

  /** Of an object that it watches, as it was last committed. */
  contentsOf(object: object): Contents | undefined {
    const watch = this.watches.byObject.get(object);
    return watch && this.watches.has(watch) ? watch.contents : undefined;
  }

  /** Every object that may differ from its original. */
  suspects(): Watch[] {
    const { watches } = this;
    const left = this.changed.filter((watch) => !watches.has(watch));
    return left.concat(watches.list.slice(watches.start, watches.end));
  }

  /** Reflection is too slow for each node, so a hidden property that comes late is an error. */
  refuseHidden(isFinal: boolean): void {
    this.commit();
    if (this.isCareful) return;
    const gainers = [...(isFinal ? this.watches.byObject.values() : this.suspects())].filter(
      ({ isImmutable, object, contents }) => !isImmutable && hasGainedHidden(object, contents),
    );
    for (const { object, contents } of gainers) putBack(object, contents);
    if (gainers.length > 0) throw hiddenProperty(gainers[0]);
  }

  heaviest(): string {
    const sizes = new Map<string | undefined, number>();
    for (const { field, contents } of this.suspects())
      sizes.set(field, (sizes.get(field) ?? 0) + 8 + contents.parts.length);
    const [field] = [...sizes].sort((one, other) => other[1] - one[1])[0] ?? [];
    return field === undefined ? "what the moves lead to" : placeOf(field);
  }

  private get isCareful(): boolean {
    return isCareful(this.source);
  }

  private adoptFields(): void {
    const { state } = this.packing;
    for (const field in state) {
      const value = state[field];
      if (isObject(value)) this.watches.adopt(value, field, this.record);
    }
  }

  private adoptNewcomers({ contents, field }: Watch, before: Contents): void {
    const parts = childrenOf(contents);
    const old = before.parts;
    for (let at = 0; at < parts.length; at++) {
      const part = parts[at];
      if (isObject(part) && (at >= old.length || part !== old[at]))
        this.watches.adopt(part, field, this.record);
    }
  }

  private collect(): void {
    const { watches } = this;
    watches.start = watches.end;
    this.adoptFields();
    this.limit = SLACK + 2 * (watches.end - watches.start);
  }

  private read({ object, contents, isGiven }: Watch): Contents {
    if (this.isCareful) {
      this.source.layout.gainsHidden ||= hasGainedHidden(object, contents);
      return allContentsOf(object);
    }
    if (contents.kind === RECORD) return { kind: RECORD, parts: RECORD.read(object) };
    const kind = contents.kind === SHORT_LIST ? ARRAY : contents.kind;
    const short = kind === ARRAY && !isGiven && asShortList(object as Parts);
    return short || contentsOf(object, kindAfter(object, kind));
  }

  private readonly record = (watch: Watch): void => {
    const { log, logged } = this;
    if (watch.contents === watch.original) this.changed.push(watch);
    log[logged] = watch;
    log[logged + 1] = watch.contents;
    this.logged = logged + 2;
    this.bytes += bytesOfParts((watch.contents = this.read(watch)).parts);
  };

  /** What was done to a move's objects before it is made is not the move's doing. */
  private readonly rebase = (watch: Watch): void => {
    if (watch.contents === watch.original) watch.original = watch.contents = this.read(watch);
    else this.record(watch);
  };

  private rollBack(length: number, writesAll: boolean): void {
    const { log, changed } = this;
    while (this.logged > length) {
      const at = (this.logged -= 2);
      const watch = log[at] as Watch;
      const before = log[at + 1] as Contents | Patch;
      watch.contents = Array.isArray(before) ? patched(watch.contents, before) : before;
      if (watch.contents === watch.original) changed.pop();
      if (writesAll || !this.watches.has(watch)) this.enforce(watch);
    }
  }

  /** The oldest go last, since a typed array may be a later view of an earlier one. */
  private enforceAll(): void {
    const { list, start, end } = this.watches;
    const { isCareful } = this;
    let at = end - 1;
    try {
      for (; at >= start; at--) {
        const watch = list[at];
        if (watch.isImmutable) continue;
        const { kind, parts } = watch.contents;
        if (isCareful) this.write(watch);
        else if (kind === RECORD) RECORD.refill(watch.object, parts);
        else if (kind === SHORT_LIST) SHORT_LIST.refill(watch.object, parts);
        else if (kind.refill(watch.object, parts)) this.rewrites++;
      }
    } catch (cause) {
      throw cannotRestore(list[at], cause);
    }
  }

  private enforce(watch: Watch): void {
    try {
      this.write(watch);
    } catch (cause) {
      throw cannotRestore(watch, cause);
    }
  }

  private write({ object, contents }: Watch): void {
    const { isCareful } = this;
    if (isCareful) this.source.layout.gainsHidden ||= hasGainedHidden(object, contents);
    if (isCareful ? putBack(object, contents) : contents.kind.refill(object, contents.parts))
      this.rewrites++;
  }
}
