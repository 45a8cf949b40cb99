import { ProblemError, UsageError } from "../contract/errors.ts";
import { unknownName } from "../contract/nearest.ts";
import type { Mapping } from "../loops/frontier.ts";
import { cutoffBelow } from "../model/ranking.ts";
import { objectiveOf } from "../model/model.ts";
import { boxOf, stateFor } from "../model/next.ts";
import type { Run } from "../model/run.ts";
import { copyOfMoves, copyOfState } from "../state/copies.ts";
import { Fields } from "../state/fields.ts";
import type { State } from "../state/layout.ts";
import { release } from "../state/source.ts";
import { show } from "../support/show.ts";
import { Hasher } from "../values/digest.ts";
import { isEqual } from "../values/equal.ts";
import { isObject } from "../values/objects.ts";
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

  /** The closed nodes by a hash of their keys' values, once it is needed. */
  private byValue: Map<number, number[]> | undefined;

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

  /** A copy of a node's state. */
  stateOf(node: number): State {
    return this.at(node, () => stateFor(this.run.model, this.live));
  }

  /** The moves to a node, with copies of those that point into its state. */
  wayTo(node: number): unknown[] {
    return this.at(node, () => copyOfMoves(this.live, this.movesTo(node)));
  }

  /** The closed node with the key of a state that the caller gives, or -1. */
  nodeOf(asked: State): number {
    const { live, table, interner, fields } = this;
    const { layout, views, packed, reals } = live;
    const { isBoxed, problem } = this.run.model;
    const given = isBoxed ? boxOf(problem, asked) : asked;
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
    layout.typed.forEach((field, index) => (state[field] = views[index].slice()));
    if (layout.holdsObject(state)) interner.begin(live);
    fields.packKey(state, packed, reals, interner, live, this.data);
    const node = table.find();
    if (node >= 0) return this.isClosed(node) ? node : -1;
    return this.run.model.given ? this.nodeLike(state) : -1;
  }

  /** Only the edges of cheapest ways are of use. */
  protected override keepsEdge(total: number, known: number): boolean {
    return cutoffBelow(total, this.run.options.tolerance) <= known;
  }

  private at<Seen>(node: number, see: () => Seen): Seen {
    const { live, table, ways, fields } = this;
    const word = table.move(node);
    live.enter();
    try {
      this.loadObjects(word);
      table.load(node);
      fields.unpack(live.state, live.packed, live.reals, live.restStart, this.interner);
      if (ways.has(word)) fields.takeValues(live.state, ways.listOf(word), ways.startOf(word) + 1);
      return see();
    } finally {
      release(this.run.model);
    }
  }

  /** Keys tell more states apart than their values do, so the cheapest that looks the same will serve. */
  private nodeLike(state: State): number {
    const { live, order } = this;
    const { keyOf, keyFields } = live.layout;
    const valuesOf = (from: State): unknown =>
      keyOf
        ? [keyOf(from, this.data), ...live.layout.dominance.map(({ field }) => from[field])]
        : keyFields.map((field) => from[field]);
    const hasher = new Hasher({ depth: 4 });
    if (!this.byValue) {
      const byValue = (this.byValue = new Map<number, number[]>());
      for (const node of order.subarray(0, this.size)) {
        const hash = this.at(node, () => hasher.of(valuesOf(live.state)));
        if (!byValue.get(hash)?.push(node)) byValue.set(hash, [node]);
      }
    }
    const values = valuesOf(state);
    const isLike = (node: number): boolean =>
      isEqual(values, valuesOf(this.at(node, () => copyOfState(live))));
    return this.byValue.get(hasher.of(values))?.find(isLike) ?? -1;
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
