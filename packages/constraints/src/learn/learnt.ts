import { type Clauses, GLUE, LENGTH, LITERALS, USED } from "../core/clauses.ts";
import type { Ints } from "../core/ints.ts";

const FIRST_LIMIT = 3000;
const LIMIT_STEP = 300;
/** Clauses this good are kept for good. */
const LASTING_GLUE = 2;
/** A clause is judged as if each level in it made it this many conflicts staler. */
const STALENESS_A_LEVEL = 200;
/** 128 MB of literals. */
const MOST_SIZE = 1 << 25;

/** The learnt clauses, of which the worse half is dropped from time to time. */
export class LearntClauses {
  private readonly clauses: Clauses;
  /** They lie from here on in the arena. */
  private readonly start: number;
  private count = 0;
  private limit = FIRST_LIMIT;

  constructor(clauses: Clauses) {
    this.clauses = clauses;
    this.start = clauses.arena.size;
  }

  add(literals: Ints, glue: number, conflicts: number): number {
    if (literals.size > 4 && glue > LASTING_GLUE) this.count++;
    return this.clauses.add(literals, glue, conflicts);
  }

  /** Only at the root, where no clause is the reason of an event. */
  reduce(root: Int32Array): void {
    const { arena, watches } = this.clauses;
    if (this.count < this.limit && arena.size - this.start < MOST_SIZE) return;
    const { items } = arena;
    const endOf = (clause: number): number => clause + LITERALS + items[clause + LENGTH];
    const worth = (clause: number): number =>
      items[clause + USED] - STALENESS_A_LEVEL * items[clause + GLUE];
    const isSatisfied = (clause: number): boolean => {
      for (let at = clause + LITERALS; at < endOf(clause); at += 2)
        if (root[items[at]] >= items[at + 1]) return true;
      return false;
    };
    const all: number[] = [];
    for (let clause = this.start; clause < arena.size; clause = endOf(clause)) {
      if (!isSatisfied(clause)) all.push(clause);
    }
    const passing = all.filter((clause) => items[clause + GLUE] > LASTING_GLUE);
    passing.sort((one, other) => worth(one) - worth(other));
    const dropped = new Set(passing.slice(0, passing.length >> 1));
    const places = new Map<number, number>();
    arena.size = this.start;
    for (const clause of all) {
      if (dropped.has(clause)) continue;
      const end = endOf(clause);
      places.set(clause, arena.size);
      items.copyWithin(arena.size, clause, end);
      arena.size += end - clause;
    }
    watches.relocate(this.start, (clause) => places.get(clause) ?? -1);
    this.count = passing.length - dropped.size;
    this.limit += LIMIT_STEP;
  }
}
