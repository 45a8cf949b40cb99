import { ProblemError } from "../contract/errors.ts";
import { contentsOf } from "./contents.ts";
import { copyOf } from "./copy.ts";
import { isObject, isPlain } from "./objects.ts";

const SEEN_THROUGH = ["Array", "Map", "Set", "Date", "RegExp", "Error", "ArrayBuffer"];
/** `#private` fields, and what compilers make of those. Only a class's text shows them. */
const MARKS = /[\w$)\]]\??\.#[\p{ID_Start}_$]|_privateGet|classPrivateField/u;
const NATIVE = "[native code]";

const verdicts = /* @__PURE__ */ new WeakMap<object, boolean>();

function classHides(prototype: object | null): boolean {
  if (prototype === null || Object.getPrototypeOf(prototype) === null) return false;
  // An iterator's prototype has no constructor.
  const own = (name: string): unknown => Object.getOwnPropertyDescriptor(prototype, name)?.value;
  const code = own("constructor") ?? own("next");
  const text = typeof code === "function" ? String(code) : "";
  if (text.includes(NATIVE))
    return text.includes("Weak") || !SEEN_THROUGH.some((name) => text.includes(`${name}(`));
  return MARKS.test(text) || classHides(Object.getPrototypeOf(prototype));
}

/** Whether a value that can be set is kept elsewhere, and so is lost to a faithful copy. */
function accessorHides(object: object): boolean {
  const copy = copyOf(object, contentsOf(object));
  const read = (from: object, name: string): unknown => {
    try {
      const value: unknown = Reflect.get(from, name);
      return isObject(value) || value;
    } catch {
      return undefined;
    }
  };
  for (let at = object; !isPlain(at);) {
    at = Object.getPrototypeOf(at) as object;
    for (const [name, { set }] of Object.entries(Object.getOwnPropertyDescriptors(at)))
      if (set && !Object.is(read(object, name), read(copy, name))) return true;
  }
  return false;
}

/** Whether it holds more than can be read from outside. A wrong yes costs an error, never an answer. */
export function isOpaque(object: object): boolean {
  const prototype = Object.getPrototypeOf(object) as object | null;
  if (prototype === Object.prototype || prototype === Array.prototype) return false;
  if (prototype === null || ArrayBuffer.isView(object)) return false;
  if (!verdicts.has(prototype))
    verdicts.set(prototype, classHides(prototype) || accessorHides(object));
  return verdicts.get(prototype)!;
}

/** `place` is such as `the state's field "board"`. */
export function cannotSee(place: string, object: object, done = "restored"): ProblemError {
  return new ProblemError(
    `${place} holds an instance of ${object.constructor?.name ?? "a class"}, whose contents ` +
      `cannot be seen, and so cannot be ${done}; use arrays, objects with no #private fields, ` +
      "Map and Set, or if it never changes say so with Object.freeze",
  );
}
