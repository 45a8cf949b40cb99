import { readOnlyInteger } from "../shared/numbers.ts";
import { words } from "../shared/words.ts";
import { MAX_SIZE } from "./problem.ts";

export function read(text: string): number {
  return readOnlyInteger(words(text), "the size", { min: 1, max: MAX_SIZE });
}
