import type { Room } from "backtrail";
import { sheet, widthIn } from "../shared/sheet.ts";
import { AT_FAULT, element, label, PALETTE, rounded, seriesColor } from "../shared/svg.ts";
import { oneLine, plural } from "../shared/text.ts";
import type { ColoringAnswer, ColoringInput } from "./input.ts";

export const MOST_VERTICES_DRAWN = 500;
export const MOST_EDGES_DRAWN = 20_000;

/** A vertex, from 1, as the user knows it. */
export function nameOf(input: ColoringInput | undefined, vertex: number): string {
  return oneLine(input?.names?.[vertex - 1] ?? String(vertex));
}

/** The vertices of each color. */
function classesOf(answer: ColoringAnswer): number[][] {
  const classes: number[][] = [];
  answer.forEach((color, index) => (classes[color - 1] ??= []).push(index + 1));
  return classes;
}

export function coloringsToText(answers: ColoringAnswer[], input?: ColoringInput): string {
  const texts = answers.map((answer) => {
    const classes = classesOf(answer);
    const digits = String(classes.length).length;
    const rows = classes.map(
      (vertices, index) =>
        `color ${String(index + 1).padStart(digits)}: ${vertices.map((vertex) => nameOf(input, vertex)).join(" ")}`,
    );
    return rows.join("\n") || "no vertices";
  });
  return texts.join("\n\n");
}

const DOT = 12;

/** The first coloring on a ring, with each color on an arc of its own: no edge stays inside one. */
export function coloringToSvg(
  [answer = []]: ColoringAnswer[],
  input: ColoringInput,
  _?: unknown,
  room?: Room,
): string {
  const classes = classesOf(answer);
  const slots: number[] = [];
  classes.flat().forEach((vertex, rank) => (slots[vertex - 1] = rank + answer[vertex - 1]));
  const title = `${plural(answer.length, "vertex", "vertices")} in ${plural(classes.length, "color")}`;
  return ring(
    { title, room, colors: answer, slots, slotCount: answer.length + classes.length },
    input,
  );
}

interface Ring {
  title: string;
  room: Room | undefined;
  /** For each vertex: its color, or 0 for none, and its place on the ring. */
  colors: number[];
  slots: number[];
  slotCount: number;
  /** A vertex that has no color left, and then the neighbours that have taken them. */
  clash?: number[];
}

export function ring(
  { title, room, colors, slots, slotCount, clash = [] }: Ring,
  input: ColoringInput,
): string {
  const least = widthIn(room, 400 + 2 * DOT) / 2 - DOT;
  const radius = Math.max(least, (slotCount * (2 * DOT + 3)) / (2 * Math.PI));
  const side = 2 * (radius + DOT);
  const places = slots.map((slot) => {
    const angle = (2 * Math.PI * slot) / slotCount;
    return {
      x: rounded(side / 2 + radius * Math.sin(angle)),
      y: rounded(side / 2 - radius * Math.cos(angle)),
    };
  });
  const segments = new Set(
    (colors.length > 0 ? input.edges : []).map((ends) => {
      const [from, to] = [places[Math.min(...ends) - 1], places[Math.max(...ends) - 1]];
      return `M${from.x} ${from.y}L${to.x} ${to.y}`;
    }),
  );
  const dots = colors.map((color, index) => {
    const { x, y } = places[index];
    const fill = color === 0 ? PALETTE.paper : seriesColor(color - 1);
    const dot = { cx: x, cy: y, r: DOT, fill, stroke: PALETTE.muted };
    return element("circle", dot) + label(nameOf(input, index + 1), x, y + 4);
  });
  const [stuck, ...others] = clash.map((vertex) => places[vertex]);
  const marks = others.flatMap(({ x, y }) => [
    element("path", { d: `M${stuck.x} ${stuck.y}L${x} ${y}`, ...AT_FAULT }),
    element("circle", { cx: stuck.x, cy: stuck.y, r: DOT + 1.5, ...AT_FAULT }),
  ]);
  return sheet({ title, width: side, height: side, room }, [
    element("path", {
      d: [...segments].join(""),
      stroke: PALETTE.muted,
      "stroke-width": segments.size > 200 ? 0.4 : 1,
      "stroke-opacity": 0.7,
    }),
    ...new Set(marks),
    element("g", { "font-size": 11, "text-anchor": "middle" }, dots),
  ]);
}

export function isTooLargeToDraw({ vertices, edges }: ColoringInput): boolean {
  return vertices > MOST_VERTICES_DRAWN || edges.length > MOST_EDGES_DRAWN;
}
