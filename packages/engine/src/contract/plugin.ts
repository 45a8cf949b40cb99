import type { Found, MethodBudget } from "./budget.ts";
import type { Limits, Options, Start } from "./options.ts";
import type { AnyProblem } from "./problem.ts";
import type { Stats, StopReason } from "./results.ts";
import type { CustomStrategy, Strategy } from "./strategy.ts";

export type Question = "solve" | "best" | "count" | "all" | "sample";

interface SchemaIssue {
  readonly message: string;
  readonly path?: readonly (PropertyKey | { readonly key: PropertyKey })[] | undefined;
}

type Validation<Input> =
  | { readonly value: Input; readonly issues?: undefined }
  | { readonly issues: readonly SchemaIssue[] };

/** The part of Standard Schema that Backtrail uses. zod, valibot and arktype all fit. */
export interface Schema<Input, Raw = Input> {
  readonly "~standard": {
    readonly validate: (value: unknown) => Validation<Input> | Promise<Validation<Input>>;
    readonly types?: { readonly input: Raw; readonly output: Input } | undefined;
  };
}

export interface Flag {
  /** A `strings` flag may be given many times. */
  type: "string" | "strings" | "boolean";
  help: string;
  /** A value that names a file is replaced by the file's text, which then ends in a line break. */
  file?: boolean;
  /**
   * Values that suit this input, for the playground to offer. Those like `key=value` get a menu a key.
   * The playground clears such a flag when the input is replaced.
   */
  suggest?(text: string, flags: FlagValues): string[];
}

/** What the engine does for a reader. A program that calls `read` itself may leave it out. */
export interface Reading extends Limits {
  /** Tells the user of something that was passed over or assumed. `line` counts from 1. */
  notice(message: string, place?: { line?: number }): void;
}

/** The flags that were given, by the names in `flags`. `minOffcut` is typed `--min-offcut`. */
export type FlagValues = Readonly<Record<string, string | readonly string[] | boolean | undefined>>;

export type { Found };

export interface Request<Answer = unknown> {
  question: Question;
  /** How many solutions `best` and `sample` are to give. */
  n: number;
  atMost?: number | bigint;
  /** Ready to hand to `solve`, `count` and the rest. */
  options: Omit<Options<Answer>, "strategy" | "onImproved" | "start"> & {
    onImproved?(found: Found<Answer>): void;
    start?: readonly unknown[];
  };
  /** The result that was given as `start`, if one was. `options` has just its moves. */
  earlier?: Start;
  /** The engine adds it, so whoever calls a method leaves it out. */
  budget?: MethodBudget<Answer>;
}

/** A request as a method receives it. */
export interface MethodRequest<Answer = unknown> extends Request<Answer> {
  budget: MethodBudget<Answer>;
}

/** What a method returns. The engine's own results fit. */
export type Outcome<Answer> = { stats?: Partial<Stats> } & (
  | { status: "solved"; answer: Answer }
  | { status: "optimal"; answer: Answer; cost: number }
  | { status: "infeasible"; reason?: string }
  | { status: "none-better" }
  | { status: "complete" | "capped"; count: bigint }
  | { status: "complete" | "optimal"; solutions: Iterable<Found<Answer>>; count?: bigint }
  | {
      status: "stopped";
      reason: StopReason;
      answer?: Answer;
      cost?: number;
      bound?: number;
      atLeast?: bigint;
      solutions?: Iterable<Found<Answer>>;
    }
);

/** Another way to answer, which sees the input: a function of its own, or a second model. */
export type Method<Input, Answer, Asked = Request<Answer>> = {
  questions: readonly Question[];
  /** `true`, or else `false` or the reason why this input is beyond the method. */
  supports?(input: Input): boolean | string;
  /** Awaited once, outside any timing. */
  load?(): Promise<unknown>;
} & (
  | {
      run(input: Input, request: Asked): Outcome<Answer> | Promise<Outcome<Answer>>;
      problem?: never;
    }
  | { problem: AnyProblem<Input, Answer>; strategy?: Strategy; run?: never }
);

/** A small instance, as `text` to read or as `input`, with what is known about it. */
export type Example<Raw = unknown> = {
  name?: string;
  /** What `solve` gives. */
  status?: "solved" | "optimal" | "infeasible";
  cost?: number;
  count?: number | bigint;
  /** The strategy that the playground shows it by. */
  strategy?: string;
} & (
  | { text: string; flags?: FlagValues; input?: never }
  | { input: Raw; text?: never; flags?: never }
);

/** How a plugin shows its problem's search to people. No search calls these, and none may change what it is given. */
export interface Words<State, Data, Input, Move> {
  /** Names a move in the puzzle's words, as in "queen on row 3, column 5". Asked before `apply`. */
  describe?(move: Move, state: State, data: Data, input: Input): string;
  /** A sentence on what a move that fails clashes with. `state` is the one before it. */
  why?(move: Move, state: State, data: Data, input: Input): string | undefined;
  /** A sentence on why there is no move here, or why one that seems to fit is not offered. */
  whyNot?(state: State, moves: Move[], data: Data, input: Input): string | undefined;
  /** An SVG of the position that `moves` have reached. `failed` is a move that has just failed in it. */
  draw?(state: State, moves: Move[], data: Data, input: Input, failed?: Move): string;
}

