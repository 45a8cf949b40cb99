import { ProblemError } from "../contract/errors.ts";
import { MOST_HOLES } from "./classify.ts";
import { ARRAY, type Kind, type Parts } from "./kinds.ts";
import type { Scanner } from "./scanners.ts";
import { bytesOf, VALUE_BYTES } from "./size.ts";

/** One object of the state, with what it held when it was last looked at. */
export class Watch {
  readonly object: object;
  readonly kind: Kind;
  /** The state's field through which it was first reached, and how far below it. */
  readonly field: string;
  depth = 0;
  parts: Parts;
  /** False for one that is assumed not to change, and so is only audited. */
  readonly isMutable: boolean;
  /** Whether others may see it. It is then put back whenever this search is not at work. */
  readonly isBorrowed: boolean;
  /** Found at the first scan. */
  scanner: Scanner | undefined = undefined;
  /** What a borrowed one held before its first change. */
  original: Parts | undefined = undefined;
  /** Whether it is scanned only after `apply` has come to it through a proxy. */
  isLazy = false;
  /** The last `apply` that came to a lazy one. */
  touchedAt = -1;
  /** Until it has held an object. */
  isFlat = true;
  /** Whether an object has been put in it since the first state. */
  holdsNewcomers = false;
  /** What is worked out from `parts`, until they change: a copy that images share, and a key's word. */
  image: Parts | undefined = undefined;
  word = 0;
  wordOwner: object | undefined = undefined;

  constructor(object: object, kind: Kind, field: string, isMutable: boolean, isBorrowed: boolean) {
    this.object = object;
    this.kind = kind;
    this.field = field;
    this.parts = kind.read(object);
    this.isMutable = isMutable;
    this.isBorrowed = isBorrowed;
  }

  /** Objects in one place are taken to be treated alike. */
  get place(): string {
    return `${this.depth} ${this.field}`;
  }

  /** Call before `parts` change. */
  invalidate(): void {
    this.image = this.wordOwner = undefined;
    if (this.isBorrowed) this.original ??= this.parts.slice();
  }
}

/** In an entry, in place of an index: the old value is the number of parts, or is all of them. */
export const LENGTH = -1; // scanner.loop.ts has this one as a literal.
const WHOLE = -2;
const HOLE = {};
const ENTRY = 3;

/** The changes to watched objects, in order, so that they can be taken back. */
export class ChangeLog {
  /** An estimate of the memory that the entries keep alive. */
  bytes = 0;
  /** How often an object was written whole, which may upset an iterator over it. */
  refills = 0;
  hasBorrowed = false;
  /** Set when an item that is taken back is not the one that was logged. */
  hasMissedChange = false;
  length = 0;
  /** For each change: its watch, an index of its parts, and the old value there. */
  private readonly entries: unknown[] = [];

  /** Brings the parts up to date with an object that differs from them. False if it has turned sparse. */
  record(watch: Watch): boolean {
    const { object, kind, parts } = watch;
    const now = kind.view(object);
    const { stride } = kind;
    if (kind === ARRAY && now.length > parts.length + MOST_HOLES && !(now.length - 2 in now))
      return false;
    const common = Math.min(now.length, parts.length);
    const isPatched = kind === ARRAY || now.length === common || kind.truncate !== undefined;
    if (!isPatched || (kind !== ARRAY && now.length < parts.length))
      return this.replace(watch, now);
    for (let index = 0; index < common; index++) {
      const value = now[index];
      if (
        Object.is(value, parts[index]) &&
        (value !== undefined || index in now === index in parts)
      )
        continue;
      if (stride === 0 || (stride === 2 && index % 2 === 0)) return this.replace(watch, now);
      this.put(watch, index, value);
      if (value === undefined && !(index in now)) Reflect.deleteProperty(parts, index);
    }
    if (now.length === parts.length) return true;
    for (let index = common; index < parts.length; index++) this.put(watch, index, undefined);
    this.resize(watch);
    for (let index = common; index < now.length; index++) {
      if (now[index] !== undefined || index in now) this.weigh((parts[index] = now[index]));
    }
    if (parts.length !== now.length) parts.length = now.length;
    return true;
  }

