import type { Incumbent } from "../model/incumbent.ts";
import { badCost, objectiveOf, UNIT_COSTS, type Costs, type Model } from "../model/model.ts";
import type { Run } from "../model/run.ts";
import type { Search } from "../model/search.ts";
import { checking, setupOf, specialized, type Setup } from "../model/setup.ts";
import { Interner } from "../state/interner.ts";
import { bytesOfImage, type Image } from "../state/journal.ts";
import type { Layout } from "../state/layout.ts";
import { Lists } from "../state/lists.ts";
import { Live } from "../state/live.ts";
import type { Budget } from "../support/budget.ts";
import type { Meter } from "../support/meter.ts";
import type { Random } from "../support/random.ts";
import { Records } from "../tables/records.ts";
import { source } from "./frontier.loop.generated.ts";
import { frontierLoop } from "./frontier.loop.ts";

export type FrontierSetup = Setup & { fixed: { maps: boolean } };

/** Makes a frontier keep the whole graph: goals are stored like other states, and so are the moves between them. */
export interface Mapping {
  costsOf(model: Model): Costs;
  readonly loops: WeakMap<Layout, Loop>;
}

type Loop = ReturnType<typeof frontierLoop>;

const MOVE_BYTES = 96;
const SAMPLE_STRIDE = 31;
/** V8 optimises a function well only if it is called often. */
const CALL_NODES = 64;
/** The loop keeps nothing between calls, so one copy serves all of a layout's runs at once. */
const loops = /* @__PURE__ */ new WeakMap<Layout, Loop>();

function loopOf(model: Model, mapping: Mapping | undefined): Loop {
  const { problem, layout } = model;
  const known = mapping?.loops ?? loops;
  const wrap = checking(model, false);
  let loop = wrap ? undefined : known.get(layout);
  if (!loop) {
    const costs = !objectiveOf(problem) ? UNIT_COSTS : (mapping?.costsOf(model) ?? model.costs);
    const setup = setupOf(model, costs, 0, wrap);
    const fixed = { ...setup.fixed, maps: mapping !== undefined };
    loop = specialized(source, frontierLoop, layout, { ...setup, fixed });
    if (!wrap) known.set(layout, loop);
  }
  return loop;
}

/** States that wait to be expanded. Each strategy gives them its own order. */
export abstract class Frontier implements Search {
  abstract readonly strategy: string;
  readonly data: unknown;
  readonly live: Live;
  readonly table: Records;
  readonly interner: Interner;
  readonly incumbent: Incumbent;
  readonly budget: Budget;
  readonly offered: unknown[] = [0];
  /** The typed arrays of the state that is being expanded. */
  readonly savedBlock: Int32Array;
  /** Whether each new state goes to `screen`. */
  readonly screens: boolean = false;
  /** For each record of a state with objects: its move, its fields and its image. */
  readonly ways: Lists;
  readonly shuffler: Random | undefined;
  isAtRoot = true;
  /** The least total at any goal that it has met, even one that was no news. */
  leastGoal = Infinity;
  /** No solution still to be found is below this. */
  protected lower = -Infinity;
  protected readonly run: Run;
  protected readonly meter: Meter;
  private readonly mapping: Mapping | undefined;
  private recordBytes = 0;
  private loop: Loop;
  private isChecked: boolean;

  constructor(run: Run, meter: Meter, mapping?: Mapping) {
    const { model } = run;
    this.mapping = mapping;
    this.run = run;
    this.meter = meter;
    this.data = model.data;
    this.shuffler = run.shuffler();
    this.incumbent = run.incumbent;
    this.budget = run.budget;
    const { packed, keyEnd } = (this.live = new Live(model, { packs: true, undoes: false }));
    const keyStart = mapping ? 0 : model.layout.dominance.length * 2;
    const buckets = mapping ? 2 : 1;
    this.table = new Records({ packed, width: packed.length, keyStart, keyEnd, buckets }, meter);
    // On a map, a turn that gives -0 for 0 has still come full circle.
    this.interner = new Interner(meter, { mergesZeros: mapping !== undefined });
    this.ways = new Lists(meter);
    this.savedBlock = this.live.block.slice();
    this.loop = loopOf(model, mapping);
    this.isChecked = model.checks !== undefined;
  }

