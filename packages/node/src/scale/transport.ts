// Values and errors on their way out of a thread or a process.
import { inspect } from "node:util";
import { InputError, ProblemError, UsageError } from "backtrail";

const COPYABLE = new Set(["Object", "Array", "Map", "Set", "Date", "RegExp", "ArrayBuffer"]);

function obstacleIn(value: unknown, seen: Set<unknown>): string | undefined {
  if (typeof value === "function" || typeof value === "symbol") return `a ${typeof value}`;
  if (typeof value !== "object" || value === null || ArrayBuffer.isView(value)) return undefined;
  if (seen.has(value)) return undefined;
  seen.add(value);
  const kind: string = Object.getPrototypeOf(value)?.constructor?.name ?? "Object";
  if (!COPYABLE.has(kind)) return `an instance of ${kind}`;
  const members = Symbol.iterator in value ? (value as Iterable<unknown>) : Object.values(value);
  for (const member of members) {
    const obstacle = obstacleIn(member, seen);
    if (obstacle) return obstacle;
  }
  return undefined;
}

/** A copy would silently turn an instance of a class into a plain object. */
export function checkCopyable(what: string, value: unknown): void {
  const obstacle = obstacleIn(value, new Set());
  if (obstacle === undefined) return;
  throw new UsageError(`${what} holds ${obstacle}, but only plain data can be shared out or saved`);
}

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
