import { ProblemError } from "../contract/errors.ts";
import { childrenOf, isContainer, isObject } from "./containers.ts";
import { Recent } from "./recent.ts";

/** Neither a copy nor a draft can be made of a class instance or a typed array, so a change would stay. */
function checkContainer(field: string, value: object): void {
  if (isContainer(value)) return;
  const name = value.constructor?.name ?? "unknown";
  const what = ArrayBuffer.isView(value)
    ? `a ${name}, but a typed array must be a field of its own from the start`
    : `an instance of ${name}, which cannot be restored; use plain objects, arrays, Map and Set`;
  throw new ProblemError(`the state's field "${field}" holds ${what}`);
}

export interface Survey {
  /** The containers that were walked into, and how many values they hold. */
  entered: Set<object>;
  size: number;
  /** Those that were met, but not walked into. */
  passed: Set<object>;
  /** Those that were met more than once. */
  shared: Set<object>;
}

/** Checks that the fields' values are made of containers, but for what lies in those that it `passes`. */
export function survey(
  fields: readonly string[],
  values: readonly unknown[],
  passes?: (object: object) => boolean,
): Survey {
  const found: Survey = { entered: new Set(), size: 0, passed: new Set(), shared: new Set() };
  const { entered, passed, shared } = found;
  fields.forEach((field, index) => {
    const pending = [values[index]].filter(isObject);
    for (let next = pending.pop(); next; next = pending.pop()) {
      if (entered.has(next) || passed.has(next)) shared.add(next);
      else if (passes?.(next)) passed.add(next);
      else {
        checkContainer(field, next);
        entered.add(next);
        const children = childrenOf(next);
        found.size += children.length;
        for (const child of children) if (isObject(child)) pending.push(child);
      }
    }
  });
  return found;
}

/** Tells whether large states are trees, with no object in two places, by looking at what changed. */
export class Trees {
  /** The values in the containers that the last step made. */
  size = 0;
  private readonly known = new Recent<true>();
  private readonly fields: readonly string[];

  constructor(fields: readonly string[]) {
    this.fields = fields;
  }

  isTree(values: readonly unknown[]): boolean {
    return (
      values.every((value) => !isObject(value) || this.known.get(value)) ||
      this.admit(survey(this.fields, values))
    );
  }

  /** `before` is a tree. So is `after`, if each old object in its new containers left an old one. */
  staysTree(before: readonly unknown[], after: readonly unknown[]): boolean {
    const changes = survey(this.fields, after, (object) => this.known.get(object) === true);
    const { passed } = changes;
    this.size = changes.size;
    const pending = before.filter(isObject);
    for (let next = pending.pop(); next && passed.size > 0; next = pending.pop()) {
      if (passed.delete(next)) continue;
      for (const child of childrenOf(next)) if (isObject(child)) pending.push(child);
    }
    return this.admit(passed.size === 0 ? changes : survey(this.fields, after));
  }

  private admit({ entered, shared }: Survey): boolean {
    for (const container of entered) this.known.set(container, true);
    return shared.size === 0;
  }
}
