import type { Room } from "backtrail";
import { sheet, widthIn } from "../shared/sheet.ts";
import { element, label, labelWidth, PALETTE, rounded, seriesColor } from "../shared/svg.ts";
import { oneLine, plural, table } from "../shared/text.ts";
import type { KnapsackAnswer, KnapsackInput } from "./input.ts";

interface Row {
  name: string;
  quantity: number;
  value: number;
  weight: number;
}

/** An item without a name goes by its place in the list, from 1. */
function rowsOf(answer: KnapsackAnswer, { items }: KnapsackInput): Row[] {
  return answer.items.map(({ index, name, quantity }) => ({
    name: name ?? String(index + 1),
    quantity,
    value: Number((items[index].value * quantity).toPrecision(15)),
    weight: Number((items[index].weight * quantity).toPrecision(15)),
  }));
}

export function packingsToText(answers: KnapsackAnswer[], input: KnapsackInput): string {
  const counted = input.items.some(({ quantity = 1 }) => quantity > 1);
  const texts = answers.map((answer) => {
    if (answer.items.length === 0) return "nothing packed";
    const rows = rowsOf(answer, input).map(({ name, quantity, value, weight }) => [
      counted ? `${quantity} × ${name}` : name,
      value,
      weight,
    ]);
    const total = ["total", answer.value, answer.weight, `of ${input.capacity}`];
    return table([["item", "value", "weight"], ...rows, total], "lrr");
  });
  return texts.join("\n\n");
}

const WIDTH = 800;
const HEIGHT = 240;

/** Level where the block is wide enough, else sideways, and left out of a sliver. */
function blockLabel(name: string, middle: number, width: number): string {
  const size = [16, 12].find((each) => labelWidth(name, each) + 6 <= width);
  if (size) return label(name, middle, HEIGHT - 8, { "font-size": size, "text-anchor": "middle" });
  if (width < 13) return "";
  const [x, y] = [rounded(middle + 4), HEIGHT - 6];
  return label(name, x, y, { "font-size": 12, transform: `rotate(-90 ${x} ${y})` });
}

/** The first packing as blocks side by side: the width of each is its weight, and the area its value. */
export function packingToSvg(
  [answer]: KnapsackAnswer[],
  input: KnapsackInput,
  _?: unknown,
  room?: Room,
): string {
  const across = widthIn(room, WIDTH);
  const density = ({ value, weight }: Row): number => value / weight;
  const rows = (answer ? rowsOf(answer, input) : [])
    .filter(({ weight }) => weight > 0)
    .sort((one, other) => density(other) - density(one));
  // A sliver of great worth would flatten all the others, so it may be cut off at the top.
  const tallest = rows.find(({ weight }) => weight * 100 >= input.capacity) ?? rows.at(0);
  const top = (tallest && density(tallest)) || 1;
  let left = 0;
  const blocks = rows.map((row, index) => {
    const width = (row.weight / input.capacity) * across;
    const height = Math.max(1, Math.min(1, density(row) / top) * HEIGHT);
    const block = { x: left, y: HEIGHT - height, width, height, fill: seriesColor(index % 10) };
    const name = oneLine(row.quantity > 1 ? `${row.quantity} × ${row.name}` : row.name);
    const caption = blockLabel(name.slice(0, 32), left + width / 2, width);
    left += width;
    return element("rect", block) + caption;
  });
  const title = answer
    ? `${plural(
        answer.items.reduce((sum, { quantity }) => sum + quantity, 0),
        "item",
      )} worth ${answer.value}, weighing ${answer.weight} of ${input.capacity}`
    : "No packing";
  const small = { "font-size": 11, fill: PALETTE.muted };
  const note = "Width is weight, and area is value.";
  return sheet({ title, note, width: across, height: HEIGHT + 18, room }, [
    ...blocks,
    element("path", { d: `M0 0V${HEIGHT}H${across}V0`, fill: "none", stroke: PALETTE.ink }),
    label(0, 0, HEIGHT + 18, small),
    label(input.capacity, across, HEIGHT + 18, { ...small, "text-anchor": "end" }),
  ]);
}
