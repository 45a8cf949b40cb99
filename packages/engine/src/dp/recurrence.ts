import { UsageError } from "../contract/errors.ts";
import { BoundedTable } from "./bounded-table.ts";
import { type Core, type Pool, poolFor } from "./cores.ts";
import { DenseTable } from "./dense-table.ts";
import { IntegerTable, MOST_INTEGERS } from "./integer-table.ts";
import { allArguments, keyFunction } from "./keys.ts";
import { MemoLimits } from "./limits.ts";
import type { Kind, Settings } from "./options.ts";
import { asyncBody, intervene, stack } from "./stack.ts";
import { type Owner, PENDING, type Table } from "./table.ts";
import { ValueTable } from "./value-table.ts";

export type AnyBody = (self: unknown, ...args: unknown[]) => unknown;

/** A body with its tables: all that stands behind the function which `memo` returns. */
export class Recurrence implements Owner {
  holdsObjects = false;
  readonly limits: MemoLimits;
  protected readonly dense: DenseTable | undefined;
  /** By the number of arguments. */
  private tiled: (IntegerTable | undefined)[] = [];
  private sparse: (IntegerTable | undefined)[] = [];
  private values: ValueTable | BoundedTable | undefined;
  /** Held during a call, and for good once a value is an object, which might call `self` later. */
  private core: Core | undefined;
  private readonly pool: Pool;
  private readonly body: AnyBody;
  readonly keyOf: Owner["keyOf"];
  private readonly maxSize: number | undefined;
  private readonly isAsync: boolean;

  constructor(kind: Kind, body: AnyBody, settings: Settings) {
    this.body = body;
    this.keyOf = keyFunction(settings);
    this.maxSize = settings.maxSize;
    this.isAsync = body.constructor.name === "AsyncFunction";
    this.limits = new MemoLimits(settings);
    this.dense = settings.ranges && new DenseTable(this, settings.ranges);
    this.pool = poolFor(kind, settings.ranges?.length ?? 0, body);
  }

  call(args: unknown[]): unknown {
    const value = this.withCore(callSelf, args);
    if (this.values instanceof BoundedTable) this.values.settle();
    return value;
  }

  run(args: unknown[]): unknown {
    return this.withCore(runBody, args);
  }

  withCore<Result>(action: (core: Core, args: unknown[]) => Result, args: unknown[] = []): Result {
    if (this.core !== undefined) return action(this.core, args);
    const core = this.borrow();
    try {
      return action(core, args);
    } finally {
      if (!this.holdsObjects) {
        this.pool.put(core);
        this.core = undefined;
      }
    }
  }

  tiledTable(width: number): IntegerTable {
    return (this.tiled[width] ??= new IntegerTable(this, width, true));
  }

  sparseTable(width: number): IntegerTable {
    return (this.sparse[width] ??= new IntegerTable(this, width, false));
  }

  generalTable(): DenseTable | ValueTable | BoundedTable {
    const { maxSize } = this;
    return (
      this.dense ??
      (this.values ??= maxSize ? new BoundedTable(this, maxSize) : new ValueTable(this))
    );
  }

  /** Asked about a cell without a value when anything is unusual. True if it has one now. */
  intervene(table: Table, id: number, args: unknown[] | undefined): boolean {
    return intervene(table, id, args);
  }

  clear(): void {
    const tables = [this.dense, this.values, ...this.tiled, ...this.sparse];
    if (stack.started >= 0 && tables.some((table) => table?.codes.includes(PENDING))) {
      throw new UsageError("a memo cannot be cleared while it is computing a value");
    }
    this.tiled = [];
    this.sparse = [];
    this.values = undefined;
    this.dense?.empty();
    this.limits.reset(this.dense?.codes.byteLength ?? 0);
  }

  private borrow(): Core {
    if (this.isAsync) throw asyncBody();
    const { dense } = this;
    const core = this.pool.take();
    const { bound } = core;
    bound.recurrence = this;
    bound.body = this.body;
    bound.limits = this.limits;
    bound.width = this.keyOf !== allArguments || this.maxSize ? 0 : MOST_INTEGERS;
    bound.tracer = undefined;
    if (dense !== undefined) {
      const { ranges } = dense;
      bound.dense = dense;
      bound.codes = dense.codes;
      bound.height = ranges.length > 1 ? ranges[1] : 0;
      bound.width = ranges[ranges.length - 1];
    }
    return (this.core = core);
  }
}

function callSelf({ self }: Core, args: unknown[]): unknown {
  return self(...args);
}

function runBody(core: Core, args: unknown[]): unknown {
  return core.run(args);
}
