// Packs @backtrail/engine and @backtrail/constraints, and installs each alone, then beside `backtrail`.
// `--runtimes` also runs the library and the command on Bun and Deno.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { compile, install, lintTarball, megabytesOf, pack, run, step } from "./installing.js";
import { inRoot, readJson, STANDALONE } from "./workspace.js";

const MOST_MEGABYTES = 3;
const RUNTIMES = { "bun@1.5.0": ["bun"], "deno@2.9.6": ["deno", "run", "--allow-all", "--quiet"] };

/** The README's example, with each `// =>` turned into an assertion. */
function exampleOf(name) {
  const [, code] = /```ts\n(.*?)```/s.exec(
    readFileSync(inRoot("packages", name, "README.md"), "utf8"),
  );
  const claims = code.replaceAll(/^(.+); \/\/ => (.+)$/gm, "claim($1, $2);");
  assert.notEqual(claims, code);
  return `${claims}
    function claim(value: unknown, expected: unknown): void {
      if (String(value) !== String(expected)) throw new Error(\`\${value} is not \${expected}\`);
    }`;
}

const tarballs = [];
for (const name of Object.keys(STANDALONE)) {
  await step(`@backtrail/${name}, alone in an empty folder`, () => {
    tarballs.push(pack(name));
    lintTarball(tarballs.at(-1));
    const project = install(tarballs.at(-1));
    assert.deepEqual(
      readdirSync(join(project, "node_modules")).filter((entry) => entry[0] !== "."),
      ["@backtrail"],
    );
    assert.ok(megabytesOf(project) < MOST_MEGABYTES, `it takes ${megabytesOf(project)} MB`);
    writeFileSync(join(project, "example.ts"), exampleOf(name));
    compile(project, "example.ts");
    run(project, process.execPath, "example.js");
  });
}

await step("@backtrail/engine/immer, once immer is installed", () => {
  const { immer } = readJson("packages/engine/package.json").peerDependencies;
  const project = install(tarballs[0], `immer@${immer}`);
  const program = `import { withDrafts } from "@backtrail/engine/immer";
    ${exampleOf("engine")}
    const drafted = count(withDrafts(stairs), 10);
    claim(drafted.status === "complete" && drafted.count, 89n);`;
  writeFileSync(join(project, "example.ts"), program);
  compile(project, "example.ts");
  run(project, process.execPath, "example.js");
});

const project = install(...tarballs, pack());
cpSync(inRoot("test/fixtures/two-copies.js"), join(project, "two-copies.js"));
await step("a problem made with one runs with the others", () =>
  run(project, process.execPath, "two-copies.js"),
);

async function interrupted([program, ...args]) {
  const child = spawn(program, args, { cwd: project, stdio: ["ignore", "pipe", 2] });
  const deadline = setTimeout(() => child.kill("SIGKILL"), 30_000);
  const printed = text(child.stdout);
  await sleep(3000);
  child.kill("SIGINT");
  await once(child, "exit");
  clearTimeout(deadline);
  return JSON.parse(await printed);
}

if (process.argv.includes("--runtimes")) {
  const runtimes = install(...Object.keys(RUNTIMES));
  for (const [version, [name, ...flags]] of Object.entries(RUNTIMES)) {
    await step(`on ${version}`, async () => {
      const runtime = [join(runtimes, "node_modules/.bin", name), ...flags];
      const command = [...runtime, "node_modules/backtrail/bin/backtrail.js"];
      const answer = (line) => JSON.parse(run(project, ...command, ...line.split(" "), "--json"));
      run(project, ...runtime, "two-copies.js");
      assert.equal(answer("count queens 11 --threads 2").count, "2680");
      assert.equal(answer("stock-cutting 97x45 610x36 395x31 211x14 --stock 100").cost, 453);
      run(project, ...command, "new", `coins-${name}`);
      assert.deepEqual(answer(`./coins-${name}.ts 63 1 5 21 25`).answer, [21, 21, 21]);
      // One runtime goes on from another's checkpoint.
      run(project, process.execPath, command.at(-1), "queens", "8", "--checkpoint", "run.json");
      assert.equal(answer("queens 8 --checkpoint run.json").stats.nodes, 0);
      const { reason, atLeast } = await interrupted([
        ...command,
        "count",
        "queens",
        "18",
        "--json",
      ]);
      assert.ok(reason === "aborted" && Number(atLeast) > 0, `Ctrl-C gave ${reason}, ${atLeast}`);
    });
  }
}
