import { isObject, reachable } from "./containers.ts";
import { guessKind } from "./classify.ts";
import {
  ARRAY,
  MAP,
  RECORD,
  REFLECTED,
  SET,
  withoutAccessors,
  type Kind,
  type Parts,
} from "./kinds.ts";
import type { State } from "./layout.ts";
import { opaque, type Watch } from "./watch.ts";

/** What a key must know of the objects of the state that is being packed. */
export interface Ownership {
  /** Called before each key. */
  settle?(state: State): void;
  /** True for one of the caller's that does not change. */
  isConstant(object: object): boolean;
  /** For such a constant: whether it leads back to itself. */
  isOnCycle(object: object): boolean;
  watchOf(object: object): Watch | undefined;
  /** Whether the watch's parts are what its object holds now. */
  isCurrent(watch: Watch): boolean;
  /** The kind of one that has no watch. */
  kindOf(object: object): Kind | undefined;
  /** Whether one that has no watch may be changed later. */
  readonly newcomersChange: boolean;
  /** Whether the order within each object counts too, and which object it is. */
  readonly hasExactKeys: boolean;
}

/** Where words come from. */
interface Dictionary {
  encode(scalar: unknown): number;
  encodeSequence(words: Int32Array, from: number, to: number): number;
  /** A word that nothing else has. */
  unique(): number;
}

/** An object of the key that is being written. */
interface Visit {
  object: object;
  kind: Kind;
  parts: Parts;
  watch: Watch | undefined;
  next: number;
  /** Where its words start. */
  start: number;
  /** Whether it is among those that change: two fields that share it then differ from two copies. */
  isMutable: boolean;
  /** Whether nothing in it changes, so that its word can be remembered. */
  isPure: boolean;
  word: number | undefined;
  /** Its place among the mutable ones of the key, or else its depth. */
  ordinal: number;
}

const FEW = 12;
const NAMES = 16;
const ALIAS = -1;
const LOOP = -2;

/**
 * Gives objects their words by value, children first, on a stack of its own since a linked list
 * may be long. The order of a Set's members, and of a Map's or a record's keys, does not count.
 */
export class ObjectWords {
  private owner!: Ownership;
  private state!: State;
  private words = new Int32Array(64);
  private top = 0;
  private readonly met: Visit[] = [];
  private metCount = 0;
  private mutableCount = 0;
  private readonly names = Array<string | undefined>(NAMES).fill(undefined);
  private readonly nameWords = new Int32Array(NAMES);
  private readonly metByObject = new Map<object, Visit>();
  private readonly open: Visit[] = [];
  /** The caller's objects that do not change. One that leads back to itself stands for itself. */
  private readonly constants = new Map<object, number>();
  private readonly identities = new WeakMap<object, number>();
  private readonly dictionary: Dictionary;

  constructor(dictionary: Dictionary) {
    this.dictionary = dictionary;
  }

  /** Starts a key. */
  begin(owner: Ownership, state: State): void {
    this.state = state;
    this.owner = owner;
    if (this.metCount > FEW) this.metByObject.clear();
    this.metCount = this.mutableCount = this.top = 0;
    if (this.open.length > 0) this.open.length = 0;
  }

  encode(root: object): number {
    const { open } = this;
    this.meet(root, undefined);
    while (open.length > 0) {
      const visit = open[open.length - 1];
      if (this.pushScalars(visit)) this.finish(open.pop()!);
      else this.meet(visit.parts[visit.next++] as object, visit);
    }
    return this.words[--this.top];
  }

  /** Up to the next object. True if there is none. */
  private pushScalars(visit: Visit): boolean {
    const { parts } = visit;
    let { next } = visit;
    let { top } = this;
    this.reserve(parts.length - next);
    const { words, dictionary } = this;
    for (; next < parts.length; next++) {
      const part = parts[next];
      if (typeof part === "string") words[top++] = this.wordOfText(part, next);
      else if (isObject(part)) break;
      else words[top++] = dictionary.encode(part);
    }
    visit.next = next;
    this.top = top;
    return next === parts.length;
  }

