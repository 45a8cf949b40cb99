import { PANEL, sheet, widthIn } from "../shared/sheet.ts";
import { element, label, labelWidth, PALETTE, seriesColor } from "../shared/svg.ts";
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

/** The last few bars as they are cut so far, under a list of what is left. */
export function draw({ left }: State, moves: number[], { jobs, firstItem, order }: Data): string {
  const { unit, kerf = 0, trim = 0 } = order;
  const bars = replay(moves, jobs).flatMap((batches, index) =>
    batches.map((bar) => ({ ...bar, job: jobs[index] })),
  );
  const longest = Math.max(...jobs.flatMap(({ stocks }) => stocks.map(({ length }) => length)));
  const scale = widthIn(PANEL) / longest;
  const drawn = bars.slice(-MOST_BARS).flatMap(({ job, stock, items }, row) => {
    const box = (start: number, length: number, fill: string): string =>
      element("rect", {
        x: start * scale,
        y: row * PITCH,
        width: length * scale,
        height: BAR,
        fill,
        stroke: PALETTE.muted,
      });
    let end = trim;
    const pieces = items.map((item) => {
      const [start, length] = [end, lengthOf(job, item)];
      end += length + kerf;
      const text = formatDimension(length, unit);
      const fits = labelWidth(text, 12) <= length * scale;
      const style = { "font-size": 12, "text-anchor": "middle" };
      const caption = label(text, (start + length / 2) * scale, row * PITCH + 16, style);
      return box(start, length, seriesColor(item)) + (fits ? caption : "");
    });
    return [box(0, job.stocks[stock].length, PALETTE.paper), ...pieces];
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
