import { ProblemError } from "../contract/errors.ts";
import { unknownName } from "../contract/nearest.ts";
import type { AnyProblem } from "../contract/problem.ts";
import { compile } from "../support/compile.ts";
import { isContainer, isObject } from "./containers.ts";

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
  readonly compiled: boolean;
  /** Takes the fields in the order of `names`. All states of a layout share one hidden class. */
  readonly State: new (...fields: unknown[]) => State;
  readonly clone: (source: State) => State;

  constructor(problem: AnyProblem, initial: State, compiled: boolean) {
    const names = (this.names = Object.keys(initial));
    const dominance = Object.entries(problem.dominance ?? {});
    for (const field of [...(problem.key ?? []), ...dominance.map(([name]) => name)]) {
      if (!names.includes(field)) {
        throw new ProblemError(`in "key" or "dominance": ${unknownName("field", field, names)}`);
      }
    }
    const inKey = (name: string): boolean => problem.key?.includes(name) ?? true;
    this.isTyped = names.map((name) => ArrayBuffer.isView(initial[name]));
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

  fits(initial: State): boolean {
    const { names, isTyped } = this;
    let index = 0;
    for (const name in initial) {
      if (name !== names[index] || ArrayBuffer.isView(initial[name]) !== isTyped[index])
        return false;
      index++;
    }
    return index === names.length;
  }
}

export function badDominance(field: string): ProblemError {
  return new ProblemError(`the dominance field "${field}" must hold a number or a boolean`);
}

export function checkInitial(initial: unknown): State {
  const isRecord = isObject(initial) && isContainer(initial) && !(Symbol.iterator in initial);
  if (!isRecord) throw new ProblemError('"initial" must return a plain object, such as { row: 0 }');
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
