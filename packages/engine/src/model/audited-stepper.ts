import { isObject } from "../state/containers.ts";
import type { State } from "../state/layout.ts";
import type { Stepping } from "./cursor.ts";
import type { AnySolution } from "./incumbent.ts";
import type { Model } from "./model.ts";
import { mustRestart, revise } from "./revise.ts";
import { checkFirstNodes } from "./slips.ts";
import { Stepper, type Steps } from "./stepper.ts";

/** An audit of no more values than this follows each move. Larger ones grow rarer. */
const CHEAP_AUDIT = 2048;

/** A stepper with no driver above it, which audits by itself and, if it must, finds its place again. */
export class AuditedStepper implements Stepping {
  readonly model: Model;
  private stepper: Stepper;
  /** For each depth: the moves that were last given out there. */
  private readonly offered: (unknown[] | undefined)[] = [];
  /** The moves of a stepper that was given up, and those that stand for them now. */
  private readonly renamed = new WeakMap<object, unknown>();
  /** On flat state, once the first nodes are checked, there is nothing to guard. */
  private isFlat = false;
  private steps!: Steps;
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

  // These four make no closure themselves, which would cost flat state an allocation at each call.

  moves(): unknown[] {
    return this.isFlat ? this.steps.moves() : this.guardedMoves();
  }

  push(move: unknown): boolean {
    if (!this.isFlat) return this.guardedPush(move);
    const isAlive = this.steps.push(move);
    if (this.model.objects) this.isFlat = false;
    return isAlive;
  }

  pop(): void {
    if (this.isFlat && this.stepper.path.length > 0) this.steps.pop();
    else this.ask("pop");
  }

  isGoal(): boolean {
    return this.isFlat ? this.steps.isGoal() : this.ask("isGoal");
  }

  total(): number {
    return this.ask("total");
  }

  bound(): number {
    return this.ask("bound");
  }

  solution(): AnySolution {
    return this.ask("solution");
  }

  state(): State {
    return this.ask("state");
  }

  /** For a look at the live state, which must change nothing. */
  look<Seen>(see: (stepper: Stepper) => Seen): Seen {
    return this.guard(() => {
      this.stepper.enter();
      return see(this.stepper);
    });
  }

  private ask<Name extends Exclude<keyof Stepping, "model" | "depth" | "push">>(
    name: Name,
  ): ReturnType<Stepper[Name]> {
    return this.guard(() => this.stepper[name]() as ReturnType<Stepper[Name]>);
  }

  private guardedMoves(): unknown[] {
    return (this.offered[this.depth] = this.ask("moves")).slice();
  }

  private guardedPush(move: unknown): boolean {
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
        this.isFlat = !model.objects && !model.checks;
        if (this.isFlat) this.steps = this.stepper.enter();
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
