import { ProblemError } from "../contract/errors.ts";
import { Random } from "../support/random.ts";
import { show } from "../support/show.ts";
import type { Ranking } from "./ranking.ts";

/** What the engine does alike for a strategy and for a method that users wrote. Its functions need no `this`. */
export class Service {
  readonly maximizes: boolean;
  readonly #who: string;
  readonly #ranking: Ranking<{ cost: number }>;
  readonly #seed: number;
  readonly #onCall: (() => void) | undefined;
  #random: Random | undefined;
  #bound: number | (() => number) | undefined;

  /** `onCall` may end the caller by a throw. */
  constructor(who: string, ranking: Ranking<{ cost: number }>, seed = 0, onCall?: () => void) {
    this.#who = who;
    this.#ranking = ranking;
    this.#seed = seed;
    this.#onCall = onCall;
    this.maximizes = ranking.sign < 0;
  }

  get toBeat(): number {
    return this.#ranking.sign * this.#ranking.toBeat + 0;
  }

  /** The bound that was reported, signed. */
  get lower(): number {
    const bound = this.#bound;
    if (bound === undefined) return -Infinity;
    return this.#ranking.sign * (typeof bound === "function" ? bound() : bound);
  }

  readonly beats = (cost: number | undefined): boolean => {
    this.#onCall?.();
    return cost === undefined || this.#ranking.sign * cost < this.#ranking.cutoff;
  };

  readonly random = (): number => {
    this.#onCall?.();
    return (this.#random ??= new Random(this.#seed)).fraction();
  };

  readonly reportBound = (bound: number | (() => number)): void => {
    this.#onCall?.();
    if (typeof bound !== "function") this.checkNumber("bound", bound);
    const isWeaker =
      typeof bound === "number" &&
      typeof this.#bound === "number" &&
      this.#ranking.sign * bound < this.lower;
    if (!isWeaker) this.#bound = bound;
  };

  checkNodes(nodes: number): void {
    if (!Number.isSafeInteger(nodes) || nodes < 0) throw this.fault(`spent ${show(nodes)} nodes`);
  }

  checkNumber(what: string, value: unknown): void {
    if (typeof value !== "number" || Number.isNaN(value))
      throw this.fault(`reported the ${what} ${show(value)}`);
  }

  fault(what: string): ProblemError {
    return new ProblemError(`${this.#who} ${what}`);
  }
}
