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
  i: ["integer constant", Number.isInteger],
  v: ["integer", (value) => Number.isInteger(value) || (isVariable(value) && !value.isBoolean)],
  b: ["boolean", (value) => typeof value === "boolean" || (isVariable(value) && value.isBoolean)],
  s: ["constant set", isSet],
};

/** A constraint as its plain form, and how the last argument is tied to that, if it is. */
interface Form {
  readonly base: Name;
  readonly tie?: "reif" | "imp";
  /** A letter of `KINDS` for each argument, which is a capital for an array. */
  readonly signature: string;
}

/** By name, of each that is known. */
const FORMS = /* @__PURE__ */ formsByName();

function formsByName(): Map<string, Form> {
  const forms = new Map<string, Form>();
  for (const base of Object.keys(MEANINGS) as Name[]) {
    const [signature] = MEANINGS[base];
    forms.set(base, { base, tie: undefined, signature });
    if (PARTIAL.test(base)) continue;
    for (const tie of ["reif", "imp"] as const)
      forms.set(`${base}_${tie}`, { base, tie, signature: `${signature}b` });
  }
  return forms;
}

/** Only for a name that is known. */
export function formOf({ name, args }: Pick<Constraint, "name" | "args">): Form {
  const form = FORMS.get(name)!;
  const isTied = args.length > form.signature.length && CONNECTIVES.test(name);
  return isTied ? FORMS.get(`${name}_reif`)! : form;
}

export function checkConstraint(name: string, given: readonly unknown[], line: number): Constraint {
  const constraint = { name, args: given as Argument[], line };
  const fault = faultIn(constraint);
  if (fault !== undefined) throw new InputError(fault, { line });
  return constraint;
}

function faultIn(constraint: Constraint): string | undefined {
  const { name, args } = constraint;
  if (!FORMS.has(name))
    return name.includes("float")
      ? NO_FLOATS
      : `the constraint ${name} is not known. ${COMPILE_FIRST}`;
  const { base, signature } = formOf(constraint);
  if (args.length !== signature.length)
    return `${name} takes ${signature.length} arguments, but has ${args.length}`;
  const lengths: number[] = [];
  for (let at = 0; at < args.length; at++) {
    const argument: unknown = args[at];
    const isList = signature[at] < "a";
    const [kind, fits] = KINDS[signature[at].toLowerCase()];
    if (Array.isArray(argument)) lengths.push(argument.length);
    if (isList ? Array.isArray(argument) && argument.every(fits) : fits(argument)) continue;
    if ([argument].flat().some(Number.isNaN)) return NO_FLOATS;
    return `argument ${at + 1} of ${name} must be ${isList ? `an array of ${kind}s` : `one ${kind}`}`;
  }
  if (lengths.length < 2) return undefined;
  if (lengths.some((length) => length !== lengths[0]) && PARALLEL.test(base))
    return `the arrays of ${name} must be equally long, but have ${lengths.join(" and ")} items`;
  const isCut = base === "backtrail_table" && lengths[1] % lengths[0] !== 0;
  return isCut ? "the table's last row is not whole" : undefined;
}
