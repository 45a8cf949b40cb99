import { show } from "../support/show.ts";
import {
  childrenOf,
  contentsOf,
  hasGainedHidden,
  holds,
  kindOf,
  putBack,
  type Contents,
} from "../values/contents.ts";
import { copied } from "../values/copy.ts";
import { MAP, RECORD, REFLECTED } from "../values/kinds.ts";
import { isObject } from "../values/objects.ts";

export function isTyped(value: unknown): value is Uint32Array {
  return ArrayBuffer.isView(value) && "length" in value;
}

function stepName({ kind, parts }: Contents, at: number): string {
  if (kind === REFLECTED) return `[${show(parts[at - ((at - 2) % 4)])}]`;
  if (kind !== MAP && kind !== RECORD) return `[${at}]`;
  const key = parts[at - (at % 2)];
  return kind === MAP ? `.get(${show(key)})` : `.${String(key)}`;
}

/**
 * Every object that can be reached from a value, with what it held. It lets callbacks run on plain
 * objects, in place and with their identities, and unlike the engine it takes nothing on trust.
 */
export class Snapshot {
  readonly contents = new Map<object, Contents>();
  /** The number of parts. */
  size = 0;
  private readonly holders = new Map<object, object[]>();
  private readonly root: unknown;

  constructor(root: unknown) {
    this.root = root;
    if (isObject(root)) this.holders.set(root, []);
    for (const object of this.holders.keys()) {
      const contents = contentsOf(object, kindOf(object, true));
      this.contents.set(object, contents);
      this.size += contents.parts.length + 1;
      for (const part of childrenOf(contents)) {
        if (!isObject(part)) continue;
        if (!this.holders.has(part)) this.holders.set(part, []);
        this.holders.get(part)?.push(object);
      }
    }
  }

  changed(): object[] {
    const changed: object[] = [];
    for (const [object, contents] of this.contents)
      if (!holds(object, contents) || hasGainedHidden(object, contents)) changed.push(object);
    return changed;
  }

  /** Such as "state.loads[2] from 3 to 5", if anything has changed. */
  describeChange(name: string): string | undefined {
    const object = this.changed().at(0);
    if (object === undefined) return undefined;
    const contents = this.contents.get(object)!;
    const { kind, parts: before } = contents;
    const now = kind.read(object);
    const at = before.findIndex((part, index) => !Object.is(part, now[index]));
    const place = name + this.pathTo(object);
    const isValue = at >= 0 && ((kind !== MAP && kind !== RECORD) || at % 2 === 1);
    if (!isValue || before.length !== now.length) return `${place} to ${show(object)}`;
    return `${place}${stepName(contents, at)} from ${show(before[at])} to ${show(now[at])}`;
  }

  /** The way from the root to one of its objects, such as ".rows[2]". */
  pathTo(object: object): string {
    let path = "";
    for (let inner = object; inner !== this.root;) {
      const [holder] = this.holders.get(inner) as object[];
      const contents = this.contents.get(holder)!;
      path = stepName(contents, contents.parts.indexOf(inner)) + path;
      inner = holder;
    }
    return path;
  }

  restore(): void {
    for (const object of this.changed()) putBack(object, this.contents.get(object)!);
  }

  /** A copy of the root in which these objects, and all that hold them, are new. The rest is shared. */
  copy(objects: Iterable<object>): unknown {
    const wanted = new Set([this.root, ...objects]);
    const read = (object: object): Contents => this.contents.get(object)!;
    return copied([this.root], (object) => wanted.has(object) || undefined, read)[0];
  }
}
