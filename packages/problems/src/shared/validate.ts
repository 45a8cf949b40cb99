import { InputError } from "backtrail";
import * as z from "zod/mini";

/** For the plain functions, which meet the same rules as their plugins without going through `run`. */
export function validate<Input>(schema: z.ZodMiniType<Input>, raw: unknown): Input {
  const result = z.safeParse(schema, raw);
  if (result.success) return result.data;
  const [{ path, message }] = result.error.issues;
  throw new InputError(typeof path[0] === "number" ? `at index ${path[0]}: ${message}` : message);
}

/** The message for a strict object: a stray field by its name, or else what the object should be. */
export function objectError(shape: string): (issue: z.core.$ZodRawIssue) => string {
  return (issue) =>
    issue.code === "unrecognized_keys"
      ? `unknown field ${JSON.stringify(issue.keys[0])}; the input is ${shape}`
      : `the input must be ${shape}`;
}
