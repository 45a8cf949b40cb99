import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { backtrail, folder, jsonLines, root } from "../fixtures/command.ts";

const CUTS = "Label,Length,Colour\nRail,900,red\n";
const plugin = (members) => `
  import { definePlugin } from "backtrail";
  import queens from "backtrail/problems/queens";
  export default definePlugin({ ...queens, ${members} });`;

test("notices reach stderr and the JSON, and never the text", async () => {
  const cwd = folder({ "cuts.csv": CUTS });
  const { stdout, stderr, code } = await backtrail("stock-cutting cuts.csv --stock 6000 --json", {
    cwd,
  });
  const notices = [
    "took column A (Label) as the label and B (Length) as the length",
    "passed over column C (Colour)",
  ];
  expect([code, jsonLines(stdout)[0].notices]).toEqual([0, notices]);
  expect(stderr).toBe(notices.map((notice) => `backtrail: cuts.csv: ${notice}\n`).join(""));
});

test("an encoding other than UTF-8 is noticed, or given", async () => {
  const list = Buffer.from("Length;Material\r\n700;\xd1\xee\xf1\xed\xe0\r\n", "latin1");
  const cwd = folder({ "cuts.csv": list });
  const line = "stock-cutting cuts.csv --stock 6000";
  const [taken] = jsonLines((await backtrail(`${line} --json`, { cwd })).stdout);
  expect(taken.notices[0]).toMatch(/^read as windows-1252: .*--encoding/);
  const { stdout, stderr } = await backtrail(`--encoding windows-1251 ${line}`, { cwd });
  expect(stdout).toContain("Сосна");
  expect(stderr).not.toContain("read as");
  for (const command of ["check", "compare"]) {
    expect(await backtrail(`${command} ${line} --encoding utf-8`, { cwd })).toMatchObject({
      code: 2,
      stderr: expect.stringContaining("cuts.csv: this is not a text file in UTF-8"),
    });
  }
});

test("a plugin's own --encoding stays its own", async () => {
  const members = `flags: { encoding: { type: "string", help: "" } },
    read: (_text, { encoding }) => (encoding === "order" ? 4 : 5)`;
  const cwd = folder({ "own.ts": plugin(members), "a.txt": "size" });
  expect((await backtrail("count ./own.ts a.txt --encoding order", { cwd })).stdout).toMatch(
    /^2\b/,
  );
});

test("fzn-backtrail reads the same encodings", () => {
  const model = "% \xe9\nvar 3..3: x :: output_var;\nsolve satisfy;\n";
  const cwd = folder({
    "wide.fzn": Buffer.from(`\uFEFF${model}`, "utf16le"),
    "narrow.fzn": Buffer.from(model, "latin1"),
  });
  const solve = (...args) =>
    spawnSync(process.execPath, [join(root, "minizinc/fzn-backtrail.js"), ...args], {
      cwd,
      encoding: "utf8",
    });
  const stdout = expect.stringContaining("x = 3;");
  expect(solve("wide.fzn")).toMatchObject({
    stdout,
    stderr: expect.stringContaining("% read as UTF-16LE"),
  });
  expect(solve("--encoding", "windows-1251", "narrow.fzn")).toMatchObject({ stdout, stderr: "" });
});

test("a flag may name a file, which is then an input", async () => {
  const bars = "Length,Cost\n1000,7\n";
  const cwd = folder({ "cuts.csv": CUTS, "bars.csv": bars });
  const line = "stock-cutting cuts.csv --stock bars.csv";
  expect(jsonLines((await backtrail(`${line} --json`, { cwd })).stdout)[0].cost).toBe(7);
  expect((await backtrail(`${line} --csv bars.csv`, { cwd })).stderr).toMatch(/is an input/);
  expect(readFileSync(join(cwd, "bars.csv"), "utf8")).toBe(bars);
  expect((await backtrail("stock-cutting 900 --stock rods.csv", { cwd })).stderr).toMatch(
    /--stock rods.csv: no such file/,
  );
});

test("a file past its plugin's size is refused, from a pipe too", async () => {
  const stdin = "8".repeat(2 ** 20 + 1);
  const cwd = folder({ "size.txt": stdin });
  for (const line of ["queens size.txt", "queens"]) {
    expect(await backtrail(line, { cwd, stdin })).toMatchObject({
      code: 2,
      stderr: expect.stringContaining("over the limit of 1 MB"),
    });
  }
});

test("the time limit stops a reader, and the other files are still answered", async () => {
  const read = `read(text, _flags, _parts, reading) {
    while (text.includes("endless")) reading.check();
    reading.notice("took its time", { line: 1 });
    return 4;
  }`;
  const cwd = folder({ "slow.ts": plugin(read), "a.txt": "endless", "b.txt": "four" });
  const { stdout, code } = await backtrail("./slow.ts a.txt b.txt --time-limit 0.5 --json", {
    cwd,
  });
  expect([code, ...jsonLines(stdout)]).toMatchObject([
    3,
    { status: "stopped", reason: "time" },
    { status: "solved", notices: ["line 1: took its time"] },
  ]);
});

test("control and direction characters do not reach the terminal", async () => {
  const label = "a\x1b[2J\x1b[31m\x9b\u202eb\u2066\x07";
  const name = "x\x1b[31m\u202e.csv";
  const list = `${label}\nLabel,Length,Material,${label}\n${label},900,${label},z\n`;
  const cwd = folder({
    [name]: list,
    "long.csv": list.replace("900", "9000"),
    "bad.csv": list.replace("900", label),
  });
  const stock = ["--stock", "6000"];
  const runs = await Promise.all(
    [[name, "long.csv"], ["bad.csv"], [name, "--json"]].map((words) =>
      backtrail(["stock-cutting", ...words, ...stock], { cwd }),
    ),
  );
  for (const { stdout, stderr } of runs) {
    expect((stdout + stderr).replaceAll("\n", "")).not.toMatch(/[\p{Cc}\p{Bidi_Control}]/u);
  }
  expect(runs.map(({ code }) => code)).toEqual([0, 2, 0]);
  expect(jsonLines(runs[2].stdout)[0].answer.bars[0].cuts[0].label).toBe(label);
});
