import { Assumptions } from "./assumptions.ts";
import type { AnyProblem } from "../contract/problem.ts";
import { reachable } from "./containers.ts";
import type { Layout, State } from "./layout.ts";
import { Outside } from "./outside.ts";

/** A problem with one input, as its states see it. */
export interface Source {
  /** For a search that merges states although the problem has no key, and so may overlook nothing. */
  hasExactKeys?: boolean;
  readonly problem: AnyProblem;
  readonly data: unknown;
  /** Never changed: each search takes a copy, or calls `initial` again. */
  readonly initial: State;
  readonly layout: Layout;
  objects: Objects | undefined;
  /** Set while the first nodes are being checked. */
  readonly checks: object | undefined;
}

/** What a second first state has in common with the first is the caller's, such as a module's constants. */
export function objectsOf(source: Source, second?: State): Objects {
  if (source.objects) return source.objects;
  const { data, initial, layout } = source;
  const outside = new Outside();
  outside.add([data], "data");
  const isKnown = (object: object): boolean => outside.has(object);
  const first = reachable(second ? layout.values.map((field) => initial[field]) : [], isKnown);
  for (const field of second ? layout.values : []) {
    const isCommon = (object: object): boolean => first.has(object);
    // Objects of one name are taken to act alike, and a key in `data` may be called as a field is.
    outside.add([...reachable([second![field]], isCommon)].filter(isCommon), `state.${field}`);
  }
  return (source.objects = new Objects(outside, new Assumptions(layout.revised)));
}

/** What the `Objects` of a run ask of each state that holds some. */
export interface Holder {
  /** Looks for broken assumptions, and gives about how many values it looked at. */
  audit(): number;
  /** Looks for changes to objects that an answer was given as they are. */
  noticeDisturbance(): void;
  /** Puts borrowed objects back as they were, and changes them again. */
  suspend(): void;
  resume(): void;
}

/** What all the states of one run share, once any of them holds an object. */
export class Objects {
  readonly assumptions: Assumptions;
  readonly outside: Outside;
  /** The caller's objects that were found changed, since the last restart. */
  readonly surprises: object[] = [];
  /** Whether journals are to remember what each copy is a copy of. */
  isOnTrial = false;
  /** Whether a trial has shown which frozen objects `apply` writes to. */
  hasTriedThawing = false;
  /** About how many values the last audit looked at. */
  auditSize = 0;
  /** The one whose changes to borrowed objects are in force. */
  active: Holder | undefined = undefined;
  /** Whether each node is being audited. */
  isWary = false;
  hasJournals = false;
  readonly holders = new Set<Holder>();

  constructor(outside: Outside, assumptions: Assumptions) {
    this.assumptions = assumptions;
    this.outside = outside;
  }

  /** Whether anything has been assumed of an object. Where all is left to `undo`, it may not have. */
  get isAtStake(): boolean {
    return this.outside.size > 0 || this.hasJournals;
  }

  /** With none, every object that the run does not own is as the caller gave it. */
  activate(holder: Holder | undefined): void {
    if (holder === this.active) return;
    this.active?.suspend();
    this.active = holder;
    holder?.resume();
  }

  /** Audits what has been assumed, and throws `Restart` unless it holds. */
  confirm(): void {
    if (this.isAtStake) this.audit();
    this.assumptions.check();
  }

  /** After `answer` or the caller has had an answer: throws `Restart` if that changed the state. */
  confirmUndisturbed(): void {
    for (const holder of this.holders) holder.noticeDisturbance();
    this.assumptions.check();
  }

  audit({ isQuick = false } = {}): void {
    let size = this.outside.size;
    for (const holder of this.holders) size += holder.audit();
    this.auditSize = size;
    this.auditOutside({ isQuick });
    // In sloppy mode a write to a frozen object fails in silence, so only a trial can tell.
    if (this.outside.hasFrozen && !this.hasTriedThawing) this.assumptions.drop({});
  }

  auditOutside({ isQuick = false } = {}): void {
    const changed = this.outside.audit(isQuick);
    for (const object of changed) this.surprises.push(object);
    if (changed.length > 0) this.assumptions.drop({ trustsUndo: false });
  }

  remove(holder: Holder): void {
    if (this.active === holder) this.activate(undefined);
    this.holders.delete(holder);
  }
}
