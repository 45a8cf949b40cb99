import type { Objective } from "../core/compiled.ts";
import { constant, MOST_VALUE } from "../core/literal.ts";
import type { Expression } from "./expression.ts";
import { flatOf, operandOf, postSum, rangeOf, shortened } from "./sums.ts";

const PLACE = "the objective";

/** `total` is to be minimised. */
export function objectiveOf(total: Expression, sign: 1 | -1, unit: number): Objective {
  const { encoding, formula } = total;
  const flat = flatOf(PLACE, total);
  const views = flat.terms
    .toSorted((one, other) => other.weight - one.weight)
    .map(({ view }) => view);
  const [min, max] = rangeOf(encoding, flat);
  if (max - min <= 2 * MOST_VALUE) {
    const whole = operandOf(PLACE, total);
    encoding.network.relaxations.push((rows) => rows.define(whole, flat.terms, flat.constant));
    return { high: whole, low: constant(0), scale: 1, sign, unit, views, formula };
  }
  const scale = Math.ceil((max - min) / MOST_VALUE);
  const high = encoding.variable(PLACE, Math.floor(min / scale), Math.floor(max / scale));
  const low = encoding.variable(PLACE, 0, scale - 1);
  const digits = [high, low].map((digit) => encoding.of(digit));
  postSum(PLACE, encoding, shortened(encoding, flat), encoding.sum(digits, [scale, 1]));
  return { high, low, scale, sign, unit, views, formula };
}
