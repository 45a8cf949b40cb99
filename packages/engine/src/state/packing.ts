import { ProblemError } from "../contract/errors.ts";
import type { Layout, State } from "./layout.ts";

export interface TypedArray extends ArrayBufferView {
  readonly length: number;
  readonly BYTES_PER_ELEMENT: number;
  set(source: TypedArray): void;
  slice(): TypedArray;
}
type TypedArrayClass = new (buffer: ArrayBuffer, offset: number, length: number) => TypedArray;

const NO_WORDS = /* @__PURE__ */ new Int32Array(0);
const NO_REALS = /* @__PURE__ */ new Float64Array(0);

/** Up to this many words, a loop copies faster than `set`. */
export const MOST_INLINE_WORDS = 24;

/**
 * A state with its packed form: 32-bit words in the order dominance fields (two words each), key
 * values, typed arrays (key ones first), other values. The state's typed arrays are views of those
 * very words, so they are always packed.
 */
export class Packing {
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

  /** The state is the very object that it is given. */
  constructor(layout: Layout, state: State, packs: boolean) {
    this.layout = layout;
    this.state = state;
    if (!packs && layout.typed.length === 0) return;

    const blockStart = layout.dominance.length * 2 + layout.keyWords;
    let end = (this.keyEnd = blockStart);
    const starts: number[] = [];
    for (const field of layout.typed) {
      const source = state[field] as TypedArray;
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
      const source = state[field] as TypedArray;
      // Node's Buffer is a Uint8Array whose constructor and `slice` behave otherwise.
      const Class = (
        source instanceof Uint8Array ? Uint8Array : source.constructor
      ) as TypedArrayClass;
      const view = new Class(buffer, starts[index] * 4, source.length);
      view.set(source);
      state[field] = this.views[index] = view;
    });
  }

  /** Whether the object is restored with the fields, and so is not for a journal. */
  covers(object: object): boolean {
    if (object === this.state) return true;
    if (this.views.length === 0) return false;
    const { buffer } = this.packed;
    return object === buffer || (ArrayBuffer.isView(object) && object.buffer === buffer);
  }

  /** A field that is new would not be restored, nor a typed array that is no longer a view of `packed`. */
  checkFields(): void {
    const { state, layout } = this;
    const { typed } = layout;
    if (!layout.hasFieldsOf(state)) throw layout.otherFields(state);
    for (let index = 0; index < typed.length; index++) {
      if (state[typed[index]] !== this.views[index]) {
        throw new ProblemError(
          `the typed array in the state's field "${typed[index]}" was replaced; change it in place`,
        );
      }
    }
  }

  saveBlock(to: Int32Array): void {
    copyWords(this.block, to);
  }

  restoreBlock(from: Int32Array): void {
    copyWords(from, this.block);
  }
}

function copyWords(from: Int32Array, to: Int32Array): void {
  if (from.length > MOST_INLINE_WORDS) to.set(from);
  else for (let index = 0; index < from.length; index++) to[index] = from[index];
}
