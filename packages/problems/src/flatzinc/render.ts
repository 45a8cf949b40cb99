import type { FlatZincAnswer, FlatZincInput } from "./input.ts";
import type { Output, Scalar } from "./program.ts";
import { valueIn } from "./verify.ts";

function assignment({ name, value, dimensions }: Output, answer: FlatZincAnswer): string {
  if (!dimensions) return `${name} = ${valueIn(answer, value as Scalar)};\n`;
  const items = (value as Scalar[]).map((item) => valueIn(answer, item)).join(", ");
  return `${name} = array${dimensions.length}d(${dimensions.join(", ")}, [${items}]);\n`;
}

/** FlatZinc's standard output: the variables that are marked for it, and a line under each solution. */
export function toText(answers: FlatZincAnswer[], { outputs }: FlatZincInput): string {
  return answers
    .map((answer) => `${outputs.map((output) => assignment(output, answer)).join("")}----------\n`)
    .join("");
}
