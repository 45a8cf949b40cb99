import { fixing, type Literal } from "../../core/literal.ts";
import type { Network } from "../../core/network.ts";
import type { OneHot } from "./definitions.ts";

/** A place in the order in which the model made its variables, which is how a grid shows. */
export interface Cell {
  /** In the graph. -1 if its value is fixed. */
  readonly variable: number;
  /** Its even view, unless it stands for one-hot variables: its value is then the place of the true one, or -1. */
  readonly source: number | OneHot;
}

export function literalsFor({ source }: Cell, value: number): Literal[] {
  if (typeof source === "number") return fixing(source, value);
  return source.views.flatMap((view, place) => fixing(view, Number(place === value)));
}

/** The value that these lower bounds give it, if they give it one. */
export function valueUnder({ source }: Cell, lower: Int32Array): number | undefined {
  if (typeof source === "number")
    return lower[source] === -lower[source ^ 1] ? lower[source] : undefined;
  const place = source.views.findIndex((view) => lower[view] === 1);
  return place >= 0 || source.views.every((view) => lower[view ^ 1] === 0) ? place : undefined;
}

/** The same for bounds that are not propagated, and so may say it only by the literal for a value. */
export function hintedValue(cell: Cell, lower: Int32Array, network: Network): number | undefined {
  const { source } = cell;
  const equalities = typeof source === "number" ? network.equalitiesOf(source) : undefined;
  for (const [value, { view, bound }] of equalities ?? []) if (lower[view] >= bound) return value;
  return valueUnder(cell, lower);
}
