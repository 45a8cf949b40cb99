import { holds, reachable } from "../values/contents.ts";
import { isObject } from "../values/objects.ts";
import { isConstant } from "./frozen.ts";
import { Journal } from "./journal.ts";
import type { State } from "./layout.ts";
import { Loans, type Loan } from "./loans.ts";
import { Packing } from "./packing.ts";
import { bytesOf } from "./size.ts";
import { givenOf, release, type Source } from "./source.ts";
import type { Watch } from "./watch.ts";

/** Up to this size, an object is not worth looking for in `data`. */
const SMALL_BYTES = 512;
/** `lazyMoves` may be endless. */
const MOST_PULLED = 1024;
const NO_CHANGES: Watch[] = [];

interface Use {
  /** Whether its keys will be asked for. */
  packs: boolean;
  /** Whether `undo` is to be called, if there is one, and whether to restore after it all the same. */
  undoes: boolean;
  saves?: boolean;
}

/**
 * The one state that a search mutates. A loop restores its fields, and for its objects:
 * - calls `enter` before any work, since the caller or another state may have had them meanwhile;
 * - while it `admits`, calls `admit` before a move that is an object;
 * - if it `watches`, calls `save` for a state that holds an object, and for all once it has a `journal`;
 * - goes back by that journal.
 */
export class Live extends Packing {
  readonly source: Source;
  /** Whether `undo` is called, and whether the engine saves and restores. It is one, or both. */
  readonly undoes: boolean;
  readonly saves: boolean;
  readonly watches: boolean;
  admits: boolean;
  journal: Journal | undefined = undefined;
  /** Where no journal knows them: the moves that are made, and maybe others. */
  moves: () => readonly unknown[] = () => [];
  /** Where no journal knows them: the objects that the last answer was made of. */
  lent: readonly Loan[] = [];
  /** Where all is left to `undo`: the objects that `initial` made for this state. */
  readonly own: { has(object: object): boolean } | undefined = undefined;
  private loans: Loans | undefined = undefined;
  private readonly keysMoves: boolean;
  /** For each depth: what `moves` leads to there when it is asked again. */
  private readonly offers: ({ has(object: object): boolean } | undefined)[] = [];

  constructor(source: Source, use: Use) {
    const { problem, layout, initial } = source;
    super(layout, firstState(source), use.packs);
    const holdsObject = layout.holdsObject(this.state);
    this.source = source;
    this.undoes = use.undoes && problem.undo !== undefined;
    this.keysMoves = use.packs && layout.isKeyWhole;
    this.saves =
      !this.undoes ||
      layout.undo === "unreliable" ||
      use.saves === true ||
      (this.keysMoves && holdsObject);
    this.admits = !layout.isPure;
    this.watches = this.admits && (this.saves || this.keysMoves);
    // `apply` may change one of the caller's objects as it puts it in a field that waits for one.
    const awaitsObject = layout.values.some((field) => (initial[field] ?? null) === null);
    if (this.state === initial || (this.admits && (holdsObject || awaitsObject))) givenOf(source);
    if (this.admits && !this.watches)
      this.own = holdsObject ? reachable([this.state], (object) => source.given!.has(object)) : new Set();
    if (!this.watches || !holdsObject) return;
    const { originals } = givenOf(source);
    this.save(0);
    for (const watch of this.journal!.suspects()) watch.isOwn = !originals.has(watch.object);
  }

  enter(): void {
    const { source } = this;
    if (source.active === this) return;
    release(source);
    source.active = this;
    this.loans?.takeBack();
  }

  /** For `release`. */
  suspend(): void {
    if (this.source.given) (this.loans ??= new Loans()).giveBack(this.borrowed());
  }

  /** Throws if the search has done what cannot be restored. Its result must wait for this. */
  confirm(): void {
    this.checkFields();
    this.journal?.refuseHidden();
  }

  close(): void {
    if (this.source.active !== this) return;
    try {
      this.journal?.commit();
      this.confirm();
    } finally {
      release(this.source);
    }
  }

