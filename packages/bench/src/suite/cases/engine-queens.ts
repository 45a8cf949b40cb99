import { GCProfiler, getHeapStatistics } from "node:v8";
import { count, cursor, type Cursor, defineProblem } from "backtrail";
import { countQueensWithArrays, countQueensWithMasks } from "../../baselines/queens.ts";
import { countOf } from "../answers.ts";
import type { Case } from "../case.ts";
import { queensWithArrays, queensWithMasks } from "../models/queens.ts";
import { warmUp } from "../warm-up.ts";

const SOLUTIONS: Record<number, number> = { 6: 4, 8: 92, 12: 14_200, 13: 73_712 };

/** The heap's growth, plus all that collections took away meanwhile. */
function allocation(size: number): { bytes: number; nodes: number } {
  const profiler = new GCProfiler();
  profiler.start();
  const before = getHeapStatistics().used_heap_size;
  const result = count(queensWithMasks, size);
  let bytes = getHeapStatistics().used_heap_size - before;
  for (const { beforeGC, afterGC } of profiler.stop().statistics) {
    bytes += beforeGC.heapStatistics.usedHeapSize - afterGC.heapStatistics.usedHeapSize;
  }
  if (Number(countOf(result)) !== SOLUTIONS[size]) throw new Error(`miscounted ${size} queens`);
  return { bytes, nodes: result.stats.nodes };
}

function countBelow(place: Cursor<unknown, number, unknown>): number {
  if (place.isGoal()) return 1;
  let total = 0;
  for (const move of place.moves()) {
    if (!place.push(move)) continue;
    total += countBelow(place);
    place.pop();
  }
  return total;
}

/** Every order of so many places on a line, at the cost of the walk between them. */
const orders = defineProblem({
  initial: (size: number) => ({ left: (1 << size) - 1, at: 0 }),
  moves(state, offer: (place: number) => void) {
    for (let rest = state.left; rest !== 0; rest &= rest - 1) offer(31 - Math.clz32(rest & -rest));
  },
  apply(state, place) {
    state.left ^= 1 << place;
    state.at = place;
  },
  isGoal: (state) => state.left === 0,
  minimize: { cost: (state, place) => Math.abs(state.at - place) },
});

export default [
  {
    kind: "ratio",
    name: "engine: queens, bit masks",
    against: "hand-written recursion",
    target: { atMost: 1.5 },
    mean: "flat",
    setup({ pick }) {
      warmUp();
      const size = pick(8, 13, 13);
      return {
        note: `${size} queens`,
        subject: () => countOf(count(queensWithMasks, size)),
        baseline: () => countQueensWithMasks(size),
        expected: SOLUTIONS[size],
      };
    },
  },
  {
    kind: "ratio",
    name: "engine: queens, arrays and undo",
    against: "hand-written recursion",
    target: { atMost: 1.15 },
    mean: "flat",
    setup({ pick }) {
      warmUp();
      const size = pick(8, 12, 13);
      return {
        note: `${size} queens`,
        subject: () => countOf(count(queensWithArrays, size)),
        baseline: () => countQueensWithArrays(size),
        expected: SOLUTIONS[size],
      };
    },
  },
  {
    kind: "ratio",
    name: "engine: queens, many small runs",
    against: "hand-written recursion",
    target: { atMost: 4 },
    setup({ pick }) {
      warmUp();
      const runs = pick(100, 20_000, 100_000);
      return {
        note: `6 queens, ${runs.toLocaleString("en-US")} times`,
        subject() {
          let total = 0;
          for (let run = 0; run < runs; run++) total += Number(countOf(count(queensWithMasks, 6)));
          return total;
        },
        baseline() {
          let total = 0;
          for (let run = 0; run < runs; run++) total += countQueensWithMasks(6);
          return total;
        },
        expected: runs * SOLUTIONS[6],
      };
    },
  },
  {
    kind: "ratio",
    name: "engine: counting through a cursor",
    against: "dfs",
    target: { atMost: 6 },
    setup({ pick }) {
      warmUp();
      const size = pick(8, 12, 12);
      return {
        note: `${size} queens with bit masks`,
        subject: () => countBelow(cursor(queensWithMasks, size)),
        baseline: () => Number(countOf(count(queensWithMasks, size, { strategy: "dfs" }))),
        expected: SOLUTIONS[size],
      };
    },
  },
  {
    kind: "ratio",
    name: "engine: counting through a cursor, with costs",
    against: "dfs",
    target: { atMost: 6 },
    setup({ pick }) {
      warmUp();
      const [size, expected] = pick([5, 120], [9, 362_880], [9, 362_880]);
      return {
        note: `the orders of ${size} places, in a bit mask`,
        subject: () => countBelow(cursor(orders, size)),
        baseline: () => Number(countOf(count(orders, size, { strategy: "dfs" }))),
        expected,
      };
    },
  },
  {
    kind: "figure",
    name: "engine: allocation in the depth-first loop",
    unit: "bytes a node",
    // The smallest object takes 12 bytes, so this allows one in 1,200 nodes: a run's own set-up.
    target: { atMost: 0.01 },
    measure({ pick }) {
      warmUp();
      const size = pick(8, 13, 13);
      const runs = Array.from({ length: 5 }, () => allocation(size));
      const { bytes, nodes } = runs[runs.length - 1];
      const note = `${bytes.toLocaleString("en-US")} bytes in ${nodes.toLocaleString("en-US")} nodes of ${size} queens`;
      return { value: bytes / nodes, note };
    },
  },
] satisfies Case[];
