// A resource's tasks all lie between their heads and their tails, so their work bounds the last end.
import type { Compiled } from "../core/compiled.ts";
import { appendTo } from "../core/lists.ts";
import { Bounds, type Literal, negated, type Operand, TRUE } from "../core/literal.ts";
import type { Resource } from "../core/network.ts";
import { type Rows, type Summand, summand } from "../core/rows.ts";
import { techniques } from "../core/techniques.ts";

/** An objective of more terms is no last end. */
const MOST_HORIZONS = 4;
/** A start, a duration and the next start. */
const MOST_TERMS = 3;
const MOST_HEADS = 64;
/** Tails are followed for so many steps an arc. Any that they have reached by then hold. */
const MOST_VISITS = 20;

type Task = Resource["tasks"][number];

/** `Σ duration × demand ≤ capacity × (horizon - margin)`, where the horizon is a view. */
interface Workload {
  readonly horizon: number;
  readonly capacity: number;
  readonly margin: number;
  readonly tasks: readonly Task[];
  /** By the demands that were expected. */
  readonly work: number;
}

/** What the work that is certain shows. */
export function workloadBounds(compiled: Compiled, bounds: Bounds): Literal[] {
  return workloads(compiled, bounds, ({ demand }) => bounds.min(demand)).map(
    ({ horizon, capacity, margin, work }) => ({
      view: horizon,
      bound: margin + Math.ceil(work / capacity),
    }),
  );
}

/** Where tasks may go to one resource or another, these rows share the work out. */
export function writeWorkloads(compiled: Compiled, rows: Rows): void {
  const expected = ({ demand }: Task): number => (rows.min(demand) + rows.max(demand)) / 2;
  for (const { horizon, capacity, margin, tasks } of workloads(compiled, rows, expected)) {
    if (tasks.every(({ demand }) => rows.isFixed(demand))) continue;
    const work = tasks.map(({ duration, demand }) => summand(demand, rows.min(duration)));
    rows.atMost([...work, summand(horizon, -capacity)], -capacity * margin);
  }
}

function workloads(
  { network, objectives }: Compiled,
  bounds: Bounds,
  demandOf: (task: Task) => number,
): Workload[] {
  const horizons = objectives.flatMap(({ views }) => (views.length > MOST_HORIZONS ? [] : views));
  if (!techniques.workloads || horizons.length === 0 || network.resources.length === 0) return [];
  const arcs = new Arcs(bounds.lower);
  for (const propagator of network.propagators)
    if (propagator.cost <= MOST_TERMS && bounds.isTrue(propagator.guard)) propagator.relax(arcs);
  return horizons.flatMap((horizon) => {
    const tails = arcs.tailsTo(horizon);
    return network.resources.flatMap(
      (resource) => heaviest(resource, horizon, tails, bounds, demandOf) ?? [],
    );
  });
}

/** Of the sets of all tasks with a least head and a least tail, the one that puts the horizon latest. */
function heaviest(
  resource: Resource,
  horizon: number,
  tails: ReadonlyMap<number, number>,
  bounds: Bounds,
  demandOf: (task: Task) => number,
): Workload | undefined {
  const capacity = bounds.max(resource.capacity);
  const placed = resource.tasks
    .filter(({ end }) => tails.has(end.view))
    .map((task) => ({
      task,
      head: bounds.min(task.start),
      tail: tails.get(task.end.view)! - task.end.offset,
      work: bounds.min(task.duration) * demandOf(task),
    }))
    .sort((one, other) => other.tail - one.tail);
  const heads = [...new Set(placed.map(({ head }) => head))].sort((one, other) => one - other);
  let best = { reach: -Infinity, head: 0, tail: 0, work: 0 };
  for (let at = 0; at < heads.length && capacity > 0; at += Math.ceil(heads.length / MOST_HEADS)) {
    let work = 0;
    for (const one of placed) {
      if (one.head < heads[at]) continue;
      work += one.work;
      if (work > Number.MAX_SAFE_INTEGER) break;
      const reach = heads[at] + work / capacity + one.tail;
      if (reach > best.reach) best = { reach, head: heads[at], tail: one.tail, work };
    }
  }
  if (best.work === 0) return undefined;
  const tasks = placed
    .filter(({ head, tail }) => head >= best.head && tail >= best.tail)
    .map(({ task }) => task);
  return { horizon, capacity, margin: best.head + best.tail, tasks, work: best.work };
}

/** Reads each short row as arcs `from + length ≤ to`, with its other term at its least. */
class Arcs extends Bounds implements Rows {
  readonly lower: ArrayLike<number>;
  private readonly byEnd = new Map<number, { from: number; length: number }[]>();
  private count = 0;

  constructor(lower: ArrayLike<number>) {
    super();
    this.lower = lower;
  }

  atMost(terms: readonly Summand[], most: number, guard = TRUE): void {
    const operands: Operand[] = [];
    for (const { item, weight } of terms) {
      if (!("offset" in item) || Math.abs(weight) !== 1) return;
      operands.push(weight > 0 ? item : negated(item));
    }
    if (operands.length > MOST_TERMS || !this.isTrue(guard)) return;
    const slack = operands.reduce((rest, operand) => rest - this.min(operand), most);
    for (const one of operands) {
      for (const other of operands) {
        if (one === other) continue;
        const arc = {
          from: one.view,
          length: -(slack + this.lower[one.view] + this.lower[other.view]),
        };
        appendTo(this.byEnd, other.view ^ 1, arc);
        this.count++;
      }
    }
  }

  define(): void {}

  /** By view: a tail such that `view + tail ≤ horizon`. */
  tailsTo(horizon: number): Map<number, number> {
    const tails = new Map([[horizon, 0]]);
    const waiting = new Set([horizon]);
    let left = MOST_VISITS * this.count;
    for (const view of waiting) {
      waiting.delete(view);
      for (const { from, length } of this.byEnd.get(view) ?? []) {
        if (left-- === 0) return tails;
        const tail = tails.get(view)! + length;
        if (tail <= (tails.get(from) ?? -Infinity)) continue;
        tails.set(from, tail);
        waiting.add(from);
      }
    }
    return tails;
  }
}
