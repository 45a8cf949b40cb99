// The two promises: a program that follows the latest release's manual keeps working, unless
// CHANGELOG.md has its upgrade step, and what any release stored keeps opening. record.ts wrote the fixtures.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { folder, root } from "../../packages/cli/src/fixtures/command.ts";
import { breaksBetween, unexcused } from "./breaks.ts";
import {
  backtrail,
  commandFacts,
  COMPARE,
  fieldsIn,
  flagsIn,
  lostFacts,
  SOLVE,
} from "./command.ts";
import { EXCUSES } from "./excuses.ts";
import { programFaults, programsOf } from "./programs.ts";
import { shapesOf } from "./shapes.ts";

// Built, so that a plugin file can import the other entry points.
const { runAtScale } = await import(join(root, "dist/node.js"));

const FIXTURES = join(root, "test/release/fixtures");
const recorded = (file) => JSON.parse(readFileSync(join(FIXTURES, file), "utf8"));

test("the documented types, flags, JSON and programs hold, or have an upgrade step", async () => {
  const types = recorded("types.json");
  const plugins = Object.keys(types.values).flatMap(
    (name) => /problems\/(\S+) default/.exec(name)?.[1] ?? [],
  );
  const breaks = [
    ...breaksBetween(types, shapesOf(root)),
    ...lostFacts(recorded("command.json"), await commandFacts(root, plugins)),
    ...(await programFaults(recorded("programs.json"), programsOf(root))),
  ];
  expect(unexcused(breaks, EXCUSES, readFileSync(join(root, "CHANGELOG.md"), "utf8"))).toEqual([]);
}, 180_000);

// Nothing excuses a failure here.
describe.for(readdirSync(join(FIXTURES, "stored")))("what release %s stored", (release) => {
  const checkpoints = recorded(`stored/${release}/checkpoints.json`);
  const [baseline, result] = ["baseline.json", "result.json"].map((file) =>
    join(FIXTURES, "stored", release, file),
  );

  test.for([...new Set(checkpoints.map(({ plugin }) => plugin))])(
    "half-finished checkpoints of %s resume to the right answer",
    async (name) => {
      const source = name.endsWith(".ts") ? join(FIXTURES, name) : name;
      const saved = checkpoints.filter(({ plugin }) => plugin === name);
      for (const { input, options, expected, checkpoint: text } of saved) {
        const checkpoint = join(folder(), "run.checkpoint");
        writeFileSync(checkpoint, text);
        const notices = [];
        const onNotice = (notice) => notices.push(notice);
        const { status, cost, count } = await runAtScale(source, input, {
          ...options,
          checkpoint,
          onNotice,
        });
        expect({ options, status, cost, count: count?.toString() }).toEqual({
          options,
          ...expected,
        });
        expect(notices).toContainEqual(expect.stringMatching(/resum/));
      }
    },
  );

  // The first release's record is of checkpoints alone.
  if (release === "1") return;

  test("each row finds itself in the baseline", async () => {
    const { rows } = JSON.parse((await backtrail(root, COMPARE, "--baseline", baseline)).stdout);
    expect(rows.map((row) => row.baseline?.count)).toEqual(["4", "4"]);
  });

  test("--start goes on from the result", async () => {
    const costAfter = async (...flags) =>
      JSON.parse((await backtrail(root, SOLVE, "--node-limit", "5", ...flags)).stdout).cost;
    const { cost } = JSON.parse(readFileSync(result, "utf8"));
    expect(await costAfter()).not.toBe(cost);
    expect(await costAfter("--start", result)).toBe(cost);
  });
});

