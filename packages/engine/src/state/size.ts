import { childrenOf, isContainer, isObject } from "./containers.ts";

/** For one value in a container, with room for a boxed number. */
export const VALUE_BYTES = 24;
const OBJECT_BYTES = 32;
const BUFFER_BYTES = 192;

/** A rough estimate of the memory behind a value. A long container is judged by its first child. */
export function bytesOf(value: unknown, depth = 3): number {
  if (typeof value === "string") return value.length * 2;
  if (typeof value === "bigint") {
    return Number.isFinite(Number(value)) ? 0 : value.toString(32).length;
  }
  if (!isObject(value)) return 0;
  if (ArrayBuffer.isView(value)) return BUFFER_BYTES + value.byteLength;
  if (depth === 0 || !isContainer(value)) return OBJECT_BYTES;
  const children = childrenOf(value);
  let bytes = OBJECT_BYTES + children.length * VALUE_BYTES;
  if (children.length > 8) return bytes + children.length * bytesOf(children[0], depth - 1);
  for (const child of children) bytes += bytesOf(child, depth - 1);
  return bytes;
}
