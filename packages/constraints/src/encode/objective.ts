import type { Objective } from "../core/compiled.ts";
import { constant, MOST_VALUE } from "../core/literal.ts";
import { Computed } from "../propagators/computed.ts";
import { interpreted } from "./compute.ts";
import { type Expression, Unranged } from "./expression.ts";
import { fault } from "./faults.ts";
import { summands } from "../propagators/linear.ts";
import { flatOf, operandOf, postSum, rangeOf, shortened } from "./sums.ts";

const PLACE = "the objective";
/** The digits of an objective with no range. */
const [WIDEST_HIGH, WIDEST_SCALE] = [2 ** 30, 2 ** 21];

/** `total` is to be minimised. */
export function objectiveOf(total: Expression, sign: 1 | -1, unit: number): Objective {
  const { encoding, formula } = total;
  if (total instanceof Unranged)
    return { ...computedDigits(total), sign, unit, views: [], formula, isUnranged: true };
  const flat = flatOf(PLACE, total);
  const views = flat.terms
    .toSorted((one, other) => other.weight - one.weight)
    .map(({ view }) => view);
  const [min, max] = rangeOf(encoding, flat);
  if (max - min <= 2 * MOST_VALUE) {
    const whole = operandOf(PLACE, total);
    encoding.network.relaxations.push((rows) =>
      rows.define(whole, summands(flat.terms), flat.constant),
    );
    return { high: whole, low: constant(0), scale: 1, sign, unit, views, formula };
  }
  const scale = Math.ceil((max - min) / MOST_VALUE);
  const high = encoding.variable(PLACE, Math.floor(min / scale), Math.floor(max / scale));
  const low = encoding.variable(PLACE, 0, scale - 1);
  const digits = [high, low].map((digit) => encoding.of(digit));
  postSum(PLACE, encoding, shortened(encoding, flat), encoding.sum(digits, [scale, 1]));
  return { high, low, scale, sign, unit, views, formula };
}

/** Nothing is inferred of them until all variables are fixed, so nothing rests on a guess at the range. */
function computedDigits({
  encoding,
  formula,
}: Unranged): Pick<Objective, "high" | "low" | "scale"> {
  const high = encoding.variable(PLACE, -WIDEST_HIGH, WIDEST_HIGH);
  const low = encoding.variable(PLACE, 0, WIDEST_SCALE - 1);
  const { operands, compute } = interpreted(PLACE, formula);
  const digitsOf = (values: number[]): number[] => {
    const total = compute(values);
    const whole = Math.floor(total / WIDEST_SCALE);
    if (Math.abs(whole) < WIDEST_HIGH) return [whole, total - whole * WIDEST_SCALE];
    throw fault(
      PLACE,
      'overflow: it is too large for its decimal places; give m.compute fewer "places"',
    );
  };
  encoding.network.add(new Computed(operands, [high, low], digitsOf));
  return { high, low, scale: WIDEST_SCALE };
}
