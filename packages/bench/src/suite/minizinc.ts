import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

export type Status = "solved" | "optimal" | "unsat" | "feasible" | "none";

/** An instance of MiniZinc's benchmarks, with what Gecode reached on it. */
export interface Row {
  files: string[];
  goal: string;
  status: Status;
  objective: number;
}

export const isSettled = (status: Status): boolean => status !== "feasible" && status !== "none";

/** The columns are the model, the data or "-", the goal, the status and the objective. */
export function readRows(table: string, benchmarks: string): Row[] {
  const [, ...lines] = readFileSync(table, "utf8").trim().split("\n");
  return lines.map((line) => {
    const [model, data, goal, status, objective] = line.split("\t");
    const files = [model, data]
      .filter((file) => file !== "-")
      .map((file) => join(benchmarks, file));
    return { files, goal, status: status as Status, objective: Number(objective) };
  });
}

function call(program: string, args: string[], input?: string): string {
  return execFileSync(program, args, {
    input,
    encoding: "utf8",
    stdio: "pipe",
    maxBuffer: 2 ** 30,
  });
}

const AS_DATA = ["--output-mode", "dzn", "--output-objective"];
const objectiveIn = (output: string): number => Number(/^_objective = (.*);/m.exec(output)?.[1]);

/** With the standard library's own definitions of the globals, so that nothing of ours takes part. */
function byGecode({ files }: Row, file: string, solution: string): string {
  writeFileSync(file, solution);
  const flags = ["--solver", "gecode", "-G", "std", "--allow-multiple-assignments", ...AS_DATA];
  return call("minizinc", [...flags, ...files, file]);
}

/** Solves an instance by free search. It throws unless Gecode accepts the solution, and agrees with any proof. */
export function attempt(row: Row, root: string, ms: number): { status: Status; objective: number } {
  const folder = mkdtempSync(join(tmpdir(), "backtrail-minizinc-"));
  const [flat, output] = ["m.fzn", "m.ozn"].map((name) => join(folder, name));
  try {
    const solver = ["--solver", join(root, "minizinc/backtrail.msc")];
    call("minizinc", ["-c", ...solver, ...AS_DATA, "--fzn", flat, "--ozn", output, ...row.files]);
    const printed = call(process.execPath, [
      join(root, "minizinc/fzn-backtrail.js"),
      "-f",
      "-t",
      String(ms),
      flat,
    ]);
    const fail = (what: string): never => {
      throw new Error(`${row.files.join(" ")}: ${what}`);
    };
    if (printed.includes("=====UNKNOWN")) return { status: "none", objective: NaN };
    if (printed.includes("=====UNSATISFIABLE")) {
      if (row.status !== "unsat" && row.status !== "none") fail("refuted, but Gecode solved it");
      return { status: "unsat", objective: NaN };
    }
    const values = call("minizinc", ["--ozn-file", output], printed).split("----------")[0];
    const objective = objectiveIn(values);
    const assignments = values.replace(/^_objective.*/m, "");
    let checked = byGecode(row, join(folder, "solution.dzn"), assignments);
    // As data, a solution also narrows any domain that the model computes from another's bounds.
    if (!checked.includes("----------")) {
      const equations = assignments.replace(/^\w+ = /gm, "constraint $&");
      checked = byGecode(row, join(folder, "solution.mzn"), equations);
    }
    if (!checked.includes("----------")) fail("Gecode rejects the solution");
    if (row.goal === "satisfy") return { status: "solved", objective };
    if (objectiveIn(checked) !== objective)
      fail(`it costs ${objectiveIn(checked)}, not ${objective}`);
    const status = printed.includes("==========") ? "optimal" : "feasible";
    const lead = (row.goal === "minimize" ? 1 : -1) * (row.objective - objective);
    if ((status === "optimal" && lead < 0) || (row.status === "optimal" && lead > 0)) {
      fail(`${status} at ${objective}, but Gecode is ${row.status} at ${row.objective}`);
    }
    return { status, objective };
  } finally {
    rmSync(folder, { recursive: true });
  }
}
