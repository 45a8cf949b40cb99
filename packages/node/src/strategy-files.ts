import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { type Plugin, UsageError } from "backtrail";
import { strategyNames, withStrategies } from "#engine";
import { loadStrategy } from "./load.ts";

export interface Chosen {
  /** With the strategies of the files among its own. */
  plugin: Plugin;
  /** One for each that was given. */
  names: string[];
  /** By name: the absolute path of each that came from a file. */
  files: Map<string, string>;
}

function fileOf(plugin: Plugin, given: string | URL): string | undefined {
  if (given instanceof URL || given.startsWith("file:")) return fileURLToPath(given);
  return /[./\\]/.test(given) && !strategyNames(plugin).includes(given) ? given : undefined;
}

/** Takes strategies as a user gives them: by name, or by the path or URL of a file. */
export async function chooseStrategies(
  plugin: Plugin,
  given: readonly (string | URL)[],
): Promise<Chosen> {
  const chosen: Chosen = { plugin, names: [], files: new Map() };
  for (const each of given) {
    const file = fileOf(plugin, each);
    if (file === undefined) {
      chosen.names.push(String(each));
      continue;
    }
    const strategy = await loadStrategy(file);
    const { name } = strategy;
    if (given.includes(name) || (chosen.files.get(name) ?? resolve(file)) !== resolve(file)) {
      throw new UsageError(`${file}: its strategy is called "${name}", as another one here is`);
    }
    chosen.plugin = withStrategies(chosen.plugin, [strategy]);
    chosen.names.push(name);
    chosen.files.set(name, resolve(file));
  }
  return chosen;
}
