import { PANEL } from "../shared/sheet.ts";
import { oneLine } from "../shared/text.ts";
import { type Data, packingOf, type State } from "./problem.ts";
import { packingToSvg } from "./render.ts";

export function describe(taken: number, { next }: State, { items, input }: Data): string {
  const { index } = items[next];
  const name = oneLine(input.items[index].name ?? `item ${index + 1}`);
  if (taken === 0) return `leave out ${name}`;
  return items[next].copies > 1 ? `pack ${taken} × ${name}` : `pack ${name}`;
}

export function draw(_: State, moves: number[], data: Data): string {
  return packingToSvg([packingOf(moves, data)], data.input, undefined, PANEL);
}
