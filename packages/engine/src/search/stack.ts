import type { AnyProblem } from "../contract/problem.ts";
import type { Costs, Model } from "../run/model.ts";
import { eagerMoves, specialized } from "../specialize/loops.ts";
import { Fields } from "../state/fields.ts";
import type { Layout } from "../state/layout.ts";
import { source } from "./depth.loop.generated.ts";
import { depthLoop } from "./depth.loop.ts";
import type { Walk } from "./walk.ts";

/**
 * The stack holds, for each node on the path, its moves and then its frame. A frame starts where the
 * moves end: the slots below, then the state's values, then its typed arrays if they are small.
 */
export const SLOTS = {
  /** In `words`: the parent's frame, and the parent's next move. */
  PARENT: 0,
  RESUME: 1,
  /** In `words`: the discrepancies left, or for idastar whether the state was remembered. */
  NOTE: 2,
  /** In `floats`: the cost so far, and a bound on the total. */
  COST: 0,
  BOUND: 1,
  HEADER: 3,
} as const;

/** What a copy of the depth loop does besides walking. What is off costs nothing. */
export const MODE = {
  /** Adds up costs. */
  PRICES: 1,
  /** Cuts by bounds. */
  PRUNES: 2,
  /** Each move costs 1, for a problem without an objective. */
  UNIT: 4,
  DEEPENS: 8,
  DISCREPANCIES: 16,
  SHUFFLES: 32,
  /** Tells a `Memory` of each state that is entered and left. */
  REMEMBERS: 64,
  PACKS: 128,
  /** Tells the `Memory` of goals too. */
  FOLDS: 256,
  /** And of each move, before it is applied. */
  WEIGHS: 512,
  TRACES: 1024,
  UNDOES: 2048,
} as const;

export const UNIT_COSTS: Costs = {
  sign: 1,
  cost: () => 1,
  final: undefined,
  bound: undefined,
  least: 0,
  unknown: 0,
};

export interface DepthSetup {
  problem: AnyProblem;
  moves: NonNullable<AnyProblem["moves"]> | undefined;
  costs: Costs;
  fields: Fields;
  hasViews: boolean;
  mode: number;
  MODE: typeof MODE;
  SLOTS: typeof SLOTS;
  words: Int32Array;
  floats: Float64Array;
  boxes: unknown[];
}

export const FIRST_CAPACITY = 1 << 12;
const MOST_POOLED_CAPACITY = 1 << 18;
const MOST_POOLED = 16;
export const SLOT_BYTES = 12;

const pools = /* @__PURE__ */ new WeakMap<Layout, Map<number, Stack[]>>();

/**
 * A stack and the copy of the loop that runs on it. The buffers are constants of that copy, which
 * spares it most checks on them; so a stack grows by moving to a new copy, and serves one walk at a time.
 */
export class Stack {
  readonly words: Int32Array;
  readonly floats: Float64Array;
  readonly boxes: unknown[] = [];
  readonly fields: Fields;
  readonly advance: (walk: Walk, quota: number) => boolean;
  readonly isLazy: boolean;
  private readonly pool: Stack[];

  constructor(model: Model, mode: number, capacity: number) {
    const { problem, layout } = model;
    const { boxes } = this;
    const words = (this.words = new Int32Array(capacity));
    const floats = (this.floats = new Float64Array(capacity));
    const fields = (this.fields = new Fields(layout));
    // Moves cannot be shuffled until all are known.
    this.isLazy = problem.lazyMoves !== undefined && !(mode & MODE.SHUFFLES);
    this.pool = poolOf(layout, mode);
    this.advance = specialized(
      source,
      depthLoop,
      layout,
    )({
      problem,
      moves: this.isLazy ? undefined : eagerMoves(problem),
      costs: mode & MODE.UNIT ? UNIT_COSTS : model.costs,
      hasViews: layout.typed.length > 0,
      ...{ fields, mode, MODE, SLOTS, words, floats, boxes },
    });
  }

  static borrow(model: Model, mode: number): Stack {
    return poolOf(model.layout, mode).pop() ?? new Stack(model, mode, FIRST_CAPACITY);
  }

  giveBack(): void {
    if (this.boxes.length > 0) this.boxes.length = 0;
    if (this.words.length <= MOST_POOLED_CAPACITY && this.pool.length < MOST_POOLED) {
      this.pool.push(this);
    }
  }

  get(at: number): unknown {
    return this.fields.get(at, this.words, this.floats, this.boxes);
  }

  put(value: unknown, at: number): void {
    this.fields.put(value, at, this.words, this.floats, this.boxes);
  }

  copyFrom(other: Stack): void {
    this.words.set(other.words);
    this.floats.set(other.floats);
    for (const value of other.boxes) this.boxes.push(value);
  }
}

function poolOf(layout: Layout, mode: number): Stack[] {
  let byMode = pools.get(layout);
  if (!byMode) pools.set(layout, (byMode = new Map()));
  let pool = byMode.get(mode);
  if (!pool) byMode.set(mode, (pool = []));
  return pool;
}