  /** Puts the object's word on the stack, or opens it. */
  private meet(object: object, holder: Visit | undefined): void {
    const { owner } = this;
    this.reserve(4);
    const constant = this.constants.size > 0 ? this.constants.get(object) : undefined;
    if (constant !== undefined) return this.push(constant);
    const earlier = this.find(object);
    if (earlier) return this.meetAgain(earlier, holder);
    const watch = owner.watchOf(object);
    const isConstant = !watch && owner.isConstant(object);
    if (isConstant && owner.isOnCycle(object)) return this.push(this.standAlone(object));
    const kind = watch?.kind ?? (isConstant ? guessKind(object) : owner.kindOf(object));
    if (!kind && !isConstant) throw opaque(this.fieldOf(object), object);
    if (!kind) return this.push(this.standAlone(object));
    const isMutable = watch ? watch.isMutable : !isConstant && owner.newcomersChange;
    const isCurrent = watch !== undefined && owner.isCurrent(watch);
    const word = isCurrent && watch.wordOwner === this ? watch.word : undefined;
    const held = isCurrent ? watch.parts : kind.view(object);
    const parts = kind === REFLECTED ? withoutAccessors(held) : held;
    const start = this.top;
    const ordinal = isMutable ? this.mutableCount++ : this.open.length;
    const visit = {
      object,
      kind,
      parts,
      watch,
      next: 0,
      start,
      isMutable,
      isPure: true,
      word,
      ordinal,
    };
    this.note(visit);
    if (isMutable && holder) holder.isPure = false;
    if (word !== undefined) return this.push(word);
    this.push(owner.hasExactKeys ? this.identityOf(object) : this.tagOf(object, kind));
    if (this.pushScalars(visit)) this.finish(visit);
    else this.open.push(visit);
  }

  private meetAgain(
    { object, isMutable, isPure, word, ordinal }: Visit,
    holder: Visit | undefined,
  ): void {
    const isLoop = word === undefined;
    // A getter can close a cycle that was not known.
    if (isLoop && this.owner.isConstant(object)) return this.push(this.standAlone(object));
    if (holder && (isMutable || !isPure || isLoop)) holder.isPure = false;
    if (!isMutable && !isLoop) return this.push(word);
    const { top } = this;
    for (const part of [isMutable ? ALIAS : LOOP, ordinal, word ?? 0]) this.push(part);
    this.top = top;
    this.push(this.dictionary.encodeSequence(this.words, top, top + 3));
  }

  private finish(visit: Visit): void {
    const { object, kind, watch, start, isPure } = visit;
    const { words, top, owner } = this;
    const sorts = !owner.hasExactKeys;
    if (sorts && kind === SET) words.subarray(start + 1, top).sort();
    else if (sorts && (kind === RECORD || kind === MAP)) sortPairs(words, start + 1, top);
    const alone = this.constants.size > 0 ? this.constants.get(object) : undefined;
    const word = (visit.word = alone ?? this.dictionary.encodeSequence(words, start, top));
    this.top = start;
    this.push(word);
    if (!isPure && this.open.length > 0) this.open[this.open.length - 1].isPure = false;
    if (!isPure) return;
    if (watch && owner.isCurrent(watch)) {
      watch.word = word;
      watch.wordOwner = this;
    } else if (!watch && owner.isConstant(object)) this.constants.set(object, word);
  }

  /** Records of one shape have the same names in the same places, so these are seldom looked up. */
  private wordOfText(text: string, place: number): number {
    const slot = place & (NAMES - 1);
    if (this.names[slot] !== text) {
      this.nameWords[slot] = this.dictionary.encode(text);
      this.names[slot] = text;
    }
    return this.nameWords[slot];
  }

  /** Objects of two classes differ, whatever they hold. */
  private tagOf(object: object, kind: Kind): number {
    if (kind === ARRAY) return 0;
    const { constructor } = object as { constructor?: unknown };
    if (constructor === Object || typeof constructor !== "function")
      return kind === REFLECTED ? 1 : 2;
    return this.dictionary.encode(constructor);
  }

  private identityOf(object: object): number {
    const { identities } = this;
    if (!identities.has(object)) identities.set(object, this.dictionary.unique());
    return identities.get(object)!;
  }

  private fieldOf(object: object): string {
    return (
      Object.keys(this.state).find((field) => reachable([this.state[field]]).has(object)) ?? ""
    );
  }

  private standAlone(object: object): number {
    const word = this.dictionary.unique();
    this.constants.set(object, word);
    return word;
  }

  private find(object: object): Visit | undefined {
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

  private push(word: number): void {
    this.words[this.top++] = word;
  }

  private reserve(more: number): void {
    if (this.top + more <= this.words.length) return;
    const words = new Int32Array((this.top + more) * 2);
    words.set(this.words);
    this.words = words;
  }
}

function sortPairs(words: Int32Array, from: number, to: number): void {
  if (to - from > 2 * FEW) {
    const pairs = words.slice(from, to);
    new BigInt64Array(pairs.buffer).sort();
    return words.set(pairs, from);
  }
  for (let at = from + 2; at < to; at += 2) {
    const key = words[at];
    const value = words[at + 1];
    let hole = at;
    for (
      ;
      hole > from &&
      (words[hole - 2] > key || (words[hole - 2] === key && words[hole - 1] > value));
      hole -= 2
    ) {
      words[hole] = words[hole - 2];
      words[hole + 1] = words[hole - 1];
    }
    words[hole] = key;
    words[hole + 1] = value;
  }
}
