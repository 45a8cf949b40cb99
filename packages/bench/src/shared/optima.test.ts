import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { readOptima } from "./optima.ts";

const folder = mkdtempSync(join(tmpdir(), "optima-"));
afterAll(() => rmSync(folder, { recursive: true }));

async function read(content) {
  writeFileSync(join(folder, "optima.tsv"), content);
  const { rows } = await readOptima(join(folder, "optima.tsv"));
  return [...rows].map(([name, { value, slack }]) => [name, value, slack]);
}

test("reads a table as a spreadsheet saves it", async () => {
  const text =
    "\ufeffOptimum\tFile\r\n12\t.\\set\\a.txt\r\n\t\r\n-1.5\tb\r\n1.25E+02\tc\r\nn/a\topen\r\ninfeasible\td\r\n";
  expect(await read(Buffer.from(text, "utf16le"))).toEqual([
    ["set/a.txt", 12, 0],
    ["b", -1.5, 0.05],
    ["c", 125, 0],
    ["d", Infinity, 0],
  ]);
});

test("names the line of what it cannot read", async () => {
  await expect(read("file,optimum\na,1")).rejects.toThrow(":1: expected the columns");
  await expect(read("file\toptimum\n\na\t1,234")).rejects.toThrow(':3: the optimum "1,234"');
  await expect(read("file\toptimum\na\t1\na\t2")).rejects.toThrow(':3: "a" is listed twice');
});
