import type { FlagValues, Plugin, Reading } from "backtrail";
import { branchesOf } from "./branching.ts";
import type { Program } from "./program.ts";
import { readProgram } from "./read.ts";

export interface FlatZincSource {
  /** The text of a FlatZinc file. */
  source: string;
  /** The search annotations are only advice. Default: they are followed. */
  free?: boolean;
  /** Solutions that agree on the output variables are one. Default: all variables count. */
  project?: boolean;
}

export interface FlatZincInput extends Program {
  readonly free: boolean;
  readonly project?: boolean;
}

/** The value of each variable, in the order of their declarations. */
export type FlatZincAnswer = (number | boolean)[];

/** What `read` has parsed already. */
const programs = /* @__PURE__ */ new WeakMap<object, Program>();

export function read(
  source: string,
  flags: FlagValues,
  _parts?: unknown,
  reading?: Reading,
): FlatZincSource {
  const program = readProgram(source, reading);
  const notices = new Set<string>();
  branchesOf(program.annotations, (message) => notices.add(message));
  for (const message of notices) reading?.notice(message, { line: program.line });
  const raw = Object.freeze({
    source,
    free: flags.free === true,
    ...(flags.project === true && { project: true }),
  });
  programs.set(raw, program);
  return raw;
}

export const schema: Plugin<FlatZincInput, FlatZincAnswer, FlatZincSource>["input"] = {
  "~standard": {
    validate(raw) {
      const {
        source,
        free = false,
        project = false,
        ...others
      } = Object(raw) as Record<string, unknown>;
      if (
        typeof source !== "string" ||
        typeof free !== "boolean" ||
        typeof project !== "boolean" ||
        Object.keys(others).length > 0
      ) {
        return {
          issues: [{ message: 'expected FlatZinc, or { "source": its text, "free"?: true }' }],
        };
      }
      return { value: { ...(programs.get(raw as object) ?? readProgram(source)), free, project } };
    },
  },
};
