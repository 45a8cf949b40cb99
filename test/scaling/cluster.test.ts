import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { runAtScale } from "backtrail/node";
import { Redis } from "ioredis";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import {
  freePort,
  hasRedisServer,
  startRedisServer,
} from "../../packages/bench/src/suite/redis-server.ts";
import { backtrail, start } from "../../packages/cli/src/fixtures/command.ts";
import { canonical, digest } from "../../packages/node/src/checkpoint/digest.ts";
import { scratch, TREE, truthOf } from "../../packages/node/src/fixtures/runs.ts";
import { valueAfter } from "../../packages/node/src/fixtures/tree.ts";

function canRun() {
  if (hasRedisServer()) return true;
  if (process.env.CI)
    throw new Error("the cluster tests need redis-server on PATH, and CI may not skip them");
  process.stderr.write("Skipping the cluster tests: there is no redis-server on PATH.\n");
  return false;
}

const PASSWORD = "s3cr@t/word";
const PATIENCE = { timeout: 30_000, interval: 10 };
const quick = { seed: 5, depth: 8 };
const slow = { seed: 5, depth: 9, pauseMs: 0.15 };
const exact = { status: "complete", count: String(truthOf(slow).count) };

async function startWorker(url, ...args) {
  const started = start(["worker", "--redis", url, ...args]);
  await vi.waitUntil(() => started.output.stderr.includes("waiting for runs"), PATIENCE);
  return started;
}

async function cluster(...settings) {
  const server = await startRedisServer("--requirepass", PASSWORD, ...settings);
  const url = server.url.replace("//", `//:${encodeURIComponent(PASSWORD)}@`);
  const redis = new Redis(url).on("error", () => {});
  onTestFinished(async () => {
    redis.disconnect();
    await server.close();
  });
  async function saved() {
    const [key] = await redis.keys("backtrail:checkpoint:*");
    return key ? Number(JSON.parse(await redis.get(key)).count) : 0;
  }
  return {
    server,
    url,
    redis,
    worker: (...args) => startWorker(url, ...args),
    count: (input, ...flags) =>
      start(["count", TREE, JSON.stringify(input), "--redis", url, "--json", ...flags]),
    untilUnderWay: () => vi.waitUntil(saved, PATIENCE),
    untilEmpty: () =>
      vi.waitFor(async () => expect(await redis.keys("*")).toEqual([]), { timeout: 2500 }),
  };
}

