import * as z from "zod/mini";

export const MOST_NODES = 1000;
export const LONGEST_TIME = 1e12;

/** Node 0 is the depot. */
export interface TsptwInput {
  /** `travel[from][to]`, any service time at `from` included. The diagonal is never used. */
  travel: number[][];
  /** When service may start at each node. The depot's window holds the whole tour. */
  windows: [earliest: number, latest: number][];
}

export interface TsptwAnswer {
  /** The nodes in order, with the depot first and last. */
  tour: number[];
  /** When each is reached, before any waiting. */
  arrivals: number[];
}

const time = z
  .number()
  .check(
    z.gte(0, "a time cannot be negative"),
    z.lte(LONGEST_TIME, `a time can be at most ${LONGEST_TIME}`),
  );

const nodeCount = [
  z.minLength(1, "there must be a depot, node 0"),
  z.maxLength(MOST_NODES, `there can be at most ${MOST_NODES} nodes`),
];

const timeWindow = z
  .tuple([time, time])
  .check(z.refine(([earliest, latest]) => earliest <= latest, "a window closes before it opens"));

export const tsptwInput: z.ZodMiniType<TsptwInput, TsptwInput> = z
  .strictObject({
    travel: z.array(z.array(time)).check(...nodeCount),
    windows: z.array(timeWindow).check(...nodeCount),
  })
  .check(
    z.refine(({ travel }) => travel.every((row) => row.length === travel.length), {
      path: ["travel"],
      message: "the matrix must be square",
    }),
    z.refine(({ travel, windows }) => windows.length === travel.length, {
      path: ["windows"],
      message: "there must be one window for each row of the matrix",
    }),
  );
