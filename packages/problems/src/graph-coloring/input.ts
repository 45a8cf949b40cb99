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
  /** What to call vertex 1, 2 and so on in text and pictures. Default: their numbers. */
  names?: string[] | undefined;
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
      // A schema for each of millions of edges would take longer than the search. See `faultOf`.
      .custom<[number, number][]>(Array.isArray, "must be a list of pairs")
      .check(z.maxLength(MOST_EDGES, `there can be at most ${MOST_EDGES} edges`)),
    colors: z.optional(z.int().check(z.gte(1, "there must be at least one color"))),
    names: z.optional(z.array(z.string())),
  })
  .check(({ value, issues }) => {
    if (value.names && value.names.length !== value.vertices) {
      const message = "there must be one name for each vertex";
      issues.push({ code: "custom", input: value.names, path: ["names"], message });
    }
    for (let index = 0; index < value.edges.length; index++) {
      const edge = value.edges[index];
      const message = faultOf(edge, value.vertices);
      if (message === undefined) continue;
      issues.push({ code: "custom", input: edge, path: ["edges", index], message });
      return;
    }
  });

function faultOf(edge: [number, number], vertices: number): string | undefined {
  if (
    !Array.isArray(edge) ||
    edge.length !== 2 ||
    !Number.isInteger(edge[0]) ||
    !Number.isInteger(edge[1])
  ) {
    return "an edge must be a pair of whole numbers";
  }
  const one = edge[0];
  const other = edge[1];
  if (Math.min(one, other) < 1 || Math.max(one, other) > vertices) {
    return `the vertices are numbered from 1 to ${vertices}`;
  }
  return one === other ? "an edge cannot join a vertex to itself" : undefined;
}
