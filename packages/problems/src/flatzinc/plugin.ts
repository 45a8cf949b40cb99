import { definePlugin } from "backtrail";
import { assumption } from "./bounds.ts";
import { read, schema } from "./input.ts";
import { problem } from "./problem.ts";
import { toText } from "./render.ts";
import { verify } from "./verify.ts";

export type { FlatZincAnswer, FlatZincSource } from "./input.ts";

const PAIR =
  "var 1..5: x :: output_var;\nvar 1..5: y :: output_var;\nconstraint int_lin_eq([1, 2], [x, y], 7);\n";

const NAMES = ["ann", "bob", "cat", "dan", "eve"];
const PIGEONS = [
  "var 4..5: holes :: output_var;",
  ...NAMES.map((name) => `var 1..5: ${name} :: output_var;`),
  ...NAMES.flatMap((name, index) => [
    `constraint int_le(${name}, holes);`,
    ...NAMES.slice(index + 1).map((other) => `constraint int_ne(${name}, ${other});`),
  ]),
  "solve satisfy;",
].join("\n");

export default definePlugin({
  name: "flatzinc",
  summary: "Solve a constraint model that MiniZinc has compiled",
  input: schema,
  flags: { free: { type: "boolean", help: "take the search annotations only as advice" } },
  read,
  problem,
  assumption,
  verify,
  text: toText,
  examples: [
    {
      name: "five pigeons, four or five holes",
      text: PIGEONS,
      status: "solved",
      cost: 0,
      count: 120,
    },
    {
      name: "the largest product",
      text: `${PAIR.replace("constraint", "var 0..25: area :: output_var;\nconstraint int_times(x, y, area);\nconstraint")}solve maximize area;`,
      status: "optimal",
      cost: 6,
      count: 3,
    },
    { name: "x + 2y = 7", text: `${PAIR}solve satisfy;`, status: "solved", cost: 0, count: 3 },
    {
      name: "and x = y",
      text: `${PAIR}constraint int_eq(x, y);\nsolve satisfy;`,
      status: "infeasible",
      count: 0,
    },
  ],
});
