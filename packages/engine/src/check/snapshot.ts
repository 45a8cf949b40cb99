import { show } from "../support/show.ts";
import {
  childrenOf,
  allContentsOf,
  hasGainedHidden,
  holds,
  putBack,
  type Contents,
} from "../values/contents.ts";
import { MAP, RECORD, REFLECTED } from "../values/kinds.ts";
import { isObject } from "../values/objects.ts";

/** What some objects hold, in place of what they held at first. */
export type Changes = ReadonlyMap<object, Contents>;

export const NO_CHANGES: Changes = /* @__PURE__ */ new Map();

export function holdsOnly(object: object, contents: Contents): boolean {
  return holds(object, contents) && !hasGainedHidden(object, contents);
}

function stepName({ kind, parts }: Contents, at: number): string {
  if (kind === REFLECTED) return `[${show(parts[at - ((at - 2) % 4)])}]`;
  if (kind !== MAP && kind !== RECORD) return `[${at}]`;
  const key = parts[at - (at % 2)];
  return kind === MAP ? `.get(${show(key)})` : `.${String(key)}`;
}

/** Every object that some named values lead to, with what it held. */
export class Snapshot {
  readonly contents = new Map<object, Contents>();
  /** The number of parts. */
  size = 0;
  /** For each object: the first that was seen to hold it, or its own name. */
  private readonly holders = new Map<object, object | string>();

  constructor(roots: Record<string, unknown>) {
    const meet = (part: unknown, holder: object | string): void => {
      if (isObject(part) && !this.holders.has(part)) this.holders.set(part, holder);
    };
    for (const name in roots) meet(roots[name], name);
    for (const object of this.holders.keys()) {
      const contents = allContentsOf(object);
      this.contents.set(object, contents);
      this.size += contents.parts.length + 1;
      for (const part of childrenOf(contents)) meet(part, object);
    }
  }

  changed(expected = NO_CHANGES): object[] {
    const changed: object[] = [];
    for (const [object, contents] of this.contents)
      if (!holdsOnly(object, expected.get(object) ?? contents)) changed.push(object);
    return changed;
  }

  /** Such as "state.loads[2] from 3 to 5", if anything has changed. */
  describeChange(expected = NO_CHANGES): string | undefined {
    const object = this.changed(expected).at(0);
    if (object === undefined) return undefined;
    const contents = expected.get(object) ?? this.contents.get(object)!;
    const { kind, parts: before } = contents;
    const now = kind.read(object);
    const at = before.findIndex((part, index) => !Object.is(part, now[index]));
    const place = this.pathTo(object);
    const isValue = at >= 0 && ((kind !== MAP && kind !== RECORD) || at % 2 === 1);
    if (!isValue || before.length !== now.length) return `${place} to ${show(object)}`;
    return `${place}${stepName(contents, at)} from ${show(before[at])} to ${show(now[at])}`;
  }

  /** The way to one of its objects, such as "state.rows[2]". */
  pathTo(object: object): string {
    for (let [inner, path] = [object, ""]; ;) {
      const holder = this.holders.get(inner)!;
      if (typeof holder === "string") return holder + path;
      const contents = this.contents.get(holder)!;
      path = stepName(contents, contents.parts.indexOf(inner)) + path;
      inner = holder;
    }
  }

  restore(expected = NO_CHANGES): void {
    for (const object of this.changed(expected))
      putBack(object, expected.get(object) ?? this.contents.get(object)!);
  }
}
