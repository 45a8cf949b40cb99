import type { Meter } from "../support/meter.ts";
import { Sequences } from "../tables/sequences.ts";
import { childrenOf, contentsOf, reachable, type Contents } from "../values/contents.ts";
import { ARRAY } from "../values/kinds.ts";
import { isObject } from "../values/objects.ts";
import { cannotSee } from "../values/opaque.ts";
import { FIRST_FREE_TAG, Walker } from "../values/walker.ts";
import { isConstant } from "./frozen.ts";
import type { Live } from "./live.ts";
import { SHORT_LIST } from "./short-list.ts";
import { givenOf, type Given } from "./source.ts";
import { placeOf, type Watch } from "./watch.ts";

const TWIN = FIRST_FREE_TAG;
const CHANGES = TWIN + 1;

/** Where words come from. */
interface Dictionary {
  encode(scalar: unknown): number;
  encodeSequence(words: Int32Array, from: number, to: number): number;
  /** A word that nothing else has. */
  unique(): number;
}

/** Shortens each object to one word, which only equal objects share. */
abstract class Words extends Walker {
  protected readonly dictionary: Dictionary;

  constructor(dictionary: Dictionary) {
    super();
    this.dictionary = dictionary;
  }

  protected scalar(value: unknown): void {
    this.push(this.dictionary.encode(value));
  }

  protected close(start: number, _object?: object): void {
    const word = this.dictionary.encodeSequence(this.words, start, this.end);
    this.end = start;
    this.push(word);
  }
}

/** The words of the caller's objects as it gave them, each worked out once. */
class Originals extends Words {
  protected override remembers = false;
  private given!: Given;
  /** Undefined for one that is open, and for good if it leads to a cycle. */
  private readonly known = new Map<object, number | undefined>();

  of(object: object, given: Given): number | undefined {
    const word = this.known.get(object);
    if (word !== undefined) return word;
    this.given = given;
    this.begin();
    this.write(object);
    return this.known.get(object);
  }

  protected override atom(object: object): boolean {
    const { known } = this;
    if (!known.has(object)) return !known.set(object, undefined);
    const word = known.get(object);
    if (word === undefined) this.open.length = 0;
    else this.push(word);
    return true;
  }

  protected override opaque(object: object): void {
    this.known.set(object, this.dictionary.unique());
    this.atom(object);
  }

  protected override read(object: object): Contents {
    return this.given.originalOf(object);
  }

  protected override close(start: number, object?: object): void {
    super.close(start);
    this.known.set(object!, this.words[start]);
  }
}

/**
 * Gives a key's objects their words, by value. Equal words must mean equal futures, so in fields:
 * - one object that is held twice differs from two equal ones, if it can change;
 * - two of the caller's objects differ, even if they are equal, since `===` tells them apart;
 * - what has changed counts even where no field leads to it, unless the problem has a `key`.
 */
export class Keys extends Words {
  private live!: Live;
  private isExact = false;
  private isPriming = false;
  private fields = 0;
  private changes: Watch[] | undefined;
  private isGivenChanged = false;
  /** The key's objects that stand for themselves, though what they lead to can change. */
  private readonly graphs: object[] = [];
  private readonly inGraphs = new Set<object>();
  private readonly originals: Originals;
  private readonly identities = new WeakMap<object, number>();
  /** For each place and value: the first of the caller's objects that was met there, which needs no mark. */
  private readonly places: Sequences;
  private readonly firsts: object[] = [];

  constructor(dictionary: Dictionary, meter: Meter) {
    super(dictionary);
    this.originals = new Originals(dictionary);
    this.places = new Sequences(meter);
  }

  /** A key that holds no object is made with no look at the caller's. */
  private get given(): Given {
    return givenOf(this.live.source);
  }

  start(live: Live): this {
    const isFirst = this.live === undefined;
    this.reset(live);
    if (!isFirst) return this;
    // So that the first state's objects own their places, though their holders' words are then kept.
    this.isPriming = true;
    for (const field of live.layout.keyValues)
      if (isObject(live.state[field])) this.of(live.state[field]);
    this.isPriming = false;
    return this.reset(live);
  }

  private reset(live: Live): this {
    const { source } = (this.live = live);
    this.isExact = source.hasExactKeys;
    this.order = this.isExact ? "all" : "lists";
    if (this.graphs.length > 0) this.graphs.length = 0;
    this.changes = undefined;
    this.fields = 0;
    this.begin();
    return this;
  }

