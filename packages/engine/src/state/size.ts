import { isObject } from "../values/objects.ts";

/** For one value in a container, with room for a boxed number. */
const VALUE_BYTES = 24;
const OBJECT_BYTES = 32;
const BUFFER_BYTES = 192;
const LARGEST_DOUBLE = /* @__PURE__ */ BigInt(Number.MAX_VALUE);

/** A rough estimate of the memory behind a value. A long container is judged by its first child. */
export function bytesOf(value: unknown, depth = 3): number {
  if (typeof value === "string") return value.length * 2;
  if (typeof value === "bigint") return bigintBytes(value < 0n ? -value : value);
  if (!isObject(value)) return 0;
  if (ArrayBuffer.isView(value)) return BUFFER_BYTES + value.byteLength;
  if (depth === 0) return OBJECT_BYTES;
  const isCollection = value instanceof Map || value instanceof Set;
  const children: unknown[] = Array.isArray(value)
    ? value
    : isCollection
      ? [...value]
      : Object.values(value);
  let bytes = OBJECT_BYTES + children.length * VALUE_BYTES;
  if (children.length > 8) return bytes + children.length * bytesOf(children[0], depth - 1);
  for (const child of children) bytes += bytesOf(child, depth - 1);
  return bytes;
}

/** For a copy of what an object holds. Of its strings and bigints, the last is the likeliest to be new. */
export function bytesOfParts(parts: readonly unknown[]): number {
  const last = parts.length > 0 ? parts[parts.length - 1] : 0;
  return 3 * OBJECT_BYTES + 8 * parts.length + (typeof last === "object" ? 0 : bytesOf(last));
}

/** Up to twice the truth. Comparing with powers of two takes no time by the number's length. */
const POWERS = [LARGEST_DOUBLE];

function bigintBytes(size: bigint): number {
  let doublings = 0;
  while (size > (POWERS[doublings] ??= 1n << BigInt(1024 * 2 ** doublings))) doublings++;
  return doublings === 0 ? 0 : 128 * 2 ** doublings;
}
