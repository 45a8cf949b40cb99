import { UsageError } from "../contract/errors.ts";
import { canCompile, privateCopy } from "../specialize/copy.ts";
import { DenseTable } from "./dense-table.ts";
import { IntegerTable } from "./integer-table.ts";
import { Meter } from "./meter.ts";
import type { Kind, Settings } from "./options.ts";
import { source } from "./self.loop.generated.ts";
import { type Core, createCore } from "./self.loop.ts";
import { admit, drive, reportCycle, stack } from "./stack.ts";
import { type Owner, PENDING, type Table } from "./table.ts";
import { ValueTable } from "./value-table.ts";

export type AnyBody = (self: unknown, ...args: unknown[]) => unknown;

const MOST_COPIES = 256;
const copies = new Map<string, typeof createCore>();

/** Memos made from one place in a program share a copy, so only the first of them starts cold. */
function coreFor(kind: Kind, arity: number, body: AnyBody): typeof createCore {
  if (!canCompile()) return createCore;
  const place = `${kind} ${arity} ${String(body)}`;
  let copy = copies.get(place);
  if (copy === undefined) {
    if (copies.size === MOST_COPIES) copies.clear();
    copy = privateCopy(source, createCore);
    copies.set(place, copy);
  }
  return copy;
}

/** A body with its tables: all that stands behind the function which `memo` returns. */
export class Recurrence implements Owner {
  /** By the number of arguments. */
  integers: (IntegerTable | undefined)[] = [undefined, undefined, undefined, undefined, undefined];
  values: ValueTable | undefined;
  readonly dense: DenseTable | undefined;
  readonly meter: Meter;
  readonly body: AnyBody;
  readonly core: Core;

  constructor(kind: Kind, body: AnyBody, settings: Settings) {
    this.body = body;
    this.meter = new Meter(settings);
    this.dense = settings.ranges && new DenseTable(this, settings.ranges);
    this.core = coreFor(kind, settings.ranges?.length ?? 0, body)(this, stack);
  }

  run(args: unknown[]): unknown {
    const { body } = this;
    return body(this.core.self, ...args);
  }

  addIntegerTable(width: number): IntegerTable {
    return (this.integers[width] = new IntegerTable(this, width));
  }

  addValueTable(): ValueTable {
    return (this.values = new ValueTable(this));
  }

  /** Whether the body may be run for a cell that has no value, here on the call stack. */
  admit(table: Table, id: number, args: unknown[] | undefined): boolean {
    if (table.codes[id] === PENDING) reportCycle(table, id, args);
    return admit(table);
  }

  drive(table: Table, id: number, args: unknown[] | undefined): unknown {
    return drive(table, id, args);
  }

  clear(): void {
    const tables = [this.dense, this.values, ...this.integers];
    if (stack.started >= 0 && tables.some((table) => table?.codes.includes(PENDING))) {
      throw new UsageError("a memo cannot be cleared while it is computing a value");
    }
    this.integers.fill(undefined);
    this.values = undefined;
    this.dense?.empty();
    this.meter.reset(this.dense?.codes.byteLength ?? 0);
  }
}
