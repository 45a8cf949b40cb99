import { InputError } from "backtrail";
import { MEANINGS, type Name } from "./meanings.ts";
import { type Argument, type Constraint, isSet, isVariable } from "./program.ts";
import { COMPILE_FIRST } from "./tokens.ts";

export const NO_FLOATS = "floats are not supported; scale the model to integers";

/** Each of these may take one more boolean, as if its name ended in `_reif`. */
const CONNECTIVES = /^(array_bool_(and|or)|bool_(and|or|xor))$/;
/** Their arrays go item by item. */
const PARALLEL = /_lin_|cumulative|no_overlap/;
/** These rule out some arguments whatever their result, so they cannot be reified. */
const PARTIAL = /element|div|mod/;

const KINDS: Record<string, [name: string, fits: (value: unknown) => boolean]> = {
  i: ["integer constant", (value) => typeof value === "number"],
  v: ["integer", (value) => typeof value === "number" || (isVariable(value) && !value.isBoolean)],
  b: ["boolean", (value) => typeof value === "boolean" || (isVariable(value) && value.isBoolean)],
  s: ["constant set", isSet],
};

/** A constraint as its plain form, and how the last argument is tied to that, if it is. */
export function formOf({ name, args }: Pick<Constraint, "name" | "args">): {
  base: Name;
  tie?: "reif" | "imp";
} {
  if (name.endsWith("_reif")) return { base: name.slice(0, -5) as Name, tie: "reif" };
  if (name.endsWith("_imp")) return { base: name.slice(0, -4) as Name, tie: "imp" };
  const base = name as Name;
  return CONNECTIVES.test(name) && args.length > MEANINGS[base][0].length
    ? { base, tie: "reif" }
    : { base };
}

export function checkConstraint(name: string, given: readonly unknown[], line: number): Constraint {
  const fail = (message: string): InputError => new InputError(message, { line });
  const args = given as Argument[];
  const { base, tie } = formOf({ name, args });
  if (!Object.hasOwn(MEANINGS, base) || (tie && PARTIAL.test(base))) {
    throw fail(
      name.includes("float") ? NO_FLOATS : `the constraint ${name} is not known. ${COMPILE_FIRST}`,
    );
  }
  const signature = MEANINGS[base][0] + (tie ? "b" : "");
  if (args.length !== signature.length) {
    throw fail(`${name} takes ${signature.length} arguments, but has ${args.length}`);
  }
  args.forEach((argument, at) => {
    const isList = signature[at] < "a";
    const [kind, fits] = KINDS[signature[at].toLowerCase()];
    const items: readonly unknown[] = Array.isArray(argument) ? argument : [argument];
    if (items.some(Number.isNaN)) throw fail(NO_FLOATS);
    if (Array.isArray(argument) === isList && items.every(fits)) return;
    throw fail(
      `argument ${at + 1} of ${name} must be ${isList ? `an array of ${kind}s` : `one ${kind}`}`,
    );
  });
  const lengths = args.flatMap((argument) => (Array.isArray(argument) ? argument.length : []));
  if (lengths.some((length) => length !== lengths[0]) && PARALLEL.test(base)) {
    throw fail(
      `the arrays of ${name} must be equally long, but have ${lengths.join(" and ")} items`,
    );
  }
  if (base === "backtrail_table" && lengths[1] % lengths[0] !== 0)
    throw fail("the table's last row is not whole");
  return { name, args, line };
}
