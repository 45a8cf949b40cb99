import { badCost } from "../model/model.ts";
import type { Run } from "../model/run.ts";
import { Live } from "../state/live.ts";
import { MOST_INLINE_WORDS } from "../state/packing.ts";
import { checking } from "../model/setup.ts";
import { judgeUndo } from "../model/undo.ts";
import { Halt } from "../support/budget.ts";
import type { Meter } from "../support/meter.ts";
import { refuseCycle } from "./cycles.ts";
import { Footprint } from "./footprint.ts";
import { Generators } from "./generators.ts";
import { MODE } from "./mode.ts";
import { levelsOf, movesTo } from "./position.ts";
import { SLOT_BYTES, SLOTS, Stack } from "./stack.ts";
import type { Tracer, Tracing } from "./tracer.ts";
import { UndoWatch, type Urgency } from "./undo-watch.ts";
import type { VisitedStates } from "./visited.ts";

/** How far the stack may rise between two looks at the clock while moves are being offered. */
const WATCH_WORDS = 128;
/**
 * V8 optimises a function well only if it is called often. One that is caught in a long loop gets
 * code without its closure's constants, at half the speed, and may keep it for good.
 */
const CALL_NODES = 256;
const MOST_CAPACITY = 2 ** 26;
/** At this height, and at each double of it, a path is looked at for an undeclared cycle. */
const SUSPECT_HEIGHT = 1 << 18;
const BLOCK_OVERHEAD_BYTES = 256;

/** One depth-first pass over a problem's tree: all that the loop keeps between two calls. */
export class DepthFirstPass {
  readonly data: unknown;
  readonly live: Live;
  visited!: VisitedStates;
  stack: Stack;
  frame: number = SLOTS.TOP;
  next: number = SLOTS.TOP - 1;
  /** Kept up only by loops that need it. */
  depth = 0;
  /** The goals reached so far. */
  found = 0;
  onGoal: ((moves: unknown[], total: number) => void) | undefined = undefined;
  /** Whether lds, or a pass of idastar with no cycle check, left moves out. */
  wasCut = false;
  shuffle: ((start: number, end: number) => void) | undefined = undefined;
  /** A node that is tried again, on another stack, must not be remembered twice. */
  isRetrying = false;
  /** The height that the stack must have before the pass can go on, or 0. */
  private needed = 0;
  private mustWiden = false;
  private unusedQuota = 0;
  /** Where all is left to `undo`. */
  private readonly undoWatch: UndoWatch | undefined;
  private suspectHeight = SUSPECT_HEIGHT;
  /** Only once the path may hold more than the stack's own words. */
  private footprint: Footprint | undefined = undefined;
  private readonly run: Run;
  private readonly meter: Meter;
  private readonly blocks: Int32Array[] = [];
  /** Where moves are lazy. */
  readonly generators: Generators | undefined;
  readonly tracer: Tracer | undefined;

