import { at, faded, PANEL, sheet, widthIn } from "../shared/sheet.ts";
import { element } from "../shared/svg.ts";
import { grouped } from "../shared/text.ts";
import { blank, CELL, type Cell, face, MOST_PIPS, tile } from "./faces.ts";
import type { Line } from "./problem.ts";
import { loose, snake } from "./render.ts";
import { type Chain, type TileGraph, toChain } from "./tiles.ts";

const MOST_LAID = 24;
const MOST_LEFT = 12;

export function describe(turn: number, _: Line, graph: TileGraph): string {
  return `lay ${toChain([turn], graph)[0].join("-")}`;
}

/** The end of the chain so far, above some of the tiles that are left. */
export function draw({ laid, left }: Line, turns: number[], graph: TileGraph): string {
  const chain = toChain(turns.slice(-MOST_LAID), graph);
  const kinds = Array.from(left).flatMap((copies, kind) => Array<number>(copies).fill(2 * kind));
  const spare = toChain(kinds.slice(0, MOST_LEFT), graph);
  const asPips = graph.pips.every((value) => value <= MOST_PIPS);
  const lay = (tiles: Chain, places: [Cell, Cell][]): [drawing: string[], height: number] => [
    tiles.map((pips, index) => tile(pips, places[index], asPips)),
    CELL * Math.max(1, ...places.flat().map(([, row]) => row + 1)),
  ];
  const [line, top] = lay(chain, snake(chain.length, PANEL));
  const [rest, bottom] = lay(spare, loose(spare.length, PANEL));
  const faces = [...new Set([...chain, ...spare].flat())].map((value) => face(value, asPips));
  const title = `${grouped(laid)} laid, ${grouped(kinds.length)} left`;
  return sheet({ title, width: widthIn(PANEL), height: top + CELL / 2 + bottom, room: PANEL }, [
    element("defs", {}, [blank(), ...faces]),
    ...line,
    at(0, top + CELL / 2, faded(rest)),
  ]);
}
