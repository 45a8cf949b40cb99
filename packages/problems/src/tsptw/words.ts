import { PANEL } from "../shared/sheet.ts";
import { schedule } from "./problem.ts";
import { chart, stopsOf } from "./render.ts";
import type { Tables } from "./tables.ts";

export function describe(next: number, _: unknown, { original, end }: Tables): string {
  return next === end ? "return to the depot" : `visit customer ${original[next]}`;
}

/** The route so far, and under it the windows of those still to visit. */
export function draw(_: unknown, moves: number[], tables: Tables): string {
  const { windows } = tables.input;
  const answer = schedule([0, ...moves], tables);
  const stops = stopsOf(answer, tables.input);
  const visited = new Set(answer.tour);
  const ahead = windows.flatMap(([earliest, latest], node) =>
    visited.has(node) ? [] : { name: String(node), earliest, latest },
  );
  // The depot may stay open far longer than any tour takes.
  const last = windows
    .slice(1)
    .reduce((most, [, latest]) => Math.max(most, latest), stops.at(-1)!.start);
  const title = `${visited.size - 1} of ${windows.length - 1} visited`;
  return chart({ title, stops, ahead, first: windows[0][0], last, room: PANEL });
}
