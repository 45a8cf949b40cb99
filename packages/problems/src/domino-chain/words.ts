import { at, faded, PANEL, sheet, widthIn } from "../shared/sheet.ts";
import { AT_FAULT, element } from "../shared/svg.ts";
import { grouped } from "../shared/text.ts";
import { NONE, strandingTurn } from "./bridge.ts";
import { blank, CELL, type Cell, face, MOST_PIPS, tile } from "./faces.ts";
import type { Line } from "./problem.ts";
import { loose, snake } from "./render.ts";
import { type Chain, type TileGraph, toChain } from "./tiles.ts";

const MOST_LAID = 24;
const MOST_LEFT = 12;

export function describe(turn: number, _: Line, graph: TileGraph): string {
  return `lay ${toChain([turn], graph)[0].join("-")}`;
}

export function whyNot(line: Line, _: number[], graph: TileGraph): string {
  const { pips, odd } = graph;
  const ends = line.end === NONE ? odd : [line.end];
  const sentences = ends.flatMap((end) => {
    const turn = strandingTurn(end, line.left, graph);
    if (turn === NONE) return [];
    return `${toChain([turn], graph)[0].join("-")} fits, but is not tried yet: no tile would lead back to the others with a ${pips[end]}.`;
  });
  if (line.end === NONE && odd.length > 0) {
    const [one, other] = odd.map((end) => pips[end]);
    sentences.unshift(
      `Only ${one} or ${other} can start the chain, as they appear an odd number of times.`,
    );
  }
  return sentences.join(" ");
}

/** The end of the chain so far, above some of the tiles that are left. */
export function draw({ laid, end, left }: Line, turns: number[], graph: TileGraph): string {
  const chain = toChain(turns.slice(-MOST_LAID), graph);
  const kinds = Array.from(left).flatMap((copies, kind) => Array<number>(copies).fill(2 * kind));
  const spare = toChain(kinds.slice(0, MOST_LEFT), graph);
  const asPips = graph.pips.every((value) => value <= MOST_PIPS);
  const lay = (tiles: Chain, cells: [Cell, Cell][]): [drawing: string[], height: number] => [
    tiles.map((pips, index) => tile(pips, cells[index], asPips)),
    CELL * Math.max(1, ...cells.flat().map(([, row]) => row + 1)),
  ];
  const places = loose(spare.length, PANEL);
  const [line, top] = lay(chain, snake(chain.length, PANEL));
  const [rest, bottom] = lay(spare, places);
  const faces = [...new Set([...chain, ...spare].flat())].map((value) => face(value, asPips));
  const untried = end === NONE ? NONE : strandingTurn(end, left, graph);
  const outlines = places
    .filter((_, index) => kinds[index] === (untried & ~1))
    .map(([[x, y]]) =>
      element("rect", {
        x: x * CELL,
        y: y * CELL,
        width: 2 * CELL,
        height: CELL,
        rx: 7,
        ...AT_FAULT,
      }),
    );
  const title = `${grouped(laid)} laid, ${grouped(kinds.length)} left`;
  return sheet({ title, width: widthIn(PANEL), height: top + CELL / 2 + bottom, room: PANEL }, [
    element("defs", {}, [blank(), ...faces]),
    ...line,
    at(0, top + CELL / 2, [faded(rest), ...outlines]),
  ]);
}
