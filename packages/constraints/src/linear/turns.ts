import { type Compiled, leastOf, mostOf } from "../core/compiled.ts";
import type { Propagation, Solver } from "../core/solver.ts";
import { EVENT, VIEW } from "../core/store.ts";
import { techniques } from "../core/techniques.ts";
import { Account, HARD_CONFLICTS, LEAST_TURN } from "./account.ts";
import type { Guide } from "./guide.ts";
import { isStale, linearize, type Linearized } from "./linearize.ts";
import { sizeOf } from "./program.ts";
import { Relaxation } from "./relaxation.ts";

/** Before it is judged, it has so much work for each step of a pass over its program. */
const TRIAL = 90;
/** A descent shows nothing until its first conflict, and may add this part to the solver's work to get there. */
const DESCENT = 0.5;

/** One dive's use of the relaxation. */
interface Turn {
  /** The solver's work at which the dive goes on without it. */
  readonly end: number;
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
  /** The work of its trial: of writing the first program, and of a fair attempt at its root. */
  trialWork = 0;
  private trialEnd = Infinity;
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
    this.compiled = compiled;
    this.solver = solver;
    this.activities = activities;
    this.account = new Account(compiled.network);
  }

  get bytes(): number {
    return this.relaxation?.bytes ?? 0;
  }

  /** A plain dive is keeping its trial waiting. */
  get isOverdue(): boolean {
    return (
      !this.turn &&
      this.conflicts >= HARD_CONFLICTS &&
      this.isOnTrial &&
      this.account.isInCredit(this.solver.work - this.start)
    );
  }

  private get isOnTrial(): boolean {
    return this.trialWork < this.trialEnd;
  }

  /** Work outside the learner's dives counts towards the trial, which would else come late. */
  earn(work: number): void {
    if (this.isOnTrial) this.account.earn(work);
  }

  /** At the start of a dive that may use it. */
  begin(): void {
    const { solver, relaxation, account } = this;
    if (techniques.backoff && !account.isInCredit()) return;
    const end = solver.work + account.turnWork;
    this.turn = { end, isAssuming: true, hasInferred: false, helped: 0, hasNarrowed: false };
    relaxation?.unwind();
    if (relaxation && isStale(relaxation.program, solver.store.root)) this.relaxation = undefined;
  }

  /** Accounts for the work so far, and ends the turn if there is one. `isAnswered` if the dive came to its end. */
  settle(isAnswered: boolean): void {
    const { turn, account, conflicts } = this;
    const work = this.solver.work - this.start;
    if (turn) account.spend(work, this.payoff(turn, work, isAnswered));
    else account.notePlain(work, conflicts);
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
    if (!turn) return "fixpoint";
    turn.isAssuming = isAssuming;
    if (isAssuming && relaxation && this.isRootSolved) return "fixpoint";
    const { work } = solver;
    const { now } = solver.store;
    let outcome = relaxation?.propagate(until) ?? this.write(until);
    if (this.isOnTrial) this.trialWork += solver.work - work;
    if (relaxation) this.note(turn, relaxation, outcome, now);
    const isDescending = this.isRootSolved && this.conflicts === 0;
    if (solver.work < Math.max(turn.end, isDescending ? (1 + DESCENT) * this.start : 0))
      return outcome;
    if (outcome === "paused") outcome = relaxation?.conclude() === false ? "conflict" : "fixpoint";
    this.settle(false);
    return outcome;
  }

  /** Before a decision. Undefined if the relaxation has no advice to give. */
  guide(): Guide | undefined {
    if (!this.turn) return undefined;
    this.turn.hasInferred = false;
    return this.compiled.isStrict ? undefined : this.relaxation?.guide;
  }

  private write(until: number): Propagation {
    const { solver } = this;
    this.isRootSolved = false;
    this.first ??= solver.store.root.slice();
    this.writing ??= linearize(this.compiled, solver.store.root.slice());
    do {
      const { done, value } = this.writing.next();
      if (done) {
        this.writing = undefined;
        this.relaxation = new Relaxation(solver, value, this.activities);
        this.trialEnd = Math.min(
          this.trialEnd,
          this.trialWork + LEAST_TURN + TRIAL * sizeOf(value),
        );
        break;
      }
      solver.work += value;
    } while (solver.work < until);
    return "paused";
  }

  /** Notes what it has done since the event `from`. */
  private note(turn: Turn, { program }: Relaxation, outcome: Propagation, from: number): void {
    const { trail, now } = this.solver.store;
    turn.hasNarrowed ||= !this.isRootSolved && now > from;
    this.isRootSolved ||= outcome === "fixpoint";
    if (outcome === "fixpoint" && !turn.isAssuming) this.trialEnd = 0;
    turn.hasInferred ||= outcome === "conflict";
    for (let event = from; event < now && !turn.hasInferred; event += EVENT)
      turn.hasInferred = !program.digits.includes(trail[event + VIEW] & ~1);
  }

  /** From 0 to 1. Undefined where it is too soon to tell. */
  private payoff(
    { hasNarrowed, helped }: Turn,
    work: number,
    isAnswered: boolean,
  ): number | undefined {
    const { relaxation, account, conflicts } = this;
    if (hasNarrowed || (isAnswered && !relaxation?.program.goal)) return 1;
    if (this.isOnTrial || !relaxation) return undefined;
    return (
      account.thrift(work, conflicts) * Math.max(helped / (conflicts + 1), this.closure(relaxation))
    );
  }

  /** From 0 to 1: how much of the gap it has closed at the root. Branching can close only the last of it, hence the cube. */
  private closure({ program: { goal }, bound }: Relaxation): number {
    if (!goal) return 0;
    const least = leastOf(goal.objective, this.first!);
    const closed = (bound - least) / (mostOf(goal.objective, this.solver.store.root) + 1 - least);
    return Math.min(1, Math.max(0, closed)) ** 3;
  }
}
