import type { Room } from "backtrail";
import { at, sheet, shownNote, widthIn } from "../shared/sheet.ts";
import { element } from "../shared/svg.ts";
import { grouped, plural } from "../shared/text.ts";
import { blank, CELL, type Cell, face, MOST_PIPS, tile } from "./faces.ts";
import { type Chain, type DominoInput, partsOf } from "./tiles.ts";

const TEXT_WIDTH = 100;
const MOST_CHAINS = 50;
const MOST_TILES = 1000;

/** One chain a line. A chain on its own is wrapped. */
export function text(chains: Chain[]): string {
  const lines = chains.map((chain) => chain.map((pips) => pips.join("-")).join(" "));
  if (lines.length !== 1) return lines.join("\n");
  return lines[0].replace(new RegExp(`(.{1,${TEXT_WIDTH}})(?: |$)`, "g"), "$1\n").trimEnd();
}

export function svg(chains: Chain[], input: DominoInput, _?: unknown, room?: Room): string {
  const { tiles } = partsOf(input);
  const length = Math.min(tiles.length, MOST_TILES);
  const fitting = Math.min(MOST_CHAINS, Math.floor(MOST_TILES / length));
  const shown = (chains.length > 0 ? chains : [tiles])
    .slice(0, fitting)
    .map((line) => line.slice(0, length));
  const places = chains.length > 0 ? snake(length, room) : loose(length, room);
  const extent = (axis: number): number =>
    CELL * Math.max(0, ...places.flat().map((cell) => cell[axis] + 1));
  // Wrapped chains need more room between them than between their own rows.
  const gap = extent(1) > CELL ? 2 * CELL : CELL / 2;
  const pitch = extent(1) + gap;
  const values = [...new Set(shown[0].flat())];
  const asPips = values.every((value) => value <= MOST_PIPS);

  const amount = ["No chain", "A chain"][chains.length] ?? plural(chains.length, "chain");
  return sheet(
    {
      title: `${amount} of ${plural(tiles.length, "tile")}`,
      note:
        length < tiles.length
          ? `Showing only the first ${grouped(length)} tiles.`
          : shownNote(shown.length, chains.length),
      width: extent(0),
      height: shown.length * pitch - gap,
      room,
    },
    [
      element("defs", {}, [blank(), ...values.map((value) => face(value, asPips))]),
      ...shown.map((line, row) =>
        at(
          0,
          row * pitch,
          line.map((pips, index) => tile(pips, places[index], asPips)),
        ),
      ),
    ],
  );
}

/** Rows that run right and left in turn. The last tile of each stands upright to join the next. */
export function snake(length: number, room?: Room): [Cell, Cell][] {
  const perRow = Math.min(
    Math.floor(widthIn(room) / (2 * CELL)),
    Math.max(10, Math.ceil(Math.sqrt(length) * 0.7)),
  );
  const lastColumn = 2 * perRow - 2;
  return Array.from({ length }, (_, index) => {
    const row = Math.floor(index / perRow);
    const along = 2 * (index % perRow);
    const cell = (step: number, down: number): Cell => [
      row % 2 === 0 ? step : lastColumn - step,
      2 * row + down,
    ];
    const turns = along === lastColumn && length > perRow;
    return [cell(along, 0), turns ? cell(along, 1) : cell(along + 1, 0)];
  });
}

/** Tiles that do not touch. */
export function loose(length: number, room?: Room): [Cell, Cell][] {
  const perRow = Math.min(
    Math.floor(widthIn(room) / (2.5 * CELL)),
    Math.max(8, Math.ceil(Math.sqrt(length) * 0.7)),
  );
  return Array.from({ length }, (_, index) => {
    const [x, y] = [2.5 * (index % perRow), 1.5 * Math.floor(index / perRow)];
    return [
      [x, y],
      [x + 1, y],
    ];
  });
}
