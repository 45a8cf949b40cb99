import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { root } from "../support/project.ts";
import { bundle, projectWithFixtures, surveyInNode } from "./bundle.ts";
import { ANSWERS, CUT } from "./expected.ts";

const project = projectWithFixtures();
let imported;
beforeAll(async () => {
  imported = await surveyInNode(project, "esm");
});
afterAll(() => project.remove());

test("imported, the built package gives the known answers", () => {
  expect(imported).toMatchObject({ answers: ANSWERS, loops: ["private"] });
});

test("through require(), it gives the same answers from the same nodes", async () => {
  expect(await surveyInNode(project, "cjs")).toEqual(imported);
});

test("so do the shared loops, where Node may not compile strings", async () => {
  const shared = await surveyInNode(project, "esm", "--disallow-code-generation-from-strings");
  expect(shared).toEqual({ ...imported, loops: ["shared"] });
});

test("require() and import give one instance of every entry point", async () => {
  const script = `
    for (const path of ["", "/games", "/immer", "/problems", "/problems/queens", "/node", "/bench"]) {
      const required = require("backtrail" + path);
      import("backtrail" + path).then((module) => {
        console.log(Object.keys(module).every((name) => module[name] === required[name]));
      });
    }`;
  expect(await project.node("-e", script)).toMatchObject({ ok: true, stdout: "true\n".repeat(7) });
});

test("a bundle holds only the parts that are imported", async () => {
  const marks = {
    solve: "a search cannot be stepped from its own callback",
    memo: `Symbol("recurrence")`,
    exactCover: "only objective and memoize",
    check: "prepare copies what it wants to sort or change",
    createSearch: ".improves=",
    definePlugin: "must be a Standard Schema",
  };
  async function partsOf(names) {
    const code = await bundle(project, `export ${names} from "backtrail";`, { minify: true });
    return Object.keys(marks).filter((part) => code.includes(marks[part]));
  }
  expect(await partsOf("*")).toEqual(Object.keys(marks));
  expect(await partsOf("{ defineProblem, solve }")).toEqual(["solve"]);
  expect(await partsOf("{ memo }")).toEqual(["memo"]);
  expect(await partsOf("{ InputError }")).toEqual([]);
});

test("only the command's code brings the decoders into a bundle", async () => {
  const hasDecoders = async (entry: string): Promise<boolean> =>
    /getBOMEncoding|ISO_2022_JP/.test(
      await bundle(project, `export * from ${JSON.stringify(entry)};`),
    );
  expect(await hasDecoders(join(root, "dist/internal.js"))).toBe(true);
  for (const entry of ["backtrail", "backtrail/constraints", "backtrail/problems/queens"]) {
    expect(await hasDecoders(entry)).toBe(false);
  }
});

/** Whether a file that this one of dist/ loads at once holds the text. */
function loads(entry, mark) {
  const files = new Set([join(root, "dist", entry)]);
  for (const file of files) {
    const text = readFileSync(file, "utf8");
    if (text.includes(mark)) return true;
    for (const [, path] of text.matchAll(/(?:from|^import) "(\.[^"]+)"/gm)) {
      files.add(join(dirname(file), path));
    }
  }
  return false;
}

test("the constraint solver is loaded only by what imports it", () => {
  const loadsSolver = (entry) => loads(entry, "HallIntervals");
  const others = ["index.js", "problems.js", "node.js", "cli.js", "problems/graph-coloring.js"];
  expect(others.filter(loadsSolver)).toEqual([]);
  expect(["constraints.js", "problems/flatzinc.js"].map(loadsSolver)).toEqual([true, true]);
});

test("game search is loaded only by backtrail/games", () => {
  const entries = ["index.js", "games.js", "constraints.js", "problems.js", "node.js", "cli.js"];
  expect(entries.filter((entry) => loads(entry, "alphaBetaLoop"))).toEqual(["games.js"]);
});

test("immer is loaded only by backtrail/immer", () => {
  const entries = ["index.js", "immer.js", "constraints.js", "problems.js", "node.js", "cli.js"];
  expect(entries.filter((entry) => loads(entry, `"immer"`))).toEqual(["immer.js"]);
});

test.each(["esm", "cjs"])(
  "an app that cuts stock by the LP works as one %s file",
  async (format) => {
    const file = join(
      mkdtempSync(join(tmpdir(), "backtrail-bundle-")),
      `app.${format[0] === "e" ? "m" : "c"}js`,
    );
    onTestFinished(() => rmSync(dirname(file), { recursive: true }));
    writeFileSync(
      file,
      await bundle(project, `import "./cut-stock.ts";`, { format, platform: "node" }),
    );
    expect(await project.node(file)).toEqual({
      ok: true,
      stdout: `${JSON.stringify(CUT)}\n`,
      stderr: "",
    });
  },
);
