import * as z from "zod/mini";

export const MAX_TILES = 100_000;

/** The pips on a tile's two halves. */
export type Tile = readonly [number, number];

export type Tiles = readonly Tile[];

/** With `ring`, the chain's two ends must match as well. */
export type DominoInput = Tiles | { tiles: Tiles; ring?: boolean | undefined };

export function partsOf(input: DominoInput): { tiles: Tiles; ring?: boolean | undefined } {
  return "tiles" in input ? input : { tiles: input };
}

/** Every tile, turned so that its second half matches the next one's first. */
export type Chain = [number, number][];

export const TOO_MANY_TILES = "there may be at most 100,000 tiles";
const PIPS = "pips must be whole numbers, from 0 up";
const half = z.int(PIPS).check(z.gte(0, PIPS));

export const tilesSchema: z.ZodMiniType<Tiles, Tiles> = z
  .array(
    z.tuple([half, half], "a tile must be a pair of numbers, such as [1, 4]"),
    "the tiles must be a list of pairs, such as [[1, 4], [4, 6]]",
  )
  .check(z.maxLength(MAX_TILES, TOO_MANY_TILES));

const recordSchema = z.strictObject({ tiles: tilesSchema, ring: z.optional(z.boolean()) });

/** Not a union, which would say only that neither form fits, and not which tile is wrong. */
export const inputSchema: Pick<typeof tilesSchema, "~standard"> = {
  "~standard": {
    ...tilesSchema["~standard"],
    validate(value) {
      const isRecord = typeof value === "object" && value !== null && "tiles" in value;
      const schema = (isRecord ? recordSchema : tilesSchema) as typeof tilesSchema;
      return schema["~standard"].validate(value);
    },
  },
};

/**
 * The tiles as a graph. A vertex is a pip value, and equal tiles are one kind of edge. A turn is
 * a kind laid one way round: kind k has the turns 2k and 2k + 1, and a double uses only the first.
 */
export interface TileGraph {
  tileCount: number;
  isRing?: boolean;
  /** The pip value of each vertex, in rising order. */
  pips: number[];
  /** How many tiles there are of each kind. */
  copies: number[];
  /** The vertex at which each turn starts. It ends at `from[turn ^ 1]`. */
  from: number[];
  /** The turns that start at each vertex. */
  turnsAt: number[][];
  /** The vertices that an odd number of halves show. A chain must end on these. */
  odd: number[];
}

export function toGraph(input: DominoInput): TileGraph {
  const { tiles, ring = false } = partsOf(input);
  const values = [...new Set(tiles.flat())].sort((left, right) => left - right);
  const vertexOf = new Map(values.map((value, vertex) => [value, vertex]));
  const kinds = new Map<number, number>();
  const copies: number[] = [];
  const from: number[] = [];
  const turnsAt = values.map((): number[] => []);
  const isOdd = values.map(() => false);
  for (const tile of tiles) {
    const [first, second] = [vertexOf.get(tile[0])!, vertexOf.get(tile[1])!];
    const key = Math.min(first, second) * values.length + Math.max(first, second);
    let kind = kinds.get(key);
    if (kind === undefined) {
      kind = copies.push(0) - 1;
      kinds.set(key, kind);
      from.push(first, second);
      turnsAt[first].push(2 * kind);
      if (first !== second) turnsAt[second].push(2 * kind + 1);
    }
    copies[kind]++;
    isOdd[first] = !isOdd[first];
    isOdd[second] = !isOdd[second];
  }
  const odd = [...values.keys()].filter((vertex) => isOdd[vertex]);
  return { tileCount: tiles.length, isRing: ring, pips: values, copies, from, turnsAt, odd };
}

export function toChain(turns: readonly number[], { pips, from }: TileGraph): Chain {
  return turns.map((turn) => [pips[from[turn]], pips[from[turn ^ 1]]]);
}