describe.runIf(canRun())("a cluster", () => {
  test("says plainly that a password is missing", async () => {
    const { url } = await cluster();
    const { code, stderr } = await backtrail([
      "count",
      "queens",
      "4",
      "--redis",
      url.replace(/\/\/.*@/, "//"),
    ]);
    expect([code, stderr]).toEqual([
      2,
      expect.stringMatching(/it needs a password, and the URL has none\n$/),
    ]);
  });

  test("counts and solves, leaves no keys, and never prints the password", async () => {
    const { url, worker, untilEmpty } = await cluster();
    const workers = await Promise.all([worker(TREE), worker(TREE, "--threads", "2")]);
    const counted = await backtrail(["count", "queens", "13", "--redis", url]);
    expect(counted).toMatchObject({ code: 0, stdout: expect.stringMatching(/^73712 solutions/) });
    const input = { ...quick, pauseMs: 0.1 };
    const solved = await runAtScale(TREE, input, { redis: url, strategy: "most" });
    expect(solved).toMatchObject({ status: "optimal", cost: truthOf(input).most });
    await untilEmpty();
    for (const { child } of workers) child.kill("SIGTERM");
    const ended = await Promise.all(workers.map(({ done }) => done));
    expect(ended).toMatchObject([{ code: 0 }, { code: 0 }]);
    expect(JSON.stringify([counted, ended])).not.toContain("s3cr");
  });

  test("counts exactly though a worker is killed in a job", async () => {
    const { worker, count, untilEmpty } = await cluster();
    const marker = scratch("hung");
    const { solutions } = truthOf(quick);
    const doomed = await worker(TREE);
    const { done } = count({
      ...quick,
      fault: "hang",
      faultAt: valueAfter(quick.seed, solutions[100].answer),
      marker,
    });
    await vi.waitFor(() => readFileSync(marker), PATIENCE);
    doomed.child.kill("SIGKILL");
    await worker(TREE);
    expect(JSON.parse((await done).stdout)).toMatchObject({
      status: "complete",
      count: String(solutions.length),
    });
    await untilEmpty();
  });

  test("is picked up by a coordinator that was killed and started again", async () => {
    const { worker, count, untilUnderWay, untilEmpty } = await cluster();
    await worker(TREE);
    const first = count(slow);
    await untilUnderWay();
    first.child.kill("SIGKILL");
    expect((await first.done).signal).toBe("SIGKILL");
    const { stdout, stderr } = await count(slow).done;
    expect(stderr).toContain("resuming from Redis");
    expect(JSON.parse(stdout)).toMatchObject(exact);
    await untilEmpty();
  });

  test("goes on from a checkpoint of version 2 that waits in Redis", async () => {
    const { url, redis, worker, untilEmpty } = await cluster();
    const file = new URL("../release/fixtures/stored/2/checkpoints.json", import.meta.url);
    const { plugin, input, options, expected, checkpoint } = JSON.parse(readFileSync(file))[0];
    const id = digest(canonical([JSON.parse(checkpoint).fingerprint, "undefined"])).slice(0, 24);
    await redis.set(`backtrail:checkpoint:${id}`, checkpoint);
    await worker();
    const onNotice = vi.fn();
    const { count } = await runAtScale(plugin, input, { ...options, redis: url, onNotice });
    expect(String(count)).toBe(expected.count);
    expect(onNotice).toHaveBeenCalledWith(expect.stringContaining("resuming from Redis"));
    await untilEmpty();
  });

  test.each([
    ["with", ["--appendonly", "yes"]],
    ["without", []],
  ])("counts exactly though Redis is restarted %s persistence", async (_, settings) => {
    const { server, worker, count, untilUnderWay, untilEmpty } = await cluster(...settings);
    await worker(TREE);
    const { done } = count(slow);
    await untilUnderWay();
    await server.crash();
    await sleep(700);
    await server.restart();
    const { stdout, stderr } = await done;
    expect(stderr).toContain("lost Redis");
    expect(JSON.parse(stdout)).toMatchObject(exact);
    await untilEmpty();
  });

  test.each([
    ["was not named", false, /has no plugin "tree"/],
    ["differs", true, /another fingerprint/],
  ])("refuses a plugin that %s", async (_, hasCopy, message) => {
    const { worker, count, untilEmpty } = await cluster();
    const copy = scratch("tree.ts");
    writeFileSync(copy, readFileSync(TREE, "utf8").replace("% 7", "% 8"));
    const { output } = await worker(...(hasCopy ? [copy] : []));
    expect(await count(quick).done).toMatchObject({
      code: 2,
      stdout: "",
      stderr: expect.stringMatching(message),
    });
    expect(output.stderr).toMatch(message);
    await untilEmpty();
  });

  test("passes on a plugin's fault, and a job that kills every thread", async () => {
    const { url, worker, untilEmpty } = await cluster();
    await worker(TREE);
    // At the first solution, since a run that has got further rightly leaves its checkpoint.
    const faultAt = valueAfter(quick.seed, truthOf(quick).solutions[2].answer);
    const count = (fault) =>
      runAtScale(TREE, { ...quick, fault, faultAt }, { question: "count", redis: url });
    await expect(count("throw")).rejects.toThrow("the plugin is at fault");
    await expect(count("exit")).rejects.toThrow(/failed on every try.*code 7/);
    await untilEmpty();
  });

  test("lets a worker and a coordinator be stopped while Redis is away", async () => {
    const { server, worker, count, untilUnderWay } = await cluster();
    const both = [await worker(TREE), count({ ...slow, depth: 20 })];
    await untilUnderWay();
    await server.crash();
    for (const { child, output } of both) {
      await vi.waitUntil(() => output.stderr.includes("lost Redis"), PATIENCE);
      child.kill("SIGTERM");
    }
    expect(await Promise.all(both.map(({ done }) => done))).toMatchObject([
      { code: 0 },
      { code: 3, stderr: expect.stringContaining("not saved") },
    ]);
  });

  describe("for a user", () => {
    async function user(redis, url, name, rules) {
      await redis.acl("SETUSER", name, "on", ">word", "~*", ...rules.split(" "));
      return url.replace(/\/\/.*@/, `//${name}:word@`);
    }

    test("who is denied INFO and the channels, works", async () => {
      const { redis, url, untilEmpty } = await cluster();
      const modest = await user(redis, url, "modest", "resetchannels +@all -@dangerous");
      const { output } = await startWorker(modest);
      expect(await backtrail(["count", "queens", "10", "--redis", modest])).toMatchObject({
        code: 0,
        stdout: expect.stringMatching(/^724 solutions/),
        stderr: expect.not.stringMatching(/NOPERM/),
      });
      expect(output.stderr).not.toMatch(/NOPERM/);
      await untilEmpty();
    });

    test.each(["-xread", "-@scripting", "-time", "-hmset -hset", "-sadd", "-mget"])(
      "with %s, ends the run",
      async (denied) => {
        const { redis, url } = await cluster();
        await startWorker(url);
        const limited = await user(redis, url, "limited", `+@all ${denied}`);
        expect(await backtrail(["count", "queens", "20", "--redis", limited])).toMatchObject({
          code: 2,
          stderr: expect.stringMatching(/cannot use Redis at .*(NOPERM|can't run)/),
        });
      },
    );

    test("of a worker, passes its refusal on", async () => {
      const { redis, url } = await cluster();
      await startWorker(await user(redis, url, "idle", "+@all -@scripting"));
      expect(await backtrail(["count", "queens", "8", "--redis", url])).toMatchObject({
        code: 2,
        stderr: expect.stringMatching(/no worker accepts this run: .*NOPERM/),
      });
      const blind = await user(redis, url, "blind", "+@all -smembers");
      expect(await backtrail(["worker", "--redis", blind])).toMatchObject({
        code: 2,
        stderr: expect.stringMatching(/cannot use Redis at .*NOPERM/),
      });
    });
  });

  test("says that a password is wrong, without printing it", async () => {
    const { server } = await cluster();
    const { code, stderr } = await backtrail([
      "worker",
      "--redis",
      server.url.replace("//", "//:hunter2@"),
    ]);
    expect(code).toBe(2);
    expect(stderr).toMatch(/cannot use Redis at 127.0.0.1:\d+: WRONGPASS/);
    expect(stderr).not.toContain("hunter2");
  });
});

test("a server that is absent or silent is a clear error", async () => {
  const silent = createServer((socket) => socket.resume().on("error", () => {})).listen(
    0,
    "127.0.0.1",
  );
  await once(silent, "listening");
  onTestFinished(() => void silent.close());
  const ports = [await freePort(), silent.address().port];
  const results = await Promise.all(
    ports.map((port) => backtrail(`count queens 8 --redis redis://:hunter2@127.0.0.1:${port}`)),
  );
  expect(results).toMatchObject([
    {
      code: 2,
      stderr: `backtrail: cannot use Redis at 127.0.0.1:${ports[0]}: the connection was refused\n`,
    },
    {
      code: 2,
      stderr: expect.stringMatching(
        /^backtrail: cannot use Redis at [\d.:]+ (no answer in 3 s|Command timed out)\n$/,
      ),
    },
  ]);
});

test.each([
  "worker",
  "worker redis://:hunter2@127.0.0.1",
  "count queens 8 --redis :hunter2@127.0.0.1",
])("%s is refused without an echo", async (line) => {
  const { code, stderr } = await backtrail(line);
  expect(code).toBe(2);
  expect(stderr).toMatch(/URL/);
  expect(stderr).not.toContain("hunter2");
});
