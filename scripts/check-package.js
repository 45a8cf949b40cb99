// Packs the package, installs the tarball in an empty folder, and uses it there as a stranger would.
// `--git` installs the last commit from this repository's git URL instead, and `--lint` first has
// publint and attw look at the tarball.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { pluginNames } from "./generate.js";
import { compile, install, lintTarball, pack, run, scratch, step } from "./installing.js";
import { root } from "./workspace.js";

console.log(`installing in an empty folder, on Node ${process.versions.node}`);
const tarball = process.argv.includes("--git") ? undefined : pack();
if (process.argv.includes("--lint")) lintTarball(tarball);
const project = install(tarball ?? `git+${pathToFileURL(root).href}`);
const command = join(project, "node_modules/.bin/backtrail");

const answer = (cwd, line) => JSON.parse(run(cwd, command, ...line.split(" "), "--json"));

function usePlugin(cwd) {
  run(cwd, command, "new", "coins");
  compile(cwd, "--noEmit", "coins.ts");
  assert.deepEqual(answer(cwd, "./coins.ts 63 1 5 21 25").answer, [21, 21, 21]);
  assert.equal(answer(cwd, "check ./coins.ts").ok, true);
  const { rows } = answer(cwd, "compare ./coins.ts 6 1 3 4 --strategy dfs --strategy dp");
  assert.deepEqual(
    rows.map(({ cost }) => cost),
    [2, 2],
  );
}

async function play() {
  const server = spawn(command, ["play", "./coins.ts"], {
    cwd: project,
    stdio: ["ignore", "pipe", 2],
  });
  const deadline = setTimeout(() => server.kill(), 60_000);
  try {
    let printed = "";
    for await (const chunk of server.stdout.iterator({ destroyOnReturn: false })) {
      printed += chunk;
      if (/http:\S+\s/.test(printed)) break;
    }
    const address = /http:\S+/.exec(printed)?.[0];
    assert.ok(address, `play printed no address: ${printed}`);
    const page = await (await fetch(address)).text();
    const script = /<script[^>]* src="([^"]+)"/.exec(page)?.[1];
    assert.ok(script, `the page has no script: ${page}`);
    assert.equal((await fetch(new URL(script, address))).status, 200);
  } finally {
    clearTimeout(deadline);
    if (server.kill()) await once(server, "exit");
  }
}

await step("the command and its lazily loaded parts", () => {
  assert.equal(answer(project, "count queens 8").count, "92");
  assert.equal(answer(project, "stock-cutting 4 3 4 1 7 8 --stock 10 --strategy columns").cost, 3);
  const listed = run(project, command, "list").match(/^\S+/gm);
  assert.deepEqual(listed, pluginNames());
});

await step("the upgrade steps", () =>
  assert.ok(existsSync(join(project, "node_modules/backtrail/CHANGELOG.md"))),
);

await step("the solver that MiniZinc starts", () => {
  writeFileSync(join(project, "one.fzn"), "var 1..3: x :: output_var;\nsolve maximize x;\n");
  const solver = join(project, "node_modules/backtrail/minizinc/fzn-backtrail.js");
  assert.equal(run(project, solver, "one.fzn"), "x = 3;\n----------\n==========\n");
});

await step("a user's plugin, in the project", () => usePlugin(project));

await step("a user's plugin, in a folder with nothing installed", () => {
  mkdirSync(join(scratch, "bare"));
  usePlugin(join(scratch, "bare"));
});

await step("the playground", play);

await step("a strict TypeScript program", () => {
  cpSync(join(root, "test/fixtures/consumer.ts"), join(project, "consumer.ts"));
  const everyPlugin = pluginNames().map(
    (name, index) => `export { default as plugin${index} } from "backtrail/problems/${name}";\n`,
  );
  writeFileSync(join(project, "plugins.ts"), everyPlugin.join(""));
  compile(project, "consumer.ts", "plugins.ts");
  assert.equal(run(project, process.execPath, "consumer.js"), "92 true 3 2 89\n");
  run(project, process.execPath, "plugins.js");
});

await step("require()", () => {
  const entries = [
    "backtrail/games",
    "backtrail/immer",
    "backtrail/constraints",
    "backtrail/problems",
    "backtrail/bench",
    "backtrail/node",
  ];
  const program = `${JSON.stringify(entries)}.forEach((entry) => require(entry));
    String(require("backtrail").count(require("backtrail/problems/queens").problem, 6).count)`;
  assert.equal(run(project, process.execPath, "--input-type=commonjs", "-p", program), "4\n");
});
