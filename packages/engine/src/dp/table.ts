import type { MemoLimits } from "./limits.ts";

// A cell is 32 bits. Most integers are stored in it with the sign bit flipped, which leaves the
// codes 0 to 15 free, and makes a freshly allocated table empty without touching its pages.
// core.loop.ts repeats these few numbers, since it can import none.
export const EMPTY = 0;
export const PENDING = 1;
/** The box holds an error, until the call from outside ends. */
export const FAILED = 2;
const FLOAT = 3;
const BOXED = 4;
const FIRST_CONSTANT = 5;
const CONSTANTS: unknown[] = [false, true, Infinity, -Infinity, undefined, null];
const LAST_CODE = 15;
const SIGN = -0x80000000;

const PAGE_BITS = 10;
const PAGE_SIZE = 1 << PAGE_BITS;
/** A guess at the smallest thing that a box points to. */
const BOXED_BYTES = 24;
const NO_CODES = /* @__PURE__ */ new Int32Array(0);
const NO_FLOATS = /* @__PURE__ */ new Float64Array(0);

/** What the tables of one memo share. */
export interface Owner {
  readonly limits: MemoLimits;
  holdsObjects: boolean;
  run(args: unknown[]): unknown;
  /** The values by which a call is remembered. */
  keyOf(args: unknown[]): unknown[];
}

/** Values by id. A subclass turns arguments into ids, which never change. */
export abstract class Table {
  codes = NO_CODES;
  floats = NO_FLOATS;
  private boxes: (unknown[] | undefined)[] = [];
  readonly owner: Owner;

  constructor(owner: Owner) {
    this.owner = owner;
  }

  /** The arguments of an unfinished call. `given` are those that it came with, if it kept them. */
  abstract argumentsOf(id: number, given: unknown[] | undefined): unknown[];

  /** Where values are evicted: keeps this one until the function that it gives is called. */
  pin?(id: number): () => void;

  /** The value in a cell that is neither empty nor pending. */
  read(id: number): unknown {
    const code = this.codes[id];
    if (code < 0 || code > LAST_CODE) return code ^ SIGN;
    if (code === FLOAT) return this.floats[id];
    if (code >= FIRST_CONSTANT) return CONSTANTS[code - FIRST_CONSTANT];
    const boxed = this.boxes[id >>> PAGE_BITS]?.[id % PAGE_SIZE];
    if (code === FAILED) throw boxed;
    return boxed;
  }

  write(id: number, value: unknown): void {
    if (typeof value === "number") return this.writeNumber(id, value);
    if (typeof value === "boolean" || value === undefined || value === null) {
      this.codes[id] = FIRST_CONSTANT + CONSTANTS.indexOf(value);
      return;
    }
    if (typeof value === "object" || typeof value === "function") this.owner.holdsObjects = true;
    this.owner.limits.keep(BOXED_BYTES);
    this.box(id, value, BOXED);
  }

  fail(id: number, error: unknown): void {
    this.box(id, error, FAILED);
  }

  /** Forgets every value, but keeps the cells. */
  empty(): void {
    this.codes.fill(EMPTY);
    this.floats = NO_FLOATS;
    this.boxes = [];
  }

  protected erase(id: number): void {
    if (this.codes[id] === BOXED) this.owner.limits.bytes -= BOXED_BYTES;
    if (this.codes[id] === BOXED || this.codes[id] === FAILED) this.box(id, undefined, EMPTY);
    this.codes[id] = EMPTY;
  }

  /** A longer copy of an array. */
  protected longer(old: Int32Array, length: number): Int32Array<ArrayBuffer> {
    const made = this.owner.limits.allocate(
      length * 4,
      old.byteLength,
      () => new Int32Array(length),
    );
    made.set(old);
    return made;
  }

  private writeNumber(id: number, value: number): void {
    if (Object.is(value | 0, value) && value > SIGN + LAST_CODE) {
      this.codes[id] = value ^ SIGN;
    } else if (value === Infinity || value === -Infinity) {
      this.codes[id] = FIRST_CONSTANT + (value > 0 ? 2 : 3);
    } else {
      if (id >= this.floats.length) this.growFloats();
      this.floats[id] = value;
      this.codes[id] = FLOAT;
    }
  }

  private growFloats(): void {
    const { floats, codes } = this;
    const create = (): Float64Array<ArrayBuffer> => new Float64Array(codes.length);
    const made = this.owner.limits.allocate(codes.length * 8, floats.byteLength, create);
    made.set(floats);
    this.floats = made;
  }

  private box(id: number, value: unknown, code: number): void {
    const page = (this.boxes[id >>> PAGE_BITS] ??= this.newPage());
    page[id % PAGE_SIZE] = value;
    this.codes[id] = code;
  }

  private newPage(): unknown[] {
    const length = Math.min(PAGE_SIZE, this.codes.length);
    // oxlint-disable-next-line unicorn/no-new-array -- cells are written in any order
    return this.owner.limits.allocate(PAGE_SIZE * 8, 0, () => new Array<unknown>(length));
  }
}
