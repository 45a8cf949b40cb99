import { truncateSync } from "node:fs";
import { definePlugin } from "backtrail";
import { describe, expect, onTestFinished, test } from "vitest";
import * as z from "zod/mini";
import { folder } from "../fixtures/command.ts";
import digits from "../fixtures/digits.ts";
import { gatherInstances } from "./gather.ts";

const echo = definePlugin({
  ...digits,
  input: z.array(z.string()),
  split: undefined,
  examples: [],
  read: (_text, _flags, parts) => parts.map((part) => part.trim()),
});

function enter(files) {
  const before = process.cwd();
  process.chdir(folder(files));
  onTestFinished(() => process.chdir(before));
}

const inputs = async (plugin, ...words) =>
  (await gatherInstances({ plugin, flags: {} }, words)).map(({ input }) => input);

describe("gathering input", () => {
  test.each([
    ["7/8"],
    ["23 29/32"],
    ["2.4m", "5.5in"],
    ["1", "-", "2"],
    ["1", "/", "2"],
    ["../..#"],
  ])("%s is a word", async (...words) => expect(await inputs(echo, ...words)).toEqual([words]));

  test("a number or a bare word stays a word beside a file or folder of its name", async () => {
    enter({ 8: "3", cat: "4", "test/a": "" });
    expect(await inputs(digits, "8")).toEqual([8]);
    expect(await inputs(digits, "./8")).toEqual([3]);
    expect(await inputs(echo, "cat", "dog")).toEqual([["cat", "dog"]]);
    expect(await inputs(echo, "test")).toEqual([["test"]]);
  });

  test("instances are named by file and number", async () => {
    enter({ "a.txt": "\ufeff1\r\n2\r\n", "b.txt": Buffer.from("\ufeff3", "utf16le") });
    expect(await gatherInstances({ plugin: digits, flags: {} }, ["a.txt", "b.txt"])).toMatchObject([
      { name: "a.txt #1", input: 1 },
      { name: "a.txt #2", input: 2 },
      { name: "b.txt", input: 3, files: ["b.txt"] },
    ]);
  });

  test("files are grouped as the plugin asks", async () => {
    enter({ a: "A", b: "B" });
    const pairs = { ...echo, files: 2 };
    expect(await inputs(pairs, "a", "b", "b", "a")).toEqual([
      ["A", "B"],
      ["B", "A"],
    ]);
    await expect(inputs(pairs, "a", "b", "a")).rejects.toThrow("takes 2 files an instance");
  });

  test.each([
    [["absent.txt"], "absent.txt: no such file"],
    [["./absent"], "./absent: no such file"],
    [["good.txt", "absent.csv"], "absent.csv: no such file"],
    [["n20w20.001"], "n20w20.001: no such file (and as input:"],
    [["good.txt", "5"], "words do not mix with files such as good.txt"],
    [["sets"], "sets is a folder: name its files, as in sets/*"],
    [["good.txt", "sets/bad.txt"], 'sets/bad.txt:3: "x" is not a length'],
    [["empty.txt"], /^empty\.txt: .*empty/],
    [["1\nx"], 'line 2: "x" is not a length'],
  ])("%j is refused", async (words, message) => {
    enter({ "good.txt": "1", "sets/bad.txt": "1\n2\nx\n", "empty.txt": "" });
    await expect(inputs(digits, ...words)).rejects.toThrow(message);
  });

  test("a huge file is refused unread", async () => {
    enter({ "huge.txt": "" });
    truncateSync("huge.txt", 2 ** 28 + 1);
    await expect(inputs(digits, "huge.txt")).rejects.toThrow(
      "huge.txt: it is over the limit of 256 MB",
    );
  });
});
