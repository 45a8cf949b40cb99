import { run } from "backtrail";
import fc from "fast-check";
import { expect, test } from "vitest";
import { expectExamples } from "../shared/fixtures/brute-force.ts";
import { read, schema } from "./input.ts";
import { implied } from "./intervals.ts";
import { MEANINGS } from "./meanings.ts";
import plugin from "./plugin.ts";
import { readProgram } from "./read.ts";
import { valueIn } from "./verify.ts";

const DECLARATIONS =
  "var -2..3: x; var {0,1,3}: y; var 0..2: z; var bool: p; var bool: q; var bool: r;";
const ASSIGNMENTS = [
  [-2, -1, 0, 1, 2, 3],
  [0, 1, 3],
  [0, 1, 2],
  ...Array(3).fill([false, true]),
].reduce((rows, values) => rows.flatMap((row) => values.map((value) => [...row, value])), [[]]);

const parsed = (source) => schema["~standard"].validate({ source }).value;

function passes(input, answer) {
  try {
    plugin.verify(input, answer);
    return true;
  } catch {
    return false;
  }
}

function argumentsOf(name, signature, length) {
  const isAmount = (at) => /cumulative|overlap/.test(name) && at > 0;
  const scalar = (kind, at) =>
    ({
      i: /regular/.test(name) ? fc.integer({ min: 1, max: 2 }) : fc.integer({ min: -1, max: 3 }),
      v: fc.constantFrom(isAmount(at) ? "y" : "x", "y", "z", "z", "2"),
      b: fc.constantFrom("p", "q", "r", "p", "q", "r", "true", "false"),
      s: fc.constantFrom("{}", "1..2", "{-2,0,1}", "-1..20"),
    })[kind];
  const size = (kind) => (kind === "I" && /table|regular/.test(name) ? 4 * length : length);
  return fc.tuple(
    ...[...signature].map((kind, at) =>
      kind >= "a"
        ? scalar(kind, at)
        : fc
            .array(scalar(kind.toLowerCase(), at), { minLength: size(kind), maxLength: size(kind) })
            .map((items) => `[${items.join()}]`),
    ),
  );
}

test.each(Object.entries(MEANINGS))(
  "%s has just the solutions that its meaning allows",
  async (base, [signature]) => {
    const forms = /element|div|mod/.test(base) ? [""] : ["", "_reif", "_imp"];
    const constraint = fc
      .tuple(fc.constantFrom(...forms), fc.integer({ min: 1, max: 3 }))
      .chain(([form, length]) =>
        argumentsOf(base, signature + (form && "b"), length).map(
          (args) => `${base}${form}(${args.join()})`,
        ),
      );
    for (const text of fc.sample(constraint, { seed: 1, numRuns: 12 })) {
      const source = `${DECLARATIONS} constraint ${text}; solve satisfy;`;
      const input = parsed(source);
      const { solutions } = await run(plugin, { source }, { question: "all" });
      expect(solutions.map(({ answer }) => String(answer)).sort(), text).toEqual(
        ASSIGNMENTS.filter((answer) => passes(input, answer))
          .map(String)
          .sort(),
      );
    }
  },
);

test.each(Object.entries(MEANINGS))(
  "%s implies no bound that a solution passes",
  (base, [signature]) => {
    const texts = [1, 2, 3].flatMap((length) =>
      fc.sample(argumentsOf(base, signature, length), { seed: 2, numRuns: 10 }),
    );
    for (const args of texts) {
      const input = parsed(`${DECLARATIONS} constraint ${base}(${args.join()}); solve satisfy;`);
      const solutions = ASSIGNMENTS.filter((answer) => passes(input, answer));
      // Each choice of ends, of the three integers, is left open in turn.
      for (let open = 0; open < 64; open++) {
        const range = (scalar) => {
          if (typeof scalar !== "object") return [Number(scalar), Number(scalar)];
          const { ranges } = scalar.domain;
          const ends = open >> (2 * scalar.index);
          return [ends & 1 ? -Infinity : ranges[0][0], ends & 2 ? Infinity : ranges.at(-1)[1]];
        };
        implied(input.constraints[0], range, (scalar, min, max) => {
          const values = solutions.map((answer) => Number(valueIn(answer, scalar)));
          if (!values.every((value) => min <= value && value <= max))
            expect.fail(`${base}(${args.join()}) gives ${min}..${max} for ${values}`);
        });
      }
    }
  },
);

