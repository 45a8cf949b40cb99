import type { Incumbent } from "../model/incumbent.ts";
import { badCost, objectiveOf, UNIT_COSTS, type Model } from "../model/model.ts";
import type { Run } from "../model/run.ts";
import type { Search } from "../model/search.ts";
import { checking, setupOf, specialized } from "../model/setup.ts";
import { Interner } from "../state/interner.ts";
import type { Layout } from "../state/layout.ts";
import { loadImage, writeImage } from "../state/images.ts";
import { Lists } from "../state/lists.ts";
import { Live } from "../state/live.ts";
import type { Budget } from "../support/budget.ts";
import type { Meter } from "../support/meter.ts";
import type { Random } from "../support/random.ts";
import { Records } from "../tables/records.ts";
import { source } from "./frontier.loop.generated.ts";
import { frontierLoop } from "./frontier.loop.ts";

type Loop = ReturnType<typeof frontierLoop>;

const MOVE_BYTES = 96;
/** V8 optimises a function well only if it is called often. */
const CALL_NODES = 64;
/** The loop keeps nothing between calls, so one copy serves all of a layout's runs at once. */
const loops = /* @__PURE__ */ new WeakMap<Layout, Loop>();

function loopOf(model: Model): Loop {
  const { problem, layout, costs } = model;
  const wrap = checking(model, false);
  let loop = wrap ? undefined : loops.get(layout);
  if (!loop) {
    const setup = setupOf(model, objectiveOf(problem) ? costs : UNIT_COSTS, 0, wrap);
    loop = specialized(source, frontierLoop, layout, setup);
    if (!wrap) loops.set(layout, loop);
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
  /** Whether `put` is to get the guide's guess. Otherwise that is the bound. */
  readonly isGuided: boolean = false;
  /** For each record of a state with objects: its move, its fields and its image. */
  readonly ways: Lists;
  readonly shuffler: Random | undefined;
  isAtRoot = true;
  /** No solution still to be found is below this. */
  protected lower = -Infinity;
  protected readonly run: Run;
  protected readonly meter: Meter;
  private loop: Loop;
  private isChecked: boolean;

  constructor(run: Run, meter: Meter) {
    const { model } = run;
    this.run = run;
    this.meter = meter;
    this.data = model.data;
    this.shuffler = run.shuffler();
    this.incumbent = run.incumbent;
    this.budget = run.budget;
    const { packed, keyEnd } = (this.live = new Live(model, { packs: true, undoes: false }));
    const keyStart = model.layout.dominance.length * 2;
    this.table = new Records({ packed, width: packed.length, keyStart, keyEnd }, meter);
    this.interner = new Interner(meter);
    this.ways = new Lists(meter);
    this.savedBlock = this.live.block.slice();
    this.loop = loopOf(model);
    this.isChecked = model.checks !== undefined;
  }

  /** Whether a state is still worth expanding. If so, `take` gives its record. */
  abstract hasNext(): boolean;
  abstract take(): number;
  /** A new record, with its cost so far, a bound on the rest, and a guess at the rest. */
  abstract put(id: number, cost: number, rest: number, guess: number): void;

  advance(quota: number): boolean {
    if (this.table.reindex()) return false;
    const { model } = this.run;
    this.live.enter();
    if (this.isChecked && !model.checks) {
      this.isChecked = false;
      this.loop = loopOf(model);
    }
    try {
      return this.loop(this, Math.min(quota, CALL_NODES));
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
    const { table, interner, ways } = this;
    const moves = parent < 0 ? [] : [move];
    for (let id = parent; id > 0; id = table.parent(id)) {
      const word = table.move(id);
      moves.push(ways.has(word) ? ways.listOf(word)[ways.startOf(word)] : interner.decode(word));
    }
    this.incumbent.record(this.live, moves.reverse(), total);
  }

  keepObject(move: unknown): number {
    this.meter.take(this.live.bytesOf(move));
    return this.interner.keep(move);
  }

  keepObjects(move: unknown, list: unknown[]): void {
    const { live } = this;
    live.journal!.commit(undefined);
    this.meter.take(
      writeImage(live.journal!, list) + (typeof move === "object" ? live.bytesOf(move) : 0),
    );
  }

  loadObjects(list: unknown[] | undefined, at: number): void {
    const { journal, layout } = this.live;
    loadImage(journal!, list, at + layout.values.length);
  }

  badCost(callback: "cost" | "final" | "bound" | "guide", value: number): Error {
    return badCost(this.run.model.problem, callback, value);
  }
}
