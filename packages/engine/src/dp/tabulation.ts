import { ProblemError, UsageError } from "../contract/errors.ts";
import { showCall } from "../support/show.ts";
import type { Core } from "./cores.ts";
import type { DenseTable } from "./dense-table.ts";
import type { Settings } from "./options.ts";
import { type AnyBody, Recurrence } from "./recurrence.ts";
import type { Table } from "./table.ts";

/** The most cells between two looks at the limits. */
const STRETCH = 2048;

/** A recurrence whose table is filled in order, and never by recursion. */
export class Tabulation extends Recurrence {
  private filling = false;
  private readonly settings: Settings;

  constructor(body: AnyBody, settings: Settings) {
    super("tabulate", body, settings);
    this.settings = settings;
    this.fill();
  }

  /** The limits's `nextPoll` stays 0, so that this is asked about every empty cell. */
  override intervene(table: Table, id: number): boolean {
    if (this.filling) {
      throw new ProblemError(
        `${showCall(table.argumentsOf(id, undefined))} was read before it was filled; ` +
          'set order, such as ["down", "up"], so that each cell comes after those it reads, or use memo',
      );
    }
    this.fill();
    return true;
  }

  override clear(): void {
    if (this.filling) throw new UsageError("a table cannot be cleared while it is being filled");
    super.clear();
  }

  private fill(): void {
    let filled = false;
    this.filling = true;
    try {
      this.withCore((core) => this.fillRows(core, this.dense as DenseTable));
      filled = true;
    } finally {
      this.filling = false;
      if (!filled) this.clear();
    }
  }

  private fillRows(core: Core, table: DenseTable): void {
    const { limits } = this;
    const { order, limit } = this.settings;
    const { ranges } = table;
    const startedAt = performance.now();
    const width = ranges[ranges.length - 1];
    const step = order?.at(-1) === "down" ? -1 : 1;
    const most = Math.ceil(limit?.nodes ?? Infinity);
    while (limits.states < table.codes.length) {
      limits.poll(startedAt);
      limits.nextPoll = 0;
      const args = table.argumentsOf(limits.states);
      const count = Math.min(STRETCH, width - args[args.length - 1], most - limits.states) | 0;
      order?.forEach((direction, place) => {
        if (direction === "down") args[place] = ranges[place] - 1 - args[place];
      });
      core.fillRow(table.find(args), count, step, args);
      limits.states += count;
    }
  }
}
