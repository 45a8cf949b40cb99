// These run the built command.
import { readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { backtrail, folder, jsonLines, root } from "./fixtures/command.ts";

const digits = join(root, "packages/cli/src/fixtures/digits.ts");
const source = readFileSync(digits, "utf8");

/** As a link, the plugin is compiled once for all folders. */
function withDigits(files) {
  const cwd = folder(files);
  symlinkSync(digits, join(cwd, "digits.ts"));
  return cwd;
}

describe("questions", () => {
  test("count, as text and as JSON from a pipe", async () => {
    expect((await backtrail("count queens 8")).stdout).toMatch(/^92 solutions \(dfs, .*\)\n$/);
    const { stdout, stderr, code } = await backtrail("count sierpinski --json", { stdin: "40\n" });
    expect({ stderr, code }).toEqual({ stderr: "", code: 0 });
    expect(JSON.parse(stdout)).toMatchObject({ status: "complete", count: "12157665459056928801" });
  });

  test("the plugin's own question is the default, and all prints a line a solution", async () => {
    expect(jsonLines((await backtrail("cribbage 5S AH 9S 6H 5H --json")).stdout)).toHaveLength(3);
  });

  test("infeasible is an answer", async () => {
    const { stdout, code } = await backtrail("queens 3");
    expect([stdout.split(":")[0], code]).toEqual(["infeasible", 0]);
  });

  test("best lists costs in order", async () => {
    const { stdout } = await backtrail("best ./digits.ts 2 -n 4", { cwd: withDigits() });
    expect(stdout.match(/cost \d/g)).toEqual(["cost 0", "cost 1", "cost 1", "cost 2"]);
    expect(stdout).toMatch(/^#1, cost 0\n00\n[^]*#4, cost 2\n11\noptimal/);
  });

  test("best without -n gives the best solution", async () => {
    const { stdout } = await backtrail("best edit-distance a b");
    expect(stdout).toContain("optimal: the best solution (");
  });

  test("sample follows its seed", async () => {
    const draw = async (seed) =>
      JSON.parse((await backtrail(`sample queens 8 -n 5 --seed ${seed} --json`)).stdout).solutions;
    const [first, again, other] = await Promise.all([draw(1), draw(1), draw(2)]);
    expect(first).toHaveLength(5);
    expect(again).toEqual(first);
    expect(other).not.toEqual(first);
  });

  test("--at-most and --better-than", async () => {
    const capped = await backtrail("count queens 12 --at-most 2 --json");
    expect(JSON.parse(capped.stdout)).toMatchObject({ status: "capped", count: "2" });
    const none = await backtrail("./digits.ts 3 --better-than 0 --json", { cwd: withDigits() });
    expect([JSON.parse(none.stdout).status, none.code]).toEqual(["none-better", 0]);
  });

  test("one stopped instance among many makes the exit code 3", async () => {
    const options = { cwd: withDigits({ "a.txt": "2\n40\n" }), stdin: "3" };
    const { stdout, code } = await backtrail(
      "count ./digits.ts a.txt - --node-limit 99 --json",
      options,
    );
    expect(jsonLines(stdout).map(({ count, reason }) => count ?? reason)).toEqual([
      "4",
      "nodes",
      "8",
    ]);
    expect(code).toBe(3);
  });
});

describe("output files", () => {
  test("each instance gets its own", async () => {
    const cwd = withDigits({ "a.txt": "1\n2\n" });
    await backtrail("all ./digits.ts a.txt --svg out.svg --csv out.csv", { cwd });
    expect(readFileSync(join(cwd, "out-1.svg"), "utf8")).toBe("<svg>1 0</svg>");
    expect(readFileSync(join(cwd, "out-2.csv"), "utf8")).toBe("1,1\n1,0\n0,1\n0,0\n");
  });

  test("an input with no solution is still drawn", async () => {
    const cwd = folder();
    expect(await backtrail("queens 3 --svg board.svg", { cwd })).toMatchObject({
      code: 0,
      stderr: "",
    });
    expect(readFileSync(join(cwd, "board.svg"), "utf8")).toContain("<svg");
  });

  test.each([
    ["--csv ./a.csv", "./a.csv is an input"],
    ["--csv link.csv", "link.csv is an input"],
    ["--svg digits.ts", "digits.ts is an input"],
    ["--svg out --csv ./out", "./out is named for two outputs"],
    ["--svg out.png", "--svg writes a .svg file, so it cannot be named out.png"],
    ["--csv out.xlsx", "--csv writes a .csv file"],
    ["--svg absent/out.svg", "there is no folder absent"],
  ])("%s is refused before the search", async (flags, message) => {
    const cwd = folder({ "a.csv": "2", "digits.ts": source });
    symlinkSync("a.csv", join(cwd, "link.csv"));
    const { stdout, stderr, code } = await backtrail(`./digits.ts a.csv ${flags}`, { cwd });
    expect({ stdout, code }).toEqual({ stdout: "", code: 2 });
    expect(stderr).toContain(message);
    expect(readFileSync(join(cwd, "a.csv"), "utf8")).toBe("2");
    expect(readdirSync(cwd).sort()).toEqual(["a.csv", "digits.ts", "link.csv"]);
  });
});

describe("errors", () => {
  test.each([
    ["cribbage 5S 1X", "1X"],
    ["domino-chain 1-4 1-", "1-"],
    ["queens count 8", "put count first"],
    ["sudoku check", "put check first"],
    ["queens eight", "eight"],
    ["queens \x1b[2J", "[2J"],
    ["queens", "no input for queens"],
    ["queens 8 --strategy dsf", "did you mean dfs?"],
    ["count queens 8 --strategy beam", "beam"],
    ["count queens 8 -n 2", "-n goes with best or sample, not with count"],
    ["queens 8 --csv out.csv", "queens has no --csv output"],
  ])("%j gets one line and exit code 2", async (line, part) => {
    const { stdout, stderr, code } = await backtrail(line);
    expect({ stdout, code }).toEqual({ stdout: "", code: 2 });
    expect(stderr).toMatch(/^backtrail: \P{Cc}+\n$/u);
    expect(stderr).toContain(part);
  });

  test("a plugin's fault shows its own file and line, and nothing of ours", async () => {
    const broken = source.replace("state.left--;", "state.left.right.down--;");
    const line = broken.split("\n").findIndex((text) => text.includes("right.down")) + 1;
    const { stderr, code } = await backtrail("./my plugin/broken.ts|2".split("|"), {
      cwd: folder({ "my plugin/broken.ts": broken }),
    });
    expect(code).toBe(1);
    expect(stderr.split("\n")).toEqual([
      expect.stringContaining("TypeError"),
      `  at my plugin/broken.ts:${line}: state.left.right.down--;`,
      "",
    ]);
  });

  test.each([
    ["text: (answers) =>", "text: (answers) => 5 ||", '"text" must return a string, not number'],
    ["split:", "decode: () => new Promise(() => {}), split:", "waits on a promise"],
    ["noise:", "json:", "flag --json is one of the command's own"],
  ])("a plugin with %s spoilt is named as the fault", async (before, after, message) => {
    const cwd = folder({ "p.ts": source.replace(before, after) });
    const { stderr, code } = await backtrail("./p.ts", { cwd, stdin: "2" });
    expect(stderr).toContain(message);
    expect(code).toBe(1);
  });

  test("an endless path is put down to a cycle", async () => {
    const cwd = folder({ "p.ts": source.replace("state.left--;", "state.left ^= 1;") });
    const { stderr, code } = await backtrail("./p.ts 2 --memory-limit 1", { cwd });
    expect(stderr).toContain('declare "cyclic: true"');
    expect(code).toBe(3);
  });

  test("a wrong answer is never printed", async () => {
    const { stdout, stderr, code } = await backtrail("./digits.ts 2 --strategy wrong", {
      cwd: withDigits(),
    });
    expect({ stdout, code }).toEqual({ stdout: "", code: 1 });
    expect(stderr).toContain("the length is wrong");
  });
});

describe("help", () => {
  test("no arguments print it, and --version the version", async () => {
    expect(await backtrail("")).toMatchObject({
      code: 0,
      stdout: expect.stringMatching(/^Usage:/),
    });
    const { version } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
    expect((await backtrail("--version")).stdout).toBe(`${version}\n`);
  });

  test("a plugin's help has no flag that it would refuse", async () => {
    const { stdout } = await backtrail("queens --help");
    expect(stdout).toContain("--svg");
    expect(stdout).not.toMatch(/--csv|--better-than/);
  });

  test("a plugin's help has its flags, methods and examples", async () => {
    const { stdout, code } = await backtrail("./digits.ts --help", { cwd: withDigits() });
    expect(code).toBe(0);
    expect(stdout).toMatch(/--add-bits <VALUE> +more bits/);
    expect(stdout).toMatch(/patient +answers solve/);
    expect(stdout).toContain("# three bits\n  backtrail ./digits.ts 2 --add-bits 1\n");
  });
});

test("help hides --csv where a plugin has no table, but not compare's own", async () => {
  expect((await backtrail("queens --help")).stdout).not.toContain("--csv");
  expect((await backtrail("compare queens --help")).stdout).toContain("--csv");
});
