import { type Compiled, leastOf, mostOf } from "../core/compiled.ts";
import type { Propagation, Solver } from "../core/solver.ts";
import { EVENT, VIEW } from "../core/store.ts";
import { techniques } from "../core/techniques.ts";
import { Account, LEAST_TURN } from "./account.ts";
import type { Guide } from "./guide.ts";
import { isStale, linearize, type Linearized } from "./linearize.ts";
import { Relaxation } from "./relaxation.ts";

/** A new program has so much work for each of its numbers in which to show its worth. */
const TRIAL = 80;
/** A descent shows nothing until its first conflict, and may add this part to the solver's work to get there. */
const DESCENT = 0.5;

/** One dive's use of the relaxation. */
interface Turn {
  /** The solver's work at which the dive goes on without it. */
  end: number;
  /** Conflicts among the assumptions are none of its doing. */
  isAssuming: boolean;
  /** It has inferred something since the last decision or conflict, and how many conflicts have followed on that. */
  hasInferred: boolean;
  helped: number;
  /** It narrowed the root while it had yet to solve it. */
  hasNarrowed: boolean;
}

/** Brings the relaxation into those of a learner's dives that its account allows, and judges what it does there. */
export class LinearTurns {
  private readonly compiled: Compiled;
  private readonly solver: Solver;
  private readonly activities: Float64Array;
  private readonly account: Account;
  /** The bounds before it was first written. */
  private first: Int32Array | undefined;
  private writing: Generator<number, Linearized, void> | undefined;
  private relaxation: Relaxation | undefined;
  private isRootSolved = false;
  private turn: Turn | undefined;
  /** The solver's work when the account was last settled, and the conflicts since. */
  private start = 0;
  private conflicts = 0;

  constructor(compiled: Compiled, solver: Solver, activities: Float64Array) {
    const { clauses, lower } = compiled.network;
    this.compiled = compiled;
    this.solver = solver;
    this.activities = activities;
    this.account = new Account(clauses.size + lower.length);
  }

  get bytes(): number {
    return this.relaxation?.bytes ?? 0;
  }

  /** At the start of a dive that may use it. */
  begin(): void {
    const { solver, relaxation, account } = this;
    if (!techniques.relaxation || (techniques.backoff && !account.isInCredit)) return;
    const end = solver.work + account.turnWork;
    this.turn = { end, isAssuming: true, hasInferred: false, helped: 0, hasNarrowed: false };
    relaxation?.unwind();
    if (relaxation && isStale(relaxation.program, solver.store.root)) this.relaxation = undefined;
  }

  /** Accounts for the work so far, and ends the turn if there is one. `isAnswered` if the dive came to its end. */
  settle(isAnswered: boolean): void {
    const { turn, account, conflicts } = this;
    const work = this.solver.work - this.start;
    if (!turn) account.earn(work, conflicts);
    else if (turn.hasNarrowed || (isAnswered && !this.relaxation?.program.goal))
      account.spend(work, 1);
    else
      account.spend(
        work,
        account.thrift(work, conflicts) * Math.max(turn.helped / (conflicts + 1), this.closure()),
      );
    [this.turn, this.start, this.conflicts] = [undefined, this.solver.work, 0];
  }

  /** After a conflict. */
  unwind(): void {
    const { turn } = this;
    if (!turn?.isAssuming) this.conflicts++;
    if (!turn) return;
    if (turn.hasInferred) turn.helped++;
    turn.hasInferred = false;
    this.relaxation?.unwind();
  }

  /** At a fixpoint of the other rules. It may add events. While assumptions are to come, it solves only the root, once. */
  propagate(until: number, isAssuming: boolean): Propagation {
    const { turn, relaxation, solver } = this;
    const { store } = solver;
    if (!turn) return "fixpoint";
    if (!relaxation) return this.write(until, turn);
    turn.isAssuming = isAssuming;
    if (isAssuming && this.isRootSolved) return "fixpoint";
    const { now } = store;
    let outcome = relaxation.propagate(until);
    const isDescending = this.isRootSolved && this.conflicts === 0;
    const isOver = solver.work >= Math.max(turn.end, isDescending ? (1 + DESCENT) * this.start : 0);
    turn.hasNarrowed ||= !this.isRootSolved && store.now > now;
    this.isRootSolved ||= outcome === "fixpoint";
    turn.hasInferred ||= outcome === "conflict";
    for (let event = now; event < store.now && !turn.hasInferred; event += EVENT)
      turn.hasInferred = !relaxation.program.digits.includes(store.trail[event + VIEW] & ~1);
    if (!isOver) return outcome;
    if (outcome === "paused") outcome = relaxation.conclude() ? "fixpoint" : "conflict";
    this.settle(false);
    return outcome;
  }

  /** Before a decision. Undefined if the relaxation has no advice to give. */
  guide(): Guide | undefined {
    if (!this.turn) return undefined;
    this.turn.hasInferred = false;
    return this.compiled.isStrict ? undefined : this.relaxation?.guide;
  }

  private write(until: number, turn: Turn): Propagation {
    const { solver } = this;
    this.first ??= solver.store.root.slice();
    this.writing ??= linearize(this.compiled, solver.store.root.slice());
    do {
      const { done, value } = this.writing.next();
      if (done) {
        [this.writing, this.isRootSolved] = [undefined, false];
        this.relaxation = new Relaxation(solver, value, this.activities);
        turn.end = Math.max(turn.end, solver.work + LEAST_TURN + TRIAL * value.rows.values.length);
        break;
      }
      solver.work += value;
    } while (solver.work < until);
    return "paused";
  }

  /** From 0 to 1: how much of the gap it has closed at the root. Branching can close only the last of it, hence the cube. */
  private closure(): number {
    const { relaxation, first } = this;
    const objective = relaxation?.program.goal?.objective;
    if (!objective) return 0;
    const least = leastOf(objective, first!);
    const closed =
      (relaxation.bound - least) / (mostOf(objective, this.solver.store.root) + 1 - least);
    return Math.min(1, Math.max(0, closed)) ** 3;
  }
}
