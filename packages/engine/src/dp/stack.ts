import { LimitError, ProblemError } from "../contract/errors.ts";
import { showCall } from "../support/show.ts";
import { EMPTY, FAILED, PENDING, type Table } from "./table.ts";

/** Calls that may nest before the room left on the call stack is first tested, and between tests. */
const STRETCH = 64;
const DEEPEST = 6000;
/** The descents after which a `trampoline` gives up, and lets the calls beneath it be unwound too. */
const MOST_DESCENTS = 512;
/** What each interrupted `trampoline` adds to `reach`, since calls shrink as they are compiled. */
const CREEP = 16;
/** Passing these as arguments takes 128 kB of call stack, or fails harmlessly. */
let padding: undefined[] | undefined;
/** What an unfinished call counts for against the memory limit, with integers as arguments. */
const FRAME_BYTES = 128;
/** The same where it keeps its arguments on the heap: a guess, since they may be any objects. */
const HEAVY_FRAME_BYTES = 640;
/** The part of that limit which they may take. It soon ends a recurrence with no base case. */
const FRAMES_SHARE = 1 / 3;
const MOST_FRAMES = 2 ** 26;
const CYCLE_SHOWN = 8;

const INTERRUPTION = /* @__PURE__ */ new Error(
  "a memo interrupted its body, and will run it again: do not catch this",
);

/**
 * The unfinished calls of all memos, since they share the call stack.
 *
 * - A call notes its frame on the way in, and its cell is pending until the frame is taken off.
 * - When the call stack runs low, one exception unwinds it to `drive`, which runs the frames again,
 *   innermost first. Nothing of ours catches it on the way: a rethrow costs as much as twenty calls.
 * - So a call that throws leaves its frame behind. A body that returns over such a frame has caught
 *   something: its value is dropped, and it is interrupted in turn.
 */
export const stack = {
  /** The number of frames. What lies beyond it in the three lists is stale. */
  depth: 0,
  tables: [] as Table[],
  ids: [] as number[],
  args: [] as (unknown[] | undefined)[],
  /**
   * A call at this depth asks `intervene` first. It is 0 while idle, and from the start of unwinding
   * until `drive` has control, so that a body which catches the exception cannot store a value.
   */
  ceiling: 0,
  interruption,
  /** How many more calls run the empty loops of core.loop.ts: one for each that was interrupted. */
  warming: 0,
  /** Orders the births of memos and the starts of `drive`. */
  ticks: 0,
  /** The tick at which the innermost `drive` began, or -1 while idle. */
  started: -1,
  /** When the call from outside began, in milliseconds. */
  startedAt: 0,
};

/** The depth at which the innermost `drive` last resumed a frame. */
let base = 0;
/** How many calls it had nested when the room last ran out, or 0. */
let reach = 0;
/** Calls between tests of the room. Tests are dear, so it grows for a descent that has fitted before. */
let stride = STRETCH;
let isOnTrampoline = false;
/** Whether a body has been seen to catch. It would take a stack overflow for an answer. */
let hasCaught = false;
/** Why the innermost `drive` must give up: a limit, a cycle or an async body, which no body may catch. */
let verdict: LimitError | ProblemError | undefined;
/**
 * A pending cell may be a call whose error was caught, and no ancestor. So its frame is only a
 * suspect, and runs again with every call interrupted: then each frame is the caller of the next.
 */
let suspect = -1;
let carefulFrom = MOST_FRAMES;
const failed: { table: Table; id: number }[] = [];

/**
 * The values that an interrupted call will ask for again, each with that call's frame. Were they
 * evicted, two deep calls of one body could push each other out for ever.
 */
const pins: { frame: number; release: () => void }[] = [];

function unpinFrom(frame: number): void {
  while (pins.length > 0 && pins[pins.length - 1].frame >= frame) pins.pop()!.release();
}

export function asyncBody(): ProblemError {
  return new ProblemError(
    "a memo's body cannot be async, since deep recursion interrupts it and runs it again; " +
      "await what it needs first, and then call the memo",
  );
}

/** What to throw for a body that went on after an interruption. Its promise would be rejected unseen. */
function interruption(returned: unknown): Error {
  stack.ceiling = 0;
  hasCaught = true;
  if (returned instanceof Promise) {
    returned.catch(() => {});
    verdict ??= asyncBody();
  }
  return INTERRUPTION;
}

