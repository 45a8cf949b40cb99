import { UNIT_COSTS, type Model } from "../model/model.ts";
import { setupOf, specialized, type Setup, type Wrap } from "../model/setup.ts";
import { Fields } from "../state/fields.ts";
import type { Layout } from "../state/layout.ts";
import type { DepthFirstPass } from "./depth-first-pass.ts";
import { source } from "./depth.loop.generated.ts";
import { depthLoop } from "./depth.loop.ts";
import { MODE } from "./mode.ts";

/**
 * The stack holds, for each node on the path, its moves and then its frame. A frame starts where the
 * moves end: a header, then the state's values, then its typed arrays if they are small.
 */
export const SLOTS = {
  /** The pass ends when the frame that this slot of `words` names is spent. */
  FLOOR: 0,
  /** At this height `offer` asks the pass whether it may go on. */
  GUARD: 1,
  /** After this many more goals the loop hands one over, and returns. */
  WANTED: 2,
  /** Where the loop was when it last came to a node that a limit could halt it in. */
  FRAME: 3,
  NEXT: 4,
  QUOTA: 5,
  IS_ROOT_GOAL: 6,
  /** In `floats`: nodes are cut at CUTOFF, and goals count below TO_BEAT. */
  CUTOFF: 0,
  TO_BEAT: 1,
  /** For idastar: nodes above THRESHOLD are cut, and EXCEEDED is the least of them. */
  THRESHOLD: 2,
  EXCEEDED: 3,
  ROOT_BOUND: 4,
  /** The frame above the root. */
  TOP: 8,
  /** A header starts with the parent's frame in `words`, and the cost so far in `floats`. Then: */
  RESUME: 1,
  /** The discrepancies left, or for idastar whether the state was remembered. */
  NOTE: 2,
  /** In `floats`: a bound on the total. */
  BOUND: 1,
  HEADER: 3,
} as const;

export interface DepthSetup extends Setup {
  fixed: Setup["fixed"] &
    typeof SLOTS &
    Record<keyof typeof MODE | "lazy" | "tracksDepth" | "clones", boolean> &
    Record<"frameSize" | "blockSize", number>;
  words: Int32Array;
  floats: Float64Array;
  boxes: unknown[];
}

export const SLOT_BYTES = 12;
const FIRST_CAPACITY = 1 << 12;
const MOST_POOLED_CAPACITY = 1 << 18;
const MOST_POOLED = 16;

/** By layout, then by mode and block size: the stacks that are free, and whether one had to widen. */
const pools = /* @__PURE__ */ new WeakMap<Layout, Map<number, Pool>>();

interface Pool {
  free: Stack[];
  isWide: boolean;
}

/**
 * A stack and the copy of the loop that runs on it. The buffers are constants of that copy, which
 * spares it most checks on them; so a stack grows or widens by moving to a new copy, and serves one
 * pass at a time.
 */
export class Stack {
  readonly words: Int32Array;
  readonly floats: Float64Array;
  readonly boxes: unknown[] = [];
  readonly setup: Setup;
  readonly fields: Fields;
  readonly fixed: DepthSetup["fixed"];
  readonly advance: (pass: DepthFirstPass, quota: number) => boolean;
  /** Set for one that serves only while the first nodes are checked. */
  readonly wrap: Wrap | undefined;
  private readonly model: Pick<Model, "problem" | "layout" | "costs">;
  private readonly mode: number;
  private readonly pool: Pool;

  private constructor(
    { problem, layout, costs }: Stack["model"],
    mode: number,
    blockSize: number,
    capacity: number,
    pool: Pool,
    wrap?: Wrap,
  ) {
    // Moves cannot be shuffled until all are known.
    const lazy = problem.lazyMoves !== undefined && !(mode & MODE.shuffles);
    if (pool.isWide || lazy || mode & MODE.shuffles) mode |= MODE.wide;
    const saves = (mode & MODE.saves) !== 0;
    const frameSize = SLOTS.HEADER + (saves ? layout.values.length + blockSize : 0);
    const { boxes } = this;
    const words = (this.words = new Int32Array(Math.max(capacity, frameSize * 4)));
    const floats = (this.floats = new Float64Array(words.length));
    this.model = { problem, layout, costs };
    this.mode = mode;
    this.pool = pool;
    const setup = setupOf(this.model, mode & MODE.unitCosts ? UNIT_COSTS : costs, blockSize, wrap);
    this.wrap = wrap;
    const flags = Object.entries(MODE).map(([name, bit]) => [name, (mode & bit) !== 0]);
    const savesByDepth = setup.fixed.hasViews && saves && blockSize === 0;
    const tracksDepth = savesByDepth || (mode & MODE.wide) !== 0;
    const fixed = (this.fixed = {
      ...(Object.fromEntries(flags) as Record<keyof typeof MODE, boolean>),
      ...setup.fixed,
      ...SLOTS,
      lazy,
      tracksDepth,
      clones: layout.isConfined && layout.compiled && !wrap && !(mode & (MODE.wide | MODE.traces)),
      frameSize,
      blockSize,
    });
    this.setup = setup;
    this.fields = setup.fields;
    this.advance = specialized(source, depthLoop, layout, {
      ...setup,
      fixed,
      words,
      floats,
      boxes,
    });
  }

  static borrow(
    model: Model,
    mode: number,
    blockSize: number,
    wrap: Wrap | undefined,
    hasJournal: boolean,
  ): Stack {
    let byMode = pools.get(model.layout);
    if (!byMode) pools.set(model.layout, (byMode = new Map()));
    const key = blockSize * MODE.wide + mode;
    let pool = byMode.get(key);
    if (!pool) byMode.set(key, (pool = { free: [], isWide: false }));
    if (!pool.isWide && (hasJournal || (mode & MODE.saves && !Stack.suitsNarrow(model, pool))))
      markWide(pool);
    return (
      (!wrap && pool.free.pop()) || new Stack(model, mode, blockSize, FIRST_CAPACITY, pool, wrap)
    );
  }

  private static suitsNarrow({ layout, initial }: Model, { free }: Pool): boolean {
    return (free[0]?.fields ?? new Fields(layout)).areNarrow(initial);
  }

  giveBack(): void {
    const { boxes, pool, words } = this;
    if (boxes.length > 0) boxes.length = 0;
    const isOutdated = this.wrap !== undefined || (pool.isWide && !this.fixed.wide);
    if (!isOutdated && words.length <= MOST_POOLED_CAPACITY && pool.free.length < MOST_POOLED)
      pool.free.push(this);
  }

  /** A copy with another capacity, or other callbacks, or one that is wide. */
  moved(capacity: number, widens: boolean, wrap: Wrap | undefined): Stack {
    if (widens) markWide(this.pool);
    const stack = new Stack(this.model, this.mode, this.fixed.blockSize, capacity, this.pool, wrap);
    stack.words.set(this.words);
    stack.floats.set(this.floats);
    for (const value of this.boxes) stack.boxes.push(value);
    return stack;
  }

  get(at: number): unknown {
    return this.fixed.wide
      ? this.fields.get(at, this.words, this.floats, this.boxes)
      : this.words[at];
  }

  /** Of a wide stack. */
  put(value: unknown, at: number): void {
    this.fields.put(value, at, this.words, this.floats, this.boxes);
  }
}

function markWide(pool: Pool): void {
  pool.isWide = true;
  pool.free.length = 0;
}
