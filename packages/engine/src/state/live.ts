import { isObject } from "../values/objects.ts";
import { firstState, holdingsOf, NO_HOLDINGS, type Holdings } from "./first-state.ts";
import { Freshness } from "./freshness.ts";
import { Journal } from "./journal.ts";
import { Loans, type Loan } from "./loans.ts";
import { Packing } from "./packing.ts";
import { bytesOf } from "./size.ts";
import { differs, givenOf, isCareful, release, type Source } from "./source.ts";
import type { Watch } from "./watch.ts";

/** Up to this size, an object is not worth looking for in `data`. */
const SMALL_BYTES = 512;
/**
 * Under `undo`, each pause compares all of the caller's objects. Where pauses are many, and those are
 * so much larger than the state, it is quicker to know by a journal which may have changed.
 */
const LOPSIDED = 8;
const NONE: never[] = [];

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
  readonly first: Holdings = NO_HOLDINGS;
  /** Where no journal knows them: the objects that the last answer shares with the state. */
  lent: readonly Loan[] = NONE;
  private isClosed = false;
  private loans: Loans | undefined = undefined;
  private everything: readonly Loan[] | undefined = undefined;
  private readonly freshness: Freshness | undefined;

  constructor(source: Source, use: Use) {
    const { problem, layout, initial } = source;
    super(layout, firstState(source), use.packs);
    const holdsObject = layout.holdsObject(this.state);
    const isKeyWhole = use.packs && layout.isKeyWhole;
    this.source = source;
    this.undoes = use.undoes && problem.undo !== undefined;
    this.admits = !layout.isPure;
    this.saves =
      !this.undoes ||
      layout.undo === "unreliable" ||
      use.saves === true ||
      (isKeyWhole && holdsObject && this.admits);
    if (this.admits && holdsObject) this.first = holdingsOf(source, this.state);
    // `apply` may change one of the caller's objects as it puts it in a field that waits for one.
    else if (this.state === initial || (this.admits && layout.hasBlank(initial))) givenOf(source);
    const isLopsided = (source.given?.size ?? Infinity) > LOPSIDED * this.first.size;
    this.watches = this.admits && (this.saves || isKeyWhole || (source.pausesOften && isLopsided));
    this.freshness = this.watches && isKeyWhole ? new Freshness(source, this.state) : undefined;
    if (!this.watches || !(holdsObject || source.given?.canChange)) return;
    this.save(0);
    for (const watch of this.journal!.suspects()) watch.isOwn = this.first.own.has(watch.object);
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
    const isThorough = isCareful(this.source) || (this.isClosed && !this.journal);
    const isHiding = (this.loans ??= new Loans()).giveBack(this.borrowed(), isThorough);
    this.layout.gainsHidden ||= isHiding;
  }

  /** Throws if the search has done what cannot be restored. Its result must wait for this. */
  confirm(isFinal = false): void {
    this.checkFields();
    this.journal?.refuseHidden(isFinal);
  }

  close(): void {
    if (this.source.active !== this) return;
    this.isClosed = true;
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
    if (!this.source.hasExactKeys) this.freshness?.judge(this.journal!.admitted(), depth);
  }

  save(depth: number): void {
    this.journalOf().save(depth);
    this.freshness?.forget(depth);
  }

  journalOf(): Journal {
    return (this.journal ??= new Journal(this.source, this, this.saves));
  }

  /** The objects that may be the caller's, and are not as they were. */
  changes(): Watch[] {
    if (!this.watches || this.source.active !== this) return NONE;
    if (!this.journal && !this.layout.holdsObject(this.state)) return NONE;
    const journal = this.journalOf();
    journal.commit();
    return journal.changed.filter(
      ({ isOwn, object, original }) => !isOwn && differs(this.source, object, original),
    );
  }

  /** The objects that the caller may hold too, and that may have changed. */
  borrowed(): readonly Loan[] {
    const { state, journal, layout, first } = this;
    const { originals, ofData } = this.source.given!;
    const loanOf = (object: object): Loan => ({ object, original: originals.get(object)! });
    const root = originals.has(state) ? [state] : NONE;
    if (this.watches || layout.isPure) {
      const loans = journal?.suspects().filter(({ isOwn }) => !isOwn) ?? this.lent;
      return root.length > 0 ? [...loans, loanOf(state)] : loans;
    }
    this.everything ??= Array.from(new Set([...ofData, ...first.given, ...root]), loanOf);
    return this.lent.length > 0 ? [...this.everything, ...this.lent] : this.everything;
  }

  /** Whether the caller has changed it, after an answer gave it out. */
  isAltered(object: object): boolean {
    return this.loans?.altered.has(object) === true;
  }

  /** How often an object was written in a way that may upset an iterator over it. */
  get rewrites(): number {
    return (this.journal?.rewrites ?? 0) + (this.loans?.rewrites ?? 0);
  }

  /** An estimate of the heap that the saved objects keep alive. */
  get heapBytes(): number {
    return this.journal?.bytes ?? 0;
  }

  /**
   * An estimate of the heap that keeping this value costs. What `data` holds is there anyway, which
   * takes a walk through it to know, unless the estimate `mayBeHigh`.
   */
  bytesOf(value: unknown, mayBeHigh = false): number {
    const bytes = bytesOf(value);
    if (bytes <= SMALL_BYTES || !isObject(value) || (mayBeHigh && !this.source.given)) return bytes;
    return givenOf(this.source).has(value) ? 0 : bytes;
  }
}
