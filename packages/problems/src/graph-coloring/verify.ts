import type { ColoringAnswer, ColoringInput } from "./input.ts";

/** Returns the number of colors. */
export function verifyColoring(input: ColoringInput, answer: ColoringAnswer): number {
  if (
    answer.length !== input.vertices ||
    !answer.every((color) => Number.isInteger(color) && color > 0)
  ) {
    throw new Error("not every vertex has a color");
  }
  for (const [one, other] of input.edges) {
    if (answer[one - 1] === answer[other - 1]) {
      throw new Error(`the neighbours ${one} and ${other} have the same color`);
    }
  }
  const used = new Set(answer).size;
  if (used > (input.colors ?? Infinity)) throw new Error(`${used} colors are too many`);
  return used;
}
