import { cpSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { Project, root } from "../support/project.ts";

const project = new Project();
const fixtures = new URL("fixtures", import.meta.url);
cpSync(fixtures, project.folder, { recursive: true });
afterAll(() => project.remove());

test.for([
  ["Node's resolution", {}],
  [
    "a bundler's, with no types from Node and exact optional properties",
    { module: "preserve", types: [], exactOptionalPropertyTypes: true, skipLibCheck: false },
  ],
] as const)("what users write compiles, and their mistakes do not: %s", async ([, options]) => {
  expect(await project.typeErrors(readdirSync(fixtures), options)).toEqual([]);
});

test("an error that is expected and does not come is reported", async () => {
  project.write("lax.ts", "// @ts-expect-error\nexport const one: number = 1;");
  expect(await project.typeErrors(["lax.ts"])).toMatchObject([{ file: "lax.ts", line: 1 }]);
});

test("no declaration has an `any`, written or inferred", () => {
  const folder = join(root, "dist/types");
  const files = readdirSync(folder, { recursive: true, encoding: "utf8" });
  const declarations = files.filter((file) => file.endsWith(".d.ts"));
  const leaking = declarations.filter((file) => {
    const text = readFileSync(join(folder, file), "utf8");
    return /\bany\b/.test(text.replace(/\/\*[^]*?\*\/|\/\/.*|"(\\.|[^"\\])*"/g, ""));
  });
  expect(declarations.length).toBeGreaterThan(50);
  expect(leaking).toEqual([]);
});
