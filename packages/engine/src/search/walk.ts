import type { Meter } from "../run/budget.ts";
import type { Run } from "../run/context.ts";
import { badCost, objectiveOf } from "../run/model.ts";
import type { State } from "../state/layout.ts";
import { Live } from "../state/live.ts";
import type { Memory } from "./memory.ts";
import { MODE, SLOT_BYTES, SLOTS, Stack } from "./stack.ts";
import type { NodeOutcome } from "./trace.ts";

/** Up to this many words, typed arrays are copied by a loop; beyond it, `set` is faster. */
const MOST_INLINE_WORDS = 24;
/** How far the stack may rise between two looks at the clock while moves are being offered. */
const WATCH_WORDS = 128;
const BOX_BYTES = 96;
const GENERATOR_BYTES = 768;
const BLOCK_OVERHEAD_BYTES = 256;
const OVERFLOW = Symbol("the stack is full");

/** An open node: how many of its moves are taken, and how many there are if that is known. */
export interface Level {
  frame: number;
  taken: number;
  moves: number;
}

/** One depth-first pass over a problem's tree: all that the loop keeps between two calls. */
export class Walk {
  readonly data: unknown;
  readonly live: Live;
  readonly frameSize: number;
  readonly blockAt: number;
  readonly blockSize: number;
  memory!: Memory;
  stack: Stack;
  frame = 1;
  next = 0;
  depth = 0;
  /** The walk ends when the frame at this depth is spent. */
  floor = 0;
  /** The goals reached so far. */
  found = 0;
  /** At this many more goals the loop calls `onGoal` and pauses. */
  wanted = 1;
  onGoal: ((moves: unknown[], total: number) => void) | undefined = undefined;
  /** Nodes are cut at `cutoff`, and goals count below `toBeat`. */
  cutoff = Infinity;
  toBeat = Infinity;
  /** For idastar: nodes above `threshold` are cut, and `exceeded` is the least of them. */
  threshold = Infinity;
  exceeded = Infinity;
  /** For lds: whether moves were left out. */
  wasCut = false;
  shuffle: ((start: number, end: number) => void) | undefined = undefined;
  interruption: { thrown: unknown } | undefined = undefined;
  /** A node that is tried again, on a larger stack, must not be remembered twice. */
  wasRemembered = false;
  isRetrying = false;
  private readonly run: Run;
  private readonly meter: Meter;
  private readonly mode: number;
  private readonly blocks: Int32Array[] = [];
  private readonly generators: { moves: Iterator<unknown>; pulled: number }[] = [];

  constructor(run: Run, mode: number, meter: Meter) {
    const { model } = run;
    this.run = run;
    this.meter = meter;
    this.data = model.data;
    const live = (this.live = new Live(model, { packs: (mode & MODE.PACKS) !== 0, undoes: true }));
    this.mode = mode | (live.undoes ? MODE.UNDOES : 0) | (run.onNode ? MODE.TRACES : 0);
    this.blockAt = SLOTS.HEADER + (live.undoes ? 0 : model.layout.values.length);
    this.blockSize = live.undoes || live.block.length > MOST_INLINE_WORDS ? 0 : live.block.length;
    this.frameSize = this.blockAt + this.blockSize;
    const { words, floats } = (this.stack = Stack.borrow(model, this.mode));
    words[0] = 0;
    floats[this.frame + SLOTS.COST] = 0;
    floats[this.frame + SLOTS.BOUND] = -Infinity;
  }

  /** True once the tree is exhausted. */
  advance(quota: number): boolean {
    for (;;) {
      const before = this.run.budget.nodes;
      const isDone = this.stack.advance(this, quota);
      const { interruption, live, stack } = this;
      if (interruption && interruption.thrown !== OVERFLOW) throw interruption.thrown;
      if (live.views.length > 0) live.checkViews(live.state);
      if (isDone) return true;
      const perLevel = live.heapBytes + (stack.isLazy ? GENERATOR_BYTES : 0);
      this.meter.check(stack.boxes.length * BOX_BYTES + this.depth * perLevel);
      if (!interruption) return false;
      this.interruption = undefined;
      this.grow();
      quota -= this.run.budget.nodes - before;
    }
  }

  close(): void {
    while (this.generators.length > 0) this.closeMoves(this.generators.length);
    this.stack.giveBack();
  }

  /** The open nodes, from the one above the root down. */
  levels(): Level[] {
    const { words, isLazy } = this.stack;
    const levels: Level[] = [];
    for (let { frame, next, depth } = this; depth >= 0; depth--) {
      const parent = words[frame + SLOTS.PARENT];
      const start = depth === 0 ? 0 : parent + this.frameSize;
      levels.push(
        isLazy && depth > 0
          ? { frame, taken: this.generators[depth - 1].pulled - (frame - next), moves: Infinity }
          : { frame, taken: next - start, moves: frame - start },
      );
      next = words[frame + SLOTS.RESUME];
      frame = parent;
    }
    return levels.reverse();
  }

