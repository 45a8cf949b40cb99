import type { Plugin, Question } from "backtrail";
import type { AskOptions } from "./options.ts";
import type { Start } from "./start.ts";

/** What the command was asked to do with each instance. */
export interface Job {
  /** A built-in plugin's name, or a file's absolute path. */
  source: string;
  plugin: Plugin;
  question: Question;
  options: AskOptions;
  /** From `--start`, for the instance at hand. */
  start?: Start;
}
