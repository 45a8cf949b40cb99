import type { Batch, Job } from "../model/job.ts";

/** Steps that may still be taken. They are counted, not timed, so that plans repeat. */
export interface Effort {
  steps: number;
}

/** Pieces as pairs of an item and its number, by ascending item. */
export type Pool = [item: number, copies: number][];

/** A batch that is yet to be filled. */
export type Slot = Omit<Batch, "items">;

const STEPS_A_SPLIT = 2000;

export function poolOf(batches: readonly Batch[]): Pool {
  const copies = new Map<number, number>();
  for (const { items, count } of batches) {
    for (const item of items) copies.set(item, (copies.get(item) ?? 0) + count);
  }
  return [...copies].sort(([a], [b]) => a - b);
}

/** Cuts the whole pool from two batches, with the first as full as a short search can make it. */
export function split(
  job: Job,
  pool: Pool,
  first: Slot,
  second: Slot,
  effort: Effort,
): [Batch, Batch] | undefined {
  const inFirst = pool.map(() => 0);
  let best: number[] | undefined;
  let leastRoom = Infinity;
  let steps = STEPS_A_SPLIT;

  const place = (at: number, room: number, otherRoom: number): void => {
    if (at === pool.length) {
      if (room < leastRoom) [best, leastRoom] = [[...inFirst], room];
      return;
    }
    const [item, copies] = pool[at];
    const size = job.sizes[item];
    let here = Math.min(Math.floor(copies / first.count), Math.floor(room / size));
    for (; here >= 0 && leastRoom > 0 && steps-- > 0; here--) {
      const there = (copies - here * first.count) / second.count;
      if (there * size > otherRoom) break;
      if (!Number.isInteger(there)) continue;
      inFirst[at] = here;
      place(at + 1, room - here * size, otherRoom - there * size);
    }
  };
  place(0, job.stocks[first.stock].capacity, job.stocks[second.stock].capacity);
  effort.steps -= STEPS_A_SPLIT - steps + pool.length;

  const chosen = best;
  if (!chosen) return undefined;
  const items = (copiesAt: (at: number) => number): number[] =>
    pool.flatMap(([item], at) => Array<number>(copiesAt(at)).fill(item));
  return [
    { ...first, items: items((at) => chosen[at]) },
    { ...second, items: items((at) => (pool[at][1] - chosen[at] * first.count) / second.count) },
  ];
}
