import type { Assumptions } from "./assumptions.ts";
import { isObject } from "./containers.ts";
import { ARRAY, MAP, RECORD } from "./kinds.ts";
import type { State } from "./layout.ts";
import type { ChangeLog, Watch } from "./watch.ts";

/** A container that holds more values than this, all told, is too large to scan at each node. */
const LARGE = 256;
/** A trap costs about as much as scanning this many values. */
const TRAP_COST = 24;
/** How far into a move the state's objects are looked for. */
const MOVE_DEPTH = 3;

/** What the proxies need of their journal. */
interface Owner {
  readonly log: ChangeLog;
  readonly watches: ReadonlyMap<object, Watch>;
  scanOne(watch: Watch): void;
}

type Keyed = Record<PropertyKey, unknown>;

/**
 * Spares a large state the scan. `apply` alone gets a proxy in place of each large container, which
 * logs writes and notes the small objects that are fetched through it: those are handed over as
 * they are, and only they are scanned. Only the first state's own objects get one, and only while
 * nothing else holds them, so no callback can compare a proxy with its target.
 */
export class Proxies {
  /** The objects that are still scanned at each node. */
  readonly eager: Watch[] = [];
  private readonly byTarget = new Map<unknown, object>();
  private readonly targets = new Map<unknown, object>();
  private readonly touched: Watch[] = [];
  private readonly lazy: Watch[] = [];
  private turn = 0;
  /** What the proxies have saved so far, in values not scanned. */
  private gain = 0;
  private isLosing = false;
  private lazySize = 0;
  private readonly journal: Owner;
  /** The fields that are large. */
  private readonly fields: readonly string[];
  private readonly assumptions: Assumptions;

  private constructor(journal: Owner, fields: readonly string[], assumptions: Assumptions) {
    this.journal = journal;
    this.fields = fields;
    this.assumptions = assumptions;
  }

  /** Undefined where nothing is large. */
  static over(
    journal: Owner,
    state: State,
    fields: readonly string[],
    assumptions: Assumptions,
  ): Proxies | undefined {
    const all = [...journal.watches.values()];
    const sizes = sizesOf(all, journal.watches);
    const rootOf = (field: string): Watch => journal.watches.get(state[field] as object)!;
    const largeFields = fields.filter((field) => (sizes.get(rootOf(field)) ?? 0) > LARGE);
    if (largeFields.length === 0) return undefined;
    const proxies = new Proxies(journal, largeFields, assumptions);
    const large = new Set(largeFields.map(rootOf));
    for (const watch of large) {
      const isKnown = [ARRAY, RECORD, MAP].includes(watch.kind);
      if (
        sizes.get(watch)! <= LARGE ||
        !isKnown ||
        watch.isBorrowed ||
        !Object.isExtensible(watch.object)
      )
        continue;
      proxies.wrap(watch);
      for (const child of proxies.childrenOf(watch)) large.add(child);
    }
    const shaded = new Set(all.filter(({ object }) => proxies.byTarget.has(object)));
    for (const watch of shaded) for (const child of proxies.childrenOf(watch)) shaded.add(child);
    for (const watch of all) {
      watch.isLazy = shaded.has(watch) && !watch.isBorrowed;
      (watch.isLazy ? proxies.lazy : proxies.eager).push(watch);
      if (watch.isLazy) proxies.lazySize += watch.parts.length;
    }
    for (const holder of all) {
      if (proxies.byTarget.has(holder.object)) continue;
      for (const child of proxies.childrenOf(holder)) {
        if (!holder.isLazy || proxies.byTarget.has(child.object)) proxies.promote(child);
      }
    }
    for (const field of fields) if (isObject(state[field])) proxies.noteRoot(field, state[field]);
    return proxies;
  }

