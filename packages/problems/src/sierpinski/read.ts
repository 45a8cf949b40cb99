import type { FlagValues } from "backtrail";
import { readNumber, readOnlyInteger } from "../shared/numbers.ts";
import { words } from "../shared/words.ts";
import { type Figure, MAX_ORDER, SIZES } from "./figure.ts";

export function read(text: string, flags: FlagValues): Figure {
  return {
    order: readOnlyInteger(words(text), "the order", { min: 0, max: MAX_ORDER }),
    size: readNumber({ text: String(flags.size ?? 1) }, "--size", SIZES),
  };
}
