import { LimitError, ProblemError } from "../contract/errors.ts";
import { showCall } from "../support/show.ts";
import { EMPTY, FAILED, PENDING, type Table } from "./table.ts";

/** Calls that may nest before the room left on the call stack is first tested, and between tests. */
const STRETCH = 64;
const DEEPEST = 6000;
/** Passing these as arguments takes 128 kB of call stack, or fails harmlessly. */
let padding: undefined[] | undefined;
/** What an unfinished call counts for against the memory limit, with integers as arguments. */
const FRAME_BYTES = 128;
/** The same where it keeps its arguments on the heap: a guess, since they may be any objects. */
const HEAVY_FRAME_BYTES = 640;
/** The part of that limit which they may take. It soon ends a recurrence with no base case. */
const FRAMES_SHARE = 1 / 3;
/** With this many unfinished calls, the next ones will probably be interrupted too. */
const PLUNGE_FROM = 10_000;
const MOST_FRAMES = 2 ** 26;
const CYCLE_SHOWN = 8;

const INTERRUPTION = /* @__PURE__ */ new Error(
  "a memo interrupted its body, and will run it again: do not catch this",
);

/**
 * Memos recurse on the call stack while it has room. Then an exception unwinds it to `drive`,
 * each unfinished call notes itself here on the way, and `drive` runs them again, innermost first.
 * All memos share this one record, since they share the call stack.
 */
export const stack = {
  /** The bodies on the call stack. */
  depth: 0,
  /**
   * A call at this depth asks `admit` first. It is 0 while idle, and from the start of unwinding
   * until `drive` has control, so that a body which catches the exception cannot store a value.
   */
  ceiling: 0,
  interruption,
  /**
   * Calls note themselves on the way in, since one throw past them all is far cheaper than one for
   * each. A body that has caught an error is then known only when it returns, by the depth.
   */
  plunging: false,
  /** Orders the births of memos and the starts of `drive`. */
  ticks: 0,
  /** The tick and the depth at which the innermost `drive` began. The tick is -1 while idle. */
  started: -1,
  base: 0,
  /** When the call from outside began, in milliseconds. */
  startedAt: 0,
  /** The unfinished calls that are off the call stack. Their cells are pending. */
  tables: [] as Table[],
  ids: [] as number[],
  args: [] as (unknown[] | undefined)[],
};

/** Why the innermost `drive` must give up: a limit, a cycle or an async body, which no body may catch. */
let verdict: LimitError | ProblemError | { table: Table; id: number; args: unknown[] } | undefined;
/**
 * How the outermost `drive` stands. Once it has plunged, a pending cell may be a call whose error was
 * caught, and no ancestor. So a cycle is only suspected, and is sought again with no plunging.
 */
let course: "fresh" | "plunged" | "suspect" | "careful" = "fresh";
/** The true ceiling in a plunge. `stack.ceiling` is then 1, so that only the slow path need look. */
let plungeCeiling = 0;
const failed: { table: Table; id: number }[] = [];

/**
 * The values that an interrupted call will ask for again, each with that call's frame. Were they
 * evicted, two deep calls of one body could push each other out for ever.
 */
const pins: { frame: number; release: () => void }[] = [];

export function unpinFrom(frame: number): void {
  while (pins.length > 0 && pins[pins.length - 1].frame >= frame) pins.pop()!.release();
}

export function asyncBody(): ProblemError {
  return new ProblemError(
    "a memo's body cannot be async, since deep recursion interrupts it and runs it again; " +
      "await what it needs first, and then call the memo",
  );
}

