import { solutions } from "backtrail";
import { validate } from "../shared/validate.ts";
import { obstacle } from "./obstacle.ts";
import { problem } from "./problem.ts";
import { type Chain, type Tile, tilesSchema, toGraph } from "./tiles.ts";

/** `number[][]` is how TypeScript types a plain list of pairs, so that fits too. */
type TileList = readonly (Tile | readonly number[])[];

/**
 * Can all the tiles be laid in one line, flips allowed? No tiles make the empty chain.
 * Throws `InputError` for a tile that is not a pair of whole numbers from 0 up.
 *
 * @example canFormDominoChain([[1, 4], [1, 6], [2, 6], [3, 4]]) // true
 */
export function canFormDominoChain(tiles: TileList): boolean {
  return obstacle(toGraph(validate(tilesSchema, tiles))) === undefined;
}

/**
 * Every chain of the tiles, one at a time, since there can be trillions. A reversal is another
 * chain; equal tiles and a flipped double give no repeats.
 *
 * @example [...dominoChains([[1, 2], [3, 2]])] // [[[1, 2], [2, 3]], [[3, 2], [2, 1]]]
 */
export function dominoChains(tiles: TileList): Generator<Chain, void> {
  const found = solutions(problem, validate(tilesSchema, tiles), { strategy: "dfs" });
  return (function* (): Generator<Chain, void> {
    for (const { answer } of found) yield answer;
  })();
}
