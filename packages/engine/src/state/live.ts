import type { AnyProblem } from "../contract/problem.ts";
import { isObject, reachable } from "./containers.ts";
import { copiesOf, type Choice } from "./copy.ts";
import { Journal } from "./journal.ts";
import { exactKind, guessKind } from "./classify.ts";
import { type Kind } from "./kinds.ts";
import type { State } from "./layout.ts";
import type { Ownership } from "./object-words.ts";
import { objectsOf, type Holder, type Source } from "./objects.ts";
import { Packing, type TypedArray } from "./packing.ts";
import { bytesOf } from "./size.ts";
import type { Watch } from "./watch.ts";

/** Up to this size, an object is not worth looking for in `data`. */
const SMALL_BYTES = 512;
/** How far into a move the state's objects are looked for. */
const MOVE_DEPTH = 4;

/** The one state that a search mutates, and the way in which it is restored. */
export class Live extends Packing implements Holder, Ownership {
  /** Whether `undo` is called, and whether the engine saves and restores. It is one, or both. */
  readonly undoes: boolean;
  readonly saves: boolean;
  /** Made when the first object comes, unless all is left to `undo`. */
  journal: Journal | undefined = undefined;
  /** Whether `apply` must go through this class. */
  intercepts = false;
  private readonly source: Source;

  constructor(source: Source, use: { packs: boolean; undoes: boolean; saves?: boolean }) {
    const { problem, layout, data } = source;
    const holdsObject = layout.holdsObject(source.initial);
    // Objects are mutated in place, so each search needs its own.
    const initial = holdsObject ? layout.fitted(problem.initial(data)) : source.initial;
    super(layout, initial, use.packs);
    this.source = source;
    const needsObjects = holdsObject || layout.revised?.watchesMoves;
    const objects = needsObjects ? objectsOf(source, initial) : source.objects;
    const trustsUndo = layout.undo !== "unreliable" && objects?.assumptions.trustsUndo !== false;
    this.undoes = use.undoes && problem.undo !== undefined;
    this.saves = !this.undoes || !trustsUndo || use.saves === true;
    if (!objects) return;
    if (!this.saves) {
      objects.holders.add(this);
      this.audit();
    } else if (holdsObject || objects.assumptions.watchesMoves || objects.outside.areShared) {
      const { trustsReports, watchesMoves } = objects.assumptions;
      this.journal = new Journal(
        objects,
        layout,
        this.state,
        trustsReports && !this.undoes && !objects.isOnTrial,
      );
      this.intercepts = watchesMoves || this.journal.proxies !== undefined;
    }
  }

  /** Call before any work, since another state may have had the borrowed objects meanwhile. */
  enter(): void {
    if (this.journal) this.source.objects!.activate(this.journal);
  }

  close(): void {
    const { objects } = this.source;
    if (!objects) return;
    (this.journal ?? this).audit();
    objects.remove(this.journal ?? this);
  }

  /** For a state that holds an object, or once has. */
  save(state: State, depth: number): void {
    this.journalOf().save(state, depth);
  }

  commit(state: State): void {
    this.journalOf().commit(state);
  }

  apply(apply: AnyProblem["apply"], state: State, move: unknown): void | false {
    const { data, objects, checks } = this.source;
    const journal = this.journal!;
    const { proxies } = journal;
    if (objects!.assumptions.watchesMoves && isObject(move)) journal.adoptMove(move);
    if (!proxies?.lendTo(state, move, checks !== undefined)) return apply(state, move, data);
    let result: void | false;
    try {
      result = apply(state, move, data);
    } catch {
      // `structuredClone`, for one, refuses a proxy. Any other error will come again.
      return proxies.giveUp();
    }
    proxies.takeFrom(state);
    // A proxy that `apply` has stored must be found before another callback meets it.
    if (result !== false) journal.commit(state);
    journal.isDirty = true;
    return result;
  }

  /** An estimate of the heap that the saved objects keep alive. */
  get heapBytes(): number {
    return this.journal?.log.bytes ?? 0;
  }

  /** An estimate of the heap that keeping this value costs. What `data` holds is there anyway. */
  bytesOf(value: unknown): number {
    const bytes = bytesOf(value);
    if (bytes <= SMALL_BYTES || !isObject(value)) return bytes;
    return objectsOf(this.source).outside.has(value) ? 0 : bytes;
  }

