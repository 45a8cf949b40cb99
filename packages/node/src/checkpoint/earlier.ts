// What it takes to read checkpoints of versions 1 and 2.
import { deserialize } from "node:v8";
import { parse } from "devalue";
import type { Flat } from "../scale/flat.ts";
import { canonical, digest } from "./digest.ts";

/** An input. They took their digest after `prepare`, which may have changed `raw` but not `flat`. */
export interface Given {
  raw: unknown;
  flat: Flat;
}

export function readVersion1(answer: string): unknown {
  return deserialize(Buffer.from(answer, "base64"));
}

/** devalue may change its format, so its version is pinned and a stored file guards it. */
export function readVersion2(answer: string): unknown {
  return parse(answer, {
    Buffer: ([text]: [string]) => Buffer.from(text, "base64"),
    Shared: ([copy]: [unknown]) => copy,
    Entries([length, entries]: [number | null, [string, unknown][]]): object {
      const members = Object.fromEntries(entries);
      if (length === null) return members;
      const array = Object.assign([], { length });
      return Object.defineProperties(array, Object.getOwnPropertyDescriptors(members));
    },
  });
}

/** A value of the input that their digest left out, so that it is the same whatever that value is. */
export function unreadPart([, rows]: Flat): string | undefined {
  for (const [type, inner, ...properties] of rows) {
    if (type === "DataView") return "the bytes of a DataView";
    if (type === "Object" && Array.isArray(inner[0])) return "what an object inherits";
    for (const [name, , isHidden] of properties) {
      const isRead =
        type === "Array"
          ? /^(length|0|[1-9]\d*)$/.test(name) && !(Number(name) >= 2 ** 32 - 1)
          : type === "RegExp"
            ? name === "lastIndex"
            : type === "Object" && !isHidden;
      if (!isRead) return `the property ${JSON.stringify(name)} of the input's ${type}`;
    }
  }
  return undefined;
}

/** Their digest of an input. None if it leaves values out, or if its text is too long to be made. */
export function earlierDigest({ raw, flat }: Given, mostValues = Infinity): string | undefined {
  if (unreadPart(flat) !== undefined) return undefined;
  try {
    return digest(
      canonical(raw, Infinity, () => {
        if (mostValues-- === 0) throw new RangeError("too many values");
      }),
    );
  } catch (error) {
    if (error instanceof RangeError) return undefined;
    throw error;
  }
}