function isUnwinding(): boolean {
  return stack.ceiling === 0 && stack.started >= 0;
}

function unwind(): never {
  stack.ceiling = 0;
  throw INTERRUPTION;
}

/** Throws so that no body of the memo born at that tick can catch the error and go on. */
export function abandon(error: LimitError, born: number): never {
  if (born < stack.started) {
    verdict ??= error;
    stack.ceiling = 0;
  }
  throw error;
}

/** A call has met a pending cell. */
function reportCycle(table: Table, id: number, args: unknown[] | undefined): never {
  let frame = stack.depth - 1;
  while (frame > 0 && !(stack.tables[frame] === table && stack.ids[frame] === id)) frame--;
  if (frame < carefulFrom) suspect = frame;
  else verdict = cycleError(frame, table.argumentsOf(id, args));
  return unwind();
}

function hasRoom(): boolean {
  try {
    Reflect.apply(Function.prototype, undefined, (padding ??= Array.from({ length: 2 ** 14 })));
    return true;
  } catch {
    return false;
  }
}

/** Asked about a cell without a value when anything is unusual. False if the call may recurse. */
export function intervene(table: Table, id: number, args: unknown[] | undefined): boolean {
  if (isUnwinding()) throw interruption(undefined);
  if (table.codes[id] === PENDING) reportCycle(table, id, args);
  const { limits } = table.owner;
  const { depth } = stack;
  // A memo that a body has made needs its own drive: unwinding past that body would make it anew.
  if (limits.born > stack.started) {
    try {
      drive(table, id, args);
    } finally {
      unpinFrom(depth);
    }
    return true;
  }
  if (limits.states >= limits.nextPoll) limits.poll(stack.startedAt);
  if (depth < stack.ceiling) return false;
  const mayDescend = !isOnTrampoline && depth <= carefulFrom;
  if (!(mayDescend && depth - base < DEEPEST && hasRoom())) {
    if (mayDescend) reach = depth - base;
    note(table, id, args);
    unwind();
  }
  stack.ceiling = depth + stride;
  if (reach === 0 || depth - base + 2 * stride < reach) return false;
  note(table, id, args);
  trampoline(depth);
  return true;
}

/**
 * Finishes the top frame in short descents, just before the room runs out. The calls beneath stay
 * on the call stack, so a recursion that is a little too deep pays only for its excess.
 */
function trampoline(bottom: number): void {
  let descents = 0;
  isOnTrampoline = true;
  while (stack.depth > bottom) {
    if (resume(bottom)) continue;
    if (++descents === MOST_DESCENTS) unwind();
    allowDescent(stride);
  }
  isOnTrampoline = false;
  if (descents === 0) return;
  reach += CREEP;
  stride = hasCaught ? STRETCH : Math.max(STRETCH, reach >> 4);
  // Calls may grow again, so the next descent tests the room anew, from where that could matter.
  stack.ceiling = base + (hasCaught ? STRETCH : Math.floor(reach / 3));
}

function note(table: Table, id: number, args: unknown[] | undefined): void {
  const frame = stack.depth++;
  stack.tables[frame] = table;
  stack.ids[frame] = id;
  stack.args[frame] = args;
  table.codes[id] = PENDING;
  table.owner.limits.states++;
}

/** Computes an empty cell, however deep its recursion goes. */
function drive(table: Table, id: number, args: unknown[] | undefined): void {
  const { ceiling, started, depth: bottom, tables, ids } = stack;
  const outer = { base, reach, stride, isOnTrampoline };
  if (started < 0) stack.startedAt = performance.now();
  table.owner.limits.poll(stack.startedAt);
  try {
    stack.started = stack.ticks++;
    reach = 0;
    note(table, id, args);
    allowDescent(STRETCH);
    while (stack.depth > bottom) {
      base = stack.depth;
      isOnTrampoline = false;
      if (resume(bottom)) continue;
      table.owner.limits.watchHeap();
      allowDescent(STRETCH);
    }
  } finally {
    // No calls here: the call stack may be full.
    for (let frame = bottom; frame < stack.depth; frame++) {
      tables[frame].codes[ids[frame]] = EMPTY;
      tables[frame].owner.limits.states--;
    }
    if (started < 0) {
      for (let index = 0; index < failed.length; index++) {
        const cell = failed[index];
        if (cell.table.codes[cell.id] !== FAILED) continue;
        cell.table.codes[cell.id] = EMPTY;
        cell.table.owner.limits.states--;
      }
      if (failed.length > 0) failed.length = 0;
      // Short lists are kept for the next call, but must not keep a memo alive.
      if (tables.length > STRETCH) tables.length = ids.length = stack.args.length = 0;
      for (let frame = 0; frame < tables.length && tables[frame] !== undefined; frame++) {
        tables[frame] = stack.args[frame] = undefined as never;
      }
      suspect = -1;
      hasCaught = false;
    }
    if (carefulFrom >= bottom) carefulFrom = MOST_FRAMES;
    verdict = undefined;
    ({ base, reach, stride, isOnTrampoline } = outer);
    stack.ceiling = suspect < 0 ? ceiling : 0;
    stack.started = started;
    stack.depth = bottom;
    stack.warming = 0;
  }
}

