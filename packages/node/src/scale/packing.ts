// Plain data as text, for checkpoints, threads and the cluster. Unlike V8's own format, it is the
// same on every runtime, and has no limit on depth.
import { type Flat, flatten, isMemory, rebuild } from "./flat.ts";
import type { Solved } from "./protocol.ts";

export function pack(value: unknown, what?: string): string {
  const flat = flatten(value, what);
  for (const [type, inner] of flat[1])
    if (isMemory(type)) inner[0] = Buffer.from(inner[0] as ArrayBuffer).toString("base64");
  return JSON.stringify(flat);
}

export function unpack(text: string): unknown {
  const flat = JSON.parse(text) as Flat;
  // Copied, since a short Buffer lies in memory that it shares with others.
  for (const [type, inner] of flat[1])
    if (isMemory(type)) inner[0] = new Uint8Array(Buffer.from(inner[0] as string, "base64")).buffer;
  return rebuild(flat);
}

export interface PackedSolved {
  cost: number;
  answer: string;
}

export function packSolved({ cost, answer }: Solved): PackedSolved {
  return { cost, answer: pack(answer) };
}

export function unpackSolved({ cost, answer }: PackedSolved, read = unpack): Solved {
  if (typeof cost !== "number") throw new TypeError("a solution has no cost");
  return { cost, answer: read(answer) };
}
