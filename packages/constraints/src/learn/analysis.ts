import { USED } from "../core/clauses.ts";
import { grown, Ints } from "../core/ints.ts";
import type { Literal } from "../core/literal.ts";
import type { Solver } from "../core/solver.ts";
import { CAUSE, CLAUSE, DECISION, DETAIL, EVENT, LEVEL, type Store, VIEW } from "../core/store.ts";

/** What is known of an event during one analysis. */
const UNSEEN = 0;
const BLAMED = 1;
const REDUNDANT = 2;
const NECESSARY = 3;

/** `event >> SLOT` counts the events before it. */
const SLOT = 3;
const MOST_DEPTH = 24;
/** A dearer propagator is not asked to explain just to shorten a clause. */
const MOST_COST = 40;

/**
 * Turns a conflict into a clause. Each literal of a reason is traced to the event that first made it
 * true, and the events of the last level are replaced by their own reasons until one is left.
 */
export class Analysis {
  /** The learnt literals as pairs: first the one to assert, then one of the level to go back to. */
  readonly clause = new Ints();
  level = 0;
  /** The level of the literal to assert. */
  lastLevel = 0;
  glue = 0;
  conflicts = 0;
  /** Over all conflicts. */
  totalGlue = 0;
  private readonly solver: Solver;
  private readonly store: Store;
  private readonly onBlame: (view: number, bound: number) => void;
  /** At `event >> SLOT`: its mark, and how much of its bound is needed. */
  private marks: Int32Array = new Int32Array(0);
  private needs: Int32Array = new Int32Array(0);
  private readonly marked = new Ints();
  /** By view: the event that stands for it in the clause, or -1. */
  private readonly held: Int32Array;
  /** By level: the last stamp with which it was met. */
  private stamps: Int32Array = new Int32Array(0);
  private stamp = 0;

  constructor(solver: Solver, onBlame: (view: number, bound: number) => void) {
    this.solver = solver;
    this.store = solver.store;
    this.onBlame = onBlame;
    this.held = new Int32Array(solver.store.lower.length).fill(-1);
  }

  /** Learns from the store's conflict. False if it holds at the root. */
  learn(): boolean {
    const { store, marked } = this;
    const { trail } = store;
    this.conflicts++;
    this.begin();
    this.touch(store.conflict.cause, store.conflict.detail);
    this.solver.explainConflict();
    this.blameReason(-1);
    if (marked.size === 0) return false;
    // A weakened reason need not reach the current level.
    let event = 0;
    for (let at = 0; at < marked.size; at++) event = Math.max(event, marked.items[at]);
    const level = trail[event + LEVEL];
    let open = 0;
    for (let at = 0; at < marked.size; at++) if (trail[marked.items[at] + LEVEL] === level) open++;
    for (; ; event -= EVENT) {
      if (this.marks[event >> SLOT] !== BLAMED) continue;
      if (--open === 0) break;
      this.marks[event >> SLOT] = UNSEEN;
      this.touch(trail[event + CAUSE], trail[event + DETAIL]);
      this.explain(event, this.needs[event >> SLOT]);
      open += this.blameReason(level);
    }
    this.lastLevel = level;
    this.write(event);
    this.totalGlue += this.glue;
    return true;
  }

  /** The decisions that made a literal false. */
  decisionsAgainst(literal: Literal): Literal[] {
    const { store } = this;
    const decisions: Literal[] = [];
    this.begin();
    store.becauseFalse(literal);
    this.blameReason(-1);
    for (let event = store.now - EVENT; event >= 0; event -= EVENT) {
      if (this.marks[event >> SLOT] !== BLAMED) continue;
      const bound = this.needs[event >> SLOT];
      if (store.trail[event + CAUSE] === DECISION)
        decisions.push({ view: store.trail[event + VIEW], bound });
      this.explain(event, bound);
      this.blameReason(-1);
    }
    return decisions;
  }

  private begin(): void {
    const { marked, store } = this;
    for (let at = 0; at < marked.size; at++) this.marks[marked.items[at] >> SLOT] = UNSEEN;
    marked.size = 0;
    if (this.marks.length < store.now >> SLOT) {
      this.marks = grown(this.marks, store.now >> SLOT);
      this.needs = new Int32Array(this.marks.length);
    }
    if (this.stamps.length <= store.level) this.stamps = grown(this.stamps, store.level + 1);
  }

