import type { Operation } from "./shop.ts";

/** Past this, sorting by insertion does not pay. */
const MOVES_AN_ITEM = 32;

/** The order in which operations are placed. Each always comes after those from which it has arcs. */
export class List {
  readonly items: Operation[];
  /** The first and last positions that have changed since the last `commit`. */
  first: number;
  last: number;
  /** The positions that moves have passed. */
  work = 0;
  private readonly committed: Operation[];
  private readonly dragged: Operation[] = [];
  private stamp = 0;

  constructor(operations: readonly Operation[]) {
    this.items = [...operations];
    this.committed = [...operations];
    [this.first, this.last] = [0, operations.length - 1];
  }

  /** Sorts by these times, as far as the arcs allow. */
  sortBy(timeOf: (operation: Operation) => number): void {
    for (const operation of this.items) operation.key = timeOf(operation);
    this.sort();
  }

  /** Sorts by the operations' keys, as far as the arcs allow. It is quickest where few are far out of place. */
  sort(): void {
    const { items } = this;
    let moves = MOVES_AN_ITEM * items.length;
    for (let sorted = 0; sorted < items.length; sorted++) {
      const operation = items[sorted];
      const { arcsIn } = operation;
      let { key } = operation;
      for (const { from } of arcsIn) if (from.key > key && from.id >= 0) key = from.key;
      operation.key = key;
      let at = sorted;
      for (; at > 0 && moves > 0 && items[at - 1].key > key; at--, moves--)
        items[at] = items[at - 1];
      items[at] = operation;
    }
    if (moves === 0) items.sort((one, other) => one.key - other.key);
    for (let at = 0; at < items.length; at++) items[at].position = at;
    this.work += (4 + MOVES_AN_ITEM) * items.length - moves;
    this.touchAll();
  }

  /**
   * Takes an operation past the one at a position, with all that must stay ahead of it on the way.
   * If it `keepsMachines`, those keep their order on their machines.
   */
  shift(operation: Operation, to: number, keepsMachines: boolean): void {
    const { items, dragged } = this;
    const stamp = ++this.stamp;
    const step = to < operation.position ? -1 : 1;
    let [count, free] = [0, operation.position];
    operation.mark = stamp;
    this.work += Math.abs(to - free);
    for (let at = free; at !== to + step; at += step) {
      const item = items[at];
      if (item.mark !== stamp && !(keepsMachines && isOnMarked(item, stamp))) {
        this.put(item, free);
        free += step;
        continue;
      }
      dragged[count++] = item;
      if (step < 0) for (const arc of item.arcsIn) arc.from.mark = stamp;
      else for (const arc of item.arcsOut) arc.to.mark = stamp;
      if (item !== operation) for (const { machine } of item.tasks) machine.mark = stamp;
    }
    for (let at = 0; at < count; at++) this.put(dragged[at], free + at * step);
  }

  /** Notes that what is at a position has changed. */
  touch(position: number): void {
    if (position < this.first) this.first = position;
    if (position > this.last) this.last = position;
  }

  touchAll(): void {
    [this.first, this.last] = [0, this.items.length - 1];
  }

  commit(): void {
    const { items, committed } = this;
    for (let at = this.first; at <= this.last; at++) committed[at] = items[at];
    [this.first, this.last] = [items.length, -1];
  }

  revert(): void {
    const { items, committed } = this;
    for (let at = this.first; at <= this.last; at++) this.put(committed[at], at);
    [this.first, this.last] = [items.length, -1];
  }

  private put(operation: Operation, position: number): void {
    this.items[position] = operation;
    operation.position = position;
    this.touch(position);
  }
}

function isOnMarked({ tasks }: Operation, stamp: number): boolean {
  for (const { machine } of tasks) if (machine.mark === stamp) return true;
  return false;
}
