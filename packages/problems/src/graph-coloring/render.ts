import { sheet } from "../shared/sheet.ts";
import { element, label, PALETTE, rounded, seriesColor } from "../shared/svg.ts";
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
export function coloringToSvg([answer = []]: ColoringAnswer[], input: ColoringInput): string {
  const { edges } = input;
  const classes = classesOf(answer);
  const slots = answer.length + classes.length;
  const radius = Math.max(200, (slots * (2 * DOT + 3)) / (2 * Math.PI));
  const side = 2 * (radius + DOT);
  const places: { x: number; y: number }[] = [];
  classes.flat().forEach((vertex, rank) => {
    const angle = (2 * Math.PI * (rank + answer[vertex - 1])) / slots;
    places[vertex] = {
      x: rounded(side / 2 + radius * Math.sin(angle)),
      y: rounded(side / 2 - radius * Math.cos(angle)),
    };
  });

  const segments = new Set(
    (answer.length > 0 ? edges : []).map((ends) => {
      const [from, to] = [places[Math.min(...ends)], places[Math.max(...ends)]];
      return `M${from.x} ${from.y}L${to.x} ${to.y}`;
    }),
  );
  const dots = answer.map((color, index) => {
    const { x, y } = places[index + 1];
    const dot = { cx: x, cy: y, r: DOT, fill: seriesColor(color - 1), stroke: PALETTE.muted };
    return element("circle", dot) + label(nameOf(input, index + 1), x, y + 4);
  });
  const title = `${plural(answer.length, "vertex", "vertices")} in ${plural(classes.length, "color")}`;
  return sheet({ title, width: side, height: side }, [
    element("path", {
      d: [...segments].join(""),
      stroke: PALETTE.muted,
      "stroke-width": segments.size > 200 ? 0.4 : 1,
      "stroke-opacity": 0.7,
    }),
    element("g", { "font-size": 11, "text-anchor": "middle" }, dots),
  ]);
}
