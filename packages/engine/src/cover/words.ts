import type { CoverData } from "./search.ts";
import type { CoverState } from "./state.ts";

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

/** The primary items: each that is open with the number of options that it has left. */
export function draw(
  { live, open }: CoverState,
  _: number[],
  { matrix, sparse }: CoverData,
): string {
  const { starts, values } = sparse.members;
  const chips: string[] = [];
  let [x, y] = [8, 30];
  for (let item = 0; item < Math.min(matrix.primaryCount, MOST_ITEMS); item++) {
    let left = 0;
    for (let at = starts[item]; at < starts[item + 1]; at += 2) {
      for (let bits = live[values[at]] & values[at + 1]; bits !== 0; bits &= bits - 1) left++;
    }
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