  constructor(run: Run, mode: number, meter: Meter) {
    const { model } = run;
    this.run = run;
    this.meter = meter;
    this.data = model.data;
    judgeUndo(model);
    const live = (this.live = new Live(model, { packs: (mode & MODE.packs) !== 0, undoes: true }));
    const { state, block, undoes, saves } = live;
    this.tracer = (run.observer as Tracing | undefined)?.tracerOf(this, run);
    mode |= (undoes ? MODE.undoes : 0) | (saves ? MODE.saves : 0) | (this.tracer ? MODE.traces : 0);
    const shuffler = run.shuffler();
    if (shuffler) {
      mode |= MODE.shuffles;
      this.shuffle = (start, end): void => {
        for (let at = start; at < end - 1; at++) this.swapMoves(at, at + shuffler.index(end - at));
      };
    }
    const blockSize = saves && block.length <= MOST_INLINE_WORDS ? block.length : 0;
    this.stack = Stack.borrow(
      model,
      mode,
      blockSize,
      checking(model, undoes),
      live.journal !== undefined,
    );
    const { words, floats, boxes, fields, fixed } = this.stack;
    this.undoWatch = saves ? undefined : new UndoWatch(run, live);
    this.generators = fixed.lazy ? new Generators(model, live) : undefined;
    if (fixed.tracksDepth) this.footprint = new Footprint(this, meter);
    words[SLOTS.FLOOR] = SLOTS.TOP;
    words[SLOTS.TOP - 1] = floats[SLOTS.TOP] = 0;
    floats[SLOTS.CUTOFF] = floats[SLOTS.TO_BEAT] = floats[SLOTS.EXCEEDED] = Infinity;
    floats[SLOTS.TOP + SLOTS.BOUND] = -Infinity;
    if (!saves) return;
    const saved = SLOTS.TOP + SLOTS.HEADER;
    if (fixed.wide) fields.save(state, saved, words, floats, boxes);
    else fields.saveNarrow(state, saved, words);
    if (fixed.hasViews && fixed.blockSize === 0) this.blocks.push(block.slice());
    else fields.saveBlock(block, saved, words);
  }

  /** Returns at the `wanted`th goal from here, after `onGoal`. True once the tree is exhausted. */
  advance(quota: number, wanted: number): boolean {
    if (this.stack.fixed.remembers && this.visited.table?.reindex()) return false;
    const { budget, model } = this.run;
    this.live.enter();
    if (this.stack.wrap && !model.checks) this.moveStack();
    const last = budget.nodes + quota;
    if (this.next < SLOTS.TOP && this.stack.fixed.prunes && quota > 0 && !this.admitRoot()) {
      this.pause(SLOTS.TOP, SLOTS.TOP, 0, 1);
      return true;
    }
    let isDone = false;
    this.stack.words[SLOTS.WANTED] = wanted;
    let allowed = 0;
    try {
      do {
        allowed =
          Math.min(last - budget.nodes, CALL_NODES, this.footprint?.nodes ?? CALL_NODES) | 0;
        this.guardAbove(this.frame + this.stack.fixed.frameSize);
        isDone = this.stack.advance(this, allowed);
        allowed = 0;
        if (this.needed > 0) this.moveStack();
        if (!isDone) this.footprint?.check();
        if (!isDone && this.visited?.isFull) this.meter.exhaust();
      } while (!isDone && budget.nodes < last && this.stack.words[SLOTS.WANTED] > 0);
    } catch (thrown) {
      // The node that was under way is untried again.
      const { words } = this.stack;
      if (allowed > 0 && thrown instanceof Halt) {
        this.pause(words[SLOTS.FRAME], words[SLOTS.NEXT] - 1, 0, allowed - words[SLOTS.QUOTA] - 1);
      }
      throw thrown;
    } finally {
      this.found += wanted - this.stack.words[SLOTS.WANTED];
    }
    this.live.checkFields();
    this.confirmPlace(isDone ? "earned" : "routine");
    if (this.frame > this.suspectHeight) {
      const isCleared = this.run.model.problem.cyclic || refuseCycle(this.run, this);
      this.live.enter();
      this.suspectHeight = isCleared ? MOST_CAPACITY : this.frame * 2;
    }
    return isDone;
  }

  close(): void {
    try {
      this.generators?.closeAll();
      this.live.close();
    } finally {
      this.stack.giveBack();
    }
  }

  /** Between two calls: makes sure that `undo` has led the state to where the path says. */
  confirmPlace(urgency: Urgency): void {
    const { stack, frame, undoWatch } = this;
    if (!undoWatch?.isDue(urgency, frame / stack.fixed.frameSize)) return;
    const resume = stack.words[frame + SLOTS.RESUME];
    const moves = frame === SLOTS.TOP ? [] : movesTo(stack, stack.words[frame], resume);
    undoWatch.confirm(moves, urgency === "now");
  }

