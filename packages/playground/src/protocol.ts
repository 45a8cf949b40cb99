// What the page and its workers say to each other. No plugin's code ever runs in the page.
import type { Contestant, FileText } from "#engine";
import type { FlagValues, Plugin, Progress, Question, RunResult } from "backtrail";
import type { Recording } from "./tree/recording.ts";

/** The names of the strategies whose run is a tree that can be walked depth first. */
export function watchable(contestants: readonly Contestant[]): string[] {
  return contestants.filter(({ isTraced }) => isTraced).map(({ name }) => name);
}

/** A built-in plugin by its name, or a user's by the address of its bundle. */
export interface PluginSource {
  name: string;
  url?: string;
}

/** An input as it was typed, or read from one file a part. */
export interface Typed {
  parts: string[];
  flags: FlagValues;
}

export function isBlank({ parts }: Typed): boolean {
  return parts.length === 1 && parts[0].trim() === "";
}

export interface Asked extends Typed {
  plugin: PluginSource;
  /** Which instance of the text, from 0. */
  instance: number;
  question: Question;
}

/** As on the command line, which is how a plugin's messages name it. */
export function flagWord(name: string): string {
  return `--${name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;
}

export interface Settings {
  strategy: string;
  n?: number;
  seed?: number;
  seconds?: number;
}

export type Flag = Omit<NonNullable<Plugin["flags"]>[string], "suggest"> & { suggests: boolean };

export interface Description {
  summary: string;
  question: Question;
  files: number;
  flags: Readonly<Record<string, Flag>>;
  examples: (Typed & { name: string; strategy?: string })[];
  /** It comes from a job of its own, since it runs the plugin's search. */
  opening?: Opening;
}

/** How Watch or Compare has the most to show, until the user gives an input. */
export interface Opening {
  example: number;
  question: Question;
  against?: string;
}

/** What the number that is optimised is called. Of some problems only a run tells the direction. */
export type Objective = "cost" | "value" | "objective";

/** What a cost counts: for one, and for any other number. */
export type Unit = readonly [one: string, many: string];

export interface Inspection {
  instances: number;
  contestants: Contestant[];
  /** Those that the plugin answers for this input. */
  questions: Question[];
  unit: Unit | undefined;
  objective: Objective;
  /** What the reader passed over or assumed. */
  notices: string[];
}

export interface Drawing {
  svg?: string;
  /** The same for a phone, where it differs. */
  narrowSvg?: string;
  text?: string;
  csv?: string;
  notice?: string;
}

export type Verdict = Omit<RunResult, "answer" | "solutions">;

/** But for rounding. */
export function isSameCost(one: number, other: number): boolean {
  return Math.abs(one - other) <= 1e-9 * Math.max(1, Math.abs(one), Math.abs(other));
}

export interface Point {
  ms: number;
  cost?: number;
  bound?: number;
}

/** What a job has to show so far. Each update replaces the fields that it has. */
export interface Live {
  progress?: Partial<Progress>;
  history?: Point[];
  drawing?: Drawing;
  /** That of the answer in `drawing`, which may lag behind the search. */
  drawnCost?: number;
  /** The search is over, and the next step of drawing its answers is expected to take this long. */
  drawingMs?: number;
}

/** An answer that was the best for a while. */
export interface Frame {
  cost: number;
  ms: number;
  drawing: Drawing;
}

export interface Solved {
  verdict: Verdict;
  history: Point[];
  drawing: Drawing;
  /** Some of the answers before the last, in order. */
  frames: Frame[];
}

/** A node as the plugin shows it. */
export interface Look {
  svg?: string;
  /** Why the move fails, or why moves that might be expected are not tried. */
  why?: string;
  /** At a goal. */
  solution?: string;
}

export interface Watched {
  verdict: Verdict;
  recording: Recording;
  /** There is none where costs mean nothing. */
  objective: Objective | undefined;
  /** Whether the problem's `undo` stands in for save and restore. */
  undoes: boolean;
  /** Why some moves are not in the puzzle's words. */
  failure?: Failure;
}

export interface Jobs {
  describe: { request: { plugin: PluginSource }; response: Description };
  decode: {
    request: { plugin: PluginSource; bytes: Uint8Array; encoding?: string };
    response: FileText;
  };
  /** Without an `example`, it picks one. */
  open: {
    request: { plugin: PluginSource; view: "watch" | "compare"; example?: number };
    response: Opening;
  };
  suggest: { request: Typed & { plugin: PluginSource }; response: Record<string, string[]> };
  inspect: { request: Asked; response: Inspection };
  solve: { request: Asked & Settings & { draw: boolean }; response: Solved };
  watch: { request: Asked & Settings; response: Watched };
  /** `path` holds the place of each move among those offered. */
  look: { request: Asked & { path: number[] }; response: Look };
}

export type Kind = keyof Jobs;

export interface Failure {
  /** Whose fault it is: the input's, the request's, or the code's. */
  blame: "input" | "usage" | "code";
  message: string;
  /** The flag that is at fault, if it is not the text. */
  flag?: string;
}

export type Order = { [K in Kind]: { kind: K; request: Jobs[K]["request"] } }[Kind] | "stop";

export type Reply<K extends Kind = Kind> =
  | { live: Live }
  | { response: Jobs[K]["response"] }
  | { failure: Failure };

/** The page's plugin.json: the user's plugin file, or `null` where there is none. */
export interface PluginFile {
  name: string;
  /** Changes whenever the bundle does. */
  version: string;
  /** Why the file does not compile. */
  errors: string[];
  /** Whether a server is watching the file. */
  watched: boolean;
}
