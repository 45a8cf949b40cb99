import type { Random } from "backtrail";
import type { Compiled } from "../core/compiled.ts";
import type { Literal } from "../core/literal.ts";

/**
 * A plan that local search changes a move at a time: a rota, a schedule, some rounds.
 *
 * - Nothing that it says is trusted. The propagators check each proposal, so a fault costs only time.
 * - It reads no clock, and draws only from the `random` that it was given, so that runs repeat.
 * - No call takes more than a few milliseconds.
 */
export interface Structure {
  /** The steps that it has taken, of about 10 ns each. */
  readonly work: number;
  /** An estimate of the memory that it takes. */
  readonly bytes: number;
  /**
   * Of the plan as it stands, in the first objective's steps, with later ranks as a fraction below 1.
   * It is 0 where there is no objective, and Infinity while the plan breaks a rule.
   */
  readonly cost: number;
  /** Readies it for a round of cooling, from another search's better solution if it likes. */
  begin(better: Int32Array | undefined): Temperatures;
  /** Tries a move, and takes it back if it makes the plan worse by more than the slack. */
  step(slack: number): void;
  /** Remembers the plan as it stands, which is its best so far. */
  keep(): void;
  /** What holds in the remembered plan. What these leave open is decided greedily. */
  proposal(): Literal[];
}

/** The mean slack at the start of a round, and at its end. */
export interface Temperatures {
  readonly hot: number;
  readonly cold: number;
}

/** What a structure is read from. */
export interface Setting {
  readonly compiled: Compiled;
  /** By view: lower bounds that every solution keeps, under a session's picks too. */
  readonly root: Int32Array;
  /** These should hold in the first plan, as far as they can. */
  readonly hints: readonly Literal[];
  readonly random: Random;
}

/** Reads a model, unless it is not of this kind. It yields its steps every few milliseconds. */
export type Kind = (setting: Setting) => Generator<number, Structure | undefined, void>;
