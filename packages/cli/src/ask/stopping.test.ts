// These run the built command.
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, test, vi } from "vitest";
import { backtrail, jsonLines, start } from "../fixtures/command.ts";

const digits = "./packages/cli/src/fixtures/digits.ts";
const until = (condition) => vi.waitUntil(condition, { timeout: 30_000 });

describe("limits", () => {
  test("time gives the best so far", async () => {
    const { stdout, code } = await backtrail(`${digits} 90 --strategy dfs --time-limit 0.2`);
    expect(stdout).toMatch(/^[01]{90}\nstopped by the time limit: best \d+/);
    expect(code).toBe(3);
  });

  test.each([
    ["--solution-limit 3", "solution limit: best 88"],
    ["--cost-limit 89", "cost limit: best 8"],
    ["--stall-limit 0.01", "stall limit: best"],
  ])("%s", async (flag, words) => {
    const { stdout, code } = await backtrail(`${digits} 90 --strategy dfs ${flag}`);
    expect([stdout, code]).toEqual([expect.stringContaining(`stopped by the ${words}`), 3]);
  });

  test("a gap may be a percentage", async () => {
    const input = JSON.stringify({ seed: 5, depth: 60 });
    const tree = "./packages/node/src/fixtures/tree.ts";
    const { stdout } = await backtrail(
      `solve ${tree} ${input} --strategy most --gap-limit 40% --json`,
    );
    const { reason, cost, bound, gap } = JSON.parse(stdout);
    expect([reason, gap]).toEqual(["gap", (bound - cost) / bound]);
    expect(gap).toBeLessThanOrEqual(0.4);
  });

  test("memory", async () => {
    const { stdout, code } = await backtrail(
      "count queens 14 --strategy dp --memory-limit 1 --json",
    );
    expect([JSON.parse(stdout).reason, code]).toEqual(["memory", 3]);
  });
});

describe("an endless list", () => {
  test("ends quietly when its reader leaves", async () => {
    const { child, done } = start(`all ${digits} 90 --json`);
    await once(child.stdout, "data");
    child.stdout.destroy();
    expect(await done).toMatchObject({ code: 0, stderr: "" });
  });

  test("waits for a slow reader, and loses nothing", async () => {
    const { child, done } = start(`all ${digits} 15 --json`);
    await once(child.stdout, "data");
    child.stdout.pause();
    await sleep(300);
    expect(child.exitCode).toBeNull();
    child.stdout.resume();
    expect(jsonLines((await done).stdout)).toHaveLength(2 ** 15);
  });
});

describe.skipIf(process.platform === "win32")("other signals", () => {
  test.each(["SIGTERM", "SIGHUP", "SIGQUIT", "SIGXCPU"])(
    "%s prints the best so far",
    async (signal) => {
      const { child, output, done } = start(`${digits} 3 --strategy pausing`);
      await until(() => output.stderr.includes("running"));
      child.kill(signal);
      const { stdout, code } = await done;
      expect([stdout, code]).toEqual([
        expect.stringContaining(`111\nstopped by ${signal}: best 3 `),
        3,
      ]);
    },
  );

  test("SIGTERM still ends a method that never yields", async () => {
    const { child, output, done } = start(`${digits} 3 --strategy deaf`);
    await until(() => output.stderr.includes("running"));
    child.kill("SIGTERM");
    expect((await done).signal).toBe("SIGTERM");
  });
});

describe.skipIf(process.platform === "win32")("Ctrl-C", () => {
  test("prints the best so far of a method that never yields, even when npm echoes it", async () => {
    const { child, output, done } = start(`${digits} 3 --strategy patient`);
    await until(() => output.stderr.includes("running"));
    child.kill("SIGINT");
    child.kill("SIGINT");
    const { stdout, code } = await done;
    expect(stdout).toMatch(/^111\nstopped by Ctrl-C: best 3 /);
    expect(code).toBe(3);
  });

  test("a second one kills a method that will not stop", async () => {
    const { child, output, done } = start(`${digits} 3 --strategy deaf`);
    await until(() => output.stderr.includes("running"));
    child.kill("SIGINT");
    await until(() => output.stderr.includes("heard"));
    await sleep(1000);
    child.kill("SIGINT");
    expect((await done).signal).toBe("SIGINT");
  });
});
