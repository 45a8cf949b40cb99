import type { AnyProblem, Problem } from "../contract/problem.ts";
import type { Cursor } from "../contract/strategy.ts";
import { cursorOn, type Stepping } from "../model/cursor.ts";
import type { AnySolution } from "../model/incumbent.ts";
import { mustRestart, revise } from "../model/revise.ts";
import { checkFirstNodes } from "../model/slips.ts";
import { isObject } from "../state/containers.ts";
import type { State } from "../state/layout.ts";
import { modelOf, type Model } from "../model/model.ts";
import { Stepper } from "../model/stepper.ts";

/**
 * Stands at the root of a problem's tree, and moves at your word. It does the saving and restoring.
 *
 * @example
 * const place = cursor(stairs, 3);
 * place.moves(); // [1, 2]
 * place.push(2);
 * place.state; // { left: 1 }
 * place.pop();
 */
export function cursor<State, Data, Input, Move, Answer>(
  problem: Problem<State, Data, Input, Move, Answer>,
  input: NoInfer<Input>,
): Cursor<State, Move, Answer> {
  return cursorOn(new Guarded(modelOf(problem as AnyProblem, input))) as Cursor<
    State,
    Move,
    Answer
  >;
}

/** An audit of no more values than this follows each move. Larger ones grow rarer. */
const CHEAP_AUDIT = 2048;

/** A stepper with no driver above it, which audits by itself and, if it must, finds its place again. */
class Guarded implements Stepping {
  readonly model: Model;
  private stepper: Stepper;
  /** For each depth: the moves that were last given out there. */
  private readonly offered: (unknown[] | undefined)[] = [];
  /** The moves of a stepper that was given up, and those that stand for them now. */
  private readonly renamed = new WeakMap<object, unknown>();
  private pushes = 0;
  private auditAt = 0;

  constructor(model: Model) {
    this.model = model;
    checkFirstNodes(model);
    this.stepper = new Stepper(model);
    this.guard(() => model.objects?.confirm());
  }

  get depth(): number {
    return this.stepper.depth;
  }

  moves(): unknown[] {
    if (this.isFlat) return this.stepper.moves();
    return (this.offered[this.depth] = this.guard(() => this.stepper.moves())).slice();
  }

  push(move: unknown): boolean {
    if (this.isFlat) return this.stepper.push(move);
    this.offered.length = this.depth + 1;
    return this.guard(() => {
      const { stepper, model } = this;
      const isAlive = stepper.push(this.current(move));
      if (++this.pushes < this.auditAt && !model.checks) return isAlive;
      const { journal, layout, saves, state } = stepper.live;
      if (saves && (journal || layout.holdsObject(state))) stepper.live.commit(state);
      model.objects?.audit();
      model.objects?.assumptions.check();
      const size = model.objects?.auditSize ?? 0;
      this.auditAt = this.pushes + (size > CHEAP_AUDIT ? Math.min(this.pushes, size) : 0);
      return isAlive;
    });
  }

  pop(): void {
    if (this.isFlat) this.stepper.pop();
    else this.guard(() => this.stepper.pop());
  }

  isGoal(): boolean {
    return this.isFlat ? this.stepper.isGoal() : this.guard(() => this.stepper.isGoal());
  }

  total(): number {
    return this.guard(() => this.stepper.total());
  }

  bound(): number {
    return this.guard(() => this.stepper.bound());
  }

  solution(): AnySolution {
    return this.guard(() => this.stepper.solution());
  }

  state(): State {
    return this.guard(() => this.stepper.state());
  }

  private get isFlat(): boolean {
    return this.model.objects === undefined && this.model.checks === undefined;
  }

  private current(move: unknown): unknown {
    while (isObject(move) && this.renamed.has(move)) move = this.renamed.get(move);
    return move;
  }

  private guard<Result>(action: () => Result): Result {
    const { model } = this;
    const { path } = this.stepper;
    const [depth, last] = [path.length, path.at(-1)];
    for (let way: unknown[] | undefined; ;) {
      try {
        if (way) this.retrace(way);
        return action();
      } catch (thrown) {
        if (!mustRestart(model, thrown)) throw thrown;
        way ??= depth > 0 ? [...path.slice(0, depth - 1), last] : [];
        this.stepper.close();
        revise(model);
      } finally {
        model.objects?.activate(undefined);
      }
    }
  }

  private retrace(way: unknown[]): void {
    const stepper = (this.stepper = new Stepper(this.model));
    for (let depth = 0; depth <= way.length; depth++) {
      const old = this.offered[depth];
      const now = old ? stepper.moves() : [];
      old?.forEach((move, index) => {
        const stale = this.current(move);
        if (isObject(stale) && stale !== now[index] && index < now.length) {
          this.renamed.delete(now[index] as object);
          this.renamed.set(stale, now[index]);
        }
      });
      if (depth < way.length) stepper.push(this.current(way[depth]));
    }
  }
}
