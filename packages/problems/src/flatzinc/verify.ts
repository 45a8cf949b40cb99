import type { FlatZincAnswer, FlatZincInput } from "./input.ts";
import { MEANINGS } from "./meanings.ts";
import { type Argument, contains, isSet, isVariable, type Scalar, UNBOUNDED } from "./program.ts";
import { formOf } from "./signatures.ts";

export function valueIn(answer: FlatZincAnswer, scalar: Scalar): number | boolean {
  return isVariable(scalar) ? answer[scalar.index] : scalar;
}

export function verify(input: FlatZincInput, answer: FlatZincAnswer): number {
  const { variables, constraints, objective } = input;
  if (answer.length !== variables.length)
    throw new Error(`it has ${answer.length} values for ${variables.length} variables`);
  for (const { index, name, isBoolean, domain } of variables) {
    const value = answer[index];
    const fits = isBoolean
      ? typeof value === "boolean"
      : Number.isSafeInteger(value) && (domain === UNBOUNDED || contains(domain, Number(value)));
    if (!fits) throw new Error(`${name} cannot be ${value}`);
  }
  const numberOf = (scalar: Scalar): number => Number(valueIn(answer, scalar));
  const valueOf = (argument: Argument): unknown =>
    Array.isArray(argument)
      ? argument.map(numberOf)
      : isSet(argument)
        ? argument
        : numberOf(argument as Scalar);
  for (const constraint of constraints) {
    const { base, tie, signature } = formOf(constraint);
    // A list of constants, which may be a long table, needs no copy.
    const values = constraint.args.map((each, at) =>
      signature[at] === "I" ? each : valueOf(each),
    );
    const wanted = !tie || values.pop() === 1;
    const holds = (MEANINGS[base][1] as (...args: unknown[]) => boolean)(...values);
    if (holds !== wanted && (wanted || tie === "reif")) {
      throw new Error(`it breaks ${constraint.name} on line ${constraint.line}`);
    }
  }
  return numberOf(objective);
}
