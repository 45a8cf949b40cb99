import {
  childrenOf,
  contentsOf,
  holds,
  kindOf,
  reachable,
  type Contents,
} from "../values/contents.ts";
import { ARRAY, type Parts } from "../values/kinds.ts";
import { isObject } from "../values/objects.ts";
import { cannotSee, isOpaque } from "../values/opaque.ts";
import { findConstants, isConstant } from "./frozen.ts";
import type { Packing } from "./packing.ts";
import { asShortList } from "./short-list.ts";
import type { Given } from "./source.ts";
import { placeOf, Watch } from "./watch.ts";

/** So many frozen objects, met at one go, are worth a proof that they need never be met again. */
const MANY_FROZEN = 256;
const LEAST_KNOWN = 1024;

function firstRead(object: object, mayWrite: boolean): Contents {
  const kind = kindOf(object, true);
  // A frozen array is its own record, and V8 is slow to copy one.
  if (kind === ARRAY && Object.isFrozen(object)) return { kind, parts: object as Parts };
  return (mayWrite && kind === ARRAY && asShortList(object as Parts)) || contentsOf(object, kind);
}

/** Told of an object that is not as it was when it was last watched. */
export type OnStale = (watch: Watch) => void;

/**
 * The objects that must be looked at after a move: those in `list` from `start` to `end`. They
 * include all that the state leads to, and may include some that it has let go of. Earlier parts of
 * the list belong to states higher on the path.
 */
export class Watches {
  readonly list: Watch[] = [];
  start = 0;
  end = 0;
  /** Also holds objects that were watched lately, since many come again. */
  byObject = new Map<object, Watch>();
  private mostKnown = LEAST_KNOWN;
  private readonly packing: Packing;
  private readonly given: Given;
  /** Where the engine writes nothing back, it need not see everything. */
  private readonly mustSee: boolean;

  constructor(packing: Packing, given: Given, mustSee: boolean) {
    this.packing = packing;
    this.given = given;
    this.mustSee = mustSee;
  }

  has(watch: Watch): boolean {
    const { index } = watch;
    return index >= this.start && index < this.end && this.list[index] === watch;
  }

  /** Takes in the object and all that it leads to. */
  adopt(object: object, field: string | undefined, onStale: OnStale): void {
    const { list } = this;
    const first = this.end;
    let frozen = 0;
    this.meet(object, field, onStale);
    for (let at = first; at < this.end; at++) {
      const parts = childrenOf(list[at].contents);
      for (let index = 0; index < parts.length; index++) {
        const part = parts[index];
        if (isObject(part)) this.meet(part, field, onStale);
      }
      if (list[at].isImmutable) frozen++;
    }
    if (frozen < MANY_FROZEN) return;
    findConstants(reachable([object], isConstant));
    for (let at = first; at < this.end; at++)
      if (isConstant(list[at].object)) this.byObject.delete(list[at].object);
  }

  /** Goes back to a part of the list that was there before. */
  rewind(start: number, end: number): void {
    if (start !== this.start) for (let at = start; at < end; at++) this.place(this.list[at], at);
    this.start = start;
    this.end = end;
  }

  /** Makes these the whole list. */
  replace(watches: readonly Watch[]): void {
    this.start = 0;
    this.end = watches.length;
    watches.forEach((watch, at) => this.place(watch, at));
  }

  /** Now and then, forgets the objects that are neither on the list nor `changed`. */
  sweep(changed: readonly Watch[]): void {
    if (this.byObject.size <= this.mostKnown) return;
    const kept = [...this.list.slice(0, this.end), ...changed];
    this.byObject = new Map(kept.map((watch) => [watch.object, watch]));
    this.mostKnown = LEAST_KNOWN + 2 * kept.length;
  }

  private place(watch: Watch, at: number): void {
    this.list[(watch.index = at)] = watch;
    this.byObject.set(watch.object, watch);
  }

  private meet(object: object, field: string | undefined, onStale: OnStale): void {
    let watch = this.byObject.get(object);
    if (watch) {
      if (this.has(watch)) return;
      if (!watch.isImmutable && !holds(object, watch.contents)) onStale(watch);
    } else {
      if (isConstant(object) || this.packing.covers(object)) return;
      if (this.mustSee && isOpaque(object) && !Object.isFrozen(object))
        throw cannotSee(placeOf(field), object);
      // One of the caller's may have been changed by the move that brings it in.
      const original = this.given.originals.get(object);
      const isStale = original !== undefined && !holds(object, original);
      watch = new Watch(
        object,
        field,
        isStale ? original : firstRead(object, !original),
        original !== undefined,
      );
      this.byObject.set(object, watch);
      if (isStale) onStale(watch);
    }
    this.list[(watch.index = this.end++)] = watch;
  }
}
