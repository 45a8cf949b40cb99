import { type Compiled, mostOf } from "../core/compiled.ts";
import type { IsEarly } from "../core/head-start.ts";
import type { Literal } from "../core/literal.ts";
import type { Propagation, Solver } from "../core/solver.ts";
import { CAUSE, DECISION, EVENT, NEW, VIEW } from "../core/store.ts";
import { techniques } from "../core/techniques.ts";
import { Account } from "./account.ts";
import type { Guide } from "./guide.ts";
import { isStale, linearize, type Linearized } from "./linearize.ts";
import { leastCostOf, sizeOf } from "./program.ts";
import { Relaxation } from "./relaxation.ts";

/** With no objective, a plain dive with fewer conflicts needed no help, and earns the relaxation nothing. */
const HARD_CONFLICTS = 10;
/** It is judged after so many conflicts, or so much work and so much more for each step of a pass over its program. */
const [TRIAL_CONFLICTS, TRIAL_WORK, TRIAL_PASSES] = [20, 4e6, 90];
/** Its trial goes on while its bound climbs by this part of the way behind it, or of the way ahead. */
const LEAST_CLIMB = 0.1;
/** A dive near a solution leaves so much credit to those that can end the search. */
const RESERVE = 200_000;

/** One dive's use of the relaxation. */
interface Turn {
  /** The solver's work at which the dive goes on without it. */
  readonly end: number;
  /** Conflicts among the assumptions are none of its doing. */
  isAssuming: boolean;
  /** It has inferred something since the last decision or conflict, and how many conflicts have followed on that. */
  hasInferred: boolean;
  helped: number;
  /** The relaxation's bound at its start, if the root was yet to be solved. */
  readonly bound: number | undefined;
}

/** Brings the relaxation into those of a learner's dives that its account allows, and judges what it does there. */
export class LinearTurns {
  private readonly compiled: Compiled;
  private readonly solver: Solver;
  private readonly activities: Float64Array;
  private readonly account: Account;
  /** So long it earns nothing. */
  private readonly isEarly: () => boolean;
  /** The work that is left of its trial. */
  private trial = Infinity;
  /** What the first program's columns alone say of the objective. */
  private firstBound: number | undefined;
  private writing: Generator<number, Linearized, void> | undefined;
  private relaxation: Relaxation | undefined;
  private isRootSolved = false;
  private turn: Turn | undefined;
  /** Of the current dive. */
  private isNear = false;
  /** The decisions of a turn that was cut short, last first. A descent can take longer than any one turn. */
  private unfinished: Literal[] = [];
  /** The solver's work when the account was last settled, and the conflicts since. */
  private start = 0;
  private conflicts = 0;

  constructor(compiled: Compiled, solver: Solver, activities: Float64Array, isEarly?: IsEarly) {
    this.compiled = compiled;
    this.solver = solver;
    this.activities = activities;
    this.account = new Account(compiled);
    this.isEarly = (): boolean => isEarly?.(solver.work, this.account.patience) === true;
  }

  get bytes(): number {
    return this.relaxation?.bytes ?? 0;
  }

  /** From 1 up: by how much it has shown itself the better way to bound the objective. */
  get lead(): number {
    return Math.sqrt(Math.max(1, this.account.share));
  }

  /** A plain dive is keeping its trial waiting. */
  get isOverdue(): boolean {
    return (
      !this.turn &&
      this.conflicts >= HARD_CONFLICTS &&
      this.trial > 0 &&
      this.isInCredit(this.solver.work - this.start)
    );
  }

  /** Takes note of the work of local search, and gives the work that the relaxation may have for it. */
  earn(work: number): number {
    return this.account.noteLocal(work);
  }

  /** At the start of a dive that may use it. */
  begin(isNear: boolean): void {
    const { solver, relaxation, account } = this;
    this.isNear = isNear;
    if (techniques.backoff && !this.isInCredit(0)) return;
    const end = solver.work + account.turnWork;
    const bound = this.isRootSolved ? undefined : (relaxation?.bound ?? -Infinity);
    this.turn = { end, bound, isAssuming: true, hasInferred: false, helped: 0 };
    relaxation?.unwind();
    if (relaxation && isStale(relaxation.program, solver.store.root)) this.relaxation = undefined;
  }

  /** Accounts for the work so far, and ends the turn if there is one. `isAnswered` if the dive came to its end. */
  settle(isAnswered: boolean): void {
    const { turn, account, conflicts, relaxation } = this;
    const work = this.solver.work - this.start;
    const hasObjective = this.compiled.objectives.length > 0;
    [this.turn, this.start, this.conflicts] = [undefined, this.solver.work, 0];
    if (!turn) {
      if ((hasObjective || conflicts >= HARD_CONFLICTS) && !this.isEarly())
        account.notePlain(work, conflicts);
      return;
    }
    account.spend({ work, conflicts, helped: turn.helped });
    this.trial = account.recent.conflicts < TRIAL_CONFLICTS ? this.trial - work : 0;
    const closure = this.closure(relaxation?.bound ?? -Infinity);
    const climb = turn.bound === undefined ? 0 : closure - this.closure(turn.bound);
    const isClimbing = climb > LEAST_CLIMB * Math.min(closure, 1 - closure);
    if (isClimbing) this.trial = Math.max(this.trial, account.spent / 2);
    // One solve may name the rules behind a shortage, and until then it has nothing to show.
    const isAwaited = this.compiled.switches.size > 0 && !this.isRootSolved;
    if (isClimbing || (isAnswered && !relaxation?.program.goal)) account.reward();
    else if (this.trial <= 0 && relaxation && !isAwaited)
      account.judge(this.isRootSolved ? closure : 0);
  }

