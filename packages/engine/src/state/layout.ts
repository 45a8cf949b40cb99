import { keyParts } from "../contract/define.ts";
import { ProblemError } from "../contract/errors.ts";
import { unknownName } from "../contract/nearest.ts";
import type { AnyProblem } from "../contract/problem.ts";
import { childrenOf, reachable } from "../values/contents.ts";
import { isObject, isPlain } from "../values/objects.ts";
import { isConstant } from "./frozen.ts";

export type State = Record<string, unknown>;

export interface Dominance {
  field: string;
  /** 1 where less is better, -1 where more is. */
  sign: number;
  isBoolean: boolean;
}

/** With more fields than this, code written out for each would be too long for V8 to optimise. */
const MOST_COMPILED_FIELDS = 48;

/** The fields of a problem's states, sorted by how they are saved and packed. */
export class Layout {
  readonly names: readonly string[];
  /** Typed arrays that are packed, those in the key first. */
  readonly typed: readonly string[];
  readonly typedInKey: number;
  /** All other fields: scalars and objects, each saved as one value. */
  readonly values: readonly string[];
  /** `values` falls into these three. */
  readonly dominance: readonly Dominance[];
  readonly keyValues: readonly string[];
  readonly restValues: readonly string[];
  /** A `key` that is a function. Its value takes one word, and no field is then among `keyValues`. */
  readonly keyOf: ((state: State, data: unknown) => unknown) | undefined;
  /** With no `key`, a key is all that a search has changed, and the first word holds what no field does. */
  readonly isKeyWhole: boolean;
  readonly keyWords: number;
  /** The fields that the key may read. */
  readonly keyFields: readonly string[];
  readonly compiled: boolean;
  /** Whether `apply` writes to the state's own fields alone, so that no object needs restoring. */
  readonly isPure: boolean;
  /** Whether no callback can tell the state from a copy of it. */
  readonly isConfined: boolean;
  /** Whether `undo` leaves traces that do no harm, or cannot be left alone. */
  undo: "exact" | "loose" | "unreliable" = "exact";
  /** How much of the problem's first nodes has been checked, from 0 to 1: for slips, and for `undo`. */
  checked = 0;
  undoChecked = 0;
  /** Whether an object has gained a property that only reflection shows. */
  gainsHidden = false;

  constructor(
    problem: AnyProblem,
    initial: State,
    typed: readonly string[],
    { compiled, isPure, isConfined }: Pick<Layout, "compiled" | "isPure" | "isConfined">,
  ) {
    const names = (this.names = Object.keys(initial));
    const dominance = Object.entries(problem.dominance ?? {});
    const { fields: listed, keyOf } = keyParts(problem);
    this.keyOf = keyOf;
    this.keyFields = [...new Set([...(listed ?? names), ...dominance.map(([name]) => name)])];
    for (const field of this.keyFields) if (!names.includes(field)) throw noSuchField(field, names);
    const inKey = (name: string): boolean => listed?.includes(name) ?? !keyOf;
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
    this.isKeyWhole = problem.key === undefined;
    this.keyWords = Math.max(this.keyValues.length, listed ? 0 : 1);
    this.compiled = compiled && names.length <= MOST_COMPILED_FIELDS;
    this.isPure = isPure;
    this.isConfined = isConfined;
  }

  holdsObject(state: State): boolean {
    const { values } = this;
    if (this.typed.length === 0) {
      // `for…in` reads a field with no lookup.
      for (const name in state) if (isObject(state[name])) return true;
      return false;
    }
    for (let index = 0; index < values.length; index++)
      if (isObject(state[values[index]])) return true;
    return false;
  }

  hasBlank(state: State): boolean {
    for (const name in state) if (state[name] === null || state[name] === undefined) return true;
    return false;
  }

  hasFieldsOf(state: object): boolean {
    const { names } = this;
    let index = 0;
    for (const name in state) if (name !== names[index++]) return false;
    return index === names.length;
  }