  /** Puts the proxies in the state. False where `apply` is to have the objects themselves, and all are scanned. */
  lendTo(state: State, move: unknown, isRefused: boolean): boolean {
    if (this.isLosing && this.targets.size > 0) for (const watch of this.lazy) this.promote(watch);
    if (isRefused || this.targets.size === 0 || !this.touchInMove(move, MOVE_DEPTH)) {
      if (this.lazySize > 0) for (const watch of this.lazy) this.mark(watch);
      return false;
    }
    for (const field of this.fields) state[field] = this.lend(state[field]);
    return true;
  }

  takeFrom(state: State): void {
    for (const field of this.fields) state[field] = this.unwrap(state[field]);
    this.gain = Math.min(this.gain + this.lazySize, this.lazySize * 1024);
    this.isLosing = this.gain < -this.lazySize * 64;
  }

  isTouched(watch: Watch): boolean {
    return watch.touchedAt === this.turn;
  }

  scanTouched(): void {
    const { touched, journal } = this;
    while (touched.length > 0) journal.scanOne(touched.pop()!);
    this.turn++;
  }

  /** An object that is held anywhere but under a proxy can be changed unseen, so it is scanned. */
  noteHolding(holder: Watch | undefined, object: object): void {
    // A proxy that `apply` has stored would stay in the state.
    if (this.targets.has(object)) this.giveUp();
    const watch = this.journal.watches.get(object);
    if (watch?.isLazy && !this.byTarget.has(holder?.object)) this.promote(watch);
  }

  noteRoot(field: string, object: object): void {
    if (!this.fields.includes(field)) this.noteHolding(undefined, object);
  }

  giveUp(): never {
    this.assumptions.drop({ trustsReports: false });
    return this.assumptions.check() as never;
  }

  private childrenOf({ parts, isFlat }: Watch): Watch[] {
    if (isFlat) return [];
    return parts.flatMap((part) => (isObject(part) && this.journal.watches.get(part)) || []);
  }

  private promote(first: Watch): void {
    const pending = [first];
    for (let watch = pending.pop(); watch; watch = pending.pop()) {
      if (!watch.isLazy) continue;
      watch.isLazy = false;
      this.lazySize -= watch.parts.length;
      this.eager.push(watch);
      this.targets.delete(this.byTarget.get(watch.object));
      this.byTarget.delete(watch.object);
      for (const child of this.childrenOf(watch)) pending.push(child);
    }
  }

  private unwrap(value: unknown): unknown {
    return (isObject(value) && this.targets.get(value)) || value;
  }

  /** What `apply` is to get for a value that it reads. */
  private lend(value: unknown): unknown {
    this.gain -= TRAP_COST;
    if (!isObject(value)) return value;
    const watch = this.journal.watches.get(value);
    if (!watch?.isLazy) return value;
    const proxy = this.byTarget.get(value);
    if (!proxy) this.touch(watch);
    return proxy ?? value;
  }

  private mark(watch: Watch): boolean {
    if (watch.touchedAt === this.turn) return false;
    watch.touchedAt = this.turn;
    this.touched.push(watch);
    this.gain -= watch.parts.length;
    return true;
  }

  /** The object, and all in it, are to be scanned. */
  private touch(watch: Watch): void {
    const { touched, journal } = this;
    let at = touched.length;
    if (!this.mark(watch)) touched.push(watch);
    for (; at < touched.length; at++) {
      if (touched[at].isFlat) continue;
      for (const part of touched[at].parts) {
        const child = isObject(part) ? journal.watches.get(part) : undefined;
        if (child?.isLazy) this.mark(child);
      }
    }
  }

  /** False if the move holds a container that has a proxy. */
  private touchInMove(value: unknown, depth: number): boolean {
    if (!isObject(value) || ArrayBuffer.isView(value)) return true;
    const watch = this.journal.watches.get(value);
    if (watch?.isLazy) return this.lend(value) === value;
    if (watch || depth === 0) return true;
    for (const child of Array.isArray(value) ? value : Object.values(value)) {
      if (isObject(child) && !this.touchInMove(child, depth - 1)) return false;
    }
    return true;
  }