const BIG_POWER = "var 2..9: a; var 1..11: b; var int: c; constraint int_pow(a, b, c);";
const FINISH = "var 3..9: start; var int: end; constraint int_lin_le([1, -1], [start, end], -4);";

test.each([
  [`${BIG_POWER} solve maximize c;`, {}],
  [`${BIG_POWER} solve maximize c;`, { question: "best", n: 2 }],
  [`${BIG_POWER} solve maximize c;`, { betterThan: 3e9 }],
  [`${BIG_POWER} solve satisfy;`, { question: "count" }],
  [`${BIG_POWER} solve satisfy;`, { question: "all" }],
  [`${BIG_POWER} constraint int_lt(3000000000, c); solve satisfy;`, {}],
  ["var int: x; constraint int_le(x, 5); solve minimize x;", {}],
  ["var int: x; var bool: p; constraint int_le_reif(x, 5000000000, p); solve minimize p;", {}],
])("no proof rests on an assumed range: %s %o", async (source, options) => {
  const result = await run(plugin, { source }, options);
  expect(result).toMatchObject({ status: "stopped", reason: "incomplete" });
  expect([result.bound, result.count]).toEqual([undefined, undefined]);
  expect(result.notices.at(-1)).toMatch(/^nothing is proved, since [cx], on line 1, was searched/);
});

test("nor does the bound of a run that is stopped", async () => {
  const source = `${BIG_POWER} solve maximize c;`;
  const result = await run(plugin, { source }, { strategy: "dfs", limit: { nodes: 3 } });
  expect([result.reason, result.bound]).toEqual(["nodes", undefined]);
});

test.each([
  [`${BIG_POWER.replace("11", "5")} solve maximize c;`, { status: "optimal", cost: 9 ** 5 }],
  [`${BIG_POWER} solve minimize c;`, { status: "optimal", cost: 2 }],
  [`${FINISH} solve minimize end;`, { status: "optimal", cost: 7 }],
  [`${FINISH} constraint int_le(end, 6); solve satisfy;`, { status: "infeasible" }],
  [`${FINISH} solve satisfy;`, { status: "solved" }],
  [
    "var int: x; constraint int_times(x, x, 49); solve minimize x;",
    { status: "optimal", cost: -7 },
  ],
  [
    "var 1..3: x; var int: y; constraint int_lin_eq([1, -1], [x, y], -5000000000); solve satisfy;",
    { status: "solved", answer: [1, 5_000_000_001] },
  ],
])("a proof stands where the constraints give the bounds: %s", async (source, expected) => {
  expect(await run(plugin, { source })).toMatchObject(expected);
});

test.each(["set of int", "float"])("an empty array may be of var %s", async (type) => {
  const source = `array [1..0] of var ${type}: none :: output_array([1..0]) = []; solve satisfy;`;
  const { answer } = await run(plugin, { source });
  expect(plugin.text([answer], parsed(source))).toBe("none = array1d(1..0, []);\n----------\n");
});

test.each([
  ["int_div(-7, 2, v)", -3],
  ["int_mod(-7, 2, v)", -1],
  ["int_mod(7, -2, v)", 1],
  ["int_pow(-2, 3, v)", -8],
  ["int_pow(2, -1, v)", 0],
  ["int_pow(3, 12, v)", 531_441],
  ["int_times(40000, 50000, v)", 2e9],
  ["array_int_element(2, [0x10, -0o17, 3], v)", -15],
])("%s gives %i", async (constraint, value) => {
  const source = `var int: v; constraint ${constraint}; solve satisfy;`;
  expect((await run(plugin, { source })).answer).toEqual([value]);
});