  /**
   * A plain copy of the state, and of moves that point into it, which the search will not change.
   * Objects that it never changes keep their identity, unless they are to be `apart`.
   */
  snapshot(
    moves: readonly unknown[] = [],
    { apart = false } = {},
  ): { state: State; moves: unknown[] } {
    const { names, isTyped, values } = this.layout;
    const { state, journal } = this;
    const copy: State = {};
    let copies: ReadonlyMap<unknown, object> | undefined;
    if (journal || this.layout.holdsObject(state)) {
      if (this.saves) this.commit(state);
      const held = values.map((field) => state[field]);
      if (apart || !this.sharesInPlace)
        copies = copiesOf(
          [...held, ...moves],
          this.choice(held, apart),
          (object) => this.watchOf(object)?.kind ?? exactKind(object),
        );
    }
    for (let index = 0; index < names.length; index++) {
      const value = state[names[index]];
      copy[names[index]] = isTyped[index]
        ? (value as TypedArray).slice()
        : (copies?.get(value) ?? value);
    }
    return { state: copy, moves: moves.map((move) => copies?.get(move) ?? move) };
  }

  /** Where `answer` had the live objects: what it gave, with copies of those that will change. */
  detach<Value>(value: Value): Value {
    if (!this.sharesInPlace) return value;
    const journal = this.journal!;
    const { outside } = this.source.objects!;
    journal.isDirty = true;
    journal.commit(this.state);
    const copies = copiesOf([value], (object) => {
      const watch = journal.watches.byObject.get(object);
      if (!watch) return outside.isConstant(object) ? false : undefined;
      const { isBorrowed, kind, original } = watch;
      return !isBorrowed || (original && !kind.matches(object, original)) || undefined;
    });
    return (copies.get(value) ?? value) as Value;
  }

  // As a holder, where all is left to `undo`.

  audit(): number {
    const { state, source } = this;
    const held = this.layout.values.map((field) => state[field]);
    let size = 0;
    for (const object of reachable(held, (object) => source.objects!.outside.reach(object))) {
      size += Array.isArray(object) ? object.length : 8;
    }
    return size;
  }

  noticeDisturbance(): void {}
  suspend(): void {}
  resume(): void {}

  // For keys.

  /** Where a watch knows more than a guess, a key must not depend on whether one is made yet. */
  settle(state: State): void {
    const { journal } = this;
    if (!journal || !(this.newcomersChange || this.hasOddKinds)) return;
    journal.commit(state);
    journal.isDirty = true;
  }

  isConstant(object: object): boolean {
    const { outside } = objectsOf(this.source);
    return outside.isConstant(object) && outside.reach(object);
  }

  isOnCycle(object: object): boolean {
    return this.source.objects!.outside.isOnCycle(object);
  }

  watchOf(object: object): Watch | undefined {
    return this.journal?.watches.byObject.get(object);
  }

  isCurrent(watch: Watch): boolean {
    const journal = this.journal!;
    return (
      !watch.isMutable || !journal.isDirty || (watch.isLazy && !journal.proxies!.isTouched(watch))
    );
  }

  kindOf(object: object): Kind | undefined {
    return !this.saves || this.hasOddKinds ? exactKind(object) : guessKind(object);
  }

  get hasExactKeys(): boolean {
    return this.source.hasExactKeys === true;
  }

  get newcomersChange(): boolean {
    const { assumptions, outside } = this.source.objects!;
    return !this.saves || assumptions.mutableFields.size > 0 || outside.changing.size > 0;
  }

  private get hasOddKinds(): boolean {
    const { namedFields, reflectedFields } = this.source.objects!.assumptions;
    return namedFields.size + reflectedFields.size > 0;
  }

  /** The caller's objects are then part of the state, and a copy would not be `===` to them. */
  private get sharesInPlace(): boolean {
    return this.journal !== undefined && this.source.objects!.outside.areShared;
  }

  private journalOf(): Journal {
    return (this.journal ??= new Journal(objectsOf(this.source), this.layout, undefined, false));
  }

  private choice(held: readonly unknown[], apart: boolean): Choice {
    const { outside, assumptions } = objectsOf(this.source);
    const isKept = (object: object): boolean =>
      outside.has(object) && !(apart && !outside.isConstant(object));
    if (this.journal) {
      return (object, depth) => {
        if (isKept(object)) return false;
        const watch = this.watchOf(object);
        if (!watch)
          return (apart && outside.has(object)) || (depth < MOVE_DEPTH ? undefined : false);
        // One that came later and is unchanged may be a constant of the caller's. It looks the same
        // from outside for good, since it is put back whenever the search pauses.
        const { isBorrowed, original } = watch;
        const isDisturbed =
          assumptions.disturbedPlaces.size > 0 && assumptions.disturbedPlaces.has(watch.place);
        return apart || !isBorrowed || original !== undefined || isDisturbed || undefined;
      };
    }
    // Nothing says what `undo` changes, so all that the state holds is copied.
    const own = reachable(held, isKept);
    return (object, depth) => {
      if (isKept(object)) return false;
      return own.has(object) || (depth < MOVE_DEPTH ? undefined : false);
    };
  }
}
