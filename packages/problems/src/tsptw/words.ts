import { bitset } from "backtrail";
import { PANEL } from "../shared/sheet.ts";
import { toTicks } from "./clock.ts";
import { problem, schedule, type State } from "./problem.ts";
import { chart, shown, stopsOf } from "./render.ts";
import type { Tables } from "./tables.ts";

const MOST_NAMED = 4;

export function describe(next: number, _: unknown, { original, end }: Tables): string {
  return next === end ? "return to the depot" : `visit customer ${original[next]}`;
}

function isStuck(state: State, tables: Tables): boolean {
  let hasMove = state.at === tables.end;
  problem.moves!(state, () => (hasMove = true), tables);
  return !hasMove;
}

/** When a node of the input would be reached next, by the input's own times. */
function arrivalAt(node: number, moves: number[], tables: Tables): number {
  const answer = schedule([0, ...moves], tables);
  const { start } = stopsOf(answer, tables.input).at(-1)!;
  return shown(start + tables.input.travel[answer.tour.at(-1)!][node]);
}

export function whyNot(state: State, moves: number[], tables: Tables): string | undefined {
  if (!isStuck(state, tables)) return undefined;
  const { size, end, original, input, scale, shortest } = tables;
  const customers = [...original.keys()].filter(
    (node) => node < end && bitset.has(state.unvisited, node),
  );
  const nameOf = (node: number): string => (node === end ? "the depot" : String(original[node]));
  // The search narrows the windows, but the reader knows only the input's.
  const closingOf = (node: number): number =>
    toTicks(input.windows[original[node]][1], scale, Math.ceil);
  const candidates = customers.length > 0 ? customers : [end];
  const reasons = candidates.slice(0, MOST_NAMED).map((node) => {
    const arrival = arrivalAt(original[node], moves, tables);
    const [opens, closes] = input.windows[original[node]];
    if (arrival > closes)
      return `${nameOf(node)} closes at ${closes}, and would be reached at ${arrival}`;
    const start = toTicks(Math.max(opens, arrival), scale);
    const missed = [...customers, end].find(
      (other) => other !== node && start + shortest[node * size + other] > closingOf(other),
    );
    return `after ${nameOf(node)} it would be too late ${missed === undefined ? "to reach all the rest" : `for ${nameOf(missed)}`}`;
  });
  return `None can come next: ${reasons.join("; ")}${candidates.length > MOST_NAMED ? "; and so on" : ""}.`;
}

/** The route so far, and under it the windows of those still to visit. */
export function draw(state: State, moves: number[], tables: Tables): string {
  const { windows } = tables.input;
  const answer = schedule([0, ...moves], tables);
  const stops = stopsOf(answer, tables.input);
  const visited = new Set(answer.tour);
  const ahead = windows.flatMap(([earliest, latest], node) =>
    visited.has(node) ? [] : { name: String(node), earliest, latest },
  );
  const reached = isStuck(state, tables)
    ? ahead.map(({ name }) => arrivalAt(Number(name), moves, tables))
    : [];
  // The depot may stay open far longer than any tour takes.
  const last = windows
    .slice(1)
    .reduce((most, [, latest]) => Math.max(most, latest), stops.at(-1)!.start);
  const title = `${visited.size - 1} of ${windows.length - 1} visited`;
  return chart({ title, stops, ahead, reached, first: windows[0][0], last, room: PANEL });
}
