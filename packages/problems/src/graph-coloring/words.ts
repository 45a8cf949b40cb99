import { PANEL, sheet } from "../shared/sheet.ts";
import { grouped, plural } from "../shared/text.ts";
import type { ColoringInput } from "./input.ts";
import { partsOf, type State } from "./problem.ts";
import { isTooLargeToDraw, nameOf, ring } from "./render.ts";

export function describe(move: number, { used }: State, _: unknown, input: ColoringInput): string {
  const [vertex, color] = partsOf(move);
  return `give vertex ${nameOf(input, vertex + 1)} ${color > used ? "the new " : ""}color ${color}`;
}

export function draw(state: State, _: number[], __: unknown, input: ColoringInput): string {
  const { vertices } = input;
  const title = `${grouped(state.colored)} of ${grouped(vertices)} in ${plural(state.used, "color")}`;
  if (isTooLargeToDraw(input))
    return sheet(
      { title, note: "The graph is too large to draw.", width: 0, height: 0, room: PANEL },
      [],
    );
  const colors = Array.from(state.colors);
  return ring(
    { title, room: PANEL, colors, slots: [...colors.keys()], slotCount: vertices },
    input,
  );
}
