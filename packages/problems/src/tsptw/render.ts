import type { Room } from "backtrail";
import { isNarrow, sheet, widthIn } from "../shared/sheet.ts";
import { AT_FAULT, element, label, PALETTE, rounded } from "../shared/svg.ts";
import { plural, table } from "../shared/text.ts";
import type { TsptwAnswer, TsptwInput } from "./input.ts";

interface Stop {
  name: string;
  arrival: number;
  start: number;
  earliest: number;
  latest: number;
}

export function stopsOf({ tour, arrivals }: TsptwAnswer, { windows }: TsptwInput): Stop[] {
  return tour.map((node, index) => {
    const [earliest, latest] = windows[node];
    const arrival = arrivals[index];
    const name = node === 0 ? "depot" : String(node);
    return { name, arrival, start: Math.max(arrival, earliest), earliest, latest };
  });
}

export function shown(time: number): number {
  return Number(time.toFixed(6));
}

/** One tour as a timetable, and several as a line each. */
export function toursToText(answers: TsptwAnswer[], input: TsptwInput): string {
  if (answers.length !== 1) return answers.map(({ tour }) => tour.join(" ")).join("\n");
  const rows = stopsOf(answers[0], input).map(({ name, arrival, start, earliest, latest }) => [
    name,
    shown(arrival),
    start > arrival ? shown(start - arrival) : "",
    shown(earliest),
    shown(latest),
  ]);
  return table([["node", "arrive", "wait", "opens", "closes"], ...rows], "rrrrr");
}

const WIDTH = 880;
const LEFT = 46;
const RIGHT = 16;
const TOP = 44;
const ROW = 18;
const SMALL = { "font-size": 11, fill: PALETTE.muted };

/** The first tour as a chart. */
export function tourToSvg(
  [answer]: TsptwAnswer[],
  input: TsptwInput,
  _?: unknown,
  room?: Room,
): string {
  const stops = answer ? stopsOf(answer, input) : [];
  const title = answer ? `A tour of ${plural(stops.length - 2, "customer")}` : "No tour";
  const [first] = input.windows[0];
  return chart({ title, stops, ahead: [], first, last: stops.at(-1)?.arrival ?? first, room });
}

interface Chart {
  title: string;
  stops: Stop[];
  /** Places that have no time yet. */
  ahead: Pick<Stop, "name" | "earliest" | "latest">[];
  /** At a dead end: when each of those would be reached, if it came next. */
  reached?: number[];
  /** The times that the axis must hold. */
  first: number;
  last: number;
  room: Room | undefined;
}

/** Time runs across, and each stop has a row with its window. */
export function chart({ title, stops, ahead, reached = [], first, last, room }: Chart): string {
  const width = widthIn(room, WIDTH);
  const rows = [...stops, ...ahead];
  const span = (last - first) * 1.05 || 1;
  const x = (time: number): number =>
    rounded(LEFT + Math.max(0, Math.min(1, (time - first) / span)) * (width - LEFT - RIGHT));
  const y = (row: number): number => TOP + (row + 0.5) * ROW;
  const bottom = TOP + rows.length * ROW;

  const axis = marks(first, span, isNarrow(room) ? 5 : 9).flatMap((time) => [
    element("path", { d: `M${x(time)} ${TOP - 4}V${bottom}`, stroke: PALETTE.faint }),
    label(time, x(time), TOP - 10, { ...SMALL, "text-anchor": "middle" }),
  ]);
  const windows = rows.flatMap(({ name, earliest, latest }, row) => [
    label(name, LEFT - 12, y(row) + 4, { "font-size": 11, "text-anchor": "end" }),
    element("rect", {
      x: x(earliest),
      y: y(row) - 5,
      width: Math.max(1.5, x(latest) - x(earliest)),
      height: 10,
      rx: 2,
      fill: PALETTE.line,
    }),
  ]);
  const stroke = (d: string, color: string): string =>
    element("path", { d, stroke: color, "stroke-width": 2 });
  const route = stops.flatMap(({ arrival, start }, row) => [
    row > 0
      ? stroke(`M${x(stops[row - 1].start)} ${y(row - 1)}L${x(arrival)} ${y(row)}`, PALETTE.accent)
      : "",
    start > arrival ? stroke(`M${x(arrival)} ${y(row)}H${x(start)}`, PALETTE.gold) : "",
    element("circle", { cx: x(start), cy: y(row), r: 3, fill: PALETTE.accent }),
  ]);
  const attempts = reached.map((time, index) => {
    const d = `M${x(stops.at(-1)!.start)} ${y(stops.length - 1)}L${x(time)} ${y(stops.length + index)}`;
    return element("path", { d, ...AT_FAULT, "stroke-width": 1.5, "stroke-dasharray": "4 3" });
  });
  const key = Object.entries({ window: PALETTE.line, travel: PALETTE.accent, wait: PALETTE.gold });
  const legend = key.flatMap(([name, fill], index) => [
    element("rect", { x: LEFT + index * 84, y: 2, width: 18, height: 6, fill }),
    label(name, LEFT + index * 84 + 24, 9, SMALL),
  ]);
  return sheet({ title, width, height: bottom, room }, [
    ...legend,
    ...axis,
    ...windows,
    ...attempts,
    ...route.filter((shape) => shape !== ""),
  ]);
}

/** Round times for the axis, with so many gaps at most. */
function marks(first: number, span: number, gaps: number): number[] {
  const power = 10 ** Math.floor(Math.log10(span / gaps));
  const step = power * ([1, 2, 5].find((factor) => factor * power * gaps >= span) ?? 10);
  return Array.from({ length: gaps + 1 }, (_, index) => (Math.ceil(first / step) + index) * step)
    .filter((time) => time <= first + span)
    .map(shown);
}
