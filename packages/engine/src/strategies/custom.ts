import type { Control, Cursor, CustomStrategy, OwnQuestion } from "../contract/strategy.ts";
import { StepperCursor } from "../model/cursor.ts";
import { indexOfMove, ownLeap } from "../model/foreign-moves.ts";
import type { Run } from "../model/run.ts";
import type { GoalSink, Search } from "../model/search.ts";
import { Service } from "../model/service.ts";
import { Stepper } from "../model/stepper.ts";
import { judgeUndo } from "../model/undo.ts";
import { Halt } from "../support/budget.ts";
import type { Meter } from "../support/meter.ts";
import { show } from "../support/show.ts";
import type { StrategyDefinition } from "./definition.ts";

/** A user's strategy, as the engine holds one. */
export function custom(strategy: CustomStrategy): StrategyDefinition {
  const { name, questions = [] } = strategy;
  const search = (run: Run, task: Task, share?: number): Search =>
    new CustomSearch(run, strategy, run.meter(share), task);
  const others: Pick<StrategyDefinition, OwnQuestion> = {
    best: (run) => search(run, { question: "best" }),
    all: (run, sink) => search(run, { question: "all", sink }),
    count: (run, atMost) => search(run, { question: "count", atMost }),
  };
  return {
    name,
    isSeeded: true,
    solve: (run, share) => search(run, { question: "solve" }, share),
    ...Object.fromEntries(questions.map((question) => [question, others[question]])),
  };
}

interface Task {
  question: Control["question"];
  sink?: GoalSink;
  atMost?: number | bigint;
}

/** So many calls with no move made count as a node, so that a limit on nodes ends every loop. */
const IDLE_CALLS = 1 << 16;
/** Unwinds a strategy that goes on after its solution has proved to be the best. */
const PROVED = /* @__PURE__ */ Symbol("the search is over");

class CustomSearch implements Search {
  readonly strategy: string;
  private readonly run: Run;
  private readonly meter: Meter;
  private readonly service: Service;
  private readonly stepper: Stepper;
  private readonly turns: Generator<unknown, unknown, void>;
  /** For each depth: the moves that the strategy was last given there, if it has asked. */
  private readonly offered: (unknown[] | undefined)[] = [];
  private rootBound = -Infinity;
  private idleCalls = 0;
  private heldBytes = 0;
  /** For a list or a count. */
  private found = 0;
  private readonly task: Task;
  /** False where a solution of the same cost may still be better. */
  private readonly goesByCost: boolean;
  /** Kept, so that a strategy that catches it cannot go on, or claim a proof. */
  private ending: Halt | typeof PROVED | undefined;

  constructor(run: Run, strategy: CustomStrategy, meter: Meter, task: Task) {
    const { problem, data } = run.model;
    this.task = task;
    this.goesByCost = problem.needsAuto?.(task.question, data) === undefined;
    this.strategy = strategy.name;
    this.run = run;
    this.meter = meter;
    this.service = new Service(
      `the strategy "${strategy.name}"`,
      run.incumbent,
      run.options.seed,
      () => this.spend(0),
    );
    judgeUndo(run.model);
    this.stepper = new Stepper(run.model);
    this.turns = this.takeTurns(strategy);
  }

  advance(quota: number): boolean {
    const { budget } = this.run;
    const { found, task } = this;
    this.stepper.enter();
    try {
      for (const last = budget.nodes + quota; budget.nodes < last && !this.isProved();) {
        const before = budget.nodes;
        const { done, value } = this.turns.next();
        if (this.ending) throw this.ending;
        if (done) return this.conclude(value);
        this.spend(budget.nodes === before ? 1 : 0);
        if (task.sink && this.found > found) break;
      }
    } catch (thrown) {
      if (thrown !== PROVED) throw thrown;
    }
    return this.isProved();
  }

  bound(): number {
    return Math.max(this.rootBound, this.service.lower);
  }

  counted(): bigint {
    return BigInt(this.found);
  }

  close(): void {
    try {
      this.turns.return(undefined);
    } catch (thrown) {
      if (thrown !== PROVED && !(thrown instanceof Halt)) throw thrown;
    } finally {
      this.stepper.close();
    }
  }