  /** Whether a state is still worth expanding. If so, `take` gives its record. */
  abstract hasNext(): boolean;
  abstract take(): number;
  /** A new record, with its cost so far and a bound on the rest. */
  abstract put(id: number, cost: number, rest: number): void;
  /** Whether `live.state`, reached at this cost, is worth packing, which is most of what a state costs. */
  screen?(cost: number): boolean;
  /** With a `Mapping`, in place of the table's `admits` and `add`. `final` is NaN but at a goal. */
  meet?(step: number, total: number): boolean;
  store?(step: number, total: number, way: number, final: number): number;

  advance(quota: number): boolean {
    if (this.table.reindex()) return false;
    const { model } = this.run;
    this.live.enter();
    if (this.isChecked && !model.checks) {
      this.isChecked = false;
      this.loop = loopOf(model, this.mapping);
    }
    try {
      const isDone = this.loop(this, Math.min(quota, CALL_NODES));
      this.live.checkFields();
      return isDone;
    } finally {
      this.run.noteTable(this.table.size, this.meter);
    }
  }

  bound(): number {
    return this.lower;
  }

  repeats(): number {
    return this.table.repeats;
  }

  close(): void {
    this.live.close();
  }

  watch(moves: number): void {
    this.budget.check();
    this.meter.check(moves * (MOVE_BYTES + this.live.bytesOf(this.offered[moves - 1])));
  }

  reach(parent: number, move: unknown, total: number): void {
    this.incumbent.record(this.live, parent < 0 ? [] : [...this.movesTo(parent), move], total);
  }

  movesTo(record: number): unknown[] {
    const { table, interner, ways } = this;
    const moves = [];
    for (let id = record; id > 0; id = table.parent(id)) {
      const word = table.move(id);
      moves.push(ways.has(word) ? ways.listOf(word)[ways.startOf(word)] : interner.decode(word));
    }
    return moves.reverse();
  }

  keepObject(move: unknown): number {
    this.meter.take(this.sampleBytes(move));
    return this.interner.keep(move);
  }

  keepObjects(move: unknown, list: unknown[]): void {
    const { live } = this;
    let bytes = 8 * (live.layout.values.length + 2) + this.sampleBytes(move);
    if (live.watches) {
      const journal = live.journalOf();
      journal.commit();
      const image = journal.image();
      list.push(image);
      bytes += journal.bytes + bytesOfImage(image);
    }
    this.meter.take(bytes);
  }

  /** By a record's word for its way. One that was made before there were objects has no image. */
  loadObjects(word: number): void {
    const { ways, live } = this;
    const at = ways.startOf(word) + 1 + live.layout.values.length;
    live.journal?.load(ways.has(word) ? (ways.listOf(word)[at] as Image) : undefined);
  }

  badCost(callback: "cost" | "final" | "bound" | "guide", value: number): Error {
    return badCost(this.run.model.problem, callback, value);
  }

  /** For a record's move, and for its objects if no journal counts them. To look takes longer than a node. */
  private sampleBytes(move: unknown): number {
    const { live, meter, table } = this;
    if (table.size > SAMPLE_STRIDE && table.size % SAMPLE_STRIDE !== 0) return this.recordBytes;
    const fields = live.watches ? [] : live.layout.values.map((field) => live.state[field]);
    const isRoomy = meter.used < meter.limit / 16;
    return (this.recordBytes = [move, ...fields].reduce<number>(
      (sum, value) => sum + (typeof value === "object" ? live.bytesOf(value, isRoomy) : 0),
      0,
    ));
  }
}
