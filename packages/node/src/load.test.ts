import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  realpathSync,
  rmSync,
  truncateSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { InputError } from "backtrail";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { loadPlugin } from "./load.ts";
import { resolvePlugin } from "./resolve.ts";

/** Writes the files to a folder with nothing installed, and gives the first one's path. */
function written(files) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "backtrail-test-")));
  vi.stubEnv("XDG_CACHE_HOME", folder);
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return join(folder, Object.keys(files)[0]);
}

const members = `name: "p", summary: "", problem, input: z.number(), verify() {}, text: () => got`;
const problem = `const problem = { initial: () => ({}), moves() {}, apply() {}, isGoal: () => true };`;
const esm = (lines) =>
  `import * as z from "zod/mini";\n${lines}\n${problem}\nexport default { ${members} };`;
const engine = `import { InputError as got } from "backtrail";`;
const otherEngine = {
  "package.json": `{ "type": "module" }`,
  "node_modules/backtrail/index.js": "exports.InputError = class {};",
};

describe("a plugin file shares our engine", () => {
  test.each([
    ["TypeScript", { "p.ts": esm(`${engine} enum Unused { A }`) }],
    ["a module that awaits", { "p.mjs": esm(`${engine} await 0;`) }],
    ["a module without a package.json", { "p.js": esm(engine) }],
    ["a module beside another installation", { "p.js": esm(engine), ...otherEngine }],
    [
      "its helpers",
      { "p.ts": esm(`import { got } from "./lib/h.js";`), "lib/h.ts": `${engine} export { got };` },
    ],
    [
      "CommonJS",
      {
        "p.cjs": `const { z } = require("zod"), got = require("backtrail").InputError;
          ${problem} module.exports = { ${members} };`,
      },
    ],
  ])("%s", async (_, files) => {
    const plugin = await loadPlugin(written(files));
    expect(plugin.text()).toBe(InputError);
    expect(plugin.input["~standard"].validate(1)).toEqual({ value: 1 });
  });
});

test("the user's own zod comes first", async () => {
  const path = written({
    "p.ts": esm(`import { got } from "zod";`),
    "node_modules/zod/index.js": `exports.got = "theirs";`,
    "node_modules/zod/mini.js": `exports.number = () => ({ "~standard": { validate() {} } });`,
  });
  expect((await loadPlugin(path)).text()).toBe("theirs");
});

test("a changed file is loaded afresh", async () => {
  const path = written({ "p.ts": esm("const got = 1;") });
  await loadPlugin(path);
  writeFileSync(path, esm("const got = 2;"));
  expect((await loadPlugin(path)).text()).toBe(2);
});

test.each([
  ["cut short", (file) => truncateSync(file, 150)],
  [
    "impossible to read or write",
    (file) => {
      rmSync(file);
      mkdirSync(file);
    },
  ],
])("a cached file that is %s does no harm", async (_, spoil) => {
  const path = written({
    "p.ts": esm(`import { got } from "./h.ts";`),
    "h.ts": "export const got: number = 7;",
  });
  await loadPlugin(path);
  const cache = join(dirname(path), "backtrail");
  expect(readdirSync(cache)).toHaveLength(2);
  for (const name of readdirSync(cache)) spoil(join(cache, name));
  expect((await loadPlugin(path)).text()).toBe(7);
});

describe("a tsconfig", () => {
  const tsconfig = (compilerOptions) => JSON.stringify({ compilerOptions });
  const plugin = { "src/p.ts": esm(`import { got } from "@lib/h";`) };
  const helper = { "lib/h.ts": `${engine} export { got };` };
  const aliases = tsconfig({ paths: { "@lib/*": ["./lib/*"], backtrail: ["./absent.ts"] } });
  const broken = { "tsconfig.json": `{ "extends": "absent-package" }` };

  test.each([
    ["paths", { ...plugin, ...helper, "tsconfig.json": aliases }],
    [
      "paths that it inherits",
      {
        ...plugin,
        ...helper,
        "src/tsconfig.json": `{ /* a comment */ "extends": "../base.json", }`,
        "base.json": aliases,
      },
    ],
    [
      "paths in a helper, with the ending .js",
      {
        "p.ts": esm(`import { got } from "./between.js";`),
        "between.js": `export { got } from "@lib/h.js";`,
        "package.json": `{ "type": "module" }`,
        ...helper,
        "tsconfig.json": aliases,
      },
    ],
    [
      "baseUrl",
      {
        "p.ts": esm(`import { got } from "h";`),
        ...helper,
        "tsconfig.json": tsconfig({ baseUrl: "lib" }),
      },
    ],
  ])("gives its %s", async (_, files) => {
    expect((await loadPlugin(written(files))).text()).toBe(InputError);
  });

  test.each([
    ["names other files", { ...helper, "tsconfig.json": aliases }],
    ["cannot be read", broken],
  ])("that %s has no say where all is installed", async (_, files) => {
    const installed = { "node_modules/@lib/h/index.js": `exports.got = "installed";` };
    const loaded = await loadPlugin(written({ ...plugin, ...installed, ...files }));
    expect(loaded.text()).toBe("installed");
  });

  test("that cannot be read is named where an import is missing", async () => {
    await expect(loadPlugin(written({ ...plugin, ...broken }))).rejects.toThrow(
      /cannot find '@lib\/h'.*tsconfig cannot be read.*absent-package/,
    );
  });
});

test.each([
  ["const a = 1;\nconst = 3;", /p\.ts:2:7: Unexpected token$/],
  [`import "absent-package";`, /p\.ts: cannot find 'absent-package'/],
  ["export const plugin = {};", /p\.ts exports no plugin/],
])("%j is explained", async (text, message) => {
  await expect(loadPlugin(written({ "p.ts": text }))).rejects.toThrow(message);
});

test("a source is a built-in name or an absolute path", async () => {
  expect((await resolvePlugin("queens")).name).toBe("queens");
  expect((await resolvePlugin(written({ "p.ts": esm("") }))).name).toBe("p");
  await expect(resolvePlugin("../node")).rejects.toThrow('there is no built-in plugin "../node"');
});
