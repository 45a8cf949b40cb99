import { InvalidArgumentError } from "commander";

const MOST_SIZES = 1000;
const FORMS = "a range such as 8..13, 10..100:10 or 1..1024:x2, or a list such as 8,10,12";

function range(part: string): number[] {
  const match = /^(\d{1,15})(?:\.\.(\d{1,15})(?::(x?)(\d{1,15}))?)?$/.exec(part.trim());
  if (!match) throw new InvalidArgumentError(FORMS);
  const [from, to, step] = [match[1], match[2] ?? match[1], match[4] ?? 1].map(Number);
  const next = (size: number): number => (match[3] ? size * step : size + step);
  if (to < from || next(from) <= from) throw new InvalidArgumentError("a range that rises");
  const sizes: number[] = [];
  for (let size = from; size <= to && sizes.length <= MOST_SIZES; size = next(size))
    sizes.push(size);
  return sizes;
}

/** Reads the value of `--sweep`. */
export function sweepSizes(text: string): number[] {
  const sizes = [...new Set(text.split(",").flatMap(range))];
  if (sizes.length > MOST_SIZES)
    throw new InvalidArgumentError(`a range of at most ${MOST_SIZES} sizes`);
  return sizes;
}
