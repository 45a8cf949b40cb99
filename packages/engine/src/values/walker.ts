import { contentsOf, type Contents } from "./contents.ts";
import {
  ARRAY,
  MAP,
  RECORD,
  REFLECTED,
  SET,
  TYPED_ARRAY,
  valuesOfReflected,
  type Kind,
  type Parts,
} from "./kinds.ts";
import { isObject, isPlain } from "./objects.ts";
import { isOpaque } from "./opaque.ts";

// An object's words are a tag, its class if it has one, its number of parts, and those.
const LIST = -0x8000_0000;
const KEYED = LIST + 1;
const OTHER = LIST + 2;
const INSTANCE = LIST + 3;
/** An object that was met before, by its place among those met. */
const AGAIN = LIST + 4;
export const FIRST_FREE_TAG = LIST + 5;

const FEW = 12;

export interface Visit {
  object: object;
  kind: Kind;
  parts: Parts;
  next: number;
  /** Where its words start, and where the ends of its members do in `ends`. */
  start: number;
  firstEnd: number;
  place: number;
  ordinal: number;
  /** The one or two words that it closed to. The first is undefined while it is open. */
  first: number | undefined;
  second: number | undefined;
}

/**
 * Writes values as 32-bit words, the same for equal values. It is the one walk behind keys, hashes
 * and comparisons, which differ in how they spell a scalar and shorten a finished object. It keeps a
 * stack of its own, since a linked list may be long.
 */
export abstract class Walker {
  words = new Int32Array(0);
  end = 0;
  /** Whose order counts: that of all objects, of arrays alone, or of none. */
  protected order: "all" | "lists" | "none" = "lists";
  /** Whether an object that is met again is written as the words that it closed to. */
  protected remembers = true;
  protected readonly open: Visit[] = [];
  private readonly met: Visit[] = [];
  private metCount = 0;
  private readonly metByObject = new Map<object, Visit>();
  /** Where each member ends, of the open objects whose members are sorted. */
  private readonly ends: number[] = [];
  private endCount = 0;

  protected abstract scalar(value: unknown): void;

  /** May put one or two words in place of an object's, which go from `start` to the end. */
  protected abstract close(start: number, object: object | undefined): void;

  /** Writes an object that stands for itself, and then gives true. `place` is a hash of the way to it. */
  protected atom(_object: object, _place: number): boolean {
    return false;
  }

  /** Whether to hold this object twice differs from holding two that are equal. */
  protected countsSharing(_object: object): boolean {
    return false;
  }

  /** Called after the words of an object, each time that it is met. */
  protected placed(_object: object, _place: number): void {}

  protected opaque(object: object): void {
    this.scalar(object);
  }

  protected classOf(constructor: unknown): void {
    this.scalar(constructor);
  }

  protected read(object: object): Contents {
    return contentsOf(object);
  }

  protected grow(length: number): Int32Array<ArrayBuffer> {
    return new Int32Array(length);
  }

  /** Forgets the objects that it has met, and goes on writing at `end`. */
  protected begin(end = 0): void {
    if (this.metCount > FEW) this.metByObject.clear();
    if (this.open.length > 0) this.open.length = 0;
    this.metCount = this.endCount = 0;
    this.end = end;
  }

  protected write(value: unknown, place = 0): void {
    if (!isObject(value)) return this.scalar(value);
    const { open } = this;
    for (this.meet(value, place); open.length > 0;) {
      const visit = open[open.length - 1];
      const { kind, parts } = visit;
      const stride = this.strideOf(kind);
      if (stride > 0 && visit.next > 0 && visit.next % stride === 0) this.endMember();
      const at = this.scalars(parts, visit.next, stride);
      if (at === parts.length) this.finish(open.pop()!);
      else {
        visit.next = at + 1;
        const step = kind === ARRAY ? at : kind !== SET && at % 2 ? this.words[this.end - 1] : 0;
        this.meet(parts[at] as object, (Math.imul(visit.place, 0x9e3779b1) + step + 1) | 0);
      }
    }
  }

  protected push(word: number): void {
    if (this.end === this.words.length) {
      const words = this.grow(Math.max(16, this.end * 2));
      words.set(this.words);
      this.words = words;
    }
    this.words[this.end++] = word;
  }

