import { oneLine } from "../shared/text.ts";
import type { PolyominoInput } from "./pieces.ts";
import { tilesOf } from "./problem.ts";
import { svg } from "./render.ts";
import type { Tables } from "./tables.ts";

export function describe(move: number, _: unknown, tables: Tables): string {
  if (move < 0)
    return move === ~0 ? "keep the board as it lies" : `turn or mirror the board (way ${~move})`;
  const [{ piece, name, cells }] = tilesOf([move], tables);
  const [row, column] = cells[0];
  return `lay ${oneLine(name ?? `piece ${piece + 1}`)} from row ${row + 1}, column ${column + 1}`;
}

export function draw(_: unknown, moves: number[], tables: Tables, input: PolyominoInput): string {
  return svg([tilesOf(moves, tables)], input);
}
