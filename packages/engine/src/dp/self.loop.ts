import type { IntegerTable } from "./integer-table.ts";
import type { Recurrence } from "./recurrence.ts";
import type { stack as sharedStack } from "./stack.ts";
import type { Table } from "./table.ts";

type Call = (...args: unknown[]) => unknown;

/** Watches one run of a body, for `traceback`. */
export interface Tracer {
  call(args: unknown[]): unknown;
  enter(name: unknown): void;
  leave(value: unknown): unknown;
}

export interface Core {
  self: Call;
  /** Sends every call of `self` to the tracer, until it is called again with none. */
  divert(tracer: Tracer | undefined): void;
  /** Fills `count` cells of a row, from `id` on. `args` are those of the first. */
  fillRow(id: number, count: number, step: number, args: number[]): void;
}

/**
 * The hot paths of one memo. There is a `self` for each small number of ranges, since V8 inlines
 * only short functions. The codes in a cell are those of table.ts.
 */
export function createCore(recurrence: Recurrence, stack: typeof sharedStack): Core {
  const { body, dense, meter } = recurrence;
  const codes = dense?.codes as Int32Array;
  const [first = 0, second = 0, third = 0] = dense?.ranges ?? [];
  const arity = dense?.ranges.length ?? 0;
  /** The number of arguments on the fast path, or the most; -1 while a tracer is set. */
  let fast = arity || 4;
  let tracer: Tracer | undefined;

  function one(a: unknown): unknown {
    if (arguments.length === fast && typeof a === "number" && a >>> 0 === a && a < first) {
      const value = codes[a] ^ -0x80000000;
      return value > -0x7ffffff1 ? value : settle(dense as Table, a, 1, a, 0, 0, 0);
    }
    return general.apply(undefined, arguments as unknown as unknown[]);
  }

  function two(a: unknown, b: unknown): unknown {
    if (arguments.length === fast && typeof a === "number" && typeof b === "number") {
      if (a >>> 0 === a && a < first && b >>> 0 === b && b < second) {
        const id = (Math.imul(a, second) + b) | 0;
        const value = codes[id] ^ -0x80000000;
        return value > -0x7ffffff1 ? value : settle(dense as Table, id, 2, a, b, 0, 0);
      }
    }
    return general.apply(undefined, arguments as unknown as unknown[]);
  }

  function three(a: unknown, b: unknown, c: unknown): unknown {
    if (typeof a === "number" && typeof b === "number" && typeof c === "number") {
      const whole = arguments.length === fast && a >>> 0 === a && b >>> 0 === b && c >>> 0 === c;
      if (whole && a < first && b < second && c < third) {
        const id = (Math.imul(Math.imul(a, second) + b, third) + c) | 0;
        const value = codes[id] ^ -0x80000000;
        return value > -0x7ffffff1 ? value : settle(dense as Table, id, 3, a, b, c, 0);
      }
    }
    return general.apply(undefined, arguments as unknown as unknown[]);
  }

  function isInteger(value: unknown): value is number {
    return typeof value === "number" && (value | 0) === value;
  }

  function hashed(a: unknown, second: unknown, third: unknown, fourth: unknown): unknown {
    const count = arguments.length;
    const b = count > 1 ? second : 0;
    const c = count > 2 ? third : 0;
    const d = count > 3 ? fourth : 0;
    if (count <= fast && isInteger(a) && isInteger(b) && isInteger(c) && isInteger(d)) {
      const table: IntegerTable = recurrence.integers[count] ?? recurrence.addIntegerTable(count);
      const id = table.find(a, b, c, d);
      const value = table.codes[id] ^ -0x80000000;
      return value > -0x7ffffff1 ? value : settle(table, id, count, a, b, c, d);
    }
    return general.apply(undefined, arguments as unknown as unknown[]);
  }

  function general(...args: unknown[]): unknown {
    if (tracer !== undefined) return tracer.call(args);
    const table = dense ?? recurrence.values ?? recurrence.addValueTable();
    return settle(table, table.find(args), 0, args, 0, 0, 0);
  }

  /** The value of a cell, computed if need be. With a `count` of 0, `a` lists the arguments. */
  function settle(
    table: Table,
    id: number,
    count: number,
    a: unknown,
    b: unknown,
    c: unknown,
    d: unknown,
  ): unknown {
    const code = table.codes[id];
    if (code === 3) return table.floats[id];
    if (code >>> 0 > 1) return table.read(id);
    const args = count === 0 ? (a as unknown[]) : undefined;
    const { depth } = stack;
    const usual = depth < stack.ceiling && meter.states < meter.nextPoll;
    if (
      !(code === 0 && usual && meter.born < stack.started) &&
      !recurrence.admit(table, id, args)
    ) {
      return recurrence.drive(table, id, args);
    }
    table.codes[id] = 1;
    meter.states++;
    stack.depth = depth + 1;
    let finished = false;
    try {
      let value: unknown;
      if (count === 2) value = body(self, a, b);
      else if (count === 1) value = body(self, a);
      else if (count === 3) value = body(self, a, b, c);
      else if (count === 4) value = body(self, a, b, c, d);
      else value = body(self, ...(a as unknown[]));
      if (stack.unwinding) throw stack.interruption;
      store(table, id, value);
      stack.depth = depth;
      finished = true;
      return value;
    } finally {
      // No calls here: the call stack may be full.
      if (!finished) {
        const frame = stack.tables.length;
        stack.unwinding = true;
        stack.ceiling = 0;
        stack.tables[frame] = table;
        stack.ids[frame] = id;
        stack.args[frame] = args;
      }
    }
  }

  function store(table: Table, id: number, value: unknown): void {
    if (typeof value === "number" && Object.is(value | 0, value) && value > -0x7ffffff1) {
      table.codes[id] = value ^ -0x80000000;
    } else {
      table.write(id, value);
    }
  }

  function fillRow(start: number, count: number, step: number, args: number[]): void {
    const [a, b] = args;
    const end = start + count * step;
    for (let id = start, last = args[arity - 1]; id !== end; id += step, last += step) {
      let value: unknown;
      if (arity === 2) value = body(self, a, last);
      else if (arity === 1) value = body(self, last);
      else if (arity === 3) value = body(self, a, b, last);
      else value = body(self, ...args.with(-1, last));
      store(dense as Table, id, value);
    }
  }

  function choice(name: unknown, alternative: () => unknown): unknown {
    // The alternative is handed to nothing else, so that V8 need not allocate it.
    if (tracer !== undefined) tracer.enter(name);
    const value = alternative();
    return tracer === undefined ? value : tracer.leave(value);
  }

  function divert(next: Tracer | undefined): void {
    tracer = next;
    fast = next === undefined ? arity || 4 : -1;
  }

  const self: Call = Object.assign([hashed, one, two, three][arity] ?? general, { choice });
  return { self, divert, fillRow };
}
