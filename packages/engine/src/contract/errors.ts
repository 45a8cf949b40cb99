import type { StopReason } from "./results.ts";

/** Lets `instanceof` know this class's errors from another installed copy of the engine too. */
function shared(kind: new (...given: never[]) => Error, name: string): void {
  const brand = Symbol.for(`backtrail.${name}`);
  Object.defineProperty(kind.prototype, brand, { value: true });
  Object.defineProperty(kind, Symbol.hasInstance, {
    value(this: unknown, error: unknown): boolean {
      // A subclass inherits this method, and keeps the usual meaning.
      if (this !== kind) return Function.prototype[Symbol.hasInstance].call(this, error);
      return error !== kind.prototype && brand in Object(error);
    },
  });
}

/** The input is at fault. The command prints it as one line, behind its place, and exits 2. */
export class InputError extends Error {
  static {
    shared(this, "InputError");
  }

  override name = "InputError";
  /** Counted from 1, in the text that was read. */
  readonly line: number | undefined;
  readonly column: number | undefined;

  constructor(message: string, place: { line?: number; column?: number } = {}) {
    super(message);
    this.line = place.line;
    this.column = place.column;
  }
}

/** The call is at fault: an unknown option, or a strategy that cannot answer the question. */
export class UsageError extends Error {
  static {
    shared(this, "UsageError");
  }

  override name = "UsageError";
}

/** A problem, a plugin or a recurrence breaks the contract. */
export class ProblemError extends Error {
  static {
    shared(this, "ProblemError");
  }

  override name = "ProblemError";
}

/** A limit ended something that has no status to say so: an iterator or a memo. */
export class LimitError extends Error {
  static {
    shared(this, "LimitError");
  }

  override name = "LimitError";
  readonly reason: StopReason;

  constructor(message: string, reason: StopReason) {
    super(message);
    this.reason = reason;
  }
}