  /** Of a pass that is done: its state, at the root again. */
  rewound(): Live {
    this.live.enter();
    this.restore(SLOTS.TOP, 0);
    return this.live;
  }

  get isAtRoot(): boolean {
    return this.frame === SLOTS.TOP;
  }

  /** Nodes are cut at the one signed total, and goals count below the other. */
  setCutoffs(forNodes: number, forGoals: number): void {
    this.stack.floats[SLOTS.CUTOFF] = forNodes;
    this.stack.floats[SLOTS.TO_BEAT] = forGoals;
  }

  /** For idastar: nodes with a bound above this are cut. */
  setThreshold(threshold: number): void {
    this.stack.floats[SLOTS.THRESHOLD] = threshold;
  }

  /** The least bound that the threshold has cut. */
  get leastExceeding(): number {
    return this.stack.floats[SLOTS.EXCEEDED];
  }

  /** For lds, before the first node. */
  allowDiscrepancies(allowed: number): void {
    this.stack.words[SLOTS.TOP + SLOTS.NOTE] = allowed;
  }

  /** For `shuffle`. */
  swapMoves(one: number, other: number): void {
    const { stack } = this;
    const move = stack.get(one);
    stack.put(stack.get(other), one);
    stack.put(move, other);
    this.tracer?.swap(one, other);
  }

  /** Leaves out the first moves of the node that was just opened. */
  skip(moves: number): void {
    if (!this.stack.fixed.lazy) this.next = Math.min(this.next + moves, this.frame);
    else
      while (moves-- > 0 && this.next < this.frame)
        if (!this.pull(this.frame, this.depth)) this.next++;
  }

  // What follows is for the loop.

  pause(frame: number, next: number, depth: number, nodes: number): void {
    this.frame = frame;
    this.next = next;
    this.depth = depth;
    this.run.budget.nodes += nodes - this.unusedQuota;
    this.unusedQuota = 0;
  }

  offerAboveGuard(move: unknown, at: number): void {
    const { stack } = this;
    if (at % WATCH_WORDS === 0) this.footprint?.sampleMove(move);
    if (!this.hasRoom(at)) return;
    if (stack.fixed.wide) stack.put(move, at);
    else if (typeof move === "number" && Object.is(move, move | 0)) stack.words[at] = move;
    else this.widen();
  }

  /** Moves that have no room are only counted; their node is tried again on a stack that will do. */
  private hasRoom(top: number): boolean {
    if (top === this.stack.words[SLOTS.GUARD] || top % WATCH_WORDS === 0) this.checkLimits(top);
    return !this.mustWiden && top < this.guardAbove(top);
  }

  widen(): void {
    this.mustWiden = true;
    this.stack.words[SLOTS.GUARD] = 0;
  }

  mustMove(top: number, isRemembered: boolean): boolean {
    // Checked again, in case `moves` caught the halt.
    this.checkLimits(top);
    if (this.hasRoom(top)) return false;
    this.needed = top + this.stack.fixed.frameSize + 2;
    this.isRetrying = isRemembered;
    return true;
  }

  reach(frame: number, next: number, total: number, unusedQuota: number): void {
    const { stack, onGoal } = this;
    if (onGoal) {
      const moves = movesTo(stack, frame, next);
      this.undoWatch?.atGoal(moves);
      onGoal(moves, total);
    }
    this.unusedQuota = unusedQuota;
  }

  saveBlock(depth: number): void {
    const { blocks, live, meter } = this;
    if (blocks.length === depth) {
      // Not checked here, with a frame half made: `advance` does that.
      meter.used += BLOCK_OVERHEAD_BYTES + live.block.byteLength;
      blocks.push(new Int32Array(live.block.length));
    }
    live.saveBlock(blocks[depth]);
  }

  restoreBlock(depth: number): void {
    this.live.restoreBlock(this.blocks[depth]);
  }

