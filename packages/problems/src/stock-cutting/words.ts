import { PANEL, sheet, widthIn } from "../shared/sheet.ts";
import {
  AT_FAULT,
  type Attributes,
  element,
  label,
  labelWidth,
  PALETTE,
  seriesColor,
} from "../shared/svg.ts";
import { oneLine, plural } from "../shared/text.ts";
import type { Job } from "./model/job.ts";
import type { Order } from "./order.ts";
import { type Data, longestLeft, replay, type State } from "./problem.ts";
import { formatDimension, formatLength } from "./render/format.ts";

const MOST_BARS = 10;
const MOST_LISTED = 8;
const BAR = 24;
const PITCH = 30;

const lengthOf = ({ rows }: Job, item: number): number => rows[item][0].length;

export function describe(move: number, state: State, { jobs, firstItem, order }: Data): string {
  const job = jobs[state.job];
  const item = move < 0 ? longestLeft(state.left, firstItem[state.job]) : move;
  const cut = `cut ${formatLength(lengthOf(job, item), order.unit)}`;
  if (move >= 0) return cut;
  const bar = `${formatLength(job.stocks[~move].length, order.unit)} ${job.material}`;
  return `open a bar of ${oneLine(bar).trim()} and ${cut}`;
}

/** The piece for which a move that fails leaves room. It is longer than the one that is cut. */
function passedOver({ job, left }: State, move: number, { firstItem }: Data): number {
  const copies = left.subarray(firstItem[job], firstItem[job + 1]);
  return copies.findLastIndex((count, item) => count > (item === move ? 1 : 0));
}

export function why(move: number, state: State, data: Data): string {
  const length = lengthOf(data.jobs[state.job], passedOver(state, move, data));
  const piece = formatLength(length, data.order.unit);
  return `That leaves room for ${piece}, which is longer. A bar is filled, and is cut longest first, so the branch that cuts ${piece} here covers it.`;
}

export function whyNot(
  { job, left, spare, room }: State,
  _: number[],
  data: Data,
): string | undefined {
  const { sizes, stocks } = data.jobs[job];
  const item = longestLeft(left, data.firstItem[job]);
  const isOfUse = ({ capacity }: Job["stocks"][number], stock: number): boolean =>
    capacity >= sizes[item] && spare[data.firstStock[job] + stock] !== 0;
  if (room > 0 || stocks.some(isOfUse)) return undefined;
  return `No bar is left that can hold ${formatLength(lengthOf(data.jobs[job], item), data.order.unit)}.`;
}

/** The last few bars as they are cut so far, under a list of what is left. */
export function draw(state: State, moves: number[], data: Data, _: Order, failed?: number): string {
  const { left } = state;
  const { jobs, firstItem, order } = data;
  const { unit, kerf = 0, trim = 0 } = order;
  const bars = replay(moves, jobs).flatMap((batches, index) =>
    batches.map((bar) => ({ ...bar, job: jobs[index] })),
  );
  // A cut that fails, and the piece that would fit after it, are drawn in outline.
  const unmade = failed === undefined ? [] : [failed, passedOver(state, failed, data)];
  const longest = Math.max(...jobs.flatMap(({ stocks }) => stocks.map(({ length }) => length)));
  const scale = widthIn(PANEL) / longest;
  const drawn = bars.slice(-MOST_BARS).flatMap(({ job, stock, items }, row, shown) => {
    const box = (start: number, length: number, style: Attributes): string =>
      element("rect", {
        x: start * scale,
        y: row * PITCH,
        width: length * scale,
        height: BAR,
        stroke: PALETTE.muted,
        ...style,
      });
    let end = trim;
    const pieces = [...items, ...(row === shown.length - 1 ? unmade : [])].map((item, place) => {
      const [start, length] = [end, lengthOf(job, item)];
      end += length + kerf;
      const text = formatDimension(length, unit);
      const fits = labelWidth(text, 12) <= length * scale;
      const style = { "font-size": 12, "text-anchor": "middle" };
      const caption = label(text, (start + length / 2) * scale, row * PITCH + 16, style);
      return (
        box(start, length, place < items.length ? { fill: seriesColor(item) } : AT_FAULT) +
        (fits ? caption : "")
      );
    });
    return [box(0, job.stocks[stock].length, { fill: PALETTE.paper }), ...pieces];
  });
  const toCut = jobs.flatMap((job, index) =>
    job.sizes.flatMap((_, item) => {
      const copies = left[firstItem[index] + item];
      return copies === 0 ? [] : `${copies}×${formatDimension(lengthOf(job, item), unit)}`;
    }),
  );
  const list = toCut.length > MOST_LISTED ? [...toCut.slice(0, MOST_LISTED), "…"] : toCut;
  const note = list.length > 0 ? `Still to cut: ${list.join(", ")}` : "All are cut.";
  const height = Math.min(bars.length, MOST_BARS) * PITCH;
  const title = `${plural(bars.length, "bar")} opened`;
  return sheet({ title, note, width: widthIn(PANEL), height, room: PANEL }, drawn);
}

/** Without prices, a bar costs 1 where all are alike, and otherwise its length. */
export function unit({ stock, unit: measure }: Order): string | [string, string] {
  if (stock.some(({ cost }) => cost)) return "in cost";
  if (stock.some(({ length }) => length !== stock[0].length))
    return `${measure === "ft-in" ? "in" : (measure ?? "in length")} to buy`;
  return stock.some(({ cost }) => cost === 0) ? ["bar to buy", "bars to buy"] : ["bar", "bars"];
}