describe("the guard", () => {
  const RELEASED = `
    export type Reason = "time" | "nodes";
    export interface Options { seed?: number; limit?: number | bigint; onFound?(cost: number): void }
    export interface Result { cost: number; reason: Reason; next?: Result }
    export declare function solve(input: string, options?: Options): Promise<Result>;
    export declare const version: string;`;
  const shapesFor = (text, isShown) =>
    shapesOf(
      folder({
        "package.json": `{ "exports": { ".": { "types": "./index.d.ts" } } }`,
        "index.d.ts": text,
      }),
      isShown,
    );
  let released;
  const breaksAfter = (old, now) =>
    breaksBetween((released ??= shapesFor(RELEASED)), shapesFor(RELEASED.replace(old, now)));

  test.for([
    ["export declare const version: string;", "", ". version is gone"],
    ["seed?: number;", "", ". solve(argument 2).seed is gone"],
    ["seed?:", "seed:", ". solve(argument 2).seed is no longer undefined"],
    ["seed?:", "depth: number; seed?:", ". solve(argument 2).depth is new and required"],
    ["number | bigint", "number", ". solve(argument 2).limit is no longer bigint"],
    ["onFound?(cost: number)", "onFound?()", ". solve(argument 2).onFound(argument 1) is gone"],
    [", options?: Options", "", ". solve(argument 2) is gone"],
    ["options?:", "options:", ". solve() needs more arguments"],
    ["input: string", 'input: "a"', ". solve(argument 1) is no longer string"],
    ["(input: string", '<T extends "a">(input: T', ". solve(argument 1) is no longer string"],
    ["{ cost: number", "{ cost?: number", ". solve().cost may now be undefined"],
    [' | "nodes"', "", '. Reason is no longer "nodes"'],
  ])("fails when %j becomes %j", ([old, now, message]) => {
    expect(breaksAfter(old, now)).toContain(message);
  });

  test("lets types grow", () => {
    const grown = RELEASED.replace('"nodes"', '"nodes" | "memory"')
      .replace("seed?: number", "depth?: number; seed?: number | string")
      .replace("{ cost: number", "{ bound: number; cost: number")
      .replace("(input: string", "<T extends string>(input: T")
      .replace("options?: Options", "options?: Options, more?: boolean");
    expect(breaksAfter(RELEASED, grown)).toEqual([]);
  });

  test("holds only the names that the manual shows", () => {
    const shown = shapesFor(RELEASED, (name) => !["version", "seed"].includes(name));
    const today = shapesFor(RELEASED.replace(/export declare const .*|seed.*bigint;/g, ""));
    expect(breaksBetween(shown, today)).toEqual([
      ". solve(argument 2).limit is gone",
      ". Options.limit is gone",
    ]);
  });

  test("fails when a program that is no longer shown stops compiling or working", async () => {
    const programs = ["1 + 1; // => 3", `export const one: number = "1";`, "2; // => 2"].map(
      (code, at) => ({ page: "old.md", line: at + 1, code, isTyped: true }),
    );
    expect(await programFaults(programs, [programs[2]])).toEqual([
      expect.stringMatching(/^old\.md:2: TS2322/),
      "old.md:1: the value is 2, not 3",
    ]);
  });

  test("takes an excuse only by an upgrade step, and only for a break that there is", () => {
    const excuses = { "Seeds are gone": [/\.seed is gone/, /depth/], Unwritten: [/limit/] };
    const breaks = [".seed is gone", ".limit is gone", ".signal is gone"];
    expect(unexcused(breaks, excuses, "### Seeds are gone\n\nUnwritten")).toEqual([
      ".signal is gone",
      `CHANGELOG.md has no step "Unwritten"`,
      "/depth/ excuses nothing",
    ]);
  });

  test("fails when a flag or a field goes or changes its type", () => {
    const factsOf = (help, json) => ({ call: [...flagsIn(help), ...fieldsIn(json)] });
    const before = factsOf("  --seed <N>  a\n  -h, --help  b", { rows: [{ count: "1", ms: 1 }] });
    const after = factsOf("  --seed  a\n  --help  b\n  --new  c", {
      rows: [{ count: 1, more: 1 }],
    });
    expect(lostFacts(before, after)).toEqual([
      "call: --seed VALUE",
      "call: -h",
      "call: .rows[].count string",
      "call: .rows[].ms number",
    ]);
  });
});