  restore(frame: number, depth: number): void {
    this.live.journal?.restore(depth);
    if (!this.live.saves) return;
    const { fields, fixed, words, floats, boxes } = this.stack;
    if (fixed.wide) fields.restore(this.live.state, frame + SLOTS.HEADER, words, floats, boxes);
    else fields.restoreHeld(this.live.state, frame + SLOTS.HEADER, words);
    if (fixed.hasViews && fixed.blockSize === 0) this.restoreBlock(depth);
    else fields.restoreBlock(this.live.block, frame + SLOTS.HEADER, words);
  }

  pull(frame: number, depth: number): boolean {
    const next = this.generators!.pull(depth);
    if (!next.done) this.stack.put(next.value, frame - 1);
    return !next.done;
  }

  badCost(callback: "cost" | "final" | "bound", value: number): never {
    throw badCost(this.run.model.problem, callback, value);
  }

  /** Where nodes are cut, the root is judged here rather than in the loop. False if it is cut. */
  private admitRoot(): boolean {
    const { words, floats, fixed, setup } = this.stack;
    const { state } = this.live;
    words[SLOTS.IS_ROOT_GOAL] = setup.callbacks.isGoal(state, this.data) ? 1 : 0;
    if (words[SLOTS.IS_ROOT_GOAL] === 1) return true;
    const rest = fixed.sign * (setup.bound?.(state, this.data) ?? fixed.sign * fixed.unknown);
    if (Number.isNaN(rest)) this.badCost("bound", rest);
    const estimate = (floats[SLOTS.ROOT_BOUND] = Math.max(rest, fixed.unknown));
    if (estimate < floats[SLOTS.CUTOFF]) {
      if (!fixed.deepens || estimate <= floats[SLOTS.THRESHOLD]) return true;
      floats[SLOTS.EXCEEDED] = estimate;
    }
    this.tracer?.node("cut", undefined, 0, estimate);
    return false;
  }

  private guardAbove(top: number): number {
    const { words, fixed } = this.stack;
    const full = words.length - fixed.frameSize - 1;
    return (words[SLOTS.GUARD] =
      this.run.budget.isWatched && top + WATCH_WORDS < full ? top + WATCH_WORDS : full);
  }

  private checkLimits(top: number): void {
    this.run.budget.check();
    if (top > this.mostCapacity()) this.meter.exhaust();
  }

  /** While a stack is copied, the old one and the new are both there. */
  private mostCapacity(): number {
    const { meter, stack } = this;
    const boxBytes = stack.boxes.length > 0 ? this.footprint!.moveBytes : 0;
    const room = Math.floor((meter.limit - meter.used) / (SLOT_BYTES + boxBytes));
    return Math.max(stack.words.length, Math.min(room, MOST_CAPACITY));
  }

  private moveStack(): void {
    const { stack: old, meter, needed } = this;
    const { length } = old.words;
    const capacity =
      needed <= length ? length : Math.min(Math.max(length * 8, needed * 2), this.mostCapacity());
    if (capacity < needed) meter.exhaust();
    meter.take((capacity - length) * SLOT_BYTES);
    const stack = (this.stack = old.moved(
      capacity,
      this.mustWiden,
      this.run.model.checks && old.wrap,
    ));
    if (stack.fixed.wide && !old.fixed.wide) {
      // An int32 that happens to look like a mark must now be marked itself.
      const values = old.fixed.frameSize - old.fixed.blockSize - SLOTS.HEADER;
      const levels = levelsOf(this);
      this.depth = levels.length - 1;
      this.footprint ??= new Footprint(this, meter);
      for (const { frame, moves } of levels) {
        for (let at = frame - moves; at < frame; at++) stack.put(old.words[at], at);
        for (let at = frame + SLOTS.HEADER, end = at + values; at < end; at++)
          stack.put(old.words[at], at);
      }
    }
    this.mustWiden = false;
    this.needed = 0;
  }
}