  of(object: object): number {
    this.write(object, this.fields++);
    return this.words[--this.end];
  }

  likeOf(closure: unknown): unknown {
    const { first, source } = this.live;
    return source.functions?.[first.functions.indexOf(closure)] ?? closure;
  }

  /** A word for this one and for the changes that the key has not met. */
  withChanges(word: number): number {
    const { isKeyWhole } = this.live.layout;
    if ((!isKeyWhole && this.graphs.length === 0) || this.changed().length === 0) return word;
    const inGraphs = isKeyWhole ? undefined : this.reachOfGraphs();
    const counts = ({ object, isGiven }: Watch): boolean =>
      inGraphs?.has(object) ?? (this.isExact || isGiven || this.given.lasting.has(object));
    const unmet = this.changed().filter((watch) => !this.find(watch.object) && counts(watch));
    if (unmet.length === 0) return word;
    unmet.sort((one, other) => this.identityOf(one.object) - this.identityOf(other.object));
    this.push(CHANGES);
    this.push(word);
    for (const { object } of unmet) {
      const { parts } = contentsOf(object);
      this.push(this.identityOf(object));
      this.push(parts.length);
      for (let at = 0; at < parts.length; at++) this.write(parts[at], this.identityOf(object) + at);
    }
    this.close(0);
    return this.words[0];
  }

  protected override atom(object: object, place: number): boolean {
    const { layout, watches } = this.live;
    if (!this.given.has(object)) return false;
    const isFixed = layout.isPure || isConstant(object);
    if (!isFixed && !watches) return false;
    const word = this.isExact ? undefined : this.originals.of(object, this.given);
    if (word === undefined) {
      if (!isFixed) this.graphs.push(object);
      this.push(this.identityOf(object));
      return true;
    }
    if (this.isPriming || (!isFixed && this.changed().length > 0 && this.isGivenChanged))
      return false;
    this.push(word);
    this.tellApart(object, place);
    return true;
  }

  /** What the journal has just read need not be read again. */
  protected override read(object: object): Contents {
    const { live } = this;
    if (!live.watches || live.source.active !== live) return contentsOf(object);
    this.changed();
    const contents = live.journal?.contentsOf(object) ?? contentsOf(object);
    return contents.kind === SHORT_LIST ? { kind: ARRAY, parts: contents.parts } : contents;
  }

  protected override countsSharing(object: object): boolean {
    const { layout, source } = this.live;
    return !layout.keyOf && !source.isBoxed && !Object.isFrozen(object) && !this.given.has(object);
  }

  protected override placed(object: object, place: number): void {
    if (this.given.has(object) || this.given.lasting.has(object)) this.tellApart(object, place);
  }

  protected override opaque(object: object): void {
    if (this.given.has(object) || Object.isFrozen(object))
      return this.push(this.identityOf(object));
    const { state } = this.live;
    const field = Object.keys(state).find((name) => reachable([state[name]]).has(object));
    throw cannotSee(field === undefined ? "the key" : placeOf(field), object, "compared");
  }

  protected override close(start: number, object?: object): void {
    if (object && this.isExact) this.push(this.identityOf(object));
    super.close(start);
  }

  private tellApart(object: object, place: number): void {
    if (this.live.layout.keyOf) return;
    const start = this.end - 1;
    this.push(place);
    const first = (this.firsts[this.places.numberOf(this.words, start, this.end--)] ??= object);
    if (first === object) return;
    const word = this.words[--this.end];
    for (const part of [TWIN, word, this.identityOf(object)]) this.push(part);
    this.close(start);
  }

  /** What these and earlier keys' graphs led to as the caller gave them. */
  private reachOfGraphs(): Set<object> {
    const { graphs, inGraphs, given } = this;
    while (graphs.length > 0) {
      const object = graphs.pop()!;
      if (inGraphs.has(object) || isConstant(object)) continue;
      inGraphs.add(object);
      for (const part of childrenOf(given.originalOf(object)))
        if (isObject(part)) graphs.push(part);
    }
    return inGraphs;
  }

  private changed(): Watch[] {
    if (this.changes) return this.changes;
    const changes = (this.changes = this.live.changes());
    this.isGivenChanged = changes.some(({ isGiven }) => isGiven);
    return changes;
  }

  private identityOf(object: object): number {
    let word = this.identities.get(object);
    if (word === undefined) this.identities.set(object, (word = this.dictionary.unique()));
    return word;
  }
}
