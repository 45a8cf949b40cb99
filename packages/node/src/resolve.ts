import { isAbsolute } from "node:path";
import { type Plugin, UsageError } from "backtrail";
import { loadPluginOrProblem } from "./load.ts";

/** The plugin that a source names: a built-in plugin's name, or a file's absolute path. */
export async function resolvePlugin(source: string): Promise<Plugin> {
  if (isAbsolute(source)) return loadPluginOrProblem(source);
  const unknown = `there is no built-in plugin "${source}"`;
  if (!/^[a-z][a-z\d-]*$/.test(source)) throw new UsageError(unknown);
  const specifier = `backtrail/problems/${source}`;
  try {
    const module: { default: Plugin } = await import(/* @vite-ignore */ specifier);
    return module.default;
  } catch (error) {
    const { code, url } = error as { code?: string; url?: string };
    const isThePlugin = url === undefined || url.endsWith(`/${source}.js`);
    if (code === "ERR_MODULE_NOT_FOUND" && isThePlugin) {
      throw new UsageError(unknown, { cause: error });
    }
    throw error;
  }
}
