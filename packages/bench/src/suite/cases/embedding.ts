import { execFileSync } from "node:child_process";
import { gzipSync } from "node:zlib";
import { type Options, solve, solveAsync } from "backtrail";
import { build } from "esbuild";
import type { Case, Context, Figure } from "../case.ts";
import { bestPattern, sprawl, pattern } from "../models/embedding.ts";

/** The packages are packed and installed in an empty folder, as a user would. */
function installSize(name: string, { root }: Context): Figure {
  const script = `const { install, megabytesOf, pack } = await import("./scripts/installing.js");
    console.log(megabytesOf(install(pack(${JSON.stringify(name)}))));`;
  const printed = execFileSync(process.execPath, ["--input-type=module", "--eval", script], {
    cwd: root,
    encoding: "utf8",
    stdio: ["ignore", "pipe", "ignore"],
  });
  return { value: Number(printed), note: "all of node_modules" };
}

async function bundleSize(names: string, entry: string, { root }: Context): Promise<Figure> {
  const { outputFiles } = await build({
    stdin: {
      contents: `export { ${names} } from "./dist/${entry}.js";`,
      resolveDir: root,
    },
    bundle: true,
    minify: true,
    format: "esm",
    platform: "browser",
    write: false,
  });
  const [{ contents }] = outputFiles;
  const note = `${names}; ${Math.round(contents.length / 1000)} kB minified`;
  return { value: gzipSync(contents).length / 1000, note };
}

/** The time between turns of the event loop, during a search that only its time limit ends. */
async function longestGap(strategy: Options["strategy"], { pick }: Context): Promise<Figure> {
  const gaps: number[] = [];
  let last = performance.now();
  const noteGap = (): void => {
    const now = performance.now();
    gaps.push(now - last);
    last = now;
  };
  const timer = setInterval(noteGap, 1);
  const result = await solveAsync(sprawl, 40, { strategy, limit: { ms: pick(30, 1000, 3000) } });
  clearInterval(timer);
  noteGap();
  if (result.status !== "stopped") throw new Error(`the search ended as ${result.status}`);
  gaps.sort((a, b) => a - b);
  const states = (result.stats.states ?? 0).toLocaleString("en-US");
  const note = `median ${gaps[gaps.length >> 1].toFixed(1)} ms; ${states} states held`;
  return { value: gaps.at(-1)!, note };
}

function pricingLoop({ pick }: Context): Figure {
  const calls = pick(100, 10_000, 10_000);
  const lengths = [45, 36, 31, 14];
  const inputs = Array.from({ length: calls }, (_, call) => ({
    stock: 100,
    lengths,
    prices: lengths.map((length, piece) => length - 8 + ((call * (2 * piece + 3)) % (11 + piece))),
  }));
  const started = process.cpuUsage();
  const results = inputs.map((input) => solve(pattern, input, { betterThan: 100 }));
  const { user, system } = process.cpuUsage(started);
  let nodes = 0;
  for (const [call, result] of results.entries()) {
    const best = bestPattern(inputs[call]);
    const isRight =
      best > 100
        ? result.status === "optimal" && result.cost === best
        : result.status === "none-better";
    if (!isRight) throw new Error(`call ${call} gave ${result.status}, and its optimum is ${best}`);
    nodes += result.stats.nodes;
  }
  const note = `${calls.toLocaleString("en-US")} calls of ${Math.round(nodes / calls)} nodes, warm-up included`;
  return { value: (user + system) / calls, note };
}

export default [
  ...Object.entries({ "": 30, ", with anneal and exact restoring": 55 }).map(
    ([scope, atMost]): Case => ({
      kind: "figure",
      name: `embedding: gzipped bundle${scope}`,
      unit: "kB",
      target: { atMost },
      measure: (context) => bundleSize("defineProblem, solve", "index", context),
    }),
  ),
  ...[
    ["memo", "index"],
    ["constraints", "constraints"],
  ].map(([name, entry]): Case => ({
    kind: "figure",
    name: `embedding: gzipped bundle of ${name} alone`,
    unit: "kB",
    measure: (context) => bundleSize(name, entry, context),
  })),
  ...["engine", "constraints", ""].map((name): Case => ({
    kind: "figure",
    name: `embedding: install of ${name ? `@backtrail/${name}` : "backtrail"}`,
    unit: "MB",
    ...(name && { target: { atMost: 3 } }),
    skip: ({ size }) => (size === "tiny" ? "packing builds dist/ again" : undefined),
    measure: (context) => installSize(name, context),
  })),
  ...(["dfs", "dp", "astar"] as const).map((strategy): Case => ({
    kind: "figure",
    name: `embedding: longest pause of the event loop in solveAsync, by ${strategy}`,
    unit: "ms",
    measure: (context) => longestGap(strategy, context),
  })),
  {
    kind: "figure",
    name: "embedding: one small solve with betterThan, in a loop",
    unit: "µs",
    measure: pricingLoop,
  },
] satisfies Case[];