  private *takeTurns(strategy: CustomStrategy): Generator<unknown, unknown, void> {
    this.rootBound = this.stepper.bound();
    this.spend(1);
    const turns = strategy.search(this.cursor(), this.control());
    const isIterator = typeof turns === "object" && typeof turns?.next === "function";
    return isIterator ? yield* { [Symbol.iterator]: () => turns } : turns;
  }

  private isProved(): boolean {
    const { atMost } = this.task;
    if (atMost !== undefined) return this.found >= atMost;
    return this.goesByCost && this.run.incumbent.cutoff <= this.rootBound;
  }

  private conclude(verdict: unknown): true {
    if (verdict !== undefined && verdict !== "exhausted") {
      throw this.service.fault(`returned ${show(verdict)}; it may return "exhausted", or nothing`);
    }
    if (verdict === undefined && !this.isProved()) throw new Halt("incomplete");
    return true;
  }

  private spend(nodes: number): void {
    if (this.isProved()) this.ending = PROVED;
    if (this.ending) throw this.ending;
    if (nodes === 0 && ++this.idleCalls === IDLE_CALLS) nodes = 1;
    if (nodes > 0) this.idleCalls = 0;
    // One that never yields gives the driver no turn to do this.
    this.run.budget.targets?.watchBound(() => this.run.model.costs.sign * this.bound());
    try {
      this.run.budget.spend(nodes);
      this.meter.check(this.stepper.bytes + this.heldBytes + this.run.budget.dataBytes);
    } catch (halt) {
      throw (this.ending = halt as Halt);
    }
  }

  private cursor(): Cursor<unknown, unknown, unknown> {
    const { stepper, offered } = this;
    const shuffler = this.run.shuffler();
    return new StepperCursor(stepper, {
      moves: (): unknown[] => {
        this.spend(0);
        offered[stepper.depth] = stepper.moves();
        shuffler?.shuffle(offered[stepper.depth]!);
        return offered[stepper.depth]!.slice();
      },
      push: (move: unknown): boolean => {
        this.spend(1);
        offered[stepper.depth + 1] = undefined;
        const leap = ownLeap(stepper.model, move);
        if (leap !== undefined) return stepper.push(leap);
        const moves = (offered[stepper.depth] ??= stepper.moves());
        // `apply` gets the move that was offered and not a copy, since it may go by identity.
        const index = indexOfMove(moves, move);
        if (index < 0) {
          throw this.service.fault(
            `pushed ${show(move)} after ${show(stepper.path)}, where the moves are ${show(moves)}`,
          );
        }
        return stepper.push(moves[index]);
      },
      pop: () => stepper.pop(),
      isGoal: (): boolean => {
        this.spend(0);
        return stepper.isGoal();
      },
    });
  }

  private control(): Control {
    const { stepper, service } = this;
    const { budget, incumbent, model, options } = this.run;
    const { beats, random, reportBound, maximizes } = service;
    const { question, sink } = this.task;
    return {
      question,
      wanted: question === "best" ? incumbent.wanted : undefined,
      beats,
      random,
      reportBound,
      maximizes,
      report: (place) => {
        this.spend(0);
        if (!stepper.isGoal()) {
          throw this.service.fault(
            `reported a state that is no goal, after the moves ${show(stepper.path)}`,
          );
        }
        const total = stepper.total();
        if (question === "all" || question === "count") {
          this.found++;
          sink?.take(stepper.live, stepper.path.slice(), total);
          return incumbent.accepts(total);
        }
        const isBetter = place !== undefined || total < incumbent.cutoff;
        if (isBetter) incumbent.record(stepper.live, stepper.path.slice(), total, place);
        return isBetter;
      },
      get toBeat() {
        return service.toBeat;
      },
      get bestMoves() {
        return incumbent.solutions[0]?.moves.slice();
      },
      start: this.run.start,
      shuffles: options.shuffle,
      thread: this.run.thread,
      spend: (nodes = 1) => {
        service.checkNodes(nodes);
        this.spend(nodes);
      },
      get used() {
        return budget.isLimited ? budget.used() : undefined;
      },
      hold: (bytes) => {
        this.heldBytes = bytes;
        this.spend(0);
      },
      data: model.data,
    };
  }
}
