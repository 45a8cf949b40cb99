// Checks of the problem's own `undo`.
import { ProblemError } from "../contract/errors.ts";
import { copyOfState } from "../state/copies.ts";
import { isConstant } from "../state/frozen.ts";
import type { Live } from "../state/live.ts";
import { release } from "../state/source.ts";
import { Random } from "../support/random.ts";
import { show } from "../support/show.ts";
import { holds, reachable } from "../values/contents.ts";
import { difference, Hasher } from "../values/digest.ts";
import { isObject } from "../values/objects.ts";
import type { Callbacks, Model } from "./model.ts";
import { at, printer } from "./prints.ts";
import { differ, probe } from "./probe.ts";
import { along } from "./way.ts";

/** Over all of a problem's runs: so many moves are tried, or fewer that look at so many values. */
const TRIED_MOVES = 512;
const TRIED_VALUES = 200_000;
const MOST_MS = 50;
const MOST_CHOICES = 64;
const SHORT_TRIAL = 1000;
const LONG_TRIAL = 20_000;

function wrongUndo({ problem }: Model, what: string, moves: unknown[]): ProblemError {
  const error = new ProblemError(
    `"undo" does not take back all that "apply" did: ${what}. Mend it, or leave it out, and the ` +
      "engine restores the state itself",
  );
  return along(error, moves, problem);
}

/**
 * Before a search that would leave all to `undo`. A trace that it leaves is harmless if the search is
 * the same for it, as with a slot that is written before it is read. One that is sure to change an
 * answer is an error. In between, as when it reorders a Set, the engine restores the state after it.
 * It gives false if the deadline left the question open.
 */
export function judgeUndo(model: Model, deadline = Infinity): boolean {
  const { problem, layout } = model;
  if (!problem.undo || layout.undo !== "exact" || layout.undoChecked >= 1) return true;
  const changed = new Set<object>();
  const fault =
    findTrace(model, false, changed, deadline) ?? findTrace(model, true, changed, deadline);
  // A search that pauses or stops takes no move back, so only a journal can return a module's objects.
  if (changed.size > 0 && isOfferedAgain(model, changed, deadline)) layout.undo = "unreliable";
  if (!fault) return performance.now() < deadline;
  const [exact, unordered] = [printer("all"), new Hasher({ order: "none" })];
  let last: number | undefined;
  const atEnd = (state: object): void => void (last = unordered.of(state));
  const undone = probe(model, { nodes: SHORT_TRIAL, deadline, restores: "undo", atEnd });
  const leavesJunk = last !== undefined && last !== unordered.of(model.initial);
  if (!differ(undone, probe(model, { nodes: SHORT_TRIAL, deadline }))) {
    if (layout.undo === "exact") layout.undo = leavesJunk ? "loose" : "unreliable";
    return true;
  }
  const print = (state: object): number => exact.of(state);
  const [alone, restored] = (["undo", "engine"] as const).map(
    (restores) => probe(model, { nodes: LONG_TRIAL, deadline, restores, print }).subtrees,
  );
  layout.undoChecked = 0;
  for (const [state, outcome] of alone)
    if ((restored.get(state) ?? outcome) !== outcome) throw fault;
  layout.undo = "unreliable";
  return true;
}

/** Whether another search may meet one of these objects, which so was made neither by `initial` nor for one move. */
function isOfferedAgain(model: Model, objects: ReadonlySet<object>, deadline: number): boolean {
  let isOffered = false;
  const vary = ({ apply }: Callbacks, stop: () => never): Partial<Callbacks> => ({
    apply(state, move, data) {
      isOffered = [...reachable([move], isConstant).keys()].some((object) => objects.has(object));
      return isOffered ? stop() : apply(state, move, data);
    },
  });
  probe(model, { nodes: TRIED_MOVES, deadline, vary });
  return isOffered || performance.now() >= deadline;
}

/**
 * Tries the first nodes, or else a random way down from each first move. `changed` gets the objects
 * that `apply` changes through a move, unless they are known to be the caller's.
 */
