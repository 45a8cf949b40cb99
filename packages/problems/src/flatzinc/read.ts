import { InputError, type Reading } from "backtrail";
import { checkConstraint, NO_FLOATS } from "./signatures.ts";
import {
  type Annotation,
  type Constraint,
  type IntSet,
  isSet,
  isVariable,
  type Output,
  type Program,
  type Scalar,
  setOf,
  UNBOUNDED,
  type Variable,
} from "./program.ts";
import { COMPILE_FIRST, Tokens } from "./tokens.ts";

const BOOLEAN: IntSet = { ranges: [[0, 1]] };
const MOST_NESTING = 100;
/** Stands for any float. It is refused only where a variable or a constraint needs it. */
const FLOAT = NaN;
const FLOAT_TEXT = /^[-+]?\d+[.eE]/;

type Type = IntSet | "float" | "set";

export function readProgram(source: string, reading?: Reading): Program {
  return new Parser(source, reading).program();
}

class Parser {
  private readonly tokens: Tokens;
  private readonly reading: Reading | undefined;
  private readonly names = new Map<string, unknown>([
    ["true", true],
    ["false", false],
  ]);
  private readonly variables: Variable[] = [];
  private readonly constraints: Constraint[] = [];
  private readonly outputs: Output[] = [];

  constructor(source: string, reading: Reading | undefined) {
    this.tokens = new Tokens(source);
    this.reading = reading;
  }

  program(): Program {
    const { tokens, variables, constraints, outputs } = this;
    for (let items = 0; !tokens.is("solve"); items++) {
      if (items % 256 === 0) this.reading?.check();
      if (tokens.is("")) throw tokens.expected('a "solve" item');
      if (tokens.is("include")) throw tokens.error(`FlatZinc has no "include". ${COMPILE_FIRST}`);
      if (tokens.accept("predicate")) while (tokens.text !== ";" && tokens.take() !== "");
      else if (tokens.accept("constraint")) this.constraint();
      else this.declaration();
      tokens.expect(";");
    }
    const { line } = tokens;
    tokens.take();
    const annotations = this.annotations();
    const goal = tokens.text as Program["goal"];
    if (!["satisfy", "minimize", "maximize"].includes(goal))
      throw tokens.expected('"satisfy", "minimize" or "maximize"');
    tokens.take();
    const objective = goal === "satisfy" ? 0 : this.scalar(this.expression(), undefined);
    tokens.expect(";");
    if (!tokens.is("")) throw tokens.expected('the end of the file after the "solve" item');
    const unbounded = variables.filter(({ domain }) => domain === UNBOUNDED);
    if (unbounded.length > 0) {
      const others = unbounded.length > 1 ? ` and ${unbounded.length - 1} more` : "";
      const message = `no bounds are given for ${unbounded[0].name}${others}, so they are taken as ±${UNBOUNDED.ranges[0][1]}`;
      this.reading?.notice(message, { line: unbounded[0].line });
    }
    return { variables, constraints, outputs, goal, objective, annotations, line };
  }

  private constraint(): void {
    const { tokens } = this;
    const { line } = tokens;
    const name = tokens.name();
    tokens.expect("(");
    const args = tokens.list(")", () => this.expression());
    this.annotations();
    this.constraints.push(checkConstraint(name, args, line));
  }

  private declaration(): void {
    const { tokens } = this;
    const { line } = tokens;
    const length = tokens.accept("array") ? this.arrayLength() : undefined;
    const isVar = tokens.accept("var");
    // MiniZinc leaves an empty array with its type, even one that it otherwise compiles away.
    const type = this.type(isVar && length !== 0);
    tokens.expect(":");
    if (this.names.has(tokens.text)) throw tokens.error(`${tokens.text} is declared twice`);
    const name = tokens.name();
    const annotations = this.annotations();
    const has = (wanted: string): Annotation | undefined =>
      annotations.find((each) => each.name === wanted);
    let value: unknown;
    if (isVar && length === undefined && tokens.text !== "=") {
      const [domain, index] = [type as IntSet, this.variables.length];
      const isIntroduced =
        has("var_is_introduced") !== undefined || has("is_defined_var") !== undefined;
      value = { index, name, isBoolean: type === BOOLEAN, domain, isIntroduced, line };
      this.variables.push(value as Variable);
    } else {
      if (tokens.is(";")) throw tokens.error(`${name} has no value. ${COMPILE_FIRST}`);
      tokens.expect("=");
      value = this.expression();
      if (length !== undefined && !(Array.isArray(value) && value.length === length)) {
        throw new InputError(`${name} must be an array of ${length} items`, { line });
      }
      if (isSet(type))
        for (const item of length === undefined ? [value] : (value as unknown[]))
          this.confine(item, type, line);
    }
    this.names.set(name, value);
    if (isVar && length === undefined && has("output_var"))
      this.outputs.push({ name, value: value as Scalar });
    if (length !== undefined && (isSet(type) || length === 0) && has("output_array")) {
      const [sets] = has("output_array")!.args;
      if (!Array.isArray(sets) || !sets.every(isSet))
        throw new InputError("output_array needs a list of ranges", { line });
      const dimensions = sets.map(({ ranges }) => (ranges[0] ?? [1, 0]).join(".."));
      this.outputs.push({ name, value: value as Scalar[], dimensions });
    }
  }

