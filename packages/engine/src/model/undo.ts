import { ProblemError } from "../contract/errors.ts";
import { childrenOf, isObject, reachable } from "../state/containers.ts";
import { digest } from "../state/digest.ts";
import type { Live } from "../state/live.ts";
import { objectsOf } from "../state/objects.ts";
import { isEqual } from "../support/equal.ts";
import { show } from "../support/show.ts";
import type { Model } from "./model.ts";
import { firstDifference, probe } from "./probe.ts";
import { Stepper } from "./stepper.ts";
import { along } from "./way.ts";

const SHORT_TRIAL = 1000;
const LONG_TRIAL = 20_000;

/** Tells states apart by all that they hold, in its order. */
export function printOf({ objects }: Model, state: object, shuffled = false): number {
  return digest(
    { ...state },
    { identify: objects?.outside.identify ?? (() => undefined), shuffled },
  );
}

export function wrongUndo(what: string): ProblemError {
  return new ProblemError(
    `"undo" does not take back all that "apply" did: ${what}. Mend it, or leave it out, and the ` +
      "engine restores the state itself",
  );
}

/**
 * `undo` has left a trace in the state. That is harmless if the search is the same for it, as with
 * a slot that is written before it is read. If it is sure to change an answer, this throws the
 * `fault`. In between, as when it reorders a Set, the engine restores the state after `undo`.
 */
export function judgeUndo(model: Model, fault: () => ProblemError): void {
  const print = (state: object): number => printOf(model, state);
  let leavesJunk = false;
  const atEnd = (state: object): void => {
    leavesJunk = printOf(model, state, true) !== printOf(model, model.initial, true);
  };
  const undone = probe(model, { nodes: SHORT_TRIAL, trustsUndo: true, atEnd });
  if (firstDifference(undone, probe(model, { nodes: SHORT_TRIAL })) >= 0) {
    const [alone, restored] = [true, false].map(
      (trustsUndo) => probe(model, { nodes: LONG_TRIAL, trustsUndo, print }).subtrees,
    );
    for (const [state, outcome] of alone)
      if ((restored.get(state) ?? outcome) !== outcome) throw fault();
  } else if (leavesJunk) {
    model.layout.undo = "loose";
    return;
  }
  distrustUndo(model);
}

export function distrustUndo(model: Model): void {
  const { assumptions } = objectsOf(model);
  model.layout.undo = "unreliable";
  assumptions.drop({ trustsUndo: false });
  assumptions.check();
}

/**
 * Undoes the moves that led to the state, which must give the first state, and makes them again.
 * So callbacks are called only as a search might call them. `total` is for a goal.
 */
export function confirmUndo(
  model: Model,
  live: Live,
  moves: unknown[],
  total: number | undefined,
): void {
  const { problem, data, initial, layout } = model;
  const { state } = live;
  if (layout.undo === "loose" || pointsIntoState(model, live, moves)) return;
  const before = printOf(model, state);
  for (const move of moves.toReversed()) problem.undo!(state, move, data);
  const isAtRoot = printOf(model, state) === printOf(model, initial);
  const shown = isAtRoot ? "" : show({ ...state });
  const fault = (): ProblemError =>
    along(
      wrongUndo(
        `after the moves ${show(moves)} are undone the state is ${shown}, not ${show(initial)}`,
      ),
      moves,
      problem,
    );
  if (!isAtRoot && total !== undefined && !isSolution(model, moves, total)) throw fault();
  if (!isAtRoot) judgeUndo(model, fault);
  const isBack = moves.every((move) => problem.apply(state, move, data) !== false);
  if (!isBack || (isAtRoot && printOf(model, state) !== before)) distrustUndo(model);
}

/** Such a move may hold an object that `apply` would not make again. */
function pointsIntoState({ objects }: Model, { state }: Live, moves: unknown[]): boolean {
  if (!objects || !moves.some(isObject)) return false;
  const isOutside = (object: object): boolean => objects.outside.has(object);
  const own = reachable(Object.values(state), isOutside);
  const held = moves
    .filter(isObject)
    .flatMap((move) => [move, ...childrenOf(move).filter(isObject)]);
  return held.some((object) => own.has(object) && !isOutside(object));
}

function isSolution(model: Model, moves: unknown[], total: number): boolean {
  const stepper = new Stepper(model, { saves: true, wrap: (callbacks) => callbacks });
  const isLegal = moves.every(
    (move) =>
      (model.problem.lazyMoves !== undefined ||
        stepper.moves().some((other) => isEqual(move, other))) &&
      stepper.push(move),
  );
  const hasCosts = model.costs.cost !== undefined || model.costs.final !== undefined;
  const isRight =
    isLegal &&
    stepper.isGoal() &&
    !(hasCosts && Math.abs(stepper.total() - total) > 1e-6 * Math.abs(total));
  stepper.rewind();
  stepper.close();
  return isRight;
}