  private wrap(watch: Watch): void {
    const proxy = new Proxy(
      watch.object,
      watch.kind === MAP ? this.mapTraps(watch) : this.propertyTraps(watch),
    );
    this.byTarget.set(watch.object, proxy);
    this.targets.set(proxy, watch.object);
  }

  /** Logs a write that has been made. `index` is where its value is, or -1 for a new last entry. */
  private wrote(watch: Watch, index: number, ...entry: unknown[]): void {
    const { log } = this.journal;
    this.gain -= TRAP_COST;
    if (this.isTouched(watch)) return;
    if (index >= 0) return log.put(watch, index, entry.at(-1));
    log.resize(watch);
    for (const part of entry) log.weigh(watch.parts[watch.parts.push(part) - 1]);
  }

  private propertyTraps(watch: Watch): ProxyHandler<Keyed> {
    const find = finder(watch);
    const whole = (): void => void this.mark(watch);
    return {
      get: (target, key) => this.lend(target[key]),
      set: (target, key, given) => {
        const value = this.unwrap(given);
        const { kind, parts } = watch;
        const index = kind !== ARRAY ? find(key) : typeof key === "string" ? Number(key) : -1;
        if (index >= 0 && index < parts.length && (index | 0) === index)
          this.wrote(watch, index, value);
        else if (kind === ARRAY && index === parts.length) this.wrote(watch, -1, value);
        else if (key !== "length" || value !== target.length) whole();
        target[key] = value;
        return true;
      },
      deleteProperty: (target, key) => (whole(), Reflect.deleteProperty(target, key)),
      defineProperty: (target, key, property) => (
        whole(),
        Reflect.defineProperty(target, key, property)
      ),
    };
  }

  private mapTraps(watch: Watch): ProxyHandler<Keyed> {
    const find = finder(watch);
    const map = watch.object as Map<unknown, unknown>;
    const logged: Keyed = {
      has: (key: unknown) => map.has(this.unwrap(key)),
      get: (key: unknown) => this.lend(map.get(this.unwrap(key))),
      set: (givenKey: unknown, given: unknown) => {
        const [key, value] = [this.unwrap(givenKey === 0 ? 0 : givenKey), this.unwrap(given)];
        this.wrote(watch, map.has(key) ? find(key) : -1, key, value);
        return this.lend(map.set(key, value));
      },
    };
    return {
      get: (target, key) => {
        if (Object.hasOwn(logged, key)) return logged[key];
        const member = target[key];
        if (typeof member !== "function" || key === "constructor") return member;
        // Any other method hands out what the Map holds, which must then have no proxy.
        if (this.childrenOf(watch).some(({ object }) => this.byTarget.has(object))) this.giveUp();
        this.touch(watch);
        return member.bind(target) as unknown;
      },
      set: () => this.giveUp(),
    };
  }
}

/** Gives the index of a key's value among a record's or a Map's parts, or -1. */
function finder(watch: Watch): (key: unknown) => number {
  const places = new Map<unknown, number>();
  return (key) => {
    const { parts } = watch;
    if (!places.has(key) || !Object.is(parts[places.get(key)!], key)) {
      const at = parts.findLastIndex((part, index) => index % 2 === 0 && Object.is(part, key));
      if (at < 0) return -1;
      places.set(key, at);
    }
    return places.get(key)! + 1;
  };
}

/** The values in each object and in those that were first reached through it. They come parents first. */
function sizesOf(all: readonly Watch[], watches: ReadonlyMap<object, Watch>): Map<Watch, number> {
  const sizes = new Map<Watch, number>();
  for (const watch of all.toReversed()) {
    let size = watch.parts.length;
    for (const part of watch.isFlat ? [] : watch.parts)
      if (isObject(part)) size += sizes.get(watches.get(part)!) ?? 0;
    sizes.set(watch, size);
  }
  return sizes;
}
