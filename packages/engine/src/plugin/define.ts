import { checkProblem, RESERVED_NAMES } from "../contract/define.ts";
import { ProblemError } from "../contract/errors.ts";
import { checkMembers, type Members } from "../contract/members.ts";
import { unknownName } from "../contract/nearest.ts";
import type { Method, MethodRequest, Plugin, Question, Words } from "../contract/plugin.ts";
import { withBudget } from "./budget.ts";

export const QUESTIONS: readonly Question[] = ["solve", "best", "count", "all", "sample"];

const PLUGIN: Members = {
  name: "string",
  summary: "string",
  input: "object or function",
  flags: "object?",
  maxFileMb: "number?",
  decode: "function?",
  split: "function?",
  files: "number?",
  read: "function?",
  question: "string?",
  limit: "object?",
  problem: "object",
  methods: "object?",
  auto: "function?",
  refuse: "function?",
  explain: "function?",
  assumption: "function?",
  verify: "function",
  describe: "function?",
  why: "function?",
  whyNot: "function?",
  draw: "function?",
  unit: "function?",
  text: "function?",
  svg: "function?",
  csv: "function?",
  examples: "array?",
};
const METHOD: Members = {
  questions: "array",
  supports: "function?",
  load: "function?",
  run: "function?",
  problem: "object?",
  strategy: "string?",
};
const FLAG: Members = { type: "string", help: "string", file: "boolean?", suggest: "function?" };
const FLAG_TYPES = ["string", "strings", "boolean"];
const EXAMPLE: Members = {
  name: "string?",
  text: "string?",
  flags: "object?",
  input: "object or array or string or number or bigint or boolean or null?",
  status: "string?",
  strategy: "string?",
  cost: "number?",
  count: "number or bigint?",
};

function checkName(where: string, kind: string, name: string, known: readonly string[]): void {
  if (!known.includes(name)) throw new ProblemError(`${where}: ${unknownName(kind, name, known)}`);
}

export function checkPlugin(plugin: Plugin): void {
  checkMembers("the plugin", plugin, PLUGIN);
  if (typeof plugin.input["~standard"]?.validate !== "function") {
    throw new ProblemError('the plugin: "input" must be a Standard Schema, such as one from zod');
  }
  checkProblem(plugin.problem);
  checkName("the plugin", "question", plugin.question ?? "solve", QUESTIONS);
  for (const [name, flag] of Object.entries(plugin.flags ?? {})) {
    checkMembers(`the flag "${name}"`, flag, FLAG);
    checkName(`the flag "${name}"`, "type", flag.type, FLAG_TYPES);
  }
  for (const [name, method] of Object.entries(plugin.methods ?? {})) {
    const where = `the method "${name}"`;
    checkMembers(where, method, METHOD);
    if (RESERVED_NAMES.includes(name)) throw new ProblemError(`${where} has a strategy's name`);
    if (!method.run === !method.problem) {
      throw new ProblemError(`${where} needs exactly one of "run" and "problem"`);
    }
    for (const question of method.questions) checkName(where, "question", question, QUESTIONS);
  }
  plugin.examples?.forEach((example, index) =>
    checkMembers(`example ${index + 1}`, example, EXAMPLE),
  );
}

/** Methods compare loosely, so `Plugin` alone would let a schema give less than its problems take. */
interface Fitted<Input> {
  problem: { prepare?: (input: Input) => unknown };
  methods?: Record<string, Partial<Pick<Fitted<Input>, "problem">>>;
}

/** A copy of a class's instance would lack its methods. */
const isPlain = (value: object): boolean => Object.getPrototypeOf(value) === Object.prototype;

/** A plugin as it is written, where a method can count on its budget, and words on their problem's types. */
interface Definition<Input, Answer, Raw, State, Data, Move>
  extends
    Omit<Plugin<Input, Answer, Raw>, "problem" | "methods" | keyof Words<State, Data, Input, Move>>,
    Words<NoInfer<State>, NoInfer<Data>, NoInfer<Input>, NoInfer<Move>> {
  problem: Plugin<Input, Answer>["problem"] & {
    apply(state: State, move: Move, data: Data): unknown;
  };
  methods?: Readonly<
    Record<string, Method<NoInfer<Input>, NoInfer<Answer>, MethodRequest<NoInfer<Answer>>>>
  >;
}

/**
 * Checks a plugin's members and gives it its types.
 *
 * @example
 * const plugin = definePlugin({
 *   name: "stairs",
 *   summary: "Climb by one step or two",
 *   input: z.number(),
 *   problem: stairs,
 *   verify(steps, strides) {
 *     if (strides.reduce((sum, stride) => sum + stride, 0) !== steps) throw new Error("not at the top");
 *   },
 * });
 */
export function definePlugin<
  Input,
  Answer,
  Raw = Input,
  State = unknown,
  Data = unknown,
  Move = unknown,
>(
  plugin: Definition<Input, Answer, Raw, State, Data, Move> & NoInfer<Fitted<Input>>,
): Plugin<Input, Answer, Raw> {
  const given = plugin as Plugin;
  checkPlugin(given);
  let { methods } = given;
  for (const [name, method] of Object.entries(methods ?? {})) {
    // A program may call a method itself, with no budget. One that takes no request needs none.
    if (!method.run || method.run.length === 1 || ![given, method].every(isPlain)) continue;
    methods = { ...methods, [name]: { ...method, run: withBudget(given, name, method) } };
  }
  return (methods === given.methods ? given : { ...given, methods }) as Plugin<Input, Answer, Raw>;
}
