import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, test } from "vitest";
import { scratch } from "../packages/node/src/fixtures/runs.ts";
import { root } from "./support/project.ts";

const isInstalled = spawnSync("minizinc", ["--version"]).status === 0;

function minizinc(model, ...flags) {
  const solver = join(root, "minizinc/backtrail.msc");
  const input = `include "globals.mzn";\n${model}`;
  const { stdout, stderr } = spawnSync("minizinc", ["--solver", solver, ...flags, "-"], {
    input,
    encoding: "utf8",
  });
  return {
    stdout,
    stderr,
    solutions: stdout.split("----------\n").length - 1,
    last: stdout.trimEnd().split("\n").at(-1),
  };
}

/** A market split: to halve nine sums over 60 items at once is beyond any search in a test's time. */
const SPLIT = Array.from({ length: 9 }, (_, row) => {
  const weights = Array.from(
    { length: 60 },
    (_, at) => (((61 * row + at + 7) ** 3 % 1009) % 99) + 1,
  );
  return { weights, half: weights.reduce((sum, weight) => sum + weight) >> 1 };
});

describe.skipIf(!isInstalled && !process.env.CI)("MiniZinc, with Backtrail as its solver", () => {
  test.each([
    ["array [1..5] of var 1..5: x; constraint circuit(x);", 24],
    // No round, then 6 of two places, 8 of three and 6 of four.
    ["array [2..5] of var 2..5: x; constraint subcircuit(x);", 21],
    [
      "array [1..4] of var 1..4: x; array [1..4] of var 1..4: y; constraint inverse(x, y) /\\ x = y;",
      10,
    ],
    // No two 2s in a row: a Fibonacci number.
    ["array [1..6] of var 1..2: x; constraint regular(x, 2, 2, [|1, 2|1, 0|], 1, 1..2);", 21],
    ["array [1..3] of var 0..3: s; constraint disjunctive(s, [1, 2, 1]) /\\ s[2] < 3;", 6],
    ["array [1..3] of var 0..1: s; constraint cumulative(s, [1, 1, 1], [1, 1, 2], 3);", 6],
    [
      "array [1..3] of var 1..3: x; constraint table(x, [|1, 2, 3|1, 1, 2|3, 2, 1|]) /\\ all_different(x);",
      2,
    ],
    [
      'var 1..3: a; array [1..10] of var 1..9: b; constraint sum(b) >= 10 * a; output ["\\(a)\\n"];',
      3,
    ],
    ["var set of 1..5: s; constraint card(s) = 2 /\\ not (3 in s);", 6],
  ])("-a lists the solutions of %s", (model, solutions) => {
    expect(minizinc(model, "-a")).toMatchObject({ solutions, last: "==========" });
  });

  test("-p proves an optimum on two threads, and still lists on one", () => {
    const model = "array [1..6] of var 1..6: x; constraint all_different(x);";
    const goal = 'var int: s = sum (i in 1..6) (i * x[i]); solve minimize s; output ["\\(s)\\n"];';
    expect(minizinc(model + goal, "-p", "2").stdout).toBe("56\n----------\n==========\n");
    expect(minizinc(model, "-p", "2", "-a")).toMatchObject({ solutions: 720, last: "==========" });
  });

  // Sizes that may be 0 or negative, and tasks that may be absent.
  const BOXES =
    "array [1..3] of var 0..1: x; array [1..3] of var 0..1: y; var -1..2: a; var 0..1: b;";
  const TASKS = "array [1..3] of var opt 0..2: s; var 0..2: d;";

  test.each([
    [BOXES, "diffn(x, y, [a, 2, 1], [1, b, 2])"],
    [BOXES, "diffn_nonstrict(x, y, [a, 2, 1], [1, b, 2])"],
    [BOXES, "diffn_k([|x[1], y[1], x[3]|x[2], y[2], y[3]|], [|a, 1, 1|1, b, 2|])"],
    [TASKS, "disjunctive_strict(s, [d, 2, 1])"],
    [TASKS, "cumulative([s[1], <>, s[2]], [d, 2, 2], [1, 2, 2], 2)"],
  ])("%s %s has the solutions of MiniZinc's own decomposition", (variables, rule) => {
    const model = `${variables} constraint ${rule};`;
    const listed = (...flags) =>
      minizinc(model, "-a", ...flags)
        .stdout.split("----------\n")
        .sort();
    const own = listed();
    expect(own.length).toBeGreaterThan(10);
    expect(own).toEqual(listed("-G", "std"));
  });

  const PAIR = "var 1..9: x; var 1..9: y; constraint x + y = 10;";

  test("it optimises, with statistics", () => {
    const { stdout } = minizinc(`${PAIR} solve maximize x * y;`, "-f", "-r", "3", "-s");
    expect(stdout).toMatch(/x = 5;\ny = 5;\n----------\n==========\n/);
    expect(stdout).toContain("%%%mzn-stat: objective=25\n");
  });

  test("-n stops early, and -a shows each better solution", () => {
    expect(minizinc(PAIR, "-n", "3")).toMatchObject({ solutions: 3, last: "----------" });
    const rising = minizinc(
      `${PAIR} solve :: int_search([x], input_order, indomain_min) maximize x * y;`,
      "-a",
    );
    expect(rising.stdout).toMatch(/^x = 1;[^]*x = 5;\ny = 5;\n----------\n==========\n$/);
  });

  test("it claims no proof that rests on an assumed range", () => {
    const power = (most) => minizinc(`var 2..9: a; var 1..${most}: b; solve maximize pow(a, b);`);
    expect(power(11)).toMatchObject({ solutions: 1, last: "----------" });
    expect(power(5).stdout).toBe("a = 9;\nb = 5;\n----------\n==========\n");
    const far = minizinc("var int: far; var 1..2: k; constraint far > 4000000000 * k;");
    expect(far.last).toBe("=====UNKNOWN=====");
  });

  test("an array of sets may be empty", () => {
    const { stdout } = minizinc("array [1..0] of var set of 1..4: groups; var 1..2: k;");
    expect(stdout).toBe("groups = [];\nk = 1;\n----------\n");
  });

  test("it refutes, gives up at -t, and refuses floats", () => {
    const pigeons = (holes) =>
      `array [0..${holes}] of var 1..${holes}: x; constraint forall (i, j in 0..${holes} where i < j) (x[i] != x[j]);`;
    expect(minizinc(pigeons(4)).last).toBe("=====UNSATISFIABLE=====");
    const split = SPLIT.map(
      ({ weights, half }) =>
        `constraint sum (i in 1..60) ([${weights.join()}][i] * x[i]) = ${half};`,
    );
    expect(minizinc(`array [1..60] of var 0..1: x; ${split.join(" ")}`, "-t", "1000").last).toBe(
      "=====UNKNOWN=====",
    );
    expect(minizinc("var 0.0..1.0: x; constraint x * x > 0.5;").stderr).toContain(
      "floats are not supported",
    );
  });
});

test("SIGTERM prints the best solution so far", async () => {
  // Skipping the split is soon found, and it takes very long to prove that nothing is cheaper.
  const items = Array.from({ length: 60 }, (_, at) => `x${at}`);
  const file = scratch("split.fzn");
  const lines = [
    // The notice of this variable says that the file has been read.
    "var int: price :: output_var;",
    ...["skip", ...items].map((name) => `var 0..1: ${name};`),
    "constraint int_le(skip, price);",
    ...SPLIT.map(
      ({ weights, half }) =>
        `constraint int_lin_eq([${half},${weights.join()}], [skip,${items.join()}], ${half});`,
    ),
    "solve :: int_search([skip], input_order, indomain_max, complete) minimize price;",
  ];
  writeFileSync(file, lines.join("\n"));
  const solver = join(root, "minizinc/fzn-backtrail.js");
  const child = spawn(process.execPath, [solver, "-t", "60000", file]);
  const [printed, closed] = [child.stdout.toArray(), once(child, "close")];
  await once(child.stderr, "data");
  await sleep(2000);
  child.kill("SIGTERM");
  expect(await closed).toEqual([0, null]);
  expect((await printed).join("")).toBe("price = 1;\n----------\n");
}, 30_000);
