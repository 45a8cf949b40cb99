import { ProblemError } from "../contract/errors.ts";
import type { AnyProblem } from "../contract/problem.ts";
import { deepCopy, isObject, reachable } from "./containers.ts";
import type { Layout, State } from "./layout.ts";
import { Loans } from "./loans.ts";
import { Copier } from "./rich.ts";
import { bytesOf } from "./size.ts";
import { survey } from "./survey.ts";

interface TypedArray extends ArrayBufferView {
  readonly length: number;
  readonly BYTES_PER_ELEMENT: number;
  set(source: TypedArray): void;
  slice(): TypedArray;
}
type TypedArrayClass = new (buffer: ArrayBuffer, offset: number, length: number) => TypedArray;

/** Up to this size, an object is not worth looking for in `data`. */
const SMALL_BYTES = 512;
const NO_WORDS = /* @__PURE__ */ new Int32Array(0);
const NO_REALS = /* @__PURE__ */ new Float64Array(0);

/**
 * The one state that a search mutates, with its packed form: 32-bit words in the order
 * dominance fields (two words each), key values, typed arrays (key ones first), other values.
 * The state's typed arrays are views of those very words, so they are always packed.
 */
export class Live {
  readonly layout: Layout;
  readonly state: State;
  readonly views: TypedArray[] = [];
  readonly packed: Int32Array = NO_WORDS;
  /** The same memory, for the dominance fields. */
  readonly reals: Float64Array = NO_REALS;
  /** The part of `packed` that the typed arrays take. */
  readonly block: Int32Array = NO_WORDS;
  readonly keyEnd: number = 0;
  readonly restStart: number = 0;
  /** Whether `undo` does the restoring, so that objects in the state are mutated in place. */
  readonly undoes: boolean;
  private readonly problem: AnyProblem;
  private readonly data: unknown;
  private madeCopier: Copier | undefined;
  private dataObjects: Set<object> | undefined;

  constructor(
    model: { problem: AnyProblem; data: unknown; layout: Layout; initial: State },
    use: { packs: boolean; undoes: boolean },
  ) {
    const { problem, layout, initial } = model;
    this.problem = problem;
    this.data = model.data;
    this.layout = layout;
    const state = (this.state = layout.clone(initial));
    this.undoes = use.undoes && problem.undo !== undefined && this.ownObjects();
    if (!use.packs && layout.typed.length === 0) return;

    const blockStart = layout.dominance.length * 2 + layout.keyValues.length;
    let end = (this.keyEnd = blockStart);
    const starts: number[] = [];
    for (const field of layout.typed) {
      const source = initial[field] as TypedArray;
      if (source instanceof DataView) {
        throw new ProblemError(`the state's field "${field}" is a DataView; use a typed array`);
      }
      if (source.BYTES_PER_ELEMENT === 8) end += end & 1;
      starts.push(end);
      end += Math.ceil(source.byteLength / 4);
      if (starts.length <= layout.typedInKey) this.keyEnd = end;
    }
    this.restStart = end;
    const width = end + layout.restValues.length;
    const buffer = new ArrayBuffer((width + (width & 1)) * 4);
    this.packed = new Int32Array(buffer, 0, width);
    this.reals = new Float64Array(buffer);
    this.block = new Int32Array(buffer, blockStart * 4, end - blockStart);
    layout.typed.forEach((field, index) => {
      const source = initial[field] as TypedArray;
      // Node's Buffer is a Uint8Array whose constructor and `slice` behave otherwise.
      const Class = (
        source instanceof Uint8Array ? Uint8Array : source.constructor
      ) as TypedArrayClass;
      const view = new Class(buffer, starts[index] * 4, source.length);
      view.set(source);
      state[field] = this.views[index] = view;
    });
    checkDisjoint(layout.typed, initial);
  }

  get copier(): Copier {
    const { problem, layout, block, data } = this;
    return (this.madeCopier ??= new Copier(
      problem,
      layout.values,
      block,
      new Loans(data, this.objectsOfData()),
    ));
  }

  /** An estimate of the heap that each saved state keeps alive. */
  get heapBytes(): number {
    return this.madeCopier?.bytesPerState ?? 0;
  }

  /** An estimate of the heap that keeping this value costs. What `data` holds is there anyway. */
  bytesOf(value: unknown): number {
    const bytes = bytesOf(value);
    return bytes > SMALL_BYTES && isObject(value) && this.isInData(value) ? 0 : bytes;
  }

  /** A replaced typed array is no longer a view of `packed`, so it would not be restored. */
  checkViews(state: State): void {
    const { typed } = this.layout;
    for (let index = 0; index < typed.length; index++) {
      if (state[typed[index]] !== this.views[index]) {
        throw new ProblemError(
          `the typed array in the state's field "${typed[index]}" was replaced; change it in place`,
        );
      }
    }
  }

  /** A plain copy that shares nothing with the search. Objects from `data` keep their identity. */
  snapshot(): State {
    const { names, isTyped } = this.layout;
    const copy: State = {};
    for (let index = 0; index < names.length; index++) {
      const value = this.state[names[index]];
      if (!isObject(value)) copy[names[index]] = value;
      else if (isTyped[index]) copy[names[index]] = (value as TypedArray).slice();
      else copy[names[index]] = deepCopy(value, (object) => this.isInData(object));
    }
    return copy;
  }

  private isInData(object: object): boolean {
    return this.objectsOfData().has(object);
  }

  private objectsOfData(): Set<object> {
    return (this.dataObjects ??= reachable(this.data));
  }

  /**
   * Makes the state's objects safe to mutate in place. That cannot be done for objects from `data`:
   * a copy would lose their identity, and the original belongs to the caller.
   */
  private ownObjects(): boolean {
    const { state } = this;
    const fields = this.layout.values.filter((field) => isObject(state[field]));
    if (fields.length === 0) return true;
    const values = fields.map((field) => state[field]);
    const isFlat = (value: unknown): boolean => Array.isArray(value) && !value.some(isObject);
    const deep = values.map((value) => (isFlat(value) ? undefined : value));
    if (deep.some(isObject)) {
      survey(fields, deep);
      for (const object of reachable(deep)) if (this.isInData(object)) return false;
    }
    // Copied as one, so that an object in two fields is still one.
    const copies = deepCopy(values) as unknown[];
    fields.forEach((field, index) => (state[field] = copies[index]));
    return true;
  }
}

/** Each field gets memory of its own, so two views of the same bytes would drift apart. */
function checkDisjoint(fields: readonly string[], initial: State): void {
  for (let later = 1; later < fields.length; later++) {
    for (let earlier = 0; earlier < later; earlier++) {
      const one = initial[fields[earlier]] as TypedArray;
      const other = initial[fields[later]] as TypedArray;
      const overlaps =
        one !== other &&
        one.constructor !== other.constructor &&
        one.buffer === other.buffer &&
        one.byteOffset < other.byteOffset + other.byteLength &&
        other.byteOffset < one.byteOffset + one.byteLength;
      if (overlaps) {
        throw new ProblemError(
          `the state's fields "${fields[earlier]}" and "${fields[later]}" are views of the same bytes`,
        );
      }
    }
  }
}
