// Holds the engine's source to plain recursion on the random programs of packages/engine/test.
// Usage: node scripts/differential.js [--from SEED] [--count N] [--list N] [--checks] [--hidden] [--oracles]
//        node scripts/differential.js --show SEED [--hidden]
// --list: how many failing programs to list in full. --hidden: objects also gain symbol keys and
// non-enumerable properties. --oracles: holds the oracles to each other, and runs no search.
// --checks: with the checks for slips on, as they are with --hidden.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { parseArgs } from "node:util";
import { build } from "esbuild";
import generate from "./generate.js";
import { inRoot } from "./workspace.js";

const { values: flags } = parseArgs({
  options: {
    from: { type: "string", default: "0" },
    count: { type: "string", default: "200000" },
    list: { type: "string", default: "1" },
    show: { type: "string" },
    hidden: { type: "boolean" },
    checks: { type: "boolean" },
    oracles: { type: "boolean" },
  },
});

async function load() {
  generate();
  const files = ["differential", "random/listing", "random/oracles", "../src/immer"].map((name) =>
    inRoot("packages/engine/test", `${name}.ts`),
  );
  const contents = files.map((file) => `export * from ${JSON.stringify(file)};`).join("");
  const folder = mkdtempSync(join(tmpdir(), "differential-"));
  process.on("exit", () => rmSync(folder, { recursive: true }));
  const outfile = join(folder, "bundle.mjs");
  await build({
    stdin: { contents, resolveDir: inRoot() },
    tsconfig: inRoot("tsconfig.base.json"),
    outfile,
    bundle: true,
    format: "esm",
    platform: "node",
    sourcemap: flags.show ? "inline" : false,
  });
  process.setSourceMapsEnabled(true);
  return import(pathToFileURL(outfile).href);
}

const { disagreement, listing, oraclesAgree, withDrafts } = await load();
const options = { withDrafts, hidden: flags.hidden, checks: flags.checks };
const judge = flags.oracles
  ? (seed) => (oraclesAgree(seed, options) ? undefined : `seed ${seed}: the oracles differ`)
  : (seed) => disagreement(seed, options);

const [from, count] = flags.show ? [Number(flags.show), 1] : [flags.from, flags.count].map(Number);
const began = performance.now();
let failures = 0;
for (let seed = from; seed < from + count; seed++) {
  const failure = judge(seed);
  if (failure) failures++;
  if (flags.show || (failure && failures <= Number(flags.list)))
    console.log(`${listing(seed, options)}\n${failure ?? "It agrees."}\n`);
  else if (failure) console.log(failure.split("\n")[0]);
}
const seconds = ((performance.now() - began) / 1000).toFixed(1);
console.log(`${failures} of ${count} programs from seed ${from} disagree, in ${seconds} s`);
process.exitCode = failures > 0 ? 1 : 0;
