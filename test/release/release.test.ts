// The two promises: programs keep working, and stored data keeps opening. record.ts wrote the fixtures.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { runAtScale } from "backtrail/node";
import { describe, expect, test } from "vitest";
import { folder, root } from "../../packages/cli/src/fixtures/command.ts";
import { breaksBetween } from "./breaks.ts";
import { commandFacts, fieldsIn, flagsIn, lostFacts } from "./command.ts";
import { shapesOf } from "./shapes.ts";

const FIXTURES = join(root, "test/release/fixtures");

describe.for(readdirSync(FIXTURES))("release %s", (version) => {
  const [types, command, checkpoints] = ["types", "command", "checkpoints"].map((name) =>
    JSON.parse(readFileSync(join(FIXTURES, version, `${name}.json`), "utf8")),
  );
  const plugins = Object.keys(types.values).flatMap(
    (name) => /problems\/(\S+) default/.exec(name)?.[1] ?? [],
  );

  test("its public types have only grown", () => {
    expect(breaksBetween(types, shapesOf(root))).toEqual([]);
  });

  test("its flags, methods, JSON fields and exit codes are all there", async () => {
    expect(lostFacts(command, await commandFacts(root, plugins))).toEqual([]);
  });

  test.for(plugins)(
    "its half-finished checkpoints of %s resume to the right answer",
    async (name) => {
      const saved = checkpoints.filter(({ plugin }) => plugin === name);
      expect(saved).not.toEqual([]);
      for (const { input, options, expected, checkpoint: text } of saved) {
        const checkpoint = join(folder(), "run.checkpoint");
        writeFileSync(checkpoint, text);
        const notices = [];
        const onNotice = (notice) => notices.push(notice);
        const { status, cost, count } = await runAtScale(name, input, {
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
});

describe("the guard", () => {
  const RELEASED = `
    export type Reason = "time" | "nodes";
    export interface Options { seed?: number; limit?: number | bigint; onFound?(cost: number): void }
    export interface Result { cost: number; reason: Reason; next?: Result }
    export declare function solve(input: string, options?: Options): Promise<Result>;
    export declare const version: string;`;
  const shapesFor = (text) =>
    shapesOf(
      folder({
        "package.json": `{ "exports": { ".": { "types": "./index.d.ts" } } }`,
        "index.d.ts": text,
      }),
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
    ["{ cost: number", "{ cost?: number", ". solve().cost may now be undefined"],
    [' | "nodes"', "", '. Reason is no longer "nodes"'],
  ])("fails when %j becomes %j", ([old, now, message]) => {
    expect(breaksAfter(old, now)).toContain(message);
  });

  test("lets types grow", () => {
    const grown = RELEASED.replace('"nodes"', '"nodes" | "memory"')
      .replace("seed?: number", "depth?: number; seed?: number | string")
      .replace("{ cost: number", "{ bound: number; cost: number")
      .replace("options?: Options", "options?: Options, more?: boolean");
    expect(breaksAfter(RELEASED, grown)).toEqual([]);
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