function allowDescent(calls: number): void {
  stride = calls;
  stack.ceiling = stack.depth + (stack.depth > carefulFrom ? 0 : stride);
}

/** Runs the top frame. False if it is interrupted, and so leaves deeper ones above it. */
function resume(bottom: number): boolean {
  const top = stack.depth - 1;
  const table = stack.tables[top];
  const id = stack.ids[top];
  const given = table.argumentsOf(id, stack.args[top]);
  let outcome: unknown;
  let threw = false;
  try {
    outcome = table.owner.run(given);
  } catch (error) {
    outcome = error;
    threw = true;
  }
  // An error from further in counts as unwinding too. If it is real and no stack overflow, it
  // comes again when the call that threw it is resumed, and is then kept for that call's parent.
  if (stack.ceiling === 0 || stack.depth !== top + 1) {
    if (!threw) interruption(outcome);
    stack.ceiling = 0;
    stack.warming = stack.depth - top;
    takeStock(bottom);
    return false;
  }
  if (threw && top === bottom) {
    if (isOnTrampoline) unwind();
    throw outcome;
  }
  if (threw) {
    table.fail(id, outcome);
    failed.push({ table, id });
  } else {
    table.write(id, outcome);
  }
  stack.depth = top;
  stack.ceiling--;
  if (top === carefulFrom) carefulFrom = MOST_FRAMES;
  unpinFrom(top);
  if (table.pin && top > bottom) pins.push({ frame: top - 1, release: table.pin(id) });
  return true;
}

/** After unwinding: goes back to a suspect, or gives up where there is reason to. */
function takeStock(bottom: number): void {
  const { tables, ids, args, depth } = stack;
  if (verdict !== undefined) throw verdict;
  if (suspect >= 0) {
    if (suspect < bottom) unwind();
    for (; stack.depth > suspect + 1; stack.depth--) {
      tables[stack.depth - 1].codes[ids[stack.depth - 1]] = EMPTY;
      tables[stack.depth - 1].owner.limits.states--;
    }
    carefulFrom = suspect;
    suspect = -1;
    return unpinFrom(stack.depth);
  }
  const { limits } = tables[depth - 1].owner;
  const bytes = depth * (args[depth - 1] === undefined ? FRAME_BYTES : HEAVY_FRAME_BYTES);
  const isWithinShare = bytes <= limits.mostBytes * FRAMES_SHARE;
  if (!(depth < MOST_FRAMES && isWithinShare && limits.fits(bytes))) {
    throw new LimitError(
      `the recursion is ${depth.toLocaleString("en")} calls deep at ${showFrame(depth - 1)}, ` +
        `too deep for the memo's limit of ${limits.memoryMb} MB; is a base case missing? ` +
        `If not, give it { limit: { memoryMb: ${Math.max(limits.memoryMb * 2, 1)} } } or more`,
      "memory",
    );
  }
  if (args[depth - 1] !== undefined) limits.watchHeap();
}

function showFrame(frame: number): string {
  return showCall(
    stack.args[frame] ?? stack.tables[frame].argumentsOf(stack.ids[frame], undefined),
  );
}

function cycleError(first: number, args: unknown[]): ProblemError {
  const length = stack.depth - first;
  const calls = Array.from({ length: Math.min(length, CYCLE_SHOWN) }, (_, at) =>
    showFrame(first + at),
  );
  if (length > CYCLE_SHOWN) calls.push(`… ${length - CYCLE_SHOWN} more`);
  return new ProblemError(`the recurrence has a cycle: ${[...calls, showCall(args)].join(" → ")}`);
}
