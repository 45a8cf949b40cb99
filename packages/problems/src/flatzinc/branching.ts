import type { BranchOptions } from "backtrail/constraints";
import { type Annotation, isVariable, type Variable } from "./program.ts";

export interface Branch extends BranchOptions {
  variables: Variable[];
}

const VARIABLE_ORDERS = new Map<string, BranchOptions["variable"]>([
  ["input_order", "first"],
  ["first_fail", "fewest-values"],
  ["anti_first_fail", "most-values"],
  ["smallest", "smallest"],
  ["largest", "largest"],
]);

const VALUE_ORDERS = new Map<string, BranchOptions["value"]>([
  ["indomain", "min"],
  ["indomain_min", "min"],
  ["indomain_max", "max"],
  ["indomain_split", "lower-half"],
  ["indomain_reverse_split", "upper-half"],
  ["outdomain_max", "min"],
  ["outdomain_min", "max"],
]);

const nameOf = (value: unknown): string =>
  (value as Partial<Annotation> | undefined)?.name ?? "a value";

/** The search annotations. A solver may pass over any, but `notice` hears of each that it does. */
export function branchesOf(
  annotations: readonly unknown[],
  notice?: (message: string) => void,
): Branch[] {
  return annotations.flatMap((annotation): Branch[] => {
    const name = nameOf(annotation);
    const [list, variableOrder, valueOrder] = (annotation as Partial<Annotation>).args ?? [];
    if (name === "seq_search" && Array.isArray(list)) return branchesOf(list, notice);
    if ((name !== "int_search" && name !== "bool_search") || !Array.isArray(list)) {
      notice?.(`passed over the annotation ${name}`);
      return [];
    }
    const variable = VARIABLE_ORDERS.get(nameOf(variableOrder));
    const value = VALUE_ORDERS.get(nameOf(valueOrder));
    if (!variable) notice?.(`${nameOf(variableOrder)} is taken as first_fail`);
    if (!value) notice?.(`${nameOf(valueOrder)} is taken as indomain_split`);
    return [
      {
        variables: list.filter(isVariable),
        variable: variable ?? "fewest-values",
        value: value ?? "lower-half",
      },
    ];
  });
}
