import type { Contents } from "../values/contents.ts";
import { isSame } from "../values/objects.ts";

const LEAST_PARTS = 64;

/** Earlier contents, told by how they differ from later ones: their length, then places and values in turn. */
export type Patch = [length: number, ...differences: unknown[]];

/** Only where it is much smaller, since a deep path would otherwise keep a long list once for each move. */
export function patchOf(before: Contents, after: Contents): Patch | undefined {
  const [old, now] = [before.parts, after.parts];
  if (old.length < LEAST_PARTS || before.kind !== after.kind) return undefined;
  const patch: Patch = [old.length];
  for (let at = 0; at < old.length; at++) {
    const isHole = old[at] === undefined && !(at in old);
    if (isHole ? !(at in now) : at in now && isSame(now[at], old[at])) continue;
    if (isHole || patch.push(at, old[at]) > old.length / 2) return undefined;
  }
  return patch;
}

export function patched({ kind, parts: now }: Contents, patch: Patch): Contents {
  const parts = now.slice(0, patch[0]);
  for (let at = 1; at < patch.length; at += 2) parts[patch[at] as number] = patch[at + 1];
  if (parts.length < patch[0]) parts.length = patch[0];
  return { kind, parts };
}
