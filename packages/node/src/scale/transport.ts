// Errors on their way out of a thread or a process.
import { inspect } from "node:util";
import { InputError, ProblemError, UsageError } from "backtrail";

export interface Failure {
  name: string;
  message: string;
  stack?: string;
  cause?: Failure;
}

export function toFailure(thrown: unknown): Failure {
  if (!(thrown instanceof Error)) {
    return { name: "ProblemError", message: `a plugin threw ${inspect(thrown)}`, stack: "" };
  }
  const { name, message, stack, cause } = thrown;
  return { name, message, stack, cause: cause instanceof Error ? toFailure(cause) : undefined };
}

const CLASSES = new Map<string, new (message: string) => Error>(
  Object.entries({ InputError, UsageError, ProblemError, TypeError, RangeError }),
);

export function toError({ name, message, stack, cause }: Failure): Error {
  const error = new (CLASSES.get(name) ?? Error)(message);
  return Object.assign(error, { name, stack }, cause && { cause: toError(cause) });
}
