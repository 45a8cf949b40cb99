import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

export type Status = "solved" | "optimal" | "unsat" | "feasible" | "none";

/** What one solver reached on one instance. */
export interface Reached {
  status: Status;
  objective: number;
  seconds: number;
}

/** An instance of MiniZinc's benchmarks, with what the peers reached on it. */
export interface Row {
  files: string[];
  goal: string;
  peers: Record<"Chuffed" | "CP-SAT", Reached>;
}

export const isSettled = ({ status }: Reached): boolean =>
  status === "solved" || status === "optimal" || status === "unsat";

export const isAnswered = (reached: Reached): boolean =>
  isSettled(reached) || reached.status === "feasible";

/** The columns are `model`, `data` or "-", `goal`, and for each peer a status, an objective and seconds. */
export function readRows(table: string, benchmarks: string): Row[] {
  const [header, ...lines] = readFileSync(table, "utf8")
    .trim()
    .split("\n")
    .map((line) => line.split("\t"));
  return lines.map((cells) => {
    const cell = (name: string): string => cells[header.indexOf(name)];
    const peer = (name: string): Reached => ({
      status: cell(`${name}_status`) as Status,
      objective: Number(cell(`${name}_objective`)),
      seconds: Number(cell(`${name}_seconds`)),
    });
    const files = [cell("model"), cell("data")]
      .filter((file) => file !== "-")
      .map((file) => join(benchmarks, file));
    return {
      files,
      goal: cell("goal"),
      peers: { Chuffed: peer("chuffed"), "CP-SAT": peer("cpsat") },
    };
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

/** The cost that Gecode finds for a solution, or undefined if it rejects it. */
function checkedCost(row: Row, folder: string, values: string): number | undefined {
  const assignments = values.replace(/^_objective.*/m, "");
  let checked = byGecode(row, join(folder, "solution.dzn"), assignments);
  // As data, a solution also narrows any domain that the model computes from another's bounds.
  if (!checked.includes("----------")) {
    const equations = assignments.replace(/^\w+ = /gm, "constraint $&");
    checked = byGecode(row, join(folder, "solution.mzn"), equations);
  }
  return checked.includes("----------") ? objectiveIn(checked) : undefined;
}

function statusIn(printed: string, goal: string): Status {
  if (printed.includes("=====UNSATISFIABLE")) return "unsat";
  if (!printed.includes("----------")) return "none";
  if (goal === "satisfy") return "solved";
  return printed.includes("==========") ? "optimal" : "feasible";
}

/** Whether the first has proved what the second shows to be false. */
function isDisproved(one: Reached, other: Reached, goal: string): boolean {
  if (one.status === "unsat") return isAnswered(other) && other.status !== "unsat";
  const lead = (goal === "minimize" ? 1 : -1) * (one.objective - other.objective);
  return one.status === "optimal" && lead > 0;
}

/** A solver's configuration, and the command that runs it on a FlatZinc file. */
interface Solver {
  configuration: string;
  command: string[];
}

/** Chuffed, if MiniZinc knows it. `MZN_SOLVER_PATH` can name the folder of its configuration. */
export function findChuffed(): Solver | undefined {
  const known = JSON.parse(call("minizinc", ["--solvers-json"])) as {
    id: string;
    extraInfo: { configFile: string; executable?: string };
  }[];
  const found = known.find(({ id }) => id === "org.chuffed.chuffed")?.extraInfo;
  return found?.executable
    ? { configuration: found.configFile, command: [found.executable] }
    : undefined;
}

function inFolder<Result>(use: (folder: string) => Result): Result {
  const folder = mkdtempSync(join(tmpdir(), "backtrail-minizinc-"));
  try {
    return use(folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** Compiles an instance for a solver, and times its process, which searches freely. */
function timed(row: Row, { configuration, command }: Solver, folder: string, ms: number) {
  const [flat, output] = ["m.fzn", "m.ozn"].map((name) => join(folder, name));
  const files = ["--fzn", flat, "--ozn", output, ...row.files];
  call("minizinc", ["-c", "--solver", configuration, ...AS_DATA, ...files]);
  const started = performance.now();
  const printed = call(command[0], [...command.slice(1), "-f", "-t", String(ms), flat]);
  const seconds = (performance.now() - started) / 1000;
  const values = printed.includes("----------")
    ? call("minizinc", ["--ozn-file", output], printed).split("----------").at(-2)
    : undefined;
  const objective = objectiveIn(values ?? "");
  return { reached: { status: statusIn(printed, row.goal), objective, seconds }, values };
}

/** What another solver reaches on this machine. */
export function attemptBy(solver: Solver, row: Row, ms: number): Reached {
  return inFolder((folder) => timed(row, solver, folder, ms).reached);
}

/** Solves an instance by free search. It throws unless Gecode accepts the solution, and the peers agree. */
export function attempt(row: Row, root: string, ms: number, threads: number): Reached {
  const fault = (what: string): Error => new Error(`${row.files.join(" ")}: ${what}`);
  const solver = {
    configuration: join(root, "minizinc/backtrail.msc"),
    command: [process.execPath, join(root, "minizinc/fzn-backtrail.js"), "-p", String(threads)],
  };
  return inFolder((folder) => {
    const { reached: own, values } = timed(row, solver, folder, ms);
    if (values !== undefined) {
      const cost = checkedCost(row, folder, values);
      if (cost === undefined) throw fault("Gecode rejects the solution");
      if (row.goal !== "satisfy" && cost !== own.objective)
        throw fault(`it costs ${cost}, not ${own.objective}`);
    }
    for (const [name, peer] of Object.entries(row.peers)) {
      if (isDisproved(own, peer, row.goal) || isDisproved(peer, own, row.goal))
        throw fault(
          `${own.status} at ${own.objective}, but ${name} is ${peer.status} at ${peer.objective}`,
        );
    }
    // A pass takes many minutes.
    console.error([row.files[0], own.status, own.objective, own.seconds.toFixed(2)].join("\t"));
    return own;
  });
}
