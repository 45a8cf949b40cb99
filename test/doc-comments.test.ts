import { createRequire } from "node:module";
import { SymbolFlags } from "typescript/sync";
import { expect, test } from "vitest";
import { withExports } from "./support/exports.ts";
import { root } from "./support/project.ts";

test("an entry point exports nothing that its types hide", async () => {
  const declared = withExports(root, (exports) => exports.map(({ name }) => name));
  const { resolve } = createRequire(root);
  const exported = [];
  for (const entry of new Set(declared.map((name) => name.split(" ")[0]))) {
    const module = await import(resolve(`backtrail${entry.slice(1)}`));
    exported.push(...Object.keys(module).map((name) => `${entry} ${name}`));
  }
  expect(exported).toContain("./node runAtScale");
  expect(exported.filter((name) => !declared.includes(name))).toEqual([]);
});

test("every public function has a doc comment with an example", () => {
  const functions = withExports(root, (exports, checker) =>
    exports.flatMap(({ name, symbol }) => {
      // A plugin and a problem are data, and an error's class needs no example.
      if (
        / (default|problem)$/.test(name) ||
        !(symbol.flags & (SymbolFlags.Function | SymbolFlags.Variable))
      )
        return [];
      const example = symbol.getJsDocTags(checker).find((tag) => tag.name === "example");
      return {
        name,
        isDocumented: Boolean(symbol.getDocumentationComment(checker) && example?.text),
      };
    }),
  );
  expect(functions.map(({ name }) => name)).toEqual(
    expect.arrayContaining([". solve", ". bitset", "./node runAtScale"]),
  );
  expect(functions.filter(({ isDocumented }) => !isDocumented).map(({ name }) => name)).toEqual([]);
});
