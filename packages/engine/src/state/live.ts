import { childrenOf, holds, reachable, sizeOf, type Contents } from "../values/contents.ts";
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
/**
 * Under `undo`, each pause compares all of the caller's objects. Where pauses are many, and those are
 * so much larger than the state, it is quicker to know by a journal which may have changed.
 */
const LOPSIDED = 8;
const NOTHING = /* @__PURE__ */ new Map<object, Contents>();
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
  /** Where no journal knows them: the objects that the last answer was made of. */
  lent: readonly Loan[] = [];
  /** Of the first state: the objects that `initial` made for it, the others, and its functions. */
  readonly own: ReadonlySet<object>;
  private readonly held: readonly object[];
  readonly functions: readonly unknown[];
  private loans: Loans | undefined = undefined;
  private everything: readonly Loan[] | undefined = undefined;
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
    // `apply` may change one of the caller's objects as it puts it in a field that waits for one.
    const awaitsObject = layout.values.some((field) => (initial[field] ?? null) === null);
    if (this.state === initial || (this.admits && (holdsObject || awaitsObject))) givenOf(source);
    const first = this.admits && holdsObject ? reachable([this.state], isConstant) : NOTHING;
    const isCheaper = (): boolean => (source.given?.size ?? Infinity) > LOPSIDED * sizeOf(first);
    this.watches =
      this.admits && (this.saves || this.keysMoves || (source.pausesOften && isCheaper()));
    this.own = new Set([...first.keys()].filter((object) => !source.given!.originals.has(object)));
    this.held = [...first.keys()].filter((object) => !this.own.has(object));
    this.functions = use.packs ? functionsOf(this.state, first) : [];
    source.functions ??= use.packs ? this.functions : undefined;
    if (!this.watches || !holdsObject) return;
    this.save(0);
    for (const watch of this.journal!.suspects()) watch.isOwn = this.own.has(watch.object);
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
    if (!this.source.given) return;
    const loans = (this.loans ??= new Loans());
    loans.areShared ||= !this.watches;
    loans.giveBack(this.borrowed());
  }

  /** Throws if the search has done what cannot be restored. Its result must wait for this. */
  confirm(isFinal = false): void {
    this.checkFields();
    this.journal?.refuseHidden(isFinal);
  }

  close(): void {
    if (this.source.active !== this) return;
    try {
      this.confirm(true);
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

  /** The objects that the caller may hold too, and that may have changed. */
  borrowed(): readonly Loan[] {
    const { state, journal, layout } = this;
    const given = this.source.given!;
    const loanOf = (object: object): Loan => ({ object, original: given.originals.get(object)! });
    const root = given.originals.has(state) ? [state] : [];
    if (!this.watches && !layout.isPure) {
      this.everything ??= [...new Set([...given.ofData, ...this.held, ...root])].map(loanOf);
      return [...this.everything, ...this.lent];
    }
    const loans: Loan[] = journal?.suspects().filter(({ isOwn }) => !isOwn) ?? [...this.lent];
    return [...loans, ...root.map(loanOf)];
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

/** In the order in which they are met, which is the same for every first state. */
function functionsOf(state: State, objects: ReadonlyMap<object, Contents>): unknown[] {
  const lists = [Object.values(state), ...Array.from(objects.values(), childrenOf)];
  return lists.flatMap((parts) => parts.filter((part) => typeof part === "function"));
}

/** Objects are changed in place, so each search needs a state of its own. */
function firstState(source: Source): State {
  const { problem, layout, data, spare } = source;
  release(source);
  source.spare = undefined;
  const state = layout.fitted(spare ?? problem.initial(data));
  return Object.isFrozen(state) ? { ...state } : state;
}