  fits(initial: State, typed: readonly string[]): boolean {
    return (
      this.hasFieldsOf(initial) &&
      typed.length === this.typed.length &&
      typed.every((name) => this.typed.includes(name))
    );
  }

  /** For one more first state of a run. */
  fitted(initial: unknown): State {
    const state = initial as State;
    if (
      isObject(state) &&
      this.hasFieldsOf(state) &&
      this.typed.every((name) => isTyped(state[name]))
    )
      return state;
    throw new ProblemError(
      '"initial" gave other fields when it was called again; it must be deterministic',
    );
  }

  otherFields(state: State): ProblemError {
    const { names } = this;
    const now = Object.keys(state);
    const added = now.find((name) => !names.includes(name));
    // A field that was deleted comes last once it is restored.
    const deleted = names.find((name, index) => name !== now[index]);
    return new ProblemError(
      added === undefined
        ? `the field "${deleted}" was deleted from the state; set it to undefined instead`
        : `the field "${added}" was added to the state; give it a value in "initial"`,
    );
  }
}

function isTyped(value: unknown): value is ArrayBufferView {
  return ArrayBuffer.isView(value) && "length" in value;
}

function overlap(one: ArrayBufferView, other: object): boolean {
  if (!ArrayBuffer.isView(other)) return other === one.buffer;
  return (
    one.buffer === other.buffer &&
    one.byteOffset < other.byteOffset + other.byteLength &&
    other.byteOffset < one.byteOffset + one.byteLength
  );
}

/**
 * The fields whose typed arrays can be moved into one block with nobody the wiser: `initial` makes
 * them anew, as a second state shows, and nothing else in the state can hold them.
 */
export function packable(first: State, second: State): string[] {
  const names = [];
  let holdsMore = false;
  for (const name in first) {
    const value = first[name];
    if (typeof value === "number") continue;
    if (isTyped(value)) names.push(name);
    else holdsMore ||= isObject(value) || typeof value === "function";
  }
  if (names.length === 0 || first === second) return [];
  const arrays = names.map((name) => first[name] as ArrayBufferView);
  const others = holdsMore ? Object.values(first).filter((value) => !isTyped(value)) : [];
  const inside = holdsMore ? reachable(others, isConstant) : new Map<object, never>();
  const isClosure = (part: unknown): boolean => typeof part === "function";
  if (
    others.some(isClosure) ||
    [...inside.values()].some((held) => childrenOf(held).some(isClosure))
  )
    return [];
  const rivals = [...inside.keys(), ...arrays];
  return names.filter((name, index) => {
    const array = arrays[index];
    if (inside.has(array) || rivals.some((other) => other !== array && overlap(array, other)))
      return false;
    const isTwice = arrays.indexOf(array) !== arrays.lastIndexOf(array);
    return isTwice || (isTyped(second[name]) && !overlap(array, second[name]));
  });
}

export function noSuchField(field: string, names: readonly string[]): ProblemError {
  return new ProblemError(`in "key" or "dominance": ${unknownName("field", field, names)}`);
}

export function badDominance(field: string): ProblemError {
  return new ProblemError(`the dominance field "${field}" must hold a number or a boolean`);
}

export function checkInitial(initial: unknown): State {
  const isRecord = isObject(initial) && isPlain(initial);
  if (!isRecord)
    throw new ProblemError('"initial" must return a plain object, such as { row: 0 }, or false');
  for (const name of Reflect.ownKeys(initial)) {
    const property = Object.getOwnPropertyDescriptor(initial, name)!;
    const what = !("value" in property)
      ? "a getter"
      : typeof name === "symbol" || !property.enumerable
        ? "a symbol or is not enumerable"
        : undefined;
    if (what)
      throw new ProblemError(
        `the state's field "${String(name)}" is ${what}, which cannot be restored`,
      );
  }
  return initial as State;
}
