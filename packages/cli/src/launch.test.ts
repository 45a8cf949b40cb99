// These run the built command.
import { readFileSync, statSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { catalog } from "#catalog";
import { expect, test } from "vitest";
import { backtrail, folder } from "./fixtures/command.ts";
import { flagName } from "./words.ts";

const counted = { code: 0, stderr: "", stdout: expect.stringMatching(/^2 solutions/) };

test("compiled code is kept, used again, and replaced once it is stale or cut short", async () => {
  const cache = folder();
  const file = join(cache, "backtrail/queens.v8");
  const inodeAfterRun = async () => {
    expect(await backtrail("count queens 4", { cache })).toMatchObject(counted);
    return statSync(file).ino;
  };
  const first = await inodeAfterRun();
  expect(await inodeAfterRun()).toBe(first);

  writeFileSync(
    file,
    readFileSync(file, "latin1").replace(/[\da-f]{64}/, "0".repeat(64)),
    "latin1",
  );
  const second = await inodeAfterRun();
  expect(second).not.toBe(first);

  truncateSync(file, 5000);
  expect(await inodeAfterRun()).not.toBe(second);
});

test("the command runs where nothing can be cached", async () => {
  const cache = join(folder({ file: "" }), "file");
  expect(await backtrail("count queens 4", { cache })).toMatchObject(counted);
});

test.each(Object.keys(catalog))("the script and the modules agree on %s", async (name) => {
  const [{ text, input, flags = {} }] = (await catalog[name]()).default.examples;
  const given = Object.entries(flags).flatMap(([flag, value]) =>
    [value]
      .flat()
      .map((item) => (item === true ? flagName(flag) : `${flagName(flag)}=${String(item)}`)),
  );
  const words = [...given, "--", ...(text ?? JSON.stringify(input)).split(" ")];
  // A flag in front of the plugin's name takes the command past the script.
  const [script, modules] = await Promise.all([
    backtrail(["solve", name, "--json", ...words]),
    backtrail(["solve", "--json", name, ...words]),
  ]);
  expect(script).toMatchObject({ code: 0, stderr: "" });
  const { status, cost, answer } = JSON.parse(modules.stdout);
  expect(JSON.parse(script.stdout)).toMatchObject({ status, cost, answer });
});