  /** One part has changed. */
  put(watch: Watch, index: number, value: unknown): void {
    const { parts } = watch;
    const old = parts[index];
    this.push(watch, index, old === undefined && !(index in parts) ? HOLE : old, value);
    parts[index] = value;
  }

  /** Call before the number of parts changes. */
  resize(watch: Watch): void {
    this.push(watch, LENGTH, watch.parts.length);
  }

  /** Calls `visit` for each place that the entries from `start` on have put an object in. */
  visitNewObjects(start: number, visit: (watch: Watch, index: number) => void): void {
    const { entries } = this;
    for (let at = start, { length } = this; at < length; at += ENTRY) {
      const watch = entries[at] as Watch;
      const index = entries[at + 1] as number;
      const { parts } = watch;
      const from = index === LENGTH ? (entries[at + 2] as number) : index === WHOLE ? 0 : index;
      for (let place = from, end = index < 0 ? parts.length : index + 1; place < end; place++) {
        if (typeof parts[place] === "object" && parts[place] !== null) visit(watch, place);
      }
    }
  }

  hasOnlyGrowthFrom(start: number): boolean {
    for (let at = start; at < this.length; at += ENTRY)
      if (this.entries[at + 1] !== LENGTH) return false;
    return true;
  }

  changed(): Set<Watch> {
    const watches = new Set<Watch>();
    for (let at = 0; at < this.length; at += ENTRY) watches.add(this.entries[at] as Watch);
    return watches;
  }

  /** Takes back the changes from `start` on, in the objects and in their parts. */
  rollBack(start: number): void {
    const { entries } = this;
    let at = this.length;
    try {
      while (at > start) {
        at -= ENTRY;
        const watch = entries[at] as Watch;
        const index = entries[at + 1] as number;
        const old = entries[at + 2];
        watch.image = watch.wordOwner = undefined;
        const isPlain = index !== WHOLE && old !== HOLE && watch.scanner !== undefined;
        if (!isPlain || !watch.scanner!.takeBack(watch, index, old, this))
          this.takeBack(watch, index, old);
        entries[at + 2] = 0;
      }
    } catch (cause) {
      throw cannotRestore((entries[at] as Watch).field, cause);
    } finally {
      this.length = at;
    }
  }

  private takeBack(watch: Watch, index: number, old: unknown): void {
    const { object, kind, parts } = watch;
    if (index >= 0) {
      if (old === HOLE) Reflect.deleteProperty(parts, index);
      else parts[index] = old;
      kind.write(object, parts, index);
    } else if (index === LENGTH) {
      const length = old as number;
      kind.truncate!(object, parts, length);
      if (length === parts.length - 1) parts.pop();
      else parts.length = length;
    } else {
      kind.refill(object, (watch.parts = old as Parts));
      this.refills++;
    }
  }

  private replace(watch: Watch, now: Parts): true {
    this.push(watch, WHOLE, watch.parts);
    this.bytes += watch.parts.length * VALUE_BYTES;
    this.weigh(now[now.length - 1]);
    watch.parts = now;
    return true;
  }

  /** Call before the parts change. `value` is what is put in, if that is one value. */
  push(watch: Watch, index: number, old: unknown, value?: unknown): void {
    const { entries, length } = this;
    watch.invalidate();
    this.hasBorrowed ||= watch.isBorrowed;
    entries[length] = watch;
    entries[length + 1] = index;
    entries[length + 2] = old;
    this.length = length + ENTRY;
    this.bytes += ENTRY * VALUE_BYTES;
    if (typeof value !== "number") this.weigh(value);
  }

  /** Counts a new value. Objects are counted as they are watched. */
  weigh(value: unknown): void {
    if (typeof value === "string" || typeof value === "bigint") this.bytes += bytesOf(value);
  }
}

export function cannotRestore(field: string, cause?: unknown): ProblemError {
  return new ProblemError(
    `an object in the state's field "${field}" was frozen or sealed in place, so it cannot be ` +
      "restored; freeze a copy instead",
    { cause },
  );
}

export function opaque(field: string, object: object): ProblemError {
  return new ProblemError(
    `the state's field "${field}" holds an instance of ${object.constructor?.name ?? "a class"}, ` +
      "whose contents cannot be seen, and so cannot be restored; use arrays, objects with no " +
      "#private fields, Map and Set",
  );
}
