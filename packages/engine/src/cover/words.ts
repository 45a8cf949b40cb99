import type { Lists } from "./lists.ts";
import type { CoverData } from "./search.ts";
import { type CoverState, offerLive } from "./state.ts";

const WIDTH = 320;
const ROW = 24;
const MOST_ITEMS = 200;
const LONGEST_NAME = 30;

const has = (set: Int32Array, bit: number): boolean => ((set[bit >> 5] >> bit) & 1) === 1;
const escaped = (text: string): string =>
  text.replace(/[\p{Cc}\p{Cs}]/gu, " ").replace(/[&<>]/g, (sign) => `&#${sign.charCodeAt(0)};`);

/** An option goes by its `label`, or else its `name`, or else its items. */
export function describe(option: number, _: CoverState, { matrix }: CoverData): string {
  const given = matrix.options[option];
  const { label, name, items = given } = given as Record<string, unknown>;
  const title = [label, name].find((each) => typeof each === "string" || typeof each === "number");
  return title === undefined ? `cover ${(items as unknown[]).join(", ")}` : String(title);
}

type Position = Pick<CoverState, "live" | "open">;

function optionsLeft({ live }: Position, item: number, { sparse }: CoverData): number {
  let left = 0;
  offerLive(live, item, () => left++, sparse.members);
  return left;
}

/** What a move would leave, were it not taken back at the first item that starves. */
function after({ live, open }: Position, option: number, { sparse }: CoverData): Position {
  const { members, rivals, primaries } = sparse;
  const next = { live: live.slice(), open: open.slice() };
  const listOf = ({ starts, values }: Lists, at: number): Int32Array =>
    values.subarray(starts[at], starts[at + 1]);
  for (const item of listOf(primaries, option)) next.open[item >> 5] &= ~(1 << item);
  for (const set of listOf(rivals, option))
    offerLive(live, set, (rival) => (next.live[rival >> 5] &= ~(1 << rival)), members);
  return next;
}

function starved(position: Position, data: CoverData): string | undefined {
  const { names, primaryCount } = data.matrix;
  for (let item = 0; item < primaryCount; item++) {
    if (has(position.open, item) && optionsLeft(position, item, data) === 0)
      return String(names[item]);
  }
  return undefined;
}

export function why(option: number, state: CoverState, data: CoverData): string | undefined {
  const item = starved(after(state, option, data), data);
  return item && `It rules out every option that could still cover ${item}.`;
}

export function whyNot(state: CoverState, _: number[], data: CoverData): string | undefined {
  const item = starved(state, data);
  return item && `No option is left to cover ${item}.`;
}

/** The primary items: each that is open with the number of options that it has left. */
export function draw(
  state: CoverState,
  _: number[],
  data: CoverData,
  __: unknown,
  failed?: number,
): string {
  const { matrix } = data;
  const position = failed === undefined ? state : after(state, failed, data);
  const { open } = position;
  const chips: string[] = [];
  let [x, y] = [8, 30];
  for (let item = 0; item < Math.min(matrix.primaryCount, MOST_ITEMS); item++) {
    const left = optionsLeft(position, item, data);
    const name = String(matrix.names[item]).slice(0, LONGEST_NAME);
    const text = has(open, item) ? `${name}: ${left}` : name;
    const fill = !has(open, item) ? "#9ccba3" : left === 0 ? "#e79a97" : "#ebe7de";
    const width = 10 + 7.3 * text.length;
    if (x + width > WIDTH - 8) [x, y] = [8, y + ROW];
    chips.push(
      `<rect x="${x}" y="${y}" width="${width}" height="20" rx="4" fill="${fill}"/>`,
      `<text x="${x + 5}" y="${y + 14}">${escaped(text)}</text>`,
    );
    x += width + 4;
  }
  const heading =
    matrix.primaryCount > MOST_ITEMS
      ? `The first ${MOST_ITEMS} items`
      : "Items, and the options left to each";
  const size = `width="${WIDTH}" height="${y + ROW + 4}" viewBox="0 0 ${WIDTH} ${y + ROW + 4}"`;
  return `<svg xmlns="http://www.w3.org/2000/svg" ${size} font-family="monospace" font-size="12"><text x="8" y="18">${heading}</text>${chips.join("")}</svg>`;
}
