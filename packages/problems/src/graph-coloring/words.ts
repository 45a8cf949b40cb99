import { listed } from "../shared/reading.ts";
import { PANEL, sheet } from "../shared/sheet.ts";
import { grouped, plural } from "../shared/text.ts";
import type { ColoringInput } from "./input.ts";
import { type Data, nextVertex, partsOf, type State } from "./problem.ts";
import { isTooLargeToDraw, nameOf, ring } from "./render.ts";

export function describe(move: number, { used }: State, _: unknown, input: ColoringInput): string {
  const [vertex, color] = partsOf(move);
  return `give vertex ${nameOf(input, vertex + 1)} ${color > used ? "the new " : ""}color ${color}`;
}

/** If the next vertex has no color left: that vertex, and then a neighbour of each color. */
function clashIn(state: State, data: Data): number[] | undefined {
  if (state.colored === data.size) return undefined;
  const vertex = nextVertex(state, data);
  const byColor = new Map(
    Array.from(data.neighbours[vertex], (other) => [state.colors[other], other]),
  );
  byColor.delete(0);
  return byColor.size === data.mostColors ? [vertex, ...byColor.values()] : undefined;
}

export function whyNot(
  state: State,
  _: number[],
  data: Data,
  input: ColoringInput,
): string | undefined {
  const [stuck, ...others] = clashIn(state, data)?.map((vertex) => nameOf(input, vertex + 1)) ?? [];
  if (others.length === 0) return undefined;
  const takers =
    others.length === 1
      ? `neighbour ${others[0]} has the only one`
      : `neighbours ${listed(others)} have all ${others.length}`;
  return `Vertex ${stuck} is next, and has no color left: its ${takers}.`;
}

export function draw(state: State, _: number[], data: Data, input: ColoringInput): string {
  const { vertices } = input;
  const title = `${grouped(state.colored)} of ${grouped(vertices)} in ${plural(state.used, "color")}`;
  if (isTooLargeToDraw(input))
    return sheet(
      { title, note: "The graph is too large to draw.", width: 0, height: 0, room: PANEL },
      [],
    );
  const colors = Array.from(state.colors);
  return ring(
    {
      title,
      room: PANEL,
      colors,
      slots: [...colors.keys()],
      slotCount: vertices,
      clash: clashIn(state, data),
    },
    input,
  );
}