test("aliases that go round in a circle keep their constraints", async () => {
  const source =
    "var bool: a; var bool: b; var bool: c; constraint bool_not(a, b); constraint bool_not(b, c); constraint bool_not(c, a); solve satisfy;";
  expect((await run(plugin, { source })).status).toBe("infeasible");
});

test("it follows the search annotations, and prints the standard output", async () => {
  const source = `% A comment
    predicate unused(array [int] of var int: x);
    array [1..2] of int: ones = [1, 1];
    var 1..5: a :: output_var;
    var 1..5: b;
    var bool: c :: output_var = true;
    array [1..4] of var 2..9: grid :: output_array([0..1, 1..2]) = [a, b, 7, b];
    constraint int_lin_le(ones, [a, grid[2]], 7) :: domain :: mzn_path("a \\"b\\"");
    solve :: seq_search([int_search([b], input_order, indomain_max, complete)]) satisfy;`;
  const { answer } = await run(plugin, { source });
  expect(plugin.text([answer], parsed(source))).toBe(
    "a = 2;\nc = true;\ngrid = array2d(0..1, 1..2, [2, 5, 7, 5]);\n----------\n",
  );
});

test("what it assumes or passes over is told", () => {
  const notices = [];
  const source =
    "var int: a;\nsolve :: restart_geometric(1.5, 100) :: int_search([a], dom_w_deg, indomain_min) satisfy;";
  read(source, {}, [], {
    check() {},
    notice: (message, { line }) => notices.push(`${line}: ${message}`),
  });
  expect(notices).toEqual([
    "1: no bounds are given for a, so they are taken as ±2147483646",
    "2: passed over the annotation restart_geometric",
    "2: dom_w_deg is taken as first_fail",
  ]);
});

test.each([
  ["var 1..3: x\nsolve satisfy;", 2, 'expected ";", but found "solve"'],
  ["var 1..3: x;", 1, 'expected a "solve" item, but found the end of the file'],
  ["var 1..3: x;\nconstraint int_le(x, y);", 2, "y has not been declared"],
  ["var 1..3: x;\nvar bool: x;", 2, "x is declared twice"],
  ["var 1..3: x;\n\nconstraint int_le(x);", 3, "int_le takes 2 arguments, but has 1"],
  ["var bool: x;\nconstraint int_le(x, 1);", 2, "argument 1 of int_le must be one integer"],
  ["var 1..3: x;\nconstraint int_lin_le([1, 2], [x], 1);", 2, "must be equally long"],
  ["constraint constructor(1);", 1, "the constraint constructor is not known"],
  ["var 0.0..1.0: x;", 1, "floats are not supported"],
  ["var 1..3: x;\nconstraint int_le(x, 1.5);", 2, "floats are not supported"],
  ["var set of 1..3: x;", 1, "set variables must become booleans first"],
  ['include "globals.mzn";', 1, "minizinc --solver"],
  ["array [1..3] of int: a = [1, 2];", 1, "a must be an array of 3 items"],
  ["int: a = 99999999999999999999;", 1, "overflow"],
  [`int: a = ${"[".repeat(10_000)}`, 1, "nested too deeply"],
  ["solve satisfy;\nsolve satisfy;", 2, "expected the end of the file"],
])("a malformed file is refused at its line: %#", (source, line, message) => {
  expect(() => readProgram(source)).toThrow(
    expect.objectContaining({
      name: "InputError",
      line,
      message: expect.stringContaining(message),
    }),
  );
});

test("an overflow is refused at its line", async () => {
  const source =
    "var int: x; var int: y;\nconstraint int_lin_le([1000000000, 3], [x, y], 1);\nsolve satisfy;";
  await expect(run(plugin, { source })).rejects.toMatchObject({
    name: "InputError",
    line: 2,
    message: expect.stringContaining("overflow"),
  });
});

test("the examples hold", () => expectExamples(plugin));
