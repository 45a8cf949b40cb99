import type { Limits } from "backtrail";
import type { Compiled } from "../core/compiled.ts";
import { fault } from "../encode/faults.ts";
import { objectiveOf } from "../encode/objective.ts";
import { ANSWER, Derived, filler, type Reader, readerOf } from "./answer.ts";
import { termIn } from "./columns.ts";
import { byName } from "./hints.ts";
import { Model } from "./model.ts";
import { type Declared, type Named, namesOf } from "./names.ts";
import { noticesOf } from "./notices.ts";
import { demand } from "./partial.ts";
import type { Scope } from "./scope.ts";
import type { Term } from "./term.ts";

export type Build<Input> = (m: Model, input: Input) => unknown;

/** A compiled model, with the ways back to its author's terms. */
export interface Built extends Compiled {
  readonly scope: Scope;
  /** What the model's function returned. */
  readonly shape: unknown;
  readonly read: Reader;
  readonly declared: readonly Declared[];
  /** The variables that have a name of their own. */
  readonly named: Map<string, Declared>;
  readonly notices: string[];
  /** By view. Worked out when first asked for. */
  names(): Map<number, Named>;
  /** The same model as a session has it, if its rules have labels. Built when first asked for. */
  withSwitches(): Built | undefined;
}

/** Runs a model's function. For a session, labelled rules get switches, and terms can still be made. */
export function compile<Input>(
  build: Build<Input>,
  input: Input,
  isSession: boolean,
  limits?: Limits,
): Built {
  const m = new Model(isSession);
  const { scope, stated, declared } = m;
  const { network, required } = scope.encoding;
  network.limits = limits;
  const shape = build(m, input);
  if (shape instanceof Promise) throw fault("constraints", "the model's function cannot be async");
  filler(shape, (item) => {
    if (!(scope.own(ANSWER, item) instanceof Derived))
      demand(scope, termIn(item as Term).need, ANSWER);
    return () => {};
  });
  scope.steps.mayWait = false;
  scope.steps.advance();
  const read = filler(shape, readerOf);
  const sign = stated.goal?.sign ?? 1;
  const objectives = totalsOf(m).map(({ node, unit }) => objectiveOf(node, sign, unit));
  network.finish();
  limits?.check(network.bytes);
  network.limits = undefined;
  scope.stage = isSession ? "asking" : "closed";
  let known: Map<number, Named> | undefined;
  const names = (): Map<number, Named> => (known ??= namesOf(declared, shape));
  let switched: Built | undefined;
  const { branchings, isStrict, switches, projection, hasLabels } = stated;
  const variables = declared.map(({ operand }) => operand);
  const compiled = { network, variables, branchings, isStrict, switches, objectives, projection };
  return {
    ...compiled,
    required,
    scope,
    shape,
    read,
    declared,
    named: byName(declared),
    notices: noticesOf(scope, names),
    names,
    withSwitches: () => (hasLabels ? (switched ??= compile(build, input, true)) : undefined),
  };
}

/** What is minimised, by rank. */
function totalsOf(m: Model): Term[] {
  const { goal, penalties } = m.stated;
  const [first = 0, ...others] = goal?.ranks.map((rank) => rank.times(goal.sign)) ?? [];
  return goal || penalties.length > 0 ? [m.sum(penalties).plus(first), ...others] : [];
}
