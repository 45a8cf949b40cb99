import type { Plan } from "./plan.ts";
import type { Arc, Operation } from "./shop.ts";

/** The length of a path that there is not. All others must be shorter than its opposite. */
export const NO_PATH = -(2 ** 28);

/** The longest paths to each operation from one end of time, by id. One more id stands for none. */
export class Side {
  /** Over the operation itself too. */
  readonly through: Int32Array;
  /** Up to the operation, by its arcs and not by its machine. */
  readonly byArcs: Int32Array;
  /** The one next to it on its machine, on this side. */
  readonly neighbours: Int32Array;
  /** By machine: the operation that is farthest from this end. */
  readonly farthest: Int32Array;
  /** What `byArcs` is at the least. */
  readonly floors: Int32Array;
  /** Where its arcs begin in the two lists that follow. */
  readonly firstArcs: Int32Array;
  readonly sources: Int32Array;
  /** From the end of the one to the start of the other. */
  readonly gaps: Int32Array;

  constructor(arcCounts: readonly number[], machines: number) {
    const size = arcCounts.length + 1;
    this.through = new Int32Array(size).fill(NO_PATH);
    this.byArcs = new Int32Array(size);
    this.neighbours = new Int32Array(size);
    this.farthest = new Int32Array(machines + 1);
    this.floors = new Int32Array(size);
    const firstArcs = (this.firstArcs = new Int32Array(size));
    arcCounts.forEach((count, id) => (firstArcs[id + 1] = firstArcs[id] + count));
    this.sources = new Int32Array(firstArcs[size - 1]);
    this.gaps = new Int32Array(firstArcs[size - 1]);
  }
}

/** A plain shop's heads and tails, in flat arrays, where they are worked out several times as fast. */
export class Paths {
  /** From the plan's dawn on. */
  readonly heads: Side;
  /** From the makespan back. */
  readonly tails: Side;
  readonly durations: Int32Array;
  readonly none: number;
  /** By id. */
  readonly operations: Operation[];
  private readonly plan: Plan;
  /** By id. Those with no task are on one more machine, which they leave empty. */
  private readonly machines: Int32Array;
  private readonly order: Int32Array;

  constructor(plan: Plan) {
    const operations = plan.shop.operations.toSorted((one, other) => one.id - other.id);
    const { length } = plan.shop.machines;
    this.plan = plan;
    this.operations = operations;
    this.none = operations.length;
    this.heads = new Side(
      operations.map(({ arcsIn }) => arcsIn.length),
      length,
    );
    this.tails = new Side(
      operations.map(({ arcsOut }) => arcsOut.length),
      length,
    );
    this.durations = new Int32Array(this.none + 1);
    this.machines = new Int32Array(this.none);
    this.order = new Int32Array(this.none);
  }

  /** Reads an operation's task and arcs anew. */
  load({ id, release, weight, tasks, arcsIn, arcsOut }: Operation): void {
    const { heads, tails, none, plan } = this;
    this.durations[id] = durationOf(this.operations[id]);
    this.machines[id] = tasks.at(0)?.machine.id ?? plan.shop.machines.length;
    arcsIn.forEach((arc, at) => {
      if (arc.from.id < 0 && arc.isOn) release = Math.max(release, arc.lag);
      heads.sources[heads.firstArcs[id] + at] = arc.from.id < 0 || !arc.isOn ? none : arc.from.id;
      heads.gaps[heads.firstArcs[id] + at] = gapOf(arc);
    });
    arcsOut.forEach((arc, at) => {
      tails.sources[tails.firstArcs[id] + at] = arc.isOn ? arc.to.id : none;
      tails.gaps[tails.firstArcs[id] + at] = gapOf(arc);
    });
    heads.floors[id] = Math.max(NO_PATH, release - plan.dawn);
    tails.floors[id] = weight > 0 ? -this.durations[id] : NO_PATH;
  }

  /** Follows what has changed in the list. */
  update(): void {
    const { order, plan } = this;
    const { items, first, last } = plan.list;
    for (let at = first; at <= last; at++) order[at] = items[at].id;
    this.sweep(this.heads, first, 1);
    this.sweep(this.tails, last, -1);
    plan.spend((order.length + 3 * Math.max(0, last - first)) / 2);
  }

  private sweep(side: Side, from: number, step: number): void {
    const { through, byArcs, neighbours, farthest, floors, firstArcs, sources, gaps } = side;
    const { order, machines, durations, none } = this;
    const idle = farthest.length - 1;
    farthest.fill(none);
    for (let at = from - step, left = idle; left > 0 && at >= 0 && at < none; at -= step) {
      const machine = machines[order[at]];
      if (machine === idle || farthest[machine] !== none) continue;
      farthest[machine] = order[at];
      left--;
    }
    for (let at = from; at >= 0 && at < none; at += step) {
      const id = order[at];
      let length = floors[id];
      for (let arc = firstArcs[id], end = firstArcs[id + 1]; arc < end; arc++)
        length = larger(length, (through[sources[arc]] + gaps[arc]) | 0);
      const machine = machines[id];
      const neighbour = farthest[machine];
      if (machine !== idle) farthest[machine] = id;
      neighbours[id] = neighbour;
      byArcs[id] = length;
      through[id] = larger(length, through[neighbour]) + durations[id];
    }
  }
}

/** With no branch, which would be mispredicted half of the time. */
export function larger(one: number, other: number): number {
  const lead = (one - other) | 0;
  return (one - (lead & (lead >> 31))) | 0;
}

export function inGrains(time: number, { grain }: Operation): number {
  return Math.ceil(time / grain) * grain;
}

function durationOf(operation: Operation): number {
  return inGrains(operation.tasks.at(0)?.duration ?? 0, operation);
}

function gapOf({ from, to, lag }: Arc): number {
  return from.id < 0 ? 0 : Math.max(NO_PATH, inGrains(lag, to) - durationOf(from));
}
