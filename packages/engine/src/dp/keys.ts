import { ProblemError } from "../contract/errors.ts";
import { showCall } from "../support/show.ts";
import type { Settings } from "./options.ts";

type KeyOf = (args: unknown[]) => unknown[];

export const allArguments: KeyOf = (args) => args;

/** From a call's arguments to the values by which it is remembered. */
export function keyFunction({ key, takesInput }: Settings): KeyOf {
  if (!key && !takesInput) return allArguments;
  const own = (args: unknown[]): unknown => {
    const value = key!(...args);
    if (value !== undefined) return value;
    throw new ProblemError(
      `key returned undefined for ${showCall(args)}; is a \`return\` missing?`,
    );
  };
  if (!takesInput) return (args) => [own(args)];
  const numbers = new WeakMap<object, number>();
  let count = 0;
  // A scalar goes in a list, so that it is not taken for an object's number.
  const nameOf = (input: unknown): unknown => {
    if (typeof input !== "function" && (typeof input !== "object" || input === null))
      return [input];
    const known = numbers.get(input);
    if (known !== undefined) return known;
    numbers.set(input, count);
    return count++;
  };
  return (args) => {
    const values = key ? [undefined, own(args)] : args.slice();
    values[0] = nameOf(args[0]);
    return values;
  };
}