  /** After a conflict. */
  unwind(): void {
    const { turn } = this;
    if (!turn?.isAssuming) this.conflicts++;
    if (!turn) return;
    if (turn.hasInferred) turn.helped++;
    if (!this.isNear) this.unfinished.length = 0;
    turn.hasInferred = false;
    this.relaxation?.unwind();
  }

  /** At a fixpoint of the other rules. It may add events. While assumptions are to come, it only bounds the root, once. */
  propagate(until: number, isAssuming: boolean): Propagation {
    const { turn, relaxation, solver } = this;
    if (!turn) return "fixpoint";
    turn.isAssuming = isAssuming;
    const isRootDone = relaxation && (this.isRootSolved || !relaxation.program.goal);
    if (isRootDone && (isAssuming || this.resumed())) return "fixpoint";
    const { now } = solver.store;
    let outcome = relaxation?.propagate(until) ?? this.write(until);
    if (relaxation) this.note(turn, relaxation, outcome, now);
    if (solver.work < turn.end) return outcome;
    if (outcome === "paused") outcome = relaxation?.conclude() === false ? "conflict" : "fixpoint";
    if (techniques.resuming && !this.isNear) this.unfinished = this.decisions().reverse();
    this.settle(false);
    return outcome;
  }

  /** Before a decision. Undefined if the relaxation has no advice to give. */
  guide(): Pick<Guide, "whole" | "decide"> | undefined {
    const { turn } = this;
    if (!turn || this.compiled.isStrict) return undefined;
    turn.hasInferred = false;
    const literal = this.resumed();
    if (literal) return { whole: () => undefined, decide: () => literal };
    const guide = this.relaxation?.guide;
    if (guide)
      guide.isRounding = techniques.rounding && this.conflicts + this.account.recent.conflicts < 1;
    return guide;
  }

  private isInCredit(pending: number): boolean {
    // Its trial is of descents from the root.
    if (this.isNear && this.isRootSolved && this.trial > 0) return false;
    return this.account.credit(pending) >= (this.isNear ? RESERVE : 0) && !this.isEarly();
  }

  /** The next of the unfinished decisions that is open. */
  private resumed(): Literal | undefined {
    const { unfinished, isNear } = this;
    const { store } = this.solver;
    if (isNear || this.compiled.isStrict) return undefined;
    for (let literal; (literal = unfinished.at(-1)); unfinished.pop())
      if (!store.isTrue(literal) && !store.isFalse(literal)) return literal;
    return undefined;
  }

  private decisions(): Literal[] {
    const { trail, now } = this.solver.store;
    const literals: Literal[] = [];
    for (let event = 0; event < now; event += EVENT) {
      if (trail[event + CAUSE] === DECISION)
        literals.push({ view: trail[event + VIEW], bound: trail[event + NEW] });
    }
    return literals;
  }

  private write(until: number): Propagation {
    const { solver } = this;
    this.isRootSolved = false;
    this.writing ??= linearize(this.compiled, solver.store.root.slice());
    do {
      const { done, value } = this.writing.next();
      if (done) {
        this.writing = undefined;
        this.relaxation = new Relaxation(solver, value, this.activities);
        this.firstBound ??= leastCostOf(value) + (value.goal?.constant ?? 0);
        this.trial = Math.min(this.trial, TRIAL_WORK + TRIAL_PASSES * sizeOf(value));
        break;
      }
      solver.work += value;
    } while (solver.work < until);
    return "paused";
  }

  /** Notes what it has done since the event `from`. */
  private note(turn: Turn, { program }: Relaxation, outcome: Propagation, from: number): void {
    const { trail, now } = this.solver.store;
    if (outcome === "fixpoint" && !this.isRootSolved) {
      this.isRootSolved = true;
      this.account.forget();
      if (this.trial > 0) this.trial = Math.max(this.trial, TRIAL_WORK);
    }
    turn.hasInferred ||= outcome === "conflict";
    for (let event = from; event < now && !turn.hasInferred; event += EVENT)
      turn.hasInferred = !program.digits.includes(trail[event + VIEW] & ~1);
  }

  /** From 0 to 1: how much of the gap a bound closes. */
  private closure(bound: number): number {
    const { relaxation, firstBound: least = 0 } = this;
    const objective = relaxation?.program.goal?.objective;
    if (!objective) return 0;
    const closed = (bound - least) / (mostOf(objective, this.solver.store.root) + 1 - least);
    return Math.min(1, Math.max(0, closed));
  }
}
