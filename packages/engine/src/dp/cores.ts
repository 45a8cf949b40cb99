import { UsageError } from "../contract/errors.ts";
import { canCompile, privateCopy } from "../support/compile.ts";
import { source } from "./core.loop.generated.ts";
import { createCore } from "./core.loop.ts";
import type { DenseTable } from "./dense-table.ts";
import type { MemoLimits } from "./limits.ts";
import type { AnyBody, Recurrence } from "./recurrence.ts";
import { stack } from "./stack.ts";

const MOST_POOLS = 256;

/** Watches one run of a body, for `traceback`. */
export interface Tracer {
  call(args: unknown[]): unknown;
  enter(name: unknown): void;
  leave(value: unknown): unknown;
}

/** What a core reads of the memo that has borrowed it. */
export interface Binding {
  recurrence: Recurrence;
  body: AnyBody;
  limits: MemoLimits;
  dense: DenseTable;
  codes: Int32Array;
  /** The second range. */
  height: number;
  /** The last range, or else the most arguments of an `IntegerTable`. 0 closes the fast paths. */
  width: number;
  tracer: Tracer | undefined;
}

export interface Core {
  bound: Binding;
  /** The next idle core. */
  next: Core | undefined;
  self(...args: unknown[]): unknown;
  /** Runs the body, and stores nothing. */
  run(args: unknown[]): unknown;
  /** Fills `count` cells of a row, from `start` on. `args` are those of the first. */
  fillRow(start: number, count: number, step: number, args: number[]): void;
}

function refuse(): never {
  throw new UsageError("self was called after its memo had returned; call the memo itself");
}

/** Without this, `memo((n) => n * 2)` would give NaN. */
const NO_VALUE = {
  value(): never {
    throw new UsageError("self was used as a value; write a body as (self, n) => …, not (n) => …");
  },
};

const UNBOUND: Tracer = { call: refuse, enter: refuse, leave: refuse };

const NO_CODES = /* @__PURE__ */ new Int32Array(0);

/**
 * The cores of all memos made at one place in a program. V8 treats a closure's variables as
 * constants only while it is the one closure of its function, so memos take turns with the first
 * core, which is warm after the first of them. Further cores come from a second copy.
 */
export class Pool {
  private idle: Core | undefined;
  private spare: typeof createCore | undefined;
  private made = 0;
  private readonly arity: number;

  constructor(arity: number) {
    this.arity = arity;
  }

  take(): Core {
    const core = this.idle ?? this.create();
    this.idle = core.next;
    return core;
  }

  /** Takes a core back, and lets go of the memo's tables. */
  put(core: Core): void {
    const bound: Partial<Binding> = core.bound;
    bound.recurrence = bound.body = bound.limits = bound.dense = undefined;
    bound.codes = NO_CODES;
    bound.width = 0;
    bound.tracer = UNBOUND;
    core.next = this.idle;
    this.idle = core;
  }

  private create(): Core {
    const create =
      this.made++ === 0
        ? privateCopy(source, createCore)
        : (this.spare ??= privateCopy(source, createCore));
    const bound: Partial<Binding> = {
      recurrence: undefined,
      body: undefined,
      limits: undefined,
      dense: undefined,
      codes: NO_CODES,
      height: 0,
      width: 0,
      tracer: UNBOUND,
    };
    const core = create(bound as Binding, stack, this.arity);
    Object.defineProperty(core.self, Symbol.toPrimitive, NO_VALUE);
    return core;
  }
}

const pools = new Map<string, Pool>();

/** The body's text stands for its place. Two bodies that share it lose some speed, and no more. */
export function poolFor(kind: string, arity: number, body: AnyBody): Pool {
  const place = `${canCompile()} ${kind} ${arity} ${String(body)}`;
  let pool = pools.get(place);
  if (pool === undefined) {
    if (pools.size === MOST_POOLS) pools.clear();
    pools.set(place, (pool = new Pool(arity)));
  }
  return pool;
}
