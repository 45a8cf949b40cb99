import type { Limits } from "backtrail";
import type { Compiled, Objective } from "../core/compiled.ts";
import { constant, MOST_VALUE } from "../core/literal.ts";
import { type Reader, readerOf } from "./answer.ts";
import { fault } from "./checks.ts";
import { Model } from "./model.ts";
import { type Named, namesOf } from "./names.ts";
import { flatOf, operandOf, postSum, rangeOf, shortened } from "./sums.ts";
import { Term } from "./term.ts";

export type Build<Input> = (m: Model, input: Input) => unknown;

/** A compiled model, with the ways back to its author's terms. */
export interface Built extends Compiled {
  read: Reader;
  /** Worked out when first asked for. */
  names(): Map<number, Named>;
}

/** Runs a model's function. */
export function compile<Input>(
  build: Build<Input>,
  input: Input,
  hasSwitches: boolean,
  limits?: Limits,
): Built {
  const m = new Model(hasSwitches);
  const { scope, stated } = m;
  scope.network.limits = limits;
  const shape = build(m, input);
  if (shape instanceof Promise) throw fault("constraints", "the model's function cannot be async");
  const read = readerOf(scope, shape);
  const objective = objectiveOf(m);
  for (const place of scope.unused.values()) {
    throw fault(place, `its rule is never used, and so does nothing; write m.require(${place}(…))`);
  }
  scope.isClosed = true;
  scope.network.limits = undefined;
  const { variables } = m;
  const { branchings, isStrict, switches } = stated;
  const names = namer(m, shape);
  return {
    network: scope.network,
    variables,
    branchings,
    isStrict,
    switches,
    objective,
    read,
    names,
  };
}

function namer({ variables, kinds, names, scope }: Model, shape: unknown): Built["names"] {
  let named: Map<number, Named> | undefined;
  return () => (named ??= namesOf({ variables, kinds, names, scope }, shape));
}

const PLACE = "the objective";

function objectiveOf(m: Model): Objective | undefined {
  const { scope } = m;
  const { goal, penalties } = m.stated;
  if (!goal && penalties.length === 0) return undefined;
  const sign = goal?.sign ?? 1;
  const total = m.sum(penalties).plus(goal?.term.times(sign) ?? 0);
  const flat = flatOf(PLACE, total);
  const views = flat.terms
    .toSorted((one, other) => other.weight - one.weight)
    .map(({ view }) => view);
  const [min, max] = rangeOf(scope, flat);
  if (max - min <= 2 * MOST_VALUE) {
    return { high: operandOf(PLACE, total), low: constant(0), scale: 1, sign, views };
  }
  const scale = Math.ceil((max - min) / MOST_VALUE);
  const high = scope.variable(PLACE, Math.floor(min / scale), Math.floor(max / scale));
  const low = scope.variable(PLACE, 0, scale - 1);
  postSum(
    PLACE,
    scope,
    shortened(scope, flat),
    new Term(scope, high).times(scale).plus(new Term(scope, low)),
  );
  return { high, low, scale, sign, views };
}
