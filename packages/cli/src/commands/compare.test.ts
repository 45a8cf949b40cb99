// These run the built command.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { afterEach, expect, test, vi } from "vitest";
import { sweepSizes } from "../compare/sweep.ts";
import { backtrail, folder, root, start } from "../fixtures/command.ts";

const coins = readFileSync(join(root, "packages/bench/src/compare/fixtures/coins.ts"), "utf8");
const withCoins = (files) => folder({ "coins.ts": coins, ...files });
const once = (line, cwd) => backtrail(`compare ${line} --repeats 1`, { cwd });
const read = (...path) => readFileSync(join(...path), "utf8");
afterEach(() => vi.unstubAllEnvs());

test("a sweep is a range, by steps or by factors, or a list", () => {
  expect(["8..10", "10..35:10", "1..9:x2", "3,1..3"].map(sweepSizes)).toEqual([
    [8, 9, 10],
    [10, 20, 30],
    [1, 2, 4, 8],
    [3, 1, 2],
  ]);
  for (const text of ["", "9..8", "0..8:x2", "1..8:0", "1.5..3", "8-13", "1..99999999999"]) {
    expect(() => sweepSizes(text), text).toThrow("a range");
  }
});

test("a sweep fills in its template, and every output is written", async () => {
  const cwd = folder();
  const outputs = "--json --csv rows.csv --html page.html --save before.json";
  const { stdout, code } = await once(
    `domino-chain double-{} --sweep 1..2 --question count --strategy dfs ${outputs}`,
    cwd,
  );
  expect(code).toBe(0);
  expect(JSON.parse(stdout).rows).toMatchObject([
    { input: "double-1", strategy: "dfs", status: "complete", count: "2" },
    { input: "double-2", count: "12", ms: expect.any(Number), nodes: expect.any(Number) },
  ]);
  expect(read(cwd, "rows.csv")).toContain("\ndouble-2,2,dfs,complete,");
  expect(read(cwd, "page.html")).toContain("Time against size");
  const again = await once(
    "domino-chain double-2 --question count --strategy dfs --baseline before.json",
    cwd,
  );
  expect(again.stdout).toMatch(/Δ nodes[^]*same/);
});

test("without an input, the first example runs, and what a method prints stays out of the JSON", async () => {
  const { stdout, stderr } = await once("./coins.ts --strategy noisy --json", withCoins());
  expect(JSON.parse(stdout).rows).toMatchObject([{ input: "6", cost: 2 }]);
  expect(stderr).toContain("first example");
});

test("a folder is checked against the optima.tsv above it", async () => {
  const cwd = withCoins({
    "data/optima.tsv": "\ufefffile\toptimum\r\nset/n9.txt\t2.0\r\nset/deep/n10.txt\t3\r\n",
    "data/set/n9.txt": "6",
    "data/set/deep/n10.txt": "8",
    "data/set/README.md": "Amounts.",
  });
  const { stdout, code } = await once("./coins.ts data/set --strategy table", cwd);
  expect(stdout.match(/^FAULT.*/gm)).toEqual([
    `FAULT  table on ${join("data/set/deep/n10.txt")}: found a cost of 2, but the known optimum is 3`,
  ]);
  expect(stdout).toContain("n9.txt (known optimum 2)");
  expect(code).toBe(1);
});

test("optima by id go to the instances that carry an id", async () => {
  const cwd = folder({
    "optima.tsv": "id\toptimum\n1\t9\n7\t1\n",
    "set/numbered.txt": "7 1 0 2 3 4 5 6 7 8\n",
    "set/plain.txt": "1 0 2 3 4 5 6 7 8\n",
  });
  const { stdout, code } = await once("sliding-puzzle set --strategy idastar --json", cwd);
  expect(JSON.parse(stdout).inputs.map(({ optimum }) => optimum)).toEqual([1, undefined]);
  expect(code).toBe(0);
});

test.for([
  ["queens 8 --question cuont", 'did you mean "count"'],
  ["queens 8 --sweep 4..5", "write {} where the size goes"],
  ["queens in.txt --csv in.txt", "in.txt is an input"],
  ["queens 8 --baseline in.txt --html in.txt", "in.txt is an input"],
  ["queens 8 --save in.txt", "in.txt is not a baseline, so it is not overwritten"],
  ["queens 8 --html in.txt", "--html writes a .html file"],
  ["queens 8 --csv in.txt", "--csv writes a .csv file"],
  ["queens 8 --baseline in.txt", "in.txt: not a saved baseline"],
  ["queens empty", "holds no input files"],
  ["queens bad", 'optima.tsv:2: the optimum "1,5"'],
])("compare %s is refused", async ([line, message]) => {
  const cwd = folder({
    "in.txt": "8",
    "empty/.keep": "",
    "bad/a.txt": "8",
    "bad/optima.tsv": "file\toptimum\na.txt\t1,5",
  });
  const { stdout, stderr, code } = await once(line, cwd);
  expect({ stdout, code }).toEqual({ stdout: "", code: 2 });
  expect(stderr).toContain(message);
  expect(read(cwd, "in.txt")).toBe("8");
});

function isRunning(pid) {
  try {
    process.kill(pid, 0);
    // An orphan stays a zombie in a container whose first process reaps none.
    return !(existsSync("/proc/self") && read(`/proc/${pid}/stat`).includes(") Z "));
  } catch {
    return false;
  }
}

test.skipIf(process.platform === "win32").for(["SIGINT", "SIGKILL"])(
  "no contestant outlives %s",
  async (signal) => {
    const cwd = withCoins();
    vi.stubEnv("COINS_PID_FILE", join(cwd, "pid"));
    const { child, done } = start(
      "compare ./coins.ts 6 --strategy table,spins --time-limit 40 --save saved.json",
      { cwd },
    );
    await vi.waitFor(() => expect(read(cwd, "pid")).not.toBe(""), 30_000);
    const pid = Number(read(cwd, "pid"));
    expect(isRunning(pid)).toBe(true);
    child.kill(signal);
    const { stdout, code } = await done;
    await vi.waitFor(() => expect(isRunning(pid)).toBe(false), 10_000);
    expect(existsSync(join(cwd, "saved.json"))).toBe(false);
    if (signal === "SIGINT")
      expect([stdout, code]).toEqual([expect.stringMatching(/interrupted[^]*table +optimal/), 3]);
  },
);
