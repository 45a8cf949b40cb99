import type { Compiled } from "../core/compiled.ts";

/** A table of two columns is often loose, and one change can mend it. */
const LEAST_WIDTH = 3;
const LEAST_CROSSINGS = 2;

/**
 * Whether most variables are in wide tables that cross, like the words of a crossword. Nearly any
 * move then breaks a rule, and a broken table shows no way back, so local search has little hope.
 */
export function isInterlocked({ required, variables }: Compiled): boolean {
  const scopes = required
    .filter(({ rule }) => rule.kind === "table" && rule.parts.length >= LEAST_WIDTH)
    .map(({ rule }) =>
      rule.parts.flatMap((part) => (part.kind === "variable" ? part.operand.view >> 1 : [])),
    );
  const tables = new Map<number, number>();
  for (const variable of scopes.flat()) tables.set(variable, (tables.get(variable) ?? 0) + 1);
  const crossed = scopes.filter(
    (scope) => scope.filter((variable) => tables.get(variable)! > 1).length >= LEAST_CROSSINGS,
  );
  return 2 * new Set(crossed.flat()).size > variables.length;
}