/** The room that a picture has on a screen. One that is wider is shrunk, and its letters with it. */
export interface Room {
  /** In CSS pixels. */
  width: number;
}

/**
 * A problem with all that the command needs to read, check and show it. Its `Words`
 * speak of `problem`, and take the place of that problem's own.
 */
export interface Plugin<Input = unknown, Answer = unknown, Raw = unknown> extends Words<
  unknown,
  unknown,
  NoInfer<Input>,
  unknown
> {
  name: string;
  summary: string;
  input: Schema<Input, Raw>;
  flags?: Readonly<Record<string, Flag>>;
  /** A larger file is refused before it is read. Default, and at most: 256. */
  maxFileMb?: number;
  /** Turns a binary file into text for `read`. `undefined` leaves the file to be read as text. */
  decode?(bytes: Uint8Array): string | undefined | Promise<string | undefined>;
  /** Cuts a file of many instances into one text each. */
  split?(text: string): string[];
  /** This many files make one instance, as the two sides of a comparison do. Default: 1. */
  files?: number;
  /**
   * Reads text as people type or save it, and throws `InputError` where it cannot. `parts` holds
   * the words or the files that were joined to make the text. Default: JSON.
   */
  read?(text: string, flags: FlagValues, parts: readonly string[], reading?: Reading): unknown;
  /** What `backtrail <plugin>` asks. Default: "solve". */
  question?: Question;
  /** The limits that hold where the caller gives none. */
  limit?: Options["limit"];
  problem: AnyProblem<NoInfer<Input>, Answer>;
  methods?: Readonly<Record<string, Method<NoInfer<Input>, NoInfer<Answer>>>>;
  /** The strategy or method that `auto` means. `undefined` leaves it to the engine. */
  auto?(input: NoInfer<Input>, question: Question): string | undefined;
  /** Why this is too much to ask, if it is. Asked before any search. */
  refuse?(input: NoInfer<Input>, asked: { question: Question; svg: boolean }): string | undefined;
  /** Why there is no solution. Asked once the input is found infeasible. */
  explain?(input: NoInfer<Input>): string | undefined;
  /**
   * What `problem` assumes, if that may leave out a solution (one better than `betterThan`, where
   * that is given). The result then has no proof and no bound: it is "stopped", as "incomplete".
   */
  assumption?(input: NoInfer<Input>, betterThan?: number): string | undefined;
  /** Throws on a wrong answer, and recomputes the cost where there is an objective. */
  verify(input: NoInfer<Input>, answer: NoInfer<Answer>): number | void;
  /** What a cost counts: a word that follows any number, or its singular and plural. */
  unit?(input: NoInfer<Input>): string | readonly [one: string, many: string] | undefined;
  text?(answers: NoInfer<Answer>[], input: NoInfer<Input>, result?: RunResult): string;
  /** Only the playground gives a `room`. */
  svg?(answers: NoInfer<Answer>[], input: NoInfer<Input>, result?: RunResult, room?: Room): string;
  csv?(answers: NoInfer<Answer>[], input: NoInfer<Input>, result?: RunResult): string;
  examples?: readonly Example<NoInfer<Raw>>[];
}

/** `Custom` is what `strategy` may be besides a name. */
export interface RunOptions<Answer = unknown, Custom extends CustomStrategy = never> extends Omit<
  Options,
  "strategy" | "onImproved"
> {
  /** Default: the plugin's own question. */
  question?: Question;
  /** A strategy or one of the plugin's methods. Default: "auto". */
  strategy?: string | Custom;
  /** How many solutions `best` and `sample` give. Default: 1. */
  n?: number;
  atMost?: number | bigint;
  onImproved?(found: Found<Answer>): void;
  /** Takes each solution of `all` as it is found, instead of `solutions`. A promise is awaited. */
  onSolution?(found: Found<Answer>): void | Promise<void>;
}

/** What `run` gives. Every answer in it has passed the plugin's `verify`. */
export interface RunResult<Answer = unknown> {
  plugin: string;
  question: Question;
  strategy: string;
  status: "solved" | "optimal" | "infeasible" | "none-better" | "complete" | "capped" | "stopped";
  /** The limit that stopped the run, or why the input is infeasible. */
  reason?: string;
  answer?: Answer;
  /** For `solve` with an objective, where a strategy searched the plugin's problem: a later run's `start`. */
  moves?: unknown[];
  /** With `moves`, where the problem has `named`: the solution's values by name. */
  named?: Record<string, unknown>;
  cost?: number;
  bound?: number;
  /** For a stopped `solve`: how far `cost` is from `bound`, as a share of the larger of the two. */
  gap?: number;
  /** For `count`, and for `all` and `sample` too. */
  count?: bigint;
  atLeast?: bigint;
  /** For `all`, `best` and `sample`. */
  solutions?: Found<Answer>[];
  stats: Stats;
  /** Sentences on what is worth knowing about the run. Absent if there are none. */
  notices?: string[];
}