  private touch(cause: number, clause: number): void {
    if (cause === CLAUSE) this.solver.clauses.arena.items[clause + USED] = this.conflicts;
  }

  private explain(event: number, bound: number): void {
    const { trail } = this.store;
    this.solver.explain(trail[event + CAUSE], trail[event + DETAIL], bound, event);
  }

  /** Marks the events behind the open reason, and closes it. Gives how many of a level are new. */
  private blameReason(level: number): number {
    const { store, marks, needs } = this;
    const { reasons, trail } = store;
    let added = 0;
    for (let at = store.reasonStart; at < reasons.size; at += 2) {
      const view = reasons.items[at];
      const bound = reasons.items[at + 1];
      const event = store.eventOf(view, bound);
      if (marks[event >> SLOT] === BLAMED) {
        if (bound > needs[event >> SLOT]) needs[event >> SLOT] = bound;
        continue;
      }
      marks[event >> SLOT] = BLAMED;
      needs[event >> SLOT] = bound;
      this.marked.push(event);
      this.onBlame(view, bound);
      if (trail[event + LEVEL] === level) added++;
    }
    this.solver.work += reasons.size - store.reasonStart;
    reasons.size = store.reasonStart;
    return added;
  }

  private write(last: number): void {
    const { marked, marks, needs, held, clause, stamps } = this;
    const { trail } = this.store;
    const blamed = marked.size;
    this.stamp++;
    for (let at = 0; at < blamed; at++) {
      const event = marked.items[at];
      if (marks[event >> SLOT] !== BLAMED) continue;
      if (event > held[trail[event + VIEW]]) held[trail[event + VIEW]] = event;
      stamps[trail[event + LEVEL]] = this.stamp;
    }
    const kept = [last];
    for (let at = 0; at < blamed; at++) {
      const event = marked.items[at];
      if (event === last || held[trail[event + VIEW]] !== event) continue;
      if (this.follows(event, needs[event >> SLOT], 0)) continue;
      kept.push(event);
      if (event > kept[1]) [kept[1], kept[kept.length - 1]] = [event, kept[1]];
    }
    for (let at = 0; at < blamed; at++) held[trail[marked.items[at] + VIEW]] = -1;

    this.stamp++;
    clause.size = this.glue = 0;
    for (const event of kept) {
      clause.pushPair(trail[event + VIEW] ^ 1, 1 - needs[event >> SLOT]);
      if (stamps[trail[event + LEVEL]] !== this.stamp) this.glue++;
      stamps[trail[event + LEVEL]] = this.stamp;
    }
    this.level = kept.length > 1 ? trail[kept[1] + LEVEL] : 0;
  }

  /** Whether earlier literals of the clause imply that an event reached this bound. */
  private follows(event: number, bound: number, depth: number): boolean {
    const { store, marks, needs, held } = this;
    const { reasons, trail } = store;
    const cause = trail[event + CAUSE];
    if (cause === DECISION || depth > MOST_DEPTH) return false;
    if (cause >= 0 && this.solver.costs[cause] > MOST_COST) return false;
    const start = reasons.size;
    this.explain(event, bound);
    const end = reasons.size;
    let isImplied = true;
    for (let at = start; at < end && isImplied; at += 2) {
      const view = reasons.items[at];
      const needed = reasons.items[at + 1];
      const own = held[view];
      if (own >= 0 && own < event && needs[own >> SLOT] >= needed) continue;
      const source = store.eventOf(view, needed);
      const mark = marks[source >> SLOT];
      if (mark === REDUNDANT && needs[source >> SLOT] >= needed) continue;
      isImplied =
        mark !== NECESSARY &&
        source !== own &&
        this.stamps[trail[source + LEVEL]] === this.stamp &&
        this.follows(source, needed, depth + 1);
      if (source === own) continue;
      if (mark === UNSEEN) this.marked.push(source);
      marks[source >> SLOT] = isImplied ? REDUNDANT : NECESSARY;
      needs[source >> SLOT] = needed;
    }
    this.solver.work += end - start;
    reasons.size = start;
    return isImplied;
  }
}
