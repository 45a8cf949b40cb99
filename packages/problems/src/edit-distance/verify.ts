import type { Alignment } from "./problem.ts";
import { type Texts, unitsOf } from "./texts.ts";

export function verify(texts: Texts, alignment: Alignment): number {
  for (const side of ["from", "to"] as const) {
    const expected = unitsOf(texts[side], texts.by);
    const found = alignment.flatMap((column) => column[side] ?? []);
    if (found.length !== expected.length || found.some((unit, at) => unit !== expected[at])) {
      throw new Error(`the columns do not spell the text "${side}"`);
    }
  }
  let edits = 0;
  alignment.forEach(({ edit, from, to }, index) => {
    const fits = {
      keep: from !== undefined && from === to,
      replace: from !== undefined && to !== undefined && from !== to,
      delete: from !== undefined && to === undefined,
      insert: from === undefined && to !== undefined,
    };
    if (!fits[edit]) throw new Error(`column ${index + 1} is wrongly marked "${edit}"`);
    if (edit !== "keep") edits++;
  });
  return edits;
}
