import { readdirSync } from "node:fs";
import { join } from "node:path";
import { afterAll, describe, expect, test } from "vitest";
import { runFaults, typeFaults } from "./docs/blocks.ts";
import { brokenLinks, readPage } from "./docs/page.ts";
import { Project, root } from "./support/project.ts";

const project = new Project();
afterAll(() => project.remove());

describe("the manual", () => {
  const inDocs = readdirSync(join(root, "docs"), { recursive: true, encoding: "utf8" }).map(
    (file) => `docs/${file}`,
  );
  const pages = [...readdirSync(root), ...inDocs].filter((file) => file.endsWith(".md"));
  // The API reference shows signatures, and pieces of programs.
  const blocks = pages
    .filter((page) => !page.startsWith("docs/api/"))
    .flatMap((page) => readPage(root, page).blocks);

  test("its links and images lead somewhere", () => {
    expect(pages.flatMap((page) => brokenLinks(root, page))).toEqual([]);
  });

  test("its code type-checks", async () => {
    expect(blocks.length).toBeGreaterThan(20);
    expect(await typeFaults(project, blocks)).toEqual([]);
  });

  test.concurrent.for(blocks.map((block) => [`${block.page}:${block.line}`, block]))(
    "%s runs, and gives the values that it shows",
    async ([, block], { expect }) => expect(await runFaults(project, block)).toEqual([]),
  );
});

describe("a faulty page is caught, with the line", () => {
  let pages = 0;

  /** The blocks of a page whose code starts on line 4. */
  function blocksOf(...code) {
    const page = `page${++pages}.md`;
    project.write(page, ["# Title", "", "```ts", ...code, "```", ""].join("\n"));
    return readPage(project.folder, page).blocks;
  }

  async function faultsOf(...code) {
    const faults = await runFaults(project, blocksOf(...code)[0]);
    return faults.map((fault) => fault.replace(/^page\d+\.md/, "page"));
  }

  test("a wrong value", async () => {
    expect(
      await faultsOf(
        `import { isStraight } from "backtrail/problems";`,
        `isStraight([1, 2, 3, 4, 5]); // => false`,
        `({ a: [1, "é→😀"] }); // => { a: [1, "é→😀"] }`,
        `[92n]`,
        `  .at(0); // => 92`,
        `for (const each of [1, 2]) {`,
        `  await Promise.resolve([each]); // => [1]`,
        `}`,
      ),
    ).toEqual([
      "page:5: the value is true, not false",
      "page:8: the value is 92n, not 92",
      "page:10: the value is [ 2 ], not [ 1 ]",
    ]);
  });

  test("a value that is never compared", async () => {
    expect(await faultsOf(`const two = 2; // => 3`, `if (two > 2) two; // => 2`)).toEqual([
      "page:4: this line never ran",
      "page:5: this line never ran",
    ]);
  });

  test("a throw", async () => {
    const faults = await faultsOf(`type Unused = 1;`, ``, `throw new RangeError("too far");`);
    expect(faults).toEqual(["page:6: RangeError: too far"]);
  });

  test("a type error, in the package's types or under strict alone", async () => {
    const blocks = blocksOf(
      `import { count } from "backtrail";`,
      `import { problem } from "backtrail/problems/queens";`,
      `count(problem, "8");`,
      `const twice = (value) => 2 * value;`,
    );
    expect(await typeFaults(project, blocks)).toEqual([
      expect.stringMatching(/^page\d+\.md:6: TS2345/),
      expect.stringMatching(/^page\d+\.md:7: TS7006/),
    ]);
  });

  test("a block in a list is found, and a fragment is left out", () => {
    const text = "```ts fragment\na;\n```\n\n- Then:\n\n  ```ts\n  b;\n  ```\n\n```ts\nc;\n```\n";
    project.write("list.md", text);
    expect(readPage(project.folder, "list.md").blocks).toEqual([
      { page: "list.md", line: 8, code: "b;", isTyped: true },
      { page: "list.md", line: 12, code: "c;", isTyped: true },
    ]);
  });

  test("a broken link or image", () => {
    project.write("guide/other.md", "## The `solve` call, again\n");
    const lines = [
      "[fine](guide/other.md#the-solve-call-again) [far](https://example.com) `[code](none.md)`",
      "[file](other.md)",
      "![image](none.png)",
      "[heading](guide/other.md#solve)",
      `<img src="none.svg">`,
    ];
    project.write("links.md", lines.join("\n"));
    expect(brokenLinks(project.folder, "links.md")).toEqual([
      "links.md:2: there is no other.md",
      "links.md:3: there is no none.png",
      "links.md:4: there is no heading for guide/other.md#solve",
      "links.md:5: there is no none.svg",
    ]);
  });
});
