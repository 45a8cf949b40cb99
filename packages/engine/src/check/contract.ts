import type { CustomStrategy } from "../contract/strategy.ts";

export type Law =
  | "callbacks"
  | "deterministic"
  | "read-only"
  | "data"
  | "fields"
  | "moves"
  | "undo"
  | "bound"
  | "key"
  | "dominance"
  | "allows"
  | "cycles"
  | "engine"
  | "verify"
  | "agreement"
  | "examples"
  | "duplicates";

/** A way from the initial state, and where it ends. Both are shortened for reading. */
export interface Trace {
  moves: string[];
  state: string;
}

export interface LawReport {
  law: Law;
  /** What the law says. */
  title: string;
  /** `inapplicable`: the problem declares nothing that the law is about. */
  status: "passed" | "failed" | "warning" | "untested" | "inapplicable";
  /** What went wrong, how much was tried, or why nothing was. */
  message: string;
  /** For a failure or a warning: the input that shows it. */
  input?: string;
  traces?: Trace[];
  /** How such a fault is usually mended. */
  advice?: string;
}

export interface CheckReport {
  /** No law failed. Some may be untested, or have a warning. */
  ok: boolean;
  laws: LawReport[];
}

export interface CheckOptions<Input = unknown> {
  /** Small instances. For a plugin they replace its examples. */
  inputs?: readonly Input[];
  /** Strategies of your own, which must then agree with the rest. */
  strategies?: readonly CustomStrategy[];
  /** For the random walks. Default: 0. */
  seed?: number;
  limit?: {
    /** The moves tried on each input before random walks take over. Default: 20,000. */
    nodes?: number;
    /** For the whole check. Default: 30,000. */
    ms?: number;
  };
  /** Ends the check early, with the rest untested. */
  signal?: { readonly aborted: boolean };
}
