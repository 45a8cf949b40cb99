import { isObject } from "../state/containers.ts";
import { exactKind, putBack, sees } from "../state/classify.ts";
import {
  blankLike,
  fillBlank,
  MAP,
  RECORD,
  REFLECTED,
  TYPED_ARRAY,
  type Kind,
  type Parts,
} from "../state/kinds.ts";
import { show } from "../support/show.ts";

export function isTyped(value: unknown): value is Uint32Array {
  return ArrayBuffer.isView(value) && "length" in value;
}

/** What an object holds directly. One that cannot be seen into has no kind. */
interface Contents {
  kind: Kind | undefined;
  parts: Parts;
}

function hasChanged(object: object, { kind, parts }: Contents): boolean {
  if (!kind) return false;
  return !kind.matches(object, parts) || (Array.isArray(object) && !sees(kind, object));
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
      const kind = exactKind(object);
      const parts = kind?.read(object) ?? [];
      this.contents.set(object, { kind, parts });
      this.size += parts.length + 1;
      if (kind === TYPED_ARRAY) continue;
      for (const part of parts) {
        if (!isObject(part)) continue;
        if (!this.holders.has(part)) this.holders.set(part, []);
        this.holders.get(part)?.push(object);
      }
    }
  }

  changed(): object[] {
    const changed: object[] = [];
    for (const [object, contents] of this.contents)
      if (hasChanged(object, contents)) changed.push(object);
    return changed;
  }

  /** Such as "state.loads[2] from 3 to 5", if anything has changed. */
  describeChange(name: string): string | undefined {
    const object = this.changed().at(0);
    if (object === undefined) return undefined;
    const contents = this.contents.get(object)!;
    const { kind, parts: before } = contents;
    const now = kind!.view(object);
    const at = before.findIndex((part, index) => !Object.is(part, now[index]));
    const place = name + this.pathTo(object);
    const isValue = at >= 0 && (kind!.stride === 1 || (kind!.stride === 2 && at % 2 === 1));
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
    for (const object of this.changed()) {
      const { kind, parts } = this.contents.get(object)!;
      putBack(object, kind!, parts);
    }
  }

  /** A copy of the root in which these objects, and all that hold them, are new. The rest is shared. */
  copy(objects: Iterable<object>): unknown {
    const copies = new Map<unknown, object>();
    const wanted = new Set([this.root as object, ...objects]);
    for (const object of wanted) {
      if (!this.contents.get(object)?.kind) continue;
      copies.set(object, blankLike(object));
      for (const holder of this.holders.get(object) as object[]) wanted.add(holder);
    }
    for (const [object, copy] of copies) {
      const { kind, parts } = this.contents.get(object as object)!;
      fillBlank(
        copy,
        kind!,
        kind === TYPED_ARRAY ? parts : parts.map((part) => copies.get(part) ?? part),
      );
    }
    return copies.get(this.root) ?? this.root;
  }
}