  /** `depth` is that at which the state was saved. */
  admit(move: object | null, depth: number): void {
    if (move === null) return;
    if (!this.watches) {
      givenOf(this.source);
      this.admits = false;
      return;
    }
    if (!this.journal) this.save(depth);
    this.journal!.admit(move);
    if (this.keysMoves && !this.source.hasExactKeys) this.findFresh(depth);
  }

  save(depth: number): void {
    this.journalOf().save(depth);
    if (this.keysMoves && depth < this.offers.length) this.offers[depth] = undefined;
  }

  journalOf(): Journal {
    return (this.journal ??= new Journal(this.source, this, this.saves));
  }

  /** The objects that may be the caller's, and are not as they were. */
  changes(): Watch[] {
    if (!this.watches || this.source.active !== this) return NO_CHANGES;
    if (!this.journal && !this.layout.holdsObject(this.state)) return NO_CHANGES;
    const journal = this.journalOf();
    journal.commit();
    return journal.changed.filter(
      ({ isOwn, object, original }) => !isOwn && !holds(object, original),
    );
  }

  /** Notes that the caller is about to get objects that the search holds too. */
  share(): void {
    (this.loans ??= new Loans()).areShared = true;
  }

  /** How often an object was written in a way that may upset an iterator over it. */
  get rewrites(): number {
    return (this.journal?.rewrites ?? 0) + (this.loans?.rewrites ?? 0);
  }

  /** An estimate of the heap that the saved objects keep alive. */
  get heapBytes(): number {
    return this.journal?.bytes ?? 0;
  }

  /** An estimate of the heap that keeping this value costs. What `data` holds is there anyway. */
  bytesOf(value: unknown): number {
    const bytes = bytesOf(value);
    if (bytes <= SMALL_BYTES || !isObject(value)) return bytes;
    return givenOf(this.source).has(value) ? 0 : bytes;
  }

  private borrowed(): Loan[] {
    const { state, source, journal, layout } = this;
    const { originals } = source.given!;
    const loans: Loan[] = journal?.suspects().filter(({ isOwn }) => !isOwn) ?? [...this.lent];
    const borrow = (object: object): void => {
      const original = originals.get(object);
      if (original) loans.push({ object, original });
    };
    if (this.watches || layout.isPure) borrow(state);
    else for (const object of this.inReach()) borrow(object);
    return loans;
  }

  /** Under `undo`: all that the state and the moves lead to, or did at first. */
  private inReach(): Iterable<object> {
    const { initial, given } = this.source;
    const found = reachable([this.state, initial, ...this.moves()], isConstant);
    for (const object of found.keys()) {
      const cut = given!.originals
        .get(object)
        ?.parts.filter((part) => isObject(part) && !found.has(part));
      for (const entry of reachable(cut ?? [], (part) => found.has(part) || isConstant(part)))
        found.set(...entry);
    }
    return found.keys();
  }

  /**
   * What `apply` does to an object that outlasts its move is part of a whole key, and a note on a
   * move that was made for one use is not. A second call of `moves` tells which an object is.
   */
  private findFresh(depth: number): void {
    const given = this.source.given!;
    for (const watch of this.journal!.admitted()) {
      if (watch.isImmutable || given.has(watch.object)) continue;
      watch.isFresh = !(this.offers[depth] ??= this.offered()).has(watch.object);
    }
  }

  private offered(): { has(object: object): boolean } {
    const { problem, data, given } = this.source;
    const moves: unknown[] = [];
    problem.moves?.(this.state, (move) => void moves.push(move), data);
    for (const move of problem.lazyMoves?.(this.state, data) ?? [])
      if (moves.push(move) === MOST_PULLED) return { has: () => true };
    return reachable(moves, (object) => given!.has(object));
  }
}

/** Objects are changed in place, so each search needs a state of its own. */
function firstState(source: Source): State {
  const { problem, layout, data, spare } = source;
  release(source);
  source.spare = undefined;
  const state = layout.fitted(spare ?? problem.initial(data));
  return Object.isFrozen(state) ? { ...state } : state;
}
