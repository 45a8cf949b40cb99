// What a script can rely on in the command, as lines that a later release must still give.
import { execFile } from "node:child_process";
import { join } from "node:path";

const SUBCOMMANDS = ["solve", "compare", "check", "new", "list", "play", "worker"];

const CALLS = [
  "list",
  "solve queens 6 --strategy dfs",
  "solve queens 3 --strategy dfs",
  "solve domino-chain 1-2 3-4",
  "count queens 6 --strategy dp",
  "count queens 8 --at-most 2",
  "count queens 8 --strategy dfs --node-limit 500",
  "all queens 4",
  "sample queens 6 -n 2",
  "best edit-distance ab ba -n 2",
  "solve edit-distance kitten sitting --strategy dfs --node-limit 12",
  "solve edit-distance ab ba --better-than 1",
  "solve stock-cutting 3x1200 2x850 --stock 6000@42.50 --kerf 3 --min-offcut 500",
  "solve knapsack 2 5 3 4 2 2",
  "check queens 4",
  "compare edit-distance ab ba --strategy dfs,bfs --repeats 1",
  "compare queens 4 --question count --strategy dfs --repeats 1",
];

/** The runs that write a baseline and a result, and that read them in a later release. */
export const COMPARE = "compare queens 6 --question count --strategy dfs,dp --repeats 1 --json";
export const SOLVE = "solve edit-distance intention execution --strategy dfs --json";

export function backtrail(
  root: string,
  line: string,
  ...more: string[]
): Promise<{ code: unknown; stdout: string }> {
  const env = { ...process.env, NODE_EXTRA_CA_CERTS: undefined };
  return new Promise((resolve) => {
    const args = [join(root, "bin/backtrail.js"), ...line.split(" "), ...more];
    execFile(process.execPath, args, { env }, (error, stdout) =>
      resolve({ code: error?.code ?? 0, stdout }),
    ).stdin!.end();
  });
}

/** Each flag in a text of help, and whether it takes a value. */
export function flagsIn(help: string): string[] {
  return [...help.matchAll(/^ {2}(?:(-\w), )?(--?[\w-]+)( <)?/gm)].flatMap(
    ([, short, long, value]) =>
      [short ?? [], long].flat().map((flag) => (value ? `${flag} VALUE` : flag)),
  );
}

/** The path and type of each value. */
export function fieldsIn(value: unknown, path = ""): string[] {
  if (Array.isArray(value)) return value.flatMap((item) => fieldsIn(item, `${path}[]`));
  if (typeof value !== "object" || value === null)
    return [`${path} ${value === null ? "null" : typeof value}`];
  return Object.entries(value).flatMap(([name, field]) => fieldsIn(field, `${path}.${name}`));
}

export async function commandFacts(
  root: string,
  plugins: string[],
): Promise<Record<string, string[]>> {
  const facts: Record<string, string[]> = {};
  for (const name of [...SUBCOMMANDS, ...plugins]) {
    const { stdout } = await backtrail(root, `${name} --help`);
    const methods = [...stdout.matchAll(/^ {2}(\S+) +answers (.*)/gm)].flatMap(
      ([, method, questions]) =>
        questions.split(", ").map((question) => `${method} answers ${question}`),
    );
    facts[`${name} --help`] = [...flagsIn(stdout), ...methods];
  }
  for (const line of CALLS) {
    const { code, stdout } = await backtrail(root, `${line} --json`);
    const values = stdout
      .split("\n")
      .filter(Boolean)
      .map((each) => JSON.parse(each));
    // Whether two quick rows tie is chance.
    const fields = values
      .flatMap((value) => fieldsIn(value))
      .filter((field) => !field.includes(".tied"));
    facts[`${line} --json`] = [`exit code ${String(code)}`, ...new Set(fields)];
  }
  return facts;
}

export function lostFacts(
  released: Record<string, string[]>,
  today: Record<string, string[]>,
): string[] {
  return Object.entries(released).flatMap(([call, facts]) =>
    facts.filter((fact) => !today[call]?.includes(fact)).map((fact) => `${call}: ${fact}`),
  );
}
