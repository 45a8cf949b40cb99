import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { type Plugin, type RunResult, UsageError } from "backtrail";
import type { Subproblem } from "#engine";
import { resolvePlugin } from "./resolve.ts";
import type { ScaleOptions } from "./scale/options.ts";

/**
 * `run`, on threads, with a checkpoint or on a cluster. Each thread loads the plugin for itself, so
 * it is given as a built-in plugin's name, or as the path or URL of a file that exports a plugin or a
 * bare problem.
 *
 * @example
 * const result = await runAtScale("queens", 12, { question: "count", threads: 2 });
 * result.count; // 14200n
 */
export async function runAtScale<Answer = unknown>(
  plugin: string | URL,
  input: unknown,
  options: ScaleOptions<Answer> = {},
): Promise<RunResult<Answer>> {
  if (typeof plugin !== "string" && !(plugin instanceof URL)) {
    throw new UsageError(
      "runAtScale takes a plugin's name or file, since each thread must load it",
    );
  }
  const started = performance.now();
  const isUrl = plugin instanceof URL || plugin.startsWith("file:");
  const word = isUrl ? fileURLToPath(plugin) : plugin;
  const source = /[./\\]/.test(word) ? resolve(word) : word;
  const loaded = await resolvePlugin(source);
  return (await runLoaded(source, loaded, input, options as ScaleOptions, {
    started,
  })) as RunResult<Answer>;
}

/**
 * For a caller that has loaded the plugin from `source` already. `pending` stands for the whole
 * tree, so that a benchmark can time jobs of a size that it knows. Threads' time runs from `started`.
 */
export async function runLoaded(
  source: string,
  plugin: Plugin,
  input: unknown,
  options: ScaleOptions,
  { pending, started = performance.now() }: { pending?: Subproblem[]; started?: number } = {},
): Promise<RunResult> {
  // Loaded late, to keep it out of the start-up of those who only load plugins.
  return (await import("./solver.ts")).solveAtScale(
    source,
    plugin,
    input,
    options,
    started,
    pending,
  );
}
