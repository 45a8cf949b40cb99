import { existsSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import type { Plugin } from "backtrail";
import { instanceId, type Optima, readOptima, showOptimum } from "#bench";
import { readInstances } from "#engine";
import type { Instance } from "../input/gather.ts";

interface Known {
  optimum: number | "infeasible";
  tolerance: number;
}

/** The optima.tsv of a file's folder and of each folder above it, nearest first. */
export function tablesAbove(file: string): string[] {
  const folder = dirname(resolve(file));
  const table = join(folder, "optima.tsv");
  return [
    ...(existsSync(table) ? [table] : []),
    ...(folder === dirname(folder) ? [] : tablesAbove(folder)),
  ];
}

/** A first word is an id, and not a part of the puzzle, if the instance can be read without it. */
async function startsWithId(plugin: Plugin, text: string): Promise<boolean> {
  const rest = text.trim().slice(instanceId(text).length + 1);
  return readInstances(plugin, [rest]).then(
    () => true,
    () => false,
  );
}

async function keyOf(
  plugin: Plugin,
  instance: Instance,
  siblings: Instance[],
  table: string,
  optima: Optima,
): Promise<string | undefined> {
  if (optima.by === "file") {
    const path = relative(dirname(table), instance.files[0]).replaceAll("\\", "/").normalize();
    return siblings.length === 1 ? path : undefined;
  }
  const isWholeSet =
    siblings.length === optima.rows.size &&
    new Set(siblings.map(({ text }) => instanceId(text))).size === siblings.length;
  return isWholeSet || (await startsWithId(plugin, instance.text))
    ? instanceId(instance.text)
    : undefined;
}

/** For each instance, what the nearest optima.tsv that lists it says. */
export async function knownOptima(
  plugin: Plugin,
  instances: Instance[],
): Promise<(Known | undefined)[]> {
  const read = new Map<string, Optima>();
  async function lookUp(instance: Instance): Promise<Known | undefined> {
    if (instance.files.length !== 1) return undefined;
    const siblings = instances.filter(({ files }) => files[0] === instance.files[0]);
    for (const table of tablesAbove(instance.files[0])) {
      const optima = read.get(table) ?? (await readOptima(table));
      read.set(table, optima);
      const key = await keyOf(plugin, instance, siblings, table, optima);
      const row = key === undefined ? undefined : optima.rows.get(key);
      if (row) return { optimum: showOptimum(row), tolerance: row.slack };
    }
    return undefined;
  }
  const known = [];
  for (const instance of instances) known.push(await lookUp(instance));
  return known;
}
