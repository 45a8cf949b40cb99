import { UsageError } from "../contract/errors.ts";
import { Fields } from "../state/fields.ts";
import type { State } from "../state/layout.ts";
import { Live } from "../state/live.ts";
import { solutionAt, type AnySolution } from "./incumbent.ts";
import { badCost, objectiveOf, type Model } from "./model.ts";
import { eagerMoves } from "./setup.ts";

const LEVEL_BYTES = 256;

/** A saved state. Only `cost`, the signed cost so far, is for others to read. */
export interface Place {
  readonly cost: number;
  readonly state: State;
  readonly block: Int32Array;
}

/** Save, mutate and restore, one move at a time and at the caller's word. */
export class Stepper {
  readonly live: Live;
  readonly fields: Fields;
  readonly path: unknown[] = [];
  readonly model: Model;
  /** The signed cost so far, for the root and after each move. */
  private readonly costs = [0];
  private readonly saved: { state: State; block: Int32Array | undefined }[] = [];

  /** One that is to `save` and `load` cannot leave the restoring to `undo`. */
  constructor(model: Model, { undoes = true } = {}) {
    this.model = model;
    this.live = new Live(model, { packs: true, undoes });
    this.fields = new Fields(model.layout);
  }

  get depth(): number {
    return this.path.length;
  }

  /** An estimate of the memory that the path takes. */
  get bytes(): number {
    return this.depth * (LEVEL_BYTES + this.live.block.byteLength + this.live.heapBytes);
  }

  isGoal(): boolean {
    return Boolean(this.model.problem.isGoal(this.live.state, this.model.data));
  }

  moves(): unknown[] {
    const moves: unknown[] = [];
    if (this.isGoal()) return moves;
    eagerMoves(this.model.problem)(
      this.live.state,
      (move) => void moves.push(move),
      this.model.data,
    );
    return moves;
  }

  push(move: unknown): boolean {
    const { problem, data, costs } = this.model;
    const { live, fields } = this;
    const { state, block, undoes } = live;
    const step = costs.cost ? this.checked("cost", costs.cost(state, move, data)) : 0;
    if (!undoes) {
      this.saved.push({
        state: fields.clone(state),
        block: block.length > 0 ? block.slice() : undefined,
      });
    }
    const applied =
      !undoes && fields.holdsObject(state)
        ? live.copier.apply(state, move, data)
        : problem.apply(state, move, data);
    live.checkViews(state);
    if (applied === false) {
      if (!undoes) this.restore();
      return false;
    }
    this.costs.push(this.costs[this.path.length] + step);
    this.path.push(move);
    return true;
  }

  pop(): void {
    if (this.path.length === 0) throw new UsageError("pop: the cursor is at the root");
    const move = this.path.pop();
    this.costs.pop();
    if (this.live.undoes) this.model.problem.undo!(this.live.state, move, this.model.data);
    else this.restore();
  }

  /** Where it stands, to come back to from anywhere. */
  save(): Place {
    const { state, block } = this.live;
    return { state: this.fields.clone(state), block: block.slice(), cost: this.costs[this.depth] };
  }

  /** Goes to a place that it saved. That is then its root: the path is empty, and the cost is kept. */
  load({ state, block, cost }: Place): void {
    this.fields.copy(state, this.live.state);
    this.live.block.set(block);
    this.path.length = this.saved.length = this.costs.length = 0;
    this.costs.push(cost);
  }

  rewind(): void {
    while (this.path.length > 0) this.pop();
  }

  /** Signed. At a goal it is the whole cost. */
  total(): number {
    const { final } = this.model.costs;
    const last =
      final && this.isGoal() ? this.checked("final", final(this.live.state, this.model.data)) : 0;
    return this.costs[this.path.length] + last;
  }

  /** Signed: no solution from here has a lower total. */
  bound(): number {
    const { problem, data, costs } = this.model;
    if (!objectiveOf(problem)) return -Infinity;
    if (this.isGoal()) return this.total();
    const rest = costs.sign * (costs.bound?.(this.live.state, data) ?? costs.sign * costs.unknown);
    if (Number.isNaN(rest)) throw badCost(problem, "bound", rest);
    return this.total() + rest;
  }

  solution(): AnySolution {
    return solutionAt(this.model, this.live, this.path.slice(), this.total());
  }

  private checked(callback: "cost" | "final", value: number): number {
    const { problem, costs } = this.model;
    if (!(costs.sign * value >= costs.least)) throw badCost(problem, callback, costs.sign * value);
    return costs.sign * value;
  }

  private restore(): void {
    const { state, block } = this.saved.pop()!;
    this.fields.copy(state, this.live.state);
    if (block) this.live.block.set(block);
  }
}
