import type { Operand } from "../../core/literal.ts";
import type { Matrix, Quantity } from "../../core/rounds.ts";

/** Rounds as local search sees them, whether they were stated by `m.routes` or by `m.circuit`. */
export interface RoutingProblem {
  /** By place: the model's variable for the place after it. */
  readonly next: readonly Operand[];
  readonly stops: readonly number[];
  /** By vehicle: the place that it leaves. It ends where the vehicle after it leaves. */
  readonly depots: readonly number[];
  /** By place: the model's variable for its vehicle, if they are told apart. */
  readonly vehicles: readonly Operand[] | undefined;
  /** One unused vehicle is as good as another. */
  readonly areAlike: boolean;
  /**
   * Of each leg, by `from × places + to`. From a stop to itself it is that of leaving the stop out.
   * A leg that breaks a rule costs Infinity.
   */
  readonly costs: Float64Array;
  /** Tells which stops are neighbours. */
  readonly distance: Matrix | Float64Array;
  /** By place, and by vehicle. */
  readonly demands: readonly number[];
  readonly capacities: readonly number[];
  readonly quantities: readonly Quantity[];
  /** The first quantity is known never to fall on the way from depot to depot. */
  readonly isTimed: boolean;
  /** By quantity and place: the model's variable for it. */
  readonly values: readonly (readonly Operand[])[];
}
