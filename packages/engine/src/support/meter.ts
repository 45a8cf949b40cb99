import { Halt } from "./budget.ts";

interface Words {
  readonly length: number;
  readonly byteLength: number;
  set(source: ArrayLike<number>): void;
  readonly [index: number]: number;
}

/** The memory that one search has taken. Going over the limit halts it. */
export class Meter {
  used = 0;
  readonly limit: number;

  constructor(limit: number) {
    this.limit = limit;
  }

  take(bytes: number): void {
    this.check(bytes);
    this.used += bytes;
  }

  /** For memory that comes and goes, and so is not taken. */
  check(bytes: number): void {
    if (this.used + bytes > this.limit) this.exhaust();
  }

  exhaust(): never {
    throw new Halt("memory", true);
  }

  /** A new array, which starts with the contents of the one that it replaces. */
  allocate<Array extends Words>(
    Class: { new (length: number): Array; BYTES_PER_ELEMENT: number },
    length: number,
    old?: Array,
  ): Array {
    this.take(length * Class.BYTES_PER_ELEMENT);
    let array: Array;
    try {
      array = new Class(length);
    } catch {
      // The machine has less to give than the limit allows.
      return this.exhaust();
    }
    if (old) {
      array.set(old);
      this.used -= old.byteLength;
    }
    return array;
  }
}
