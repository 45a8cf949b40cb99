import { keyParts } from "../contract/define.ts";
import { ProblemError } from "../contract/errors.ts";
import { unknownName } from "../contract/nearest.ts";
import type { AnyProblem } from "../contract/problem.ts";
import { compile } from "../support/compile.ts";
import type { Assumptions } from "./assumptions.ts";
import { Scanners } from "./scanners.ts";
import { isObject, isPlain, reachable } from "./containers.ts";

export type State = Record<string, unknown>;

export interface Dominance {
  field: string;
  /** 1 where less is better, -1 where more is. */
  sign: number;
  isBoolean: boolean;
}

/** With more fields than this, code written out for each would be too long for V8 to optimise. */
const MOST_COMPILED_FIELDS = 48;
const WARMING_CLONES = 200;

/** The fields of a problem's states, sorted by how they are saved and packed. */
export class Layout {
  readonly names: readonly string[];
  /** Whether a field is a typed array that is packed. One that shares its bytes is an object like any other. */
  readonly isTyped: readonly boolean[];
  /** Typed arrays, those in the key first. */
  readonly typed: readonly string[];
  readonly typedInKey: number;
  /** All other fields: scalars and rich values, each saved as one value. */
  readonly values: readonly string[];
  /** `values` falls into these three. */
  readonly dominance: readonly Dominance[];
  readonly keyValues: readonly string[];
  readonly restValues: readonly string[];
  /** A `key` that is a function. Its value takes one word, and no field is then among `keyValues`. */
  readonly keyOf: ((state: State, data: unknown) => unknown) | undefined;
  /** The fields that the key may read. */
  readonly keyFields: readonly string[];
  readonly compiled: boolean;
  /** Takes the fields in the order of `names`. All states of a layout share one hidden class. */
  readonly State: new (...fields: unknown[]) => State;
  readonly clone: (source: State) => State;
  /** What runs have shown of `undo`: that it leaves traces that do no harm, or cannot be left alone. */
  undo: "exact" | "loose" | "unreliable" = "exact";
  readonly scanners = new Scanners();
  /** The assumptions of the last run that had to drop one. */
  revised: Assumptions | undefined = undefined;
  /** How much of the problem's first nodes has been checked, from 0 to 1. */
  checked = 0;
  private readonly isView: readonly boolean[];

  constructor(problem: AnyProblem, initial: State, compiled: boolean) {
    const names = (this.names = Object.keys(initial));
    const dominance = Object.entries(problem.dominance ?? {});
    const { fields: listed, keyOf } = keyParts(problem);
    this.keyOf = keyOf;
    this.keyFields = [...new Set([...(listed ?? names), ...dominance.map(([name]) => name)])];
    for (const field of this.keyFields) {
      if (!names.includes(field)) {
        throw new ProblemError(`in "key" or "dominance": ${unknownName("field", field, names)}`);
      }
    }
    const inKey = (name: string): boolean => listed?.includes(name) ?? !keyOf;
    this.isView = names.map((name) => ArrayBuffer.isView(initial[name]));
    this.isTyped = packable(initial);
    const typed = names.filter((_, index) => this.isTyped[index]);
    this.typed = [...typed.filter(inKey), ...typed.filter((name) => !inKey(name))];
    this.typedInKey = typed.filter(inKey).length;
    this.values = names.filter((name) => !typed.includes(name));
    this.dominance = dominance.map(([field, better]) => {
      const isBoolean = typeof initial[field] === "boolean";
      if (!isBoolean && typeof initial[field] !== "number") throw badDominance(field);
      return { field, sign: better === "less" ? 1 : -1, isBoolean };
    });
    const plain = this.values.filter((name) => !dominance.some(([field]) => field === name));
    this.keyValues = plain.filter(inKey);
    this.restValues = plain.filter((name) => !inKey(name));
    this.compiled = compiled && names.length <= MOST_COMPILED_FIELDS;
    [this.State, this.clone] = this.compiled ? compiledClass(names) : sharedClass(names);
    this.State.prototype = closedPrototype(names);
    // V8 inlines a constructor only once it has run for a while, and a loop calls this one seldom.
    for (let round = 0; round < WARMING_CLONES; round++) this.clone(initial);
  }

  holdsObject(state: State): boolean {
    const { values } = this;
    for (let index = 0; index < values.length; index++)
      if (isObject(state[values[index]])) return true;
    return false;
  }

  /** For one more first state of a run. */
  fitted(initial: unknown): State {
    if (isObject(initial) && this.fits(initial as State)) return initial as State;
    throw new ProblemError(
      '"initial" gave other fields when it was called again; it must be deterministic',
    );
  }

  fits(initial: State): boolean {
    const { names, isView } = this;
    let index = 0;
    for (const name in initial) {
      if (name !== names[index] || ArrayBuffer.isView(initial[name]) !== isView[index])
        return false;
      index++;
    }
    return index === names.length;
  }
}

function packable(initial: State): boolean[] {
  const values = Object.values(initial);
  const isTyped = (value: unknown): value is ArrayBufferView =>
    ArrayBuffer.isView(value) && "length" in value;
  const fields = values.filter(isTyped);
  const others = fields.length > 0 ? values.filter((value) => !isTyped(value)) : [];
  const inside = [...reachable(others)].filter(ArrayBuffer.isView);
  return values.map(
    (value) =>
      isTyped(value) &&
      ![...inside, ...fields.filter((other) => other !== value)].some(
        (other) =>
          other.buffer === value.buffer &&
          other.byteOffset < value.byteOffset + value.byteLength &&
          value.byteOffset < other.byteOffset + other.byteLength,
      ),
  );
}

export function badDominance(field: string): ProblemError {
  return new ProblemError(`the dominance field "${field}" must hold a number or a boolean`);
}

export function checkInitial(initial: unknown): State {
  const isRecord = isObject(initial) && isPlain(initial);
  if (!isRecord)
    throw new ProblemError('"initial" must return a plain object, such as { row: 0 }, or false');
  for (const [name, property] of Object.entries(Object.getOwnPropertyDescriptors(initial))) {
    if (!("value" in property)) {
      throw new ProblemError(`the state's field "${name}" is a getter, which cannot be restored`);
    }
  }
  return initial as State;
}

type StateClass = [Layout["State"], Layout["clone"]];

function compiledClass(names: readonly string[]): StateClass {
  const fields = names.map((name) => `[${JSON.stringify(name)}]`);
  const body = fields.map((field, index) => `this${field} = v${index};`).join(" ");
  return compile(`(() => {
    function State(${fields.map((_, index) => `v${index}`).join()}) { ${body} }
    return [State, (source) => new State(${fields.map((field) => `source${field}`).join()})];
  })()`);
}

function sharedClass(names: readonly string[]): StateClass {
  function State(this: State, ...fields: unknown[]): void {
    names.forEach((name, index) => (this[name] = fields[index]));
  }
  const Class = State as unknown as Layout["State"];
  return [Class, (source) => new Class(...names.map((name) => source[name]))];
}

/**
 * Setting an unknown field falls through to a trap. Unlike `Object.seal`, that is loud in sloppy
 * mode too, and lets V8 keep a state in registers.
 */
function closedPrototype(names: readonly string[]): object {
  const trap = new Proxy(
    {},
    {
      set(_target, name) {
        throw new ProblemError(
          `the field "${String(name)}" was added to the state; give it a value in "initial"`,
        );
      },
    },
  );
  const known = Object.fromEntries(names.map((name) => [name, { writable: true }]));
  return Object.create(trap, known) as object;
}
