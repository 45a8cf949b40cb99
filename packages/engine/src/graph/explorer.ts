import { ProblemError, UsageError } from "../contract/errors.ts";
import { unknownName } from "../contract/nearest.ts";
import type { Mapping } from "../loops/frontier.ts";
import { cutoffBelow } from "../model/incumbent.ts";
import { objectiveOf } from "../model/model.ts";
import type { Run } from "../model/run.ts";
import { isObject } from "../state/containers.ts";
import { Fields } from "../state/fields.ts";
import { exactKind } from "../state/classify.ts";
import type { State } from "../state/layout.ts";
import type { Ownership } from "../state/object-words.ts";
import { isEqual } from "../support/equal.ts";
import { show } from "../support/show.ts";
import { BestWays } from "./best-ways.ts";
import { roomAfter } from "./graph.ts";
import { Mapper } from "./mapper.ts";

/** In every direction alike. A score alone may be negative. */
const BLIND: Mapping = {
  costsOf: ({ costs }) => ({
    ...costs,
    bound: undefined,
    least: costs.cost ? 0 : costs.least,
    unknown: 0,
  }),
  loops: /* @__PURE__ */ new WeakMap(),
};

/** Dijkstra's algorithm. A node's cost is final once it is closed. */
export class Explorer extends Mapper {
  /** The closed nodes, cheapest first, and how many they are. */
  order = new Int32Array(0);
  size = 0;
  private readonly fields = new Fields(this.live.layout);

  /** The node of each state with objects that was handed out. */
  private readonly copies = new WeakMap<State, number>();

  constructor(run: Run, maxCost: number) {
    super(run, BLIND);
    if (maxCost < Infinity)
      this.ceiling = 2 * maxCost - cutoffBelow(maxCost, run.options.tolerance);
  }

  override take(): number {
    if (this.size === this.order.length)
      this.order = this.meter.allocate(Int32Array, roomAfter(this.size), this.order);
    return (this.order[this.size++] = super.take());
  }

  /** What is left to explore says nothing of the goals that were met, or of a score. */
  override bound(): number {
    return -Infinity;
  }

  override badCost(callback: "cost" | "final" | "bound" | "guide", value: number): Error {
    if (!(value < 0 && value > -Infinity)) return super.badCost(callback, value);
    const name = callback === "cost" ? "cost" : "finalCost";
    return new ProblemError(
      `"${name}" returned ${value}, but explore needs costs that are not negative`,
    );
  }

  /** Once the run is over. What is asked of it afterwards is held to no limit. */
  release(): void {
    this.meter.used = -Infinity;
    this.table.reindex(Infinity);
  }

  /** The best ways to a goal, if it is certain that they are all known. */
  bestWays(): { cost: number; ways: BestWays } | undefined {
    const { graph, table, lower } = this;
    const goals = graph.goals.filter((goal) => this.isClosed(goal));
    const totalOf = (goal: number): number => table.cost(goal) + graph.finals[goal];
    const cost = goals.reduce((least, goal) => Math.min(least, totalOf(goal)), Infinity);
    const isBest = (total: number): boolean => this.keepsEdge(total, cost);
    const isScore = objectiveOf(this.run.model.problem)?.score !== undefined;
    if (cost === Infinity || (lower < Infinity && (isScore || isBest(lower)))) return undefined;
    const isTight = (source: number, edge: number): boolean =>
      this.keepsEdge(table.cost(source) + graph.steps[edge], table.cost(graph.targets[edge]));
    const best = goals.filter((goal) => isBest(totalOf(goal)));
    return { cost, ways: new BestWays(graph, best, isTight, isBest) };
  }

  /** A copy of a node's state, and of moves that point into it. */
  copyOf(node: number, moves: unknown[] = []): { state: State; moves: unknown[] } {
    const { live, table, ways, fields } = this;
    const { state, journal } = live;
    live.enter();
    table.load(node);
    fields.unpack(state, live.packed, live.reals, live.restStart, this.interner);
    if (journal) {
      const word = table.move(node);
      const list = ways.has(word) ? ways.listOf(word) : undefined;
      const at = ways.startOf(word) + 1;
      if (list) fields.takeValues(state, list, at);
      this.loadObjects(list, at);
      live.save(state, 0);
    }
    const copy = live.snapshot(moves, { apart: moves.length === 0 });
    const made = moves.length === 0 ? copy : live.detach(copy);
    this.run.model.objects?.activate(undefined);
    if (journal) this.copies.set(made.state, node);
    return made;
  }

  /** The closed node with the key of a state that the caller gives, or -1. */
  nodeOf(given: State): number {
    const { live, table, interner, fields } = this;
    const { layout, views, packed, reals } = live;
    this.checkFields(given);
    for (const [index, field] of layout.typed.entries()) {
      const [view, items] = [views[index], given[field]] as unknown as Float64Array[];
      if (!(field in given)) continue;
      if (items?.length !== view.length) return -1;
      view.set(items);
      // 256 is not 0, though a byte would make it so. A float is meant to be rounded.
      if (
        !(view instanceof Float32Array) &&
        view.some((item, at) => item !== items[at] && item === item)
      )
        return -1;
    }
    const state = { ...given };
    layout.typed.forEach((field, index) => (state[field] = views[index]));
    // An object that is in a key twice is marked as shared only if it may change, which a copy does not tell.
    for (const newcomersChange of layout.holdsObject(state) ? [true, false] : [true]) {
      const owner = this.stranger(newcomersChange);
      if (layout.holdsObject(state)) interner.begin(owner, state);
      fields.packKey(state, packed, reals, interner, owner, this.data);
      const node = table.find();
      if (node >= 0) return this.isClosed(node) ? node : -1;
    }
    const original = this.copies.get(given);
    return original !== undefined && isEqual(given, this.copyOf(original).state) ? original : -1;
  }

  /** Only the edges of cheapest ways are of use. */
  protected override keepsEdge(total: number, known: number): boolean {
    return cutoffBelow(total, this.run.options.tolerance) <= known;
  }

  private stranger(newcomersChange: boolean): Ownership {
    const { live } = this;
    return {
      isConstant: (object) => live.isConstant(object),
      isOnCycle: (object) => live.isOnCycle(object),
      watchOf: () => undefined,
      isCurrent: () => false,
      kindOf: exactKind,
      newcomersChange,
      hasExactKeys: false,
    };
  }

  private checkFields(given: State): void {
    const { names, keyFields } = this.live.layout;
    if (!isObject(given) || Array.isArray(given))
      throw new UsageError(
        `a state is an object with the fields ${names.join(", ")}, not ${show(given)}`,
      );
    for (const name in given) {
      if (!names.includes(name)) throw new UsageError(unknownName("field", name, names));
    }
    const missing = keyFields.find((name) => !(name in given));
    if (missing === undefined) return;
    throw new UsageError(
      `the state ${show(given)} lacks the field "${missing}"; to match on fewer fields, go through states()`,
    );
  }
}
