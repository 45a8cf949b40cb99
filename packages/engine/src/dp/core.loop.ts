import type { Binding, Core } from "./cores.ts";
import type { stack as sharedStack } from "./stack.ts";
import type { Table } from "./table.ts";

/**
 * The hot paths of whichever memo is `bound`. There is a `self` for each small number of ranges,
 * since V8 inlines only short functions. A cell with its sign bit flipped is its value, or one of
 * the codes of table.ts: empty or pending below -0x7ffffffe, and any code up to -0x7ffffff1.
 *
 * V8 warms a function up only when it returns or loops, and an interrupted call never returns. The
 * empty loops make up for that, to get those functions compiled.
 */
export function createCore(bound: Binding, stack: typeof sharedStack, arity: number): Core {
  // A first argument outside its range reads past the table's ends, which looks like an empty cell.
  function one(a: unknown): unknown {
    if (arguments.length === 1 && typeof a === "number") {
      if ((a | 0) === a && a >= 0 && a < bound.width) {
        let value = bound.codes[a] ^ -0x80000000;
        if (value < -0x7ffffffe) value = compute(bound.dense, a, 1, a, 0, 0, 0) | 0;
        return value > -0x7ffffff1 ? value : bound.dense.read(a);
      }
    }
    return general.apply(undefined, arguments as unknown as unknown[]);
  }

  function two(a: unknown, b: unknown): unknown {
    const { width } = bound;
    if (arguments.length === 2 && typeof a === "number" && typeof b === "number") {
      if ((a | 0) === a && (b | 0) === b && b >= 0 && b < width) {
        const id = a * width + b;
        let value = bound.codes[id] ^ -0x80000000;
        if (value < -0x7ffffffe) value = compute(bound.dense, id, 2, a, b, 0, 0) | 0;
        return value > -0x7ffffff1 ? value : bound.dense.read(id);
      }
    }
    return general.apply(undefined, arguments as unknown as unknown[]);
  }

  function three(a: unknown, b: unknown, c: unknown): unknown {
    const { height, width } = bound;
    if (typeof a === "number" && typeof b === "number" && typeof c === "number") {
      const whole = arguments.length === 3 && (a | 0) === a && (b | 0) === b && (c | 0) === c;
      if (whole && (b | c) >= 0 && b < height && c < width) {
        const id = (a * height + b) * width + c;
        let value = bound.codes[id] ^ -0x80000000;
        if (value < -0x7ffffffe) value = compute(bound.dense, id, 3, a, b, c, 0) | 0;
        return value > -0x7ffffff1 ? value : bound.dense.read(id);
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
    if (count <= bound.width && isInteger(a) && isInteger(b) && isInteger(c) && isInteger(d)) {
      for (let turn = stack.warming > 0 ? 24 : 0; turn > 0; turn--);
      let table = bound.recurrence.tiledTable(count);
      let id = table.find(a, b, c, d);
      if (id < 0) {
        table = bound.recurrence.sparseTable(count);
        id = table.find(a, b, c, d);
      }
      let value = table.codes[id] ^ -0x80000000;
      if (value < -0x7ffffffe) value = compute(table, id, count, a, b, c, d) | 0;
      return value > -0x7ffffff1 ? value : table.read(id);
    }
    return general.apply(undefined, arguments as unknown as unknown[]);
  }

  function general(...args: unknown[]): unknown {
    if (bound.tracer !== undefined) return bound.tracer.call(args);
    for (let turn = stack.warming > 0 ? 24 : 0; turn > 0; turn--);
    const table = bound.recurrence.generalTable();
    const id = table.find(args);
    if ((table.codes[id] ^ -0x80000000) < -0x7ffffffe) compute(table, id, 0, args, 0, 0, 0);
    return table.read(id);
  }

  /** Fills a cell, and returns it flipped. With a `count` of 0, `a` lists the arguments. */
  function compute(
    table: Table,
    id: number,
    count: number,
    a: unknown,
    b: unknown,
    c: unknown,
    d: unknown,
  ): number {
    const { body, limits } = bound;
    const { depth } = stack;
    const args = count === 0 ? (a as unknown[]) : undefined;
    if (!(
      table.codes[id] === 0 &&
      depth < stack.ceiling &&
      limits.states < limits.nextPoll &&
      limits.born < stack.started
    )) {
      if (table.codes[id] === undefined) bound.dense.find([a, b, c].slice(0, count));
      if (bound.recurrence.intervene(table, id, args)) return table.codes[id] ^ -0x80000000;
    }
    if (stack.warming > 0) {
      stack.warming--;
      for (let turn = 24; turn > 0; turn--);
    }
    stack.tables[depth] = table;
    stack.ids[depth] = id;
    stack.args[depth] = args;
    stack.depth = depth + 1;
    table.codes[id] = 1;
    limits.states++;
    let value: unknown;
    if (count === 2) value = body(self, a, b);
    else if (count === 1) value = body(self, a);
    else if (count === 3) value = body(self, a, b, c);
    else if (count === 4) value = body(self, a, b, c, d);
    else value = body(self, ...(a as unknown[]));
    if (stack.ceiling === 0 || stack.depth !== depth + 1) throw stack.interruption(value);
    if (isInline(value)) table.codes[id] = value ^ -0x80000000;
    else table.write(id, value);
    stack.depth = depth;
    return table.codes[id] ^ -0x80000000;
  }

  /** A spread would cost more than most bodies do. */
  function run(args: unknown[]): unknown {
    const { body } = bound;
    if (args.length === 1) return body(self, args[0]);
    if (args.length === 2) return body(self, args[0], args[1]);
    return args.length === 3 ? body(self, args[0], args[1], args[2]) : body(self, ...args);
  }

  function isInline(value: unknown): value is number {
    if (typeof value !== "number" || (value | 0) !== value) return false;
    return value > 0 || (value > -0x7ffffff1 && !Object.is(value, -0));
  }

  function fillRow(start: number, count: number, step: number, args: number[]): void {
    const { body, codes } = bound;
    const a = args[0] | 0;
    const b = arity > 2 ? args[1] | 0 : 0;
    const first = args[arity - 1] | 0;
    const row = (start - first) | 0;
    const end = (first + count * step) | 0;
    for (let last = first; last !== end; last = (last + step) | 0) {
      let value: unknown;
      if (arity === 2) value = body(self, a, last);
      else if (arity === 1) value = body(self, last);
      else if (arity === 3) value = body(self, a, b, last);
      else value = body(self, ...args.with(-1, last));
      if (isInline(value)) codes[(row + last) | 0] = value ^ -0x80000000;
      else bound.dense.write(row + last, value);
    }
  }

  function choice(name: unknown, alternative: () => unknown): unknown {
    // The alternative is handed to nothing else, so that V8 need not allocate it.
    bound.tracer?.enter(name);
    const value = alternative();
    return bound.tracer === undefined ? value : bound.tracer.leave(value);
  }

  const self = Object.assign([hashed, one, two, three][arity] ?? general, {
    choice,
  }) as Core["self"];
  return { bound, next: undefined, self, run, fillRow };
}
