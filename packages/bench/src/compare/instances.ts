import { createHash } from "node:crypto";
import type { Comparison, Instance } from "./types.ts";

const NAME_LENGTH = 40;

/** JSON with sorted keys, so that equal inputs give equal text. */
function canonical(input: unknown): string {
  const text = JSON.stringify(input, (_key, value: unknown) => {
    if (typeof value === "bigint") return String(value);
    if (value instanceof Map || value instanceof Set) return [...value];
    if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
    return Object.fromEntries(
      Object.entries(value).sort(([one], [other]) => (one < other ? -1 : 1)),
    );
  }) as string | undefined;
  return text ?? "null";
}

function countValues(value: unknown): number {
  if (typeof value !== "object" || value === null) return 1;
  const members: unknown[] =
    Symbol.iterator in value ? [...(value as Iterable<unknown>)] : Object.values(value);
  return members.reduce<number>((sum, member) => sum + countValues(member), 0);
}

export function shorten(text: string): string {
  const letters = Array.from(
    text
      .slice(0, 10 * NAME_LENGTH)
      .trim()
      .replace(/\s+/g, " "),
  );
  return letters.length > NAME_LENGTH
    ? `${letters.slice(0, NAME_LENGTH - 1).join("")}…`
    : letters.join("");
}

/** Gives each instance a name of its own, a size and a fingerprint. `n` is part of what is asked. */
export function describeInstances(instances: readonly Instance[], n: number): Comparison["inputs"] {
  const taken = new Set<string>();
  return instances.map(({ input, name: given, size, optimum }) => {
    const text = canonical(input);
    const stem = given ?? shorten(text);
    let name = stem;
    for (let copy = 2; taken.has(name); copy++) name = `${stem} (${copy})`;
    taken.add(name);
    return {
      name,
      size: size ?? (typeof input === "number" ? input : countValues(input)),
      fingerprint: createHash("sha256").update(`${n}\n${text}`).digest("hex").slice(0, 16),
      optimum,
    };
  });
}