function findTrace(
  model: Model,
  dives: boolean,
  changed: Set<object>,
  deadline: number,
): ProblemError | undefined {
  const { layout } = model;
  const hasher = printer("all");
  const random = new Random(0);
  const path: { move: unknown; shown: string; seen: unknown[]; print: number; text: string }[] = [];
  const until = Math.min(deadline, performance.now() + MOST_MS);
  const share = Math.min(1, layout.undoChecked + 0.5);
  let fault: ProblemError | undefined;
  const vary = ({ moves, apply, undo }: Callbacks, stop: () => never): Partial<Callbacks> => {
    const compare = (state: unknown, what: (move: string, place: string) => string): void => {
      const { move, shown, seen, print, text } = path.pop()!;
      if (hasher.of(seen) === print) return;
      const way = path.map((step) => step.move);
      const place = at(
        text,
        way.map((made) => show(made)),
      );
      const left = show(move) === shown ? "" : `, and the move ${show(move)}`;
      fault = wrongUndo(model, `${what(shown, place)} ${show(state)}${left}`, [...way, move]);
      stop();
    };
    return {
      moves(state, offer, data) {
        if (!dives || path.length === 0) return moves(state, offer, data);
        const offered: unknown[] = [];
        try {
          moves(state, (move) => offered.push(move) === MOST_CHOICES && stop(), data);
        } finally {
          if (offered.length > 0) offer(offered[random.index(offered.length)]);
        }
      },
      apply(state, move, data) {
        if (layout.undoChecked >= share || performance.now() > until) return false;
        const { work } = hasher;
        // A note on a move that was made for one use need not be taken back.
        const carried = [...reachable([move], isConstant)];
        const isGiven = (object: object): boolean => model.given?.originals.has(object) === true;
        const seen = [state, ...carried.map(([object]) => object).filter(isGiven)];
        path.push({ move, shown: show(move), seen, print: hasher.of(seen), text: show(state) });
        layout.undoChecked += Math.max(1 / TRIED_MOVES, (2 * (hasher.work - work)) / TRIED_VALUES);
        const result = apply(state, move, data);
        const others = carried.filter((entry) => !isGiven(entry[0]) && !holds(...entry));
        for (const [object] of others) changed.add(object);
        if (result !== false) return undefined;
        compare(
          state,
          (made, place) =>
            `"apply" returned false for the move ${made} ${place}, after which "undo" is not ` +
            "called, but it left the state as",
        );
        return false;
      },
      undo(state, move, data) {
        undo!(state, move, data);
        compare(state, (made, place) => `the move ${made} was made ${place}, and undone it gives`);
      },
    };
  };
  probe(model, { nodes: TRIED_MOVES, deadline, restores: "undo", vary });
  return fault;
}

/** For a search that leaves all to `undo`: makes sure, now and then, that it is where its path says. */
export class UndoCheck {
  /** How many values a look takes. */
  size: number;
  private readonly model: Model;
  private readonly live: Live;
  private root: { exact: number; unordered: number } | undefined;

  constructor(model: Model, live: Live) {
    this.model = model;
    this.live = live;
    this.size = live.block.length + (model.given?.originals.size ?? 0);
  }

  /**
   * Undoes the moves, which must give the first state, and makes them again. So callbacks are called
   * only as a search might call them. A path of indexes `needsOrder` kept too.
   */
  confirm(moves: unknown[], needsOrder: boolean): void {
    const { model, live } = this;
    const { problem, data, initial, layout } = model;
    const { state } = live;
    if (layout.undo === "loose" || live.journal || this.pointsIntoState(moves)) return;
    // By value throughout, since `initial` makes even its frozen objects anew for each state.
    const [exact, unordered] = [new Hasher({ order: "all" }), new Hasher({ order: "none" })];
    release(model);
    const root = (this.root ??= { exact: exact.of(initial), unordered: unordered.of(initial) });
    live.enter();
    for (const move of moves.toReversed()) problem.undo!(state, move, data);
    const { work } = exact;
    const isExact = exact.of(state) === root.exact;
    this.size = exact.work - work;
    if (!isExact && (needsOrder || problem.lazyMoves || unordered.of(state) !== root.unordered)) {
      const what = `after the moves ${show(moves)} are undone, `;
      const left = copyOfState(live);
      release(model);
      throw wrongUndo(model, `${what}${difference("state", left, initial)}`, moves);
    }
    if (moves.every((move) => problem.apply(state, move, data) !== false)) return;
    throw wrongUndo(model, `the moves ${show(moves)} were undone, and cannot be made again`, moves);
  }

  /** Such a move may hold an object that `apply` would not make again. */
  private pointsIntoState(moves: unknown[]): boolean {
    const { given, layout } = this.model;
    const { state } = this.live;
    if (!moves.some(isObject) || !layout.holdsObject(state)) return false;
    const isGiven = (object: object): boolean => given?.has(object) === true;
    const own = reachable([state], isGiven);
    return [...reachable(moves, isGiven).keys()].some((object) => own.has(object));
  }
}
