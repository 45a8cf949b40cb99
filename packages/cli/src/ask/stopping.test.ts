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