/** What to throw for a body that returned while it was being interrupted. Its promise would be rejected unseen. */
function interruption(returned: unknown): Error {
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
export function reportCycle(table: Table, id: number, args: unknown[] | undefined): never {
  if (isUnwinding()) return unwind();
  if (course === "plunged") course = "suspect";
  else verdict = { table, id, args: table.argumentsOf(id, args) };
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

/**
 * Whether a call may recurse, rather than start a `drive`. A memo that a body has made needs its
 * own: unwinding past that body would make the memo anew, and never finish.
 */
export function admit(table: Table): boolean {
  if (isUnwinding()) throw INTERRUPTION;
  if (table.owner.limits.born > stack.started) return false;
  if (stack.depth >= (stack.plunging ? plungeCeiling : stack.ceiling)) {
    if (stack.depth - stack.base >= DEEPEST || !hasRoom()) unwind();
    if (stack.plunging) plungeCeiling = stack.depth + STRETCH;
    else stack.ceiling = stack.depth + STRETCH;
  }
  const { limits } = table.owner;
  if (limits.states >= limits.nextPoll) limits.poll(stack.startedAt);
  return true;
}

/** Computes an empty cell, however deep its recursion goes. */
export function drive(table: Table, id: number, args: unknown[] | undefined): void {
  const { ceiling, started, base, depth, plunging, tables, ids } = stack;
  const bottom = tables.length;
  if (started < 0) stack.startedAt = performance.now();
  table.owner.limits.poll(stack.startedAt);
  try {
    stack.started = stack.ticks++;
    stack.base = depth;
    stack.plunging = false;
    tables[bottom] = table;
    ids[bottom] = id;
    stack.args[bottom] = args;
    table.codes[id] = PENDING;
    table.owner.limits.states++;
    while (tables.length > bottom) resume(bottom);
  } finally {
    // No calls here: the call stack may be full.
    for (let frame = bottom; frame < tables.length; frame++) {
      tables[frame].codes[ids[frame]] = EMPTY;
      tables[frame].owner.limits.states--;
    }
    if (tables.length > bottom) tables.length = ids.length = stack.args.length = bottom;
    if (started < 0 && failed.length > 0) {
      for (let index = 0; index < failed.length; index++) {
        const cell = failed[index];
        if (cell.table.codes[cell.id] !== FAILED) continue;
        cell.table.codes[cell.id] = EMPTY;
        cell.table.owner.limits.states--;
      }
      failed.length = 0;
    }
    verdict = undefined;
    if (started < 0) course = "fresh";
    stack.ceiling = course === "suspect" ? 0 : ceiling;
    stack.plunging = plunging;
    stack.started = started;
    stack.base = base;
    stack.depth = depth;
  }
}

/** Runs the innermost unfinished call, which either finishes or leaves deeper ones above it. */
function resume(bottom: number): void {
  const { tables, ids, args } = stack;
  const top = tables.length - 1;
  const table = tables[top];
  const given = table.argumentsOf(ids[top], args[top]);
  let outcome: unknown;
  let threw = false;
  stack.depth = stack.base + 1;
  if (stack.plunging) {
    stack.ceiling = 1;
    plungeCeiling = stack.depth + STRETCH;
  } else if (stack.ceiling <= stack.depth) {
    stack.ceiling = stack.depth + STRETCH;
  }
  try {
    outcome = table.owner.run(given);
  } catch (error) {
    outcome = error;
    threw = true;
  }
  // An error from further in counts as unwinding too. If it is real and no stack overflow, it
  // comes again when the call that threw it is resumed, and is then kept for that call's parent.
  if (isUnwinding() || stack.depth !== stack.base + 1) {
    interruption(outcome);
    return takeStock(bottom, top + 1);
  }
  stack.plunging = false;
  if (threw && top === bottom) throw outcome;
  if (threw) {
    table.fail(ids[top], outcome);
    failed.push({ table, id: ids[top] });
  } else {
    table.write(ids[top], outcome);
  }
  unpinFrom(top);
  if (table.pin && top > bottom) pins.push({ frame: top - 1, release: table.pin(ids[top]) });
  tables.pop();
  ids.pop();
  args.pop();
}

function reverseFrom(list: unknown[], from: number): void {
  for (let low = from, high = list.length - 1; low < high; low++, high--) {
    const item = list[low];
    list[low] = list[high];
    list[high] = item;
  }
}

/** After unwinding: puts the calls from `first` on in order, and gives up where there is reason to. */
function takeStock(bottom: number, first: number): void {
  const { tables, ids, args } = stack;
  if (!stack.plunging) for (const list of [tables, ids, args]) reverseFrom(list, first);
  if (verdict instanceof Error) throw verdict;
  if (course === "suspect") return bottom === 0 ? startAgain() : unwind();
  if (verdict !== undefined) throw cycleError(bottom, verdict.table, verdict.id, verdict.args);
  const { limits } = tables[tables.length - 1].owner;
  const bytes = tables.length * (args.at(-1) === undefined ? FRAME_BYTES : HEAVY_FRAME_BYTES);
  const isWithinShare = bytes <= limits.mostBytes * FRAMES_SHARE;
  if (!(tables.length < MOST_FRAMES && isWithinShare && limits.fits(bytes))) {
    throw new LimitError(
      `the recursion is ${tables.length.toLocaleString("en")} calls deep at ${showFrame(tables.length - 1)}, ` +
        `too deep for the memo's limit of ${limits.memoryMb} MB; is a base case missing? ` +
        `If not, give it { limit: { memoryMb: ${Math.max(limits.memoryMb * 2, 1)} } } or more`,
      "memory",
    );
  }
  limits.watchHeap();
  stack.plunging = bottom === 0 && course !== "careful" && tables.length >= PLUNGE_FROM;
  if (stack.plunging) course = "plunged";
}

/** Forgets every unfinished call but the one from outside. */
function startAgain(): void {
  const { tables, ids, args } = stack;
  for (let frame = 1; frame < tables.length; frame++) {
    tables[frame].codes[ids[frame]] = EMPTY;
    tables[frame].owner.limits.states--;
  }
  tables.length = ids.length = args.length = 1;
  unpinFrom(1);
  stack.plunging = false;
  course = "careful";
}

function showFrame(frame: number): string {
  return showCall(
    stack.args[frame] ?? stack.tables[frame].argumentsOf(stack.ids[frame], undefined),
  );
}

function cycleError(bottom: number, table: Table, id: number, args: unknown[]): ProblemError {
  const { tables, ids } = stack;
  let first = tables.length - 1;
  while (first > bottom && !(tables[first] === table && ids[first] === id)) first--;
  const length = tables.length - first;
  const calls = Array.from({ length: Math.min(length, CYCLE_SHOWN) }, (_, at) =>
    showFrame(first + at),
  );
  if (length > CYCLE_SHOWN) calls.push(`… ${length - CYCLE_SHOWN} more`);
  return new ProblemError(`the recurrence has a cycle: ${[...calls, showCall(args)].join(" → ")}`);
}
