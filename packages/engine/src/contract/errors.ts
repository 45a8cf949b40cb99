import type { StopReason } from "./results.ts";

/** The input is at fault. The command prints it as one line, behind its place, and exits 2. */
export class InputError extends Error {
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
  override name = "UsageError";
}

/** A problem, a plugin or a recurrence breaks the contract. */
export class ProblemError extends Error {
  override name = "ProblemError";
}

/** A limit ended something that has no status to say so: an iterator or a memo. */
export class LimitError extends Error {
  override name = "LimitError";
  readonly reason: StopReason;

  constructor(message: string, reason: StopReason) {
    super(message);
    this.reason = reason;
  }
}
