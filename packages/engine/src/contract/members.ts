import { ProblemError } from "./errors.ts";
import { unknownName } from "./nearest.ts";

/** Each member's `typeof`, with a trailing "?" where it may be absent. */
export type Members = Readonly<Record<string, string>>;

/** A misspelt member would silently do nothing, so an unknown one is an error. */
export function checkMembers(what: string, value: unknown, members: Members): void {
  if (typeof value !== "object" || value === null) {
    throw new ProblemError(`${what} must be an object`);
  }
  for (const name of Object.keys(value)) {
    if (!Object.hasOwn(members, name)) {
      throw new ProblemError(`${what}: ${unknownName("member", name, Object.keys(members))}`);
    }
  }
  for (const [name, rule] of Object.entries(members)) {
    const member: unknown = Reflect.get(value, name);
    if (member === undefined && rule.endsWith("?")) continue;
    const types = rule.replace("?", "").split(" or ");
    const type = Array.isArray(member) ? "array" : member === null ? "null" : typeof member;
    if (!types.includes(type)) {
      throw new ProblemError(
        `${what}: "${name}" must be of type ${types.join(" or ")}, not ${type}`,
      );
    }
  }
}

/** A method to call as a plain function. It is bound only if it needs that, since a bare one is faster. */
export function detached<Owner, Name extends keyof Owner>(owner: Owner, name: Name): Owner[Name] {
  const method = owner[name];
  const usesThis = typeof method === "function" && /\b(this|super)\b/.test(String(method));
  return usesThis ? (method.bind(owner) as Owner[Name]) : method;
}
