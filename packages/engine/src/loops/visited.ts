import { ProblemError } from "../contract/errors.ts";
import type { NodeOutcome } from "../contract/trace.ts";
import type { Run } from "../model/run.ts";
import { Interner } from "../state/interner.ts";
import type { State } from "../state/layout.ts";
import type { Live } from "../state/live.ts";
import { Meter } from "../support/meter.ts";
import { Records, type Rival } from "../tables/records.ts";

/** What a depth-first pass remembers of the states that it has met. */
export interface VisitedStates {
  readonly interner: Interner;
  readonly table: Pick<Records, "size" | "reindex"> | undefined;
  /** Set once leaving states has used up the memory. */
  readonly isFull?: boolean;
  /** Of the packed state. Only an "open" one is walked into, and later left. */
  enter(cost: number, step: number): NodeOutcome;
  leave(): void;
  /** For a trace, after `enter` has turned the packed state away at this cost. */
  rival?(cost: number): Rival | undefined;
  goal?(step: number, state: State): void;
  weigh?(state: State, move: unknown): void;
}

/** A table of keys. Without dominance, its fields count as part of the key. */
export function keyTable(live: Live, meter: Meter, withDominance = false): Records {
  const keyStart = withDominance ? live.layout.dominance.length * 2 : 0;
  return new Records(
    { packed: live.packed, width: live.keyEnd, keyStart, keyEnd: live.keyEnd, buckets: 2 },
    meter,
  );
}

export function undeclaredCycle(): ProblemError {
  return new ProblemError(
    "dp met a state again on the path to it. If states can come back, declare `cyclic: true` and " +
      'use "dfs" or "astar"; if not, "key" leaves out a field that makes progress',
  );
}

/** The states on the path, so that a cyclic problem's paths stay simple. */
export class Path implements VisitedStates {
  cycles = 0;
  sawFreeMove = false;
  readonly interner: Interner;
  readonly table: Records;

  constructor(live: Live, meter: Meter) {
    // A turn that gives -0 for 0 has still come full circle.
    this.interner = new Interner(meter, { mergesZeros: true });
    this.table = keyTable(live, meter);
  }

  enter(_cost: number, step: number): NodeOutcome {
    this.sawFreeMove ||= step === 0 && this.table.size > 0;
    if (this.table.find() >= 0) {
      this.cycles++;
      return "cycle";
    }
    this.table.add(0);
    return "open";
  }

  leave(): void {
    this.table.pop();
  }
}

const MOST_TRANSPOSITION_BYTES = 256 * 2 ** 20;

/**
 * For `solve`: the cheapest way that each key was reached. Coming again at no less cost, or
 * dominated, can only find what the first visit found or cut. Nothing is claimed about a state's
 * value, so cutoffs do no harm, and the table can be forgotten when it is full.
 */
export class Transpositions implements VisitedStates {
  interner: Interner;
  table: Records;
  private readonly meter = new Meter(Infinity);
  private readonly size: number;
  private readonly path: Path | undefined;
  private readonly run: Run;
  private readonly live: Live;

  constructor(run: Run, live: Live, outer: Meter) {
    this.run = run;
    this.live = live;
    this.size = Math.min(MOST_TRANSPOSITION_BYTES, outer.limit / 4);
    outer.take(this.size);
    // The path must outlast the table, and so must the words that it is written in.
    this.path = run.model.problem.cyclic ? new Path(live, outer) : undefined;
    this.interner = this.path?.interner ?? new Interner(this.meter);
    this.table = keyTable(live, this.meter, true);
  }

  enter(cost: number, step: number): NodeOutcome {
    if (!this.table.admits(cost)) return "reused";
    if (this.path?.enter(cost, step) === "cycle") return "cycle";
    this.table.add(cost);
    if (this.meter.used > this.size) this.forget();
    return "open";
  }

  leave(): void {
    this.path?.leave();
  }

  rival(cost: number): Rival | undefined {
    return this.table.rival(cost);
  }

  note(): void {
    this.run.noteTable(this.table.size, this.meter);
  }

  private forget(): void {
    this.note();
    this.meter.used = 0;
    this.table = keyTable(this.live, this.meter, true);
    if (!this.path) this.interner = new Interner(this.meter);
  }
}

const ON_PATH = 0;
const DEAD = 1;
const ALIVE = 2;

/** For listing solutions: which states lead to none, so that those are walked into only once. */
export class DeadEnds implements VisitedStates {
  readonly interner: Interner;
  readonly table: Records;
  private goals = 0;
  /** For each open state: its record, and the goals before it. */
  private readonly open: number[] = [];

  constructor(live: Live, meter: Meter) {
    this.interner = new Interner(meter);
    this.table = keyTable(live, meter);
  }

  enter(): NodeOutcome {
    const { table } = this;
    let id = table.find();
    if (id < 0) id = table.add(0);
    else if (table.move(id) === DEAD) return "reused";
    else if (table.move(id) === ON_PATH) throw undeclaredCycle();
    table.update(id, 0, ON_PATH);
    this.open.push(id, this.goals);
    return "open";
  }

  goal(): void {
    this.goals++;
  }

  leave(): void {
    const goalsBefore = this.open.pop();
    this.table.update(this.open.pop()!, 0, this.goals === goalsBefore ? DEAD : ALIVE);
  }
}
