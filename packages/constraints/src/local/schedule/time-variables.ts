import { appendTo } from "../../core/lists.ts";
import { type Formula, partsFirst } from "../../core/formula.ts";
import type { Weighted } from "../../propagators/linear.ts";
import type { Resource } from "./resources.ts";
import type { Substitution } from "./substitution.ts";

/**
 * The even views that stand for times: the starts of tasks, those that a rule orders one way or the
 * other, and all that are compared with these. With them comes the factor that most starts have.
 */
export function timeVariables(
  substitution: Substitution,
  resources: readonly Resource[],
  root: Int32Array,
): { views: Set<number>; grain: number } {
  const amounts = resources.flatMap(({ tasks, capacity }) => [
    capacity,
    ...tasks.flatMap(({ duration, demand, when }) => [duration, demand, ...(when ? [when] : [])]),
  ]);
  const chosen = new Set(
    partsFirst(amounts, substitution.partsOf).map((part) =>
      part.kind === "variable" ? part.operand.view : -1,
    ),
  );
  const variablesIn = (parts: readonly Formula[], weights?: number[]): Weighted[] =>
    [...substitution.linearOf(parts, weights).terms].flatMap(([term, weight]) => {
      const view = term.kind === "variable" ? term.operand.view : 0;
      return view % 2 === 0 && root[view] + root[view ^ 1] < -1 ? [{ view, weight }] : [];
    });

  const views = new Set<number>();
  let grain = 1;
  for (const { start } of resources.flatMap(({ tasks }) => tasks)) {
    const finest = variablesIn([start])
      .filter(({ weight }) => weight > 0)
      .sort((one, other) => one.weight - other.weight)
      .at(0);
    if (!finest) continue;
    views.add(finest.view);
    grain = Math.max(grain, finest.weight);
  }

  const compared = new Map<number, number[]>();
  /** The two variables that a rule compares, the one that it wants earlier first. */
  const pairIn = ({ parts }: Formula): number[] => {
    const terms = variablesIn(parts, [1, -1]).filter(({ view }) => !chosen.has(view));
    if (terms.length !== 2 || terms[0].weight !== -terms[1].weight) return [];
    return terms.sort((one, other) => other.weight - one.weight).map(({ view }) => view);
  };
  const optionsOf = (rule: Formula): Formula[] => {
    const options = new Set([rule]);
    for (const { kind, parts } of options)
      if (kind === "or") for (const part of parts) options.add(substitution.resolved(part));
    return [...options];
  };
  for (const rule of substitution.rules) {
    const comparisons = optionsOf(rule).filter(({ kind }) => kind === "atMost" || kind === "equal");
    // With resources, the pairs only add to them, and may be very many.
    if (comparisons.length > (resources.length > 0 ? 1 : 2)) continue;
    const pairs = comparisons.map(pairIn).filter(({ length }) => length > 0);
    if (pairs.length === 2 && pairs[0].every((view, at) => view === pairs[1][1 - at]))
      for (const view of pairs[0]) views.add(view);
    if (pairs.length !== 1) continue;
    pairs[0].forEach((view, at, pair) => {
      appendTo(compared, view, pair[1 - at]);
    });
  }
  for (const view of views) for (const other of compared.get(view) ?? []) views.add(other);
  return { views, grain };
}
