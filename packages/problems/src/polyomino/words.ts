import { oneLine } from "../shared/text.ts";
import type { PolyominoInput } from "./pieces.ts";
import { POSE_MASK, problem, type State, tilesOf } from "./problem.ts";
import { drawPosition } from "./render.ts";
import type { Cell } from "./shape.ts";
import { POSE_BITS, type Tables } from "./tables.ts";

function nameOf(kind: number, { kinds, pieces }: Tables): string {
  const piece = kinds[kind].copies[0] ?? kinds[kind].spare;
  return oneLine(pieces[piece].name ?? `piece ${piece + 1}`);
}

export function describe(move: number, _: unknown, tables: Tables): string {
  if (move < 0)
    return move === ~0 ? "keep the board as it lies" : `turn or mirror the board (way ${~move})`;
  const [{ piece, name, cells }] = tilesOf([move], tables);
  const [row, column] = cells[0];
  return `lay ${oneLine(name ?? `piece ${piece + 1}`)} from row ${row + 1}, column ${column + 1}`;
}

export function why(move: number, { left, slack }: State, tables: Tables): string {
  const kind = tables.kindOfPose[move & POSE_MASK];
  if (left[kind] === 0 && slack < tables.kinds[kind].area)
    return "This piece need not be used, and would take the room of those that must.";
  return `${nameOf(tables.anchor, tables)} is still to be laid, and after this none of the places where it is tried is free. Its other places give the same tilings, turned or mirrored.`;
}

/** The first empty cell, if no piece is tried on it. */
function uncovered(state: State, tables: Tables): Cell | undefined {
  let isTried = false;
  problem.moves!(state, () => (isTried = true), tables);
  return isTried || !tables.possible ? undefined : tables.cells[state.spot];
}

export function whyNot(state: State, _: number[], tables: Tables): string | undefined {
  const { filled, spot, left } = state;
  const { anchor, poses, families } = tables;
  const isEmpty = (at: number): boolean => ((filled[at >> 5] >> at) & 1) === 0;
  const isPassedOver = poses.some(
    ({ kind, offsets }, pose) =>
      kind === anchor &&
      left[kind] > 0 &&
      !families.has((spot << POSE_BITS) | pose) &&
      offsets.every((offset) => isEmpty(spot + offset)),
  );
  if (isPassedOver)
    return `${nameOf(anchor, tables)} fits the first empty cell in a way that is not tried: the tilings that it leads to are found turned or mirrored.`;
  const cell = uncovered(state, tables);
  return cell && `No piece that is left can cover row ${cell[0] + 1}, column ${cell[1] + 1}.`;
}

/** The tiles so far, and at a dead end the tile that failed or the cell that none covers. */
export function draw(
  state: State,
  moves: number[],
  tables: Tables,
  input: PolyominoInput,
  failed?: number,
): string {
  const cell = uncovered(state, tables);
  const marked = failed === undefined ? (cell ? [cell] : []) : tilesOf([failed], tables)[0].cells;
  return drawPosition(tilesOf(moves, tables), input, marked);
}
