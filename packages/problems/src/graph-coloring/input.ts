import * as z from "zod/mini";

export const MOST_VERTICES = 10_000;
export const MOST_EDGES = 5_000_000;

export interface ColoringInput {
  /** How many vertices there are. They are numbered from 1. */
  vertices: number;
  /** An edge may be listed more than once, either way round. */
  edges: [number, number][];
  /** The most colors that may be used. Default: any number. */
  colors?: number | undefined;
}

/** The color of vertex 1, 2 and so on. Colors are numbered from 1, in the order that they appear. */
export type ColoringAnswer = number[];

export const coloringInput: z.ZodMiniType<ColoringInput, ColoringInput> = z
  .strictObject({
    vertices: z
      .int()
      .check(
        z.gte(0, "the number of vertices cannot be negative"),
        z.lte(MOST_VERTICES, `there can be at most ${MOST_VERTICES} vertices`),
      ),
    edges: z
      .array(z.tuple([z.int(), z.int()]))
      .check(z.maxLength(MOST_EDGES, `there can be at most ${MOST_EDGES} edges`)),
    colors: z.optional(z.int().check(z.gte(1, "there must be at least one color"))),
  })
  .check(({ value, issues }) => {
    for (const [index, edge] of value.edges.entries()) {
      const message = faultOf(edge, value.vertices);
      if (message === undefined) continue;
      issues.push({ code: "custom", input: edge, path: ["edges", index], message });
      return;
    }
  });

function faultOf([one, other]: [number, number], vertices: number): string | undefined {
  if (Math.min(one, other) < 1 || Math.max(one, other) > vertices) {
    return `the vertices are numbered from 1 to ${vertices}`;
  }
  return one === other ? "an edge cannot join a vertex to itself" : undefined;
}