  /** The least bound of a node that has moves left. */
  bound(): number {
    let least = Infinity;
    for (const { frame, taken, moves } of this.levels().slice(this.floor)) {
      if (taken < moves) least = Math.min(least, this.stack.floats[frame + SLOTS.BOUND]);
    }
    return least;
  }

  /** As if all of a node's moves led to trees of one size. */
  fraction(): number | undefined {
    if (this.stack.isLazy) return undefined;
    let done = 0;
    let share = 1;
    this.levels().forEach(({ taken, moves }, depth) => {
      share /= moves;
      done += share * (depth === this.depth ? taken : taken - 1);
    });
    return done;
  }

  /** Leaves out the first moves of the node that was just opened. */
  skip(moves: number): void {
    if (!this.stack.isLazy) this.next = Math.min(this.next + moves, this.frame);
    else {
      while (moves-- > 0 && this.next < this.frame)
        if (!this.pull(this.frame, this.depth)) this.next++;
    }
  }

  // What follows is for the loop.

  pause(frame: number, next: number, depth: number, nodes: number, found: number): void {
    this.frame = frame;
    this.next = next;
    this.depth = depth;
    this.found += found;
    this.wanted -= found;
    this.run.budget.nodes += nodes;
  }

  guardAbove(top: number): number {
    const full = this.stack.words.length - this.frameSize - 1;
    return this.run.budget.isWatched && top + WATCH_WORDS < full ? top + WATCH_WORDS : full;
  }

  watch(top: number): number {
    this.run.budget.check();
    const guard = this.guardAbove(top);
    if (top >= guard) throw OVERFLOW;
    return guard;
  }

  reach(frame: number, next: number, total: number): void {
    if (!this.onGoal) return;
    const { stack, live } = this;
    live.checkViews(live.state);
    const moves: unknown[] = [];
    for (; frame !== 1; frame = stack.words[frame + SLOTS.PARENT]) {
      moves.push(stack.get(next - 1));
      next = stack.words[frame + SLOTS.RESUME];
    }
    this.onGoal(moves.reverse(), total);
  }

  saveBlock(depth: number): void {
    const { blocks, live } = this;
    if (blocks.length < depth) {
      this.meter.take(BLOCK_OVERHEAD_BYTES);
      blocks.push(this.meter.allocate(Int32Array, live.block.length));
    }
    blocks[depth - 1].set(live.block);
  }

  restoreBlock(depth: number): void {
    this.live.block.set(this.blocks[depth - 1]);
  }

  restore(frame: number, depth: number): void {
    const { fields, words, floats, boxes } = this.stack;
    const { state, block, views } = this.live;
    fields.restore(state, frame + SLOTS.HEADER, words, floats, boxes);
    if (views.length > 0 && this.blockSize === 0) this.restoreBlock(depth);
    for (let index = 0; index < this.blockSize; index++)
      block[index] = words[frame + this.blockAt + index];
  }

  openMoves(depth: number): void {
    const moves = this.run.model.problem.lazyMoves!(this.live.state, this.data)[Symbol.iterator]();
    this.generators[depth - 1] = { moves, pulled: 0 };
  }

  pull(frame: number, depth: number): boolean {
    const generator = this.generators[depth - 1];
    const { done, value } = generator.moves.next();
    if (done) return false;
    generator.pulled++;
    this.stack.put(value, frame - 1);
    return true;
  }

  closeMoves(depth: number): void {
    const { moves } = this.generators[depth - 1];
    this.generators.pop();
    moves.return?.();
  }

  badCost(callback: "cost" | "final" | "bound", value: number): Error {
    return badCost(this.run.model.problem, callback, value);
  }

  trace(
    state: State,
    outcome: NodeOutcome,
    move: unknown,
    depth: number,
    total: number,
    bound: number,
  ): void {
    const { problem, costs } = this.run.model;
    const sign = objectiveOf(problem) ? costs.sign : 0;
    this.stack.fields.copy(state, this.live.state);
    this.run.onNode!({
      depth,
      move: depth === 0 ? undefined : move,
      state: this.live.snapshot(),
      outcome,
      cost: this.mode & MODE.PRICES ? sign * total + 0 : 0,
      ...(sign !== 0 && bound > -Infinity && { bound: sign * bound + 0 }),
    });
  }

  /** Moves to a larger stack, and sets up the node that did not fit to be tried again. */
  private grow(): void {
    const { model } = this.run;
    const old = this.stack;
    const room = Math.floor((this.meter.limit - this.meter.used) / SLOT_BYTES / 2);
    const capacity = Math.min(old.words.length * 8, room, 2 ** 26);
    if (capacity < old.words.length * 1.25) this.meter.exhaust();
    this.meter.take((capacity - old.words.length) * SLOT_BYTES);
    this.stack = new Stack(model, this.mode, capacity);
    this.stack.copyFrom(old);
    this.isRetrying = this.wasRemembered;
    if (this.live.undoes && this.depth > 0)
      model.problem.undo!(this.live.state, old.get(this.next), this.data);
  }
}