  /** What is assigned to a name must be of its type, and within its domain. */
  private confine(item: unknown, domain: IntSet, line: number): void {
    const scalar = this.scalar(item, domain === BOOLEAN);
    if (domain !== UNBOUNDED && domain !== BOOLEAN)
      this.constraints.push({ name: "set_in", args: [scalar, domain], line });
  }

  private scalar(value: unknown, isBoolean: boolean | undefined): Scalar {
    if (Number.isNaN(value)) throw this.tokens.error(NO_FLOATS);
    const isScalar = isVariable(value) || typeof value === "boolean" || typeof value === "number";
    const kind = isVariable(value) ? value.isBoolean : typeof value === "boolean";
    if (isScalar && kind === (isBoolean ?? kind)) return value;
    throw this.tokens.error(
      `the value before this must be ${isBoolean ? "a boolean" : "an integer"}`,
    );
  }

  private arrayLength(): number {
    const { tokens } = this;
    tokens.expect("[");
    tokens.expect("1");
    tokens.expect("..");
    const length = this.integer();
    tokens.expect("]");
    tokens.expect("of");
    return Math.max(0, length);
  }

  private type(isVar: boolean): Type {
    const { tokens } = this;
    if (tokens.accept("int")) return UNBOUNDED;
    if (tokens.accept("bool")) return BOOLEAN;
    if (tokens.text === "set") {
      if (isVar) throw tokens.error(`set variables must become booleans first. ${COMPILE_FIRST}`);
      tokens.take();
      tokens.expect("of");
      this.type(false);
      return "set";
    }
    if (tokens.text === "float" || FLOAT_TEXT.test(tokens.text)) {
      if (isVar) throw tokens.error(NO_FLOATS);
      tokens.take();
      return "float";
    }
    if (!tokens.isNumber && tokens.text !== "{")
      throw tokens.expected(isVar ? "a type" : 'a declaration, "constraint" or "solve"');
    const domain = this.expression();
    if (!isSet(domain)) throw tokens.expected('".."');
    return domain;
  }

  private annotations(): Annotation[] {
    const annotations: Annotation[] = [];
    while (this.tokens.accept("::")) annotations.push(this.expression(0, true) as Annotation);
    return annotations;
  }

  private expression(depth = 0, isAnnotation = false): unknown {
    const { tokens } = this;
    if (tokens.isName) return this.named(depth, isAnnotation);
    if (tokens.isNumber) {
      const min = this.number();
      if (!tokens.accept("..")) return min;
      const max = this.number();
      return Number.isNaN(min + max) ? FLOAT : { ranges: min <= max ? [[min, max]] : [] };
    }
    if (depth > MOST_NESTING) throw tokens.error("this is nested too deeply");
    if (tokens.accept("[")) return tokens.list("]", () => this.expression(depth + 1, isAnnotation));
    if (tokens.accept("{")) return setOf(tokens.list("}", () => this.integer()));
    if (isAnnotation && tokens.text.startsWith('"')) return tokens.take();
    throw tokens.expected("a value");
  }

  private named(depth: number, isAnnotation: boolean): unknown {
    const { tokens } = this;
    const value = isAnnotation && depth === 0 ? undefined : this.names.get(tokens.text);
    if (value === undefined && !isAnnotation)
      throw tokens.error(`${tokens.text} has not been declared`);
    if (depth > MOST_NESTING) throw tokens.error("this is nested too deeply");
    const name = tokens.take();
    if (isAnnotation && tokens.accept("("))
      return { name, args: tokens.list(")", () => this.expression(depth + 1, true)) };
    if (value === undefined) return { name, args: [] };
    if (!tokens.accept("[")) return value;
    const item: unknown = Array.isArray(value) ? value[this.integer() - 1] : undefined;
    if (item === undefined) throw tokens.error(`${name} has no such item`);
    tokens.expect("]");
    return item;
  }

  private integer(): number {
    const value = this.number();
    if (Number.isNaN(value)) throw this.tokens.error(NO_FLOATS);
    return value;
  }

  private number(): number {
    const { tokens } = this;
    const { text } = tokens;
    if (!tokens.isNumber) throw tokens.expected("a number");
    const isFloat = FLOAT_TEXT.test(text);
    const value =
      text[0] === "-" ? 0 - Number(text.slice(1)) : Number(text[0] === "+" ? text.slice(1) : text);
    if (!isFloat && !Number.isSafeInteger(value))
      throw tokens.error(`overflow: ${text} is too large to be exact`);
    tokens.take();
    return isFloat ? FLOAT : value;
  }
}