  /** The parts in each member, or 0 where members are not sorted. */
  private strideOf(kind: Kind): number {
    if (this.order === "all") return 0;
    if (kind === RECORD || kind === MAP) return 2;
    return kind === SET || (this.order === "none" && (kind === ARRAY || kind === TYPED_ARRAY))
      ? 1
      : 0;
  }

  private endMember(): void {
    this.ends[this.endCount++] = this.end;
  }

  /** Writes up to the next object, and gives its index. */
  private scalars(parts: Parts, at: number, stride: number): number {
    while (at < parts.length && !isObject(parts[at])) {
      this.scalar(parts[at++]);
      if (stride > 0 && (at & (stride - 1)) === 0) this.endMember();
    }
    return at;
  }

  private meet(object: object, place: number): void {
    if (this.atom(object, place)) return;
    const earlier = this.find(object);
    if (earlier) return this.meetAgain(earlier, place);
    if (isOpaque(object)) return this.opaque(object);
    const { kind, parts: held } = this.read(object);
    const parts = kind === REFLECTED ? valuesOfReflected(held) : held;
    const start = this.end;
    if (kind !== ARRAY && !isPlain(object)) {
      this.push(INSTANCE);
      this.classOf(object.constructor);
      if (object instanceof RegExp) this.scalar(String(object));
    }
    this.push(kind === ARRAY ? LIST : kind === RECORD ? KEYED : OTHER);
    this.push(parts.length);
    const firstEnd = this.endCount;
    this.endMember();
    const ordinal = this.metCount;
    const [next, first, second] = [0, undefined, undefined];
    const visit = { object, kind, parts, next, start, firstEnd, place, ordinal, first, second };
    this.open.push(visit);
    if (this.remembers) this.note(visit);
  }

  private meetAgain({ object, ordinal, first, second }: Visit, place: number): void {
    const start = this.end;
    const isMarked = first === undefined || this.countsSharing(object);
    if (isMarked) for (const word of [AGAIN, ordinal]) this.push(word);
    if (first !== undefined) this.push(first);
    if (second !== undefined) this.push(second);
    if (isMarked) this.close(start, undefined);
    else this.placed(object, place);
  }

  private finish(visit: Visit): void {
    const { start, firstEnd } = visit;
    if (this.endCount - firstEnd > 2) this.sortMembers(firstEnd);
    this.endCount = firstEnd;
    this.close(start, visit.object);
    visit.first = this.words[start];
    if (this.end > start + 1) visit.second = this.words[start + 1];
    this.placed(visit.object, visit.place);
  }

  private sortMembers(firstEnd: number): void {
    const { words, ends, end, endCount } = this;
    const from = ends[firstEnd];
    const members = endCount - firstEnd - 1;
    if (end - from === members) return void words.subarray(from, end).sort();
    // Most often the members are pairs of words that their first words tell apart.
    if (end - from === 2 * members && members <= FEW && this.arePairs(firstEnd)) {
      for (let next = from + 2; next < end; next += 2) {
        const [key, value] = [words[next], words[next + 1]];
        let at = next;
        for (; at > from && (words[at - 2] - key || words[at - 1] - value) > 0; at -= 2) {
          words[at] = words[at - 2];
          words[at + 1] = words[at - 1];
        }
        words[at] = key;
        words[at + 1] = value;
      }
      return;
    }
    const runs = ends
      .slice(firstEnd + 1, endCount)
      .map((to, at) => words.slice(ends[firstEnd + at], to));
    runs.sort(compareRuns).reduce((at, run) => (words.set(run, at), at + run.length), from);
  }

  private arePairs(firstEnd: number): boolean {
    const { ends } = this;
    for (let at = firstEnd + 1; at < this.endCount; at++)
      if (ends[at] - ends[at - 1] !== 2) return false;
    return true;
  }

  protected find(object: object): Visit | undefined {
    if (this.metCount > FEW) return this.metByObject.get(object);
    for (let at = 0; at < this.metCount; at++)
      if (this.met[at].object === object) return this.met[at];
    return undefined;
  }

  private note(visit: Visit): void {
    if (this.metCount < FEW) this.met[this.metCount] = visit;
    else {
      if (this.metCount === FEW)
        for (const each of this.met) this.metByObject.set(each.object, each);
      this.metByObject.set(visit.object, visit);
    }
    this.metCount++;
  }
}

function compareRuns(one: Int32Array, other: Int32Array): number {
  let at = 0;
  while (at < one.length && one[at] === other[at]) at++;
  return one.length - other.length || (at < one.length ? one[at] - other[at] : 0);
}
