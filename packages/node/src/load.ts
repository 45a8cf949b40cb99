import { readFileSync, realpathSync, statSync } from "node:fs";
import { createRequire } from "node:module";
import { extname, parse, resolve } from "node:path";
import {
  type AnyProblem,
  type CustomStrategy,
  defineStrategy,
  type Plugin,
  ProblemError,
  UsageError,
} from "backtrail";
import type { JitiOptions } from "jiti";
import { checkPlugin } from "#engine";
import { cacheFolder } from "./cache.ts";
import { ownFiles } from "./own-files.ts";

const EXTENSIONS = [".ts", ".mts", ".cts", ".js", ".mjs", ".cjs"];

function hasOwnZod(file: string): boolean {
  try {
    createRequire(file).resolve("zod");
    return true;
  } catch {
    return false;
  }
}

/** The modules that a plugin gets from this installation, wherever its file lies. */
function sharedModules(file: string, engine: object): Record<string, unknown> {
  const ours = createRequire(import.meta.url);
  const shared = hasOwnZod(file) ? /^backtrail(\/|$)/ : /^(backtrail|zod)(\/|$)/;
  return new Proxy<Record<string, unknown>>(
    {},
    {
      has: (_, name) => shared.test(String(name)),
      get: (_, name) => (name === "backtrail" ? engine : ours(String(name))),
    },
  );
}

/** jiti reports bad syntax and a missing import in forms that bury the user's file. */
function explained(error: unknown, tsconfigFault: string | undefined): unknown {
  const message = error instanceof Error ? error.message : "";
  const syntax = /^ParseError: (.*?)\s*\n (.+:\d+):(\d+)$/s.exec(message);
  if (syntax) return new ProblemError(`${syntax[2]}:${Number(syntax[3]) + 1}: ${syntax[1]}`);
  const missing = /^Cannot find module ('.*')\nRequire stack:\n- (.*)/.exec(message);
  if (!missing) return error;
  const hint = tsconfigFault ? `, and its tsconfig cannot be read: ${tsconfigFault}` : "";
  return new ProblemError(`${missing[2]}: cannot find ${missing[1]}, which it imports${hint}`);
}

/** Left to itself, jiti throws where its cache cannot be read or written, as on a full disk. */
async function cachedTransform(file: string): Promise<JitiOptions["transform"]> {
  const { createJiti } = await import("jiti");
  const [cached, uncached] = [cacheFolder() ?? false, false].map((fsCache) =>
    createJiti(file, { fsCache }),
  );
  return (options) => {
    try {
      return { code: cached.transform(options) };
    } catch {
      return { code: uncached.transform(options) };
    }
  };
}

async function evaluate(file: string): Promise<unknown> {
  const { createJiti } = await import("jiti");
  const { needsPaths, tsconfigFault } = await ownFiles(file);
  const jiti = createJiti(file, {
    // Its interop wraps each module in a proxy, which is far too slow for a search's inner loop.
    interopDefault: false,
    moduleCache: false,
    fsCache: false,
    transform: await cachedTransform(file),
    tsconfigPaths: needsPaths,
    virtualModules: sharedModules(file, await import("backtrail")),
  });
  // Left to Node, a JavaScript file would import whichever engine is installed beside it.
  const options = { filename: file, async: !/\.c[jt]s$/.test(file), forceTranspile: true };
  try {
    return await jiti.evalModule(readFileSync(file, "utf8"), options);
  } catch (error) {
    throw explained(error, tsconfigFault);
  }
}

async function defaultExport(path: string, kind: string): Promise<unknown> {
  if (!statSync(path, { throwIfNoEntry: false })?.isFile()) {
    throw new UsageError(`${path}: no such ${kind} file`);
  }
  if (!EXTENSIONS.includes(extname(path))) {
    throw new UsageError(`${path}: a ${kind} file's name ends in ${EXTENSIONS.join(", ")}`);
  }
  const exports = (await evaluate(realpathSync(resolve(path)))) as
    | { default?: unknown }
    | null
    | undefined;
  return exports?.default ?? exports;
}

/**
 * Runs a TypeScript or JavaScript file and gives the plugin that it exports by default. The file
 * shares the caller's engine, and needs nothing installed beside it to import `backtrail` or `zod`.
 *
 * @example
 * const plugin = await loadPlugin("./coins.ts");
 * await run(plugin, { amount: 63, coins: [1, 5, 21, 25] });
 */
export async function loadPlugin(path: string): Promise<Plugin> {
  return asPlugin(await defaultExport(path, "plugin"), path);
}

/** As `loadPlugin`, but the file may export a bare problem, by default or as its only one. */
export async function loadPluginOrProblem(path: string): Promise<Plugin> {
  const exported = await defaultExport(path, "plugin");
  const members: Record<string, unknown> = Object(exported);
  const problems = [exported, ...Object.values(members)].filter(isProblem);
  if (problems.length !== 1 || ("name" in members && "problem" in members))
    return asPlugin(exported, path);
  const input = { "~standard": { validate: (value: unknown) => ({ value }) } };
  const { name } = parse(path);
  return asPlugin({ name, summary: name, input, problem: problems[0], verify() {} }, path);
}

function isProblem(value: unknown): value is AnyProblem {
  return typeof value === "object" && value !== null && "initial" in value && "isGoal" in value;
}

function asPlugin(plugin: unknown, path: string): Plugin {
  if (typeof plugin !== "object" || plugin === null || !("name" in plugin && "problem" in plugin)) {
    throw new ProblemError(
      `${path} exports no plugin: end it with export default definePlugin({…})`,
    );
  }
  checkPlugin(plugin as Plugin);
  return plugin as Plugin;
}

/**
 * As `loadPlugin`, for a file that exports a strategy by default.
 *
 * @example
 * solve(stairs, 10, { strategy: await loadStrategy("./dives.ts") });
 */
export async function loadStrategy(path: string): Promise<CustomStrategy> {
  const strategy = await defaultExport(path, "strategy");
  if (typeof strategy !== "object" || strategy === null || !("search" in strategy)) {
    throw new ProblemError(
      `${path} exports no strategy: end it with export default defineStrategy({…})`,
    );
  }
  return defineStrategy(strategy as CustomStrategy);
}
