import { UsageError } from "../contract/errors.ts";
import { Fields } from "../state/fields.ts";
import type { Interner } from "../state/interner.ts";
import { bytesOfImage, type Image } from "../state/journal.ts";
import type { Layout, State } from "../state/layout.ts";
import { Live } from "../state/live.ts";
import { solutionAt, type AnySolution } from "./incumbent.ts";
import { badCost, objectiveOf, type Model } from "./model.ts";
import { stateFor } from "./next.ts";
import { checking, setupOf, specialized, type Wrap } from "./setup.ts";
import { source } from "./stepper.loop.generated.ts";
import { stepperLoop } from "./stepper.loop.ts";

const LEVEL_BYTES = 256;

/** A saved state. Only `cost`, the signed cost so far, and `bytes` are for others to read. */
export interface Place {
  readonly cost: number;
  readonly bytes: number;
  readonly state: State;
  readonly block: Int32Array;
  readonly image: Image | undefined;
}

/** The part of a stepper that each problem has a private copy of. */
export interface Steps {
  isGoal(): boolean;
  moves(): unknown[];
  push(move: unknown): boolean;
  pop(): void;
  forward(move: unknown): boolean;
  load(from: State): void;
  copyOfFields(): State;
}

interface StepperOptions {
  /** False for one that is to `save` and `load`, which cannot leave the restoring to `undo`. */
  undoes?: boolean;
  /** For one that is to `packKey`. */
  packs?: boolean;
  /** For a trial: restore after `undo` all the same, and call these in place of the callbacks. */
  saves?: boolean;
  wrap?: Wrap;
  /** The state of a search that is over, at its root, to go on with the same objects. */
  live?: Live;
}

const copies = /* @__PURE__ */ new WeakMap<Layout, (stepper: Stepper) => Steps>();

function stepsOf(stepper: Stepper, wrap: Wrap | undefined): Steps {
  const { model } = stepper;
  const { layout, costs } = model;
  const known = wrap ? undefined : copies.get(layout);
  const steps = known ?? specialized(source, stepperLoop, layout, setupOf(model, costs, 0, wrap));
  if (!wrap && !known) copies.set(layout, steps);
  return steps(stepper);
}

/** Save, mutate and restore, one move at a time and at the caller's word. */
export class Stepper {
  readonly model: Model;
  readonly data: unknown;
  readonly live: Live;
  readonly path: unknown[] = [];
  /** For each depth: the signed cost so far, the fields, and the typed arrays. */
  readonly costs = [0];
  readonly saved: State[] = [];
  readonly blocks: Int32Array[] = [];
  private steps: Steps;
  private isChecked: boolean;

  constructor(
    model: Model,
    { undoes = true, packs = false, saves, wrap, live }: StepperOptions = {},
  ) {
    this.model = model;
    this.data = model.data;
    this.live = live ?? new Live(model, { packs, undoes, saves });
    this.isChecked = !wrap && model.checks !== undefined;
    this.steps = stepsOf(this, wrap ?? checking(model, this.live.undoes));
  }

  get depth(): number {
    return this.path.length;
  }

  /** An estimate of the memory that the path takes. */
  get bytes(): number {
    const { block, saves, heapBytes } = this.live;
    return this.depth * (LEVEL_BYTES + (saves ? block.byteLength : 0)) + heapBytes;
  }

  isGoal(): boolean {
    return this.enter().isGoal();
  }

  /** A goal has none. */
  moves(): unknown[] {
    return this.enter().moves();
  }

  /** At a dead end it gives false, and stays where it was. */
  push(move: unknown): boolean {
    return this.enter().push(move);
  }

  pop(): void {
    if (this.path.length === 0) throw new UsageError("pop: the cursor is at the root");
    this.enter().pop();
  }

  rewind(): void {
    while (this.path.length > 0) this.pop();
  }

  /**
   * Makes a move from an empty path, and saves nothing: the path stays empty, and only `load` leads
   * back. After a dead end the state is spoilt until then.
   */
  forward(move: unknown): boolean {
    return this.enter().forward(move);
  }

  /** Where it stands, to come back to from anywhere. */
  save(): Place {
    const { live } = this;
    const { state, block, layout } = live;
    const fields = this.enter().copyOfFields();
    const isRich = live.watches && (live.journal !== undefined || layout.holdsObject(state));
    if (isRich) live.journalOf().commit();
    const image = live.journal?.image();
    return {
      cost: this.cost(),
      bytes: LEVEL_BYTES + block.byteLength + (image ? bytesOfImage(image) : 0),
      state: fields,
      block: block.length > 0 ? block.slice() : block,
      image,
    };
  }

  /** Goes to a place that it saved. That is then its root: the path is empty, and the cost is kept. */
  load({ state, block, image, cost }: Place): void {
    const { live, path } = this;
    const steps = this.enter();
    live.journal?.load(image);
    steps.load(state);
    live.restoreBlock(block);
    if (path.length > 0) path.length = 0;
    this.costs[0] = cost;
  }

  /** Signed. At a goal it is the whole cost. */
  total(): number {
    const { final, sign, least } = this.model.costs;
    const last = final && this.isGoal() ? sign * final(this.live.state, this.data) : 0;
    if (!(last >= least)) throw this.badCost("final", last);
    return this.cost() + last;
  }

  /** Signed: no solution from here has a lower total. */
  bound(): number {
    const { problem, data, costs } = this.model;
    if (!objectiveOf(problem)) return -Infinity;
    if (this.isGoal()) return this.total();
    const rest = costs.sign * (costs.bound?.(this.live.state, data) ?? costs.sign * costs.unknown);
    if (Number.isNaN(rest)) throw this.badCost("bound", rest);
    return this.cost() + rest;
  }

  solution(): AnySolution {
    this.enter();
    return solutionAt(this.model, this.live, this.path.slice(), this.total());
  }

  /** A copy that may be changed at will. */
  state(): unknown {
    this.enter();
    return stateFor(this.model, this.live);
  }

  /** Writes the state's key into `live.packed`. */
  packKey(interner: Interner): void {
    const { state, packed, reals, layout } = this.live;
    this.enter();
    const isRich = this.live.journal !== undefined || layout.holdsObject(state);
    if (isRich) interner.begin(this.live);
    new Fields(layout).packKey(state, packed, reals, interner, this.live, this.data);
    if (isRich) interner.end(this.live);
  }

  close(): void {
    this.live.close();
  }

  // What follows is for the steps.

  deepen(): void {
    const { block } = this.live;
    this.saved.push(this.steps.copyOfFields());
    this.blocks.push(block.length > 0 ? block.slice() : block);
  }

  badCost(callback: "cost" | "final" | "bound", value: number): Error {
    return badCost(this.model.problem, callback, value);
  }

  private cost(): number {
    return this.costs[this.model.costs.cost ? this.path.length : 0];
  }

  /** Readies the state for work, and gives the steps to do it by. */
  enter(): Steps {
    this.live.enter();
    if (this.isChecked && !this.model.checks) {
      this.isChecked = false;
      this.steps = stepsOf(this, undefined);
    }
    return this.steps;
  }
}
