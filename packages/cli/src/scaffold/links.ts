import { existsSync, mkdirSync, symlinkSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";

const IMPORTED = ["backtrail", "zod"];

function packageFolder(name: string, from: string): string {
  return dirname(createRequire(from).resolve(`${name}/package.json`));
}

function isInstalled(name: string, file: string): boolean {
  try {
    return existsSync(packageFolder(name, file));
  } catch {
    return false;
  }
}

/**
 * The command needs nothing installed beside a plugin, but an editor and `tsc` do. What they would
 * miss is linked to this installation, as `npm link` does. Gives the names that were linked.
 */
export function linkMissingPackages(file: string): string[] {
  const modules = join(dirname(file), "node_modules");
  return IMPORTED.filter((name) => !isInstalled(name, file)).filter((name) => {
    try {
      mkdirSync(modules, { recursive: true });
      symlinkSync(packageFolder(name, import.meta.url), join(modules, name), "junction");
      return true;
    } catch {
      // Something else has the name, or the disk has no links: the plugin runs all the same.
      return false;
    }
  });
}
