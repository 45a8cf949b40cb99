import { ProblemError } from "../contract/errors.ts";
import { isObject, isPlain } from "../state/containers.ts";
import { digest } from "../state/digest.ts";
import { MOVE_FIELD } from "../state/journal.ts";
import { objectsOf } from "../state/objects.ts";
import { show } from "../support/show.ts";
import type { Callbacks, Checks, Model } from "./model.ts";
import {
  areLasting,
  asOffered,
  carriedBy,
  hasChanged,
  heldBy,
  putBack,
  type Held,
} from "./move-objects.ts";
import { firstDifference, probe } from "./probe.ts";
import { judgeUndo, wrongUndo } from "./undo.ts";
import { along } from "./way.ts";

/** Over all of a problem's runs: so many callbacks are checked, or fewer that look at so many values. */
const CHECKED_CALLS = 512;
const CHECKED_VALUES = 100_000;
const MOST_OFFERS = 256;
const TRIAL_NODES = 500;

/** A state that was met, and one way to it. */
interface Met {
  before: Met | undefined;
  /** As it was when it was made. */
  move: string;
  /** The move itself. */
  made?: unknown;
  /** What each object that was last offered here held. */
  offers: Map<object, Held>;
  /** The states from which it was reached, of which `undo` must give the last. A cycle makes several. */
  origins: { print: number; text: string; met: Met }[];
}

let isAllowed = true;

/** For tests, whose small problems would otherwise seldom reach a private loop. */
export function allowChecks(allow: boolean): void {
  isAllowed = allow;
}

/** Begins to check a run's first nodes, unless earlier runs have seen enough. */
export function checkFirstNodes(model: Model): void {
  model.checks = model.layout.checked < 1 && isAllowed ? new Slips(model) : undefined;
}

/**
 * Watches the first calls for the usual slips. A suspicion alone is no error: much that the
 * contract forbids does no harm, so a trial must first show that it changes the search.
 */
class Slips implements Checks {
  private readonly model: Model;
  private readonly met = new Map<number, Met>();
  /** The last offer of each object, and the objects that were offered again with other contents. */
  private readonly offered = new Map<object, Held>();
  private readonly reused = new Set<unknown>();
  private readonly cleared = new Set<"moves" | "offers" | "notes">();
  private inState = new Set<object>();
  private hasOffered = false;
  /** The state and the move that are being checked. */
  private subject: [Met, ...unknown[]] | undefined;

  constructor(model: Model) {
    this.model = model;
    this.spend(1 / CHECKED_CALLS);
  }

  wrap(callbacks: Callbacks, trustsUndo: boolean): Callbacks {
    const { model } = this;
    const { moves, apply, undo } = callbacks;
    const checked =
      <Given extends unknown[], Result>(
        plain: (...given: Given) => Result,
        check: (...given: Given) => Result,
      ) =>
      (...given: Given): Result =>
        (model.checks === this ? check : plain)(...given);
    return {
      ...callbacks,
      moves: checked(moves, (state, offer) => this.moves(moves, state as object, offer)),
      apply: checked(apply, (state, move) => this.apply(apply, state as object, move, trustsUndo)),
      undo: trustsUndo
        ? checked(undo!, (state, move) => this.undo(undo!, state as object, move))
        : undo,
    };
  }

  checkPath(moves: readonly unknown[]): void {
    const twice = moves.find((move, index) => this.reused.has(move) && moves.indexOf(move) < index);
    this.subject = undefined;
    if (twice !== undefined) throw this.reuse(twice, `on the way to a goal, by ${show(moves)}`);
  }

  private moves(moves: Callbacks["moves"], state: object, offer: (move: unknown) => void): void {
    const before = this.print(state);
    const met = this.meet(before);
    this.subject = [met];
    const text = show({ ...state });
    const offers = new Map<object, Held>();
    let count = 0;
    const noteOffer = (move: unknown): void => {
      if (count++ < MOST_OFFERS && isObject(move))
        this.noteOffer(move, offers, () => at(text, met));
      offer(move);
    };
    const returned: unknown = moves(state, noteOffer, this.model.data);
    met.offers = offers;
    this.hasOffered ||= count > 0;
    if (!this.hasOffered && looksLikeMoves(returned, this.model.problem.moves)) {
      throw this.slip(
        `"moves" returned ${show(returned)} ${at(text, met)}, but offered nothing. Call offer(move) ` +
          'for each, or call it "lazyMoves"',
      );
    }
    const after = this.print(state);
    if (after === before) return;
    this.met.set(after, met);
    const twice = ({ moves }: Callbacks): Partial<Callbacks> => ({
      moves: (state, offer, data) => [() => {}, offer].forEach((each) => moves(state, each, data)),
    });
    if (!this.matters("moves", twice)) return;
    throw this.slip(
      `"moves" changed the state to ${show({ ...state })} ${at(text, met)}. Only "apply" may change it`,
    );
  }

  private noteOffer(move: object, offers: Map<object, Held>, place: () => string): void {
    const last = this.offered.get(move);
    if (last && !this.inState.has(move) && hasChanged(last)) {
      if (offers.has(move)) throw this.reuse(move, place());
      this.reused.add(move);
    }
    const held = heldBy(move);
    if (held) for (const map of [this.offered, offers]) map.set(move, held);
  }

  private apply(
    apply: Callbacks["apply"],
    state: object,
    move: unknown,
    trustsUndo: boolean,
  ): void | false {
    const { model } = this;
    const before = this.print(state);
    const from = { print: before, text: show({ ...state }), met: this.meet(before) };
    const shown = show(move);
    this.subject = [from.met, move];
    const carried = isObject(move) ? this.checkMove(move, from.met, at(from.text, from.met)) : [];
    const result: unknown = apply(state, move, model.data);
    const after = this.print(state);
    if (after === before && isNewState(result, state)) {
      throw this.slip(
        `"apply" returned a new state for the move ${shown} ${at(from.text, from.met)}. What it ` +
          "returns is ignored: change the state that it is given",
      );
    }
    if (!trustsUndo) this.watchMove(carried);
    if (result !== false) {
      const { origins } = this.meet(after, from.met, shown, move);
      if (trustsUndo) origins.push(from);
    } else if (trustsUndo && after !== before) {
      this.judgeUndo(
        `"apply" returned false for the move ${shown} ${at(from.text, from.met)}, after which "undo" ` +
          `is not called, but it left the state as ${show({ ...state })}`,
      );
    }
    return result as void | false;
  }

  /** Gives what comes in the move and is not the state's own. */
  private checkMove(move: object, { offers }: Met, place: string): Held[] {
    const held = offers.get(move);
    const carried = carriedBy(move).filter(
      ({ object }) => !this.inState.has(object) || this.model.objects?.outside.has(object),
    );
    if (held && this.reused.has(move) && hasChanged(held) && this.matters("offers", asOffered)) {
      throw this.reuse(move, place);
    }
    return carried;
  }

  /** A move that is made for one use may carry notes. One that lasts is part of the state. */
  private watchMove(carried: Held[]): void {
    const changed = carried.filter(hasChanged);
    if (changed.length === 0 || this.cleared.has("notes")) return;
    const { assumptions, outside } = objectsOf(this.model);
    if (assumptions.watchesMoves) return;
    const objects = changed.map(({ object }) => object);
    const noted = objects.map((object) => heldBy(object)!);
    changed.forEach(putBack);
    if (objects.some((object) => outside.has(object)) || areLasting(this.model, objects)) {
      assumptions.mutableFields.add(MOVE_FIELD);
      assumptions.drop({ watchesMoves: true });
      assumptions.check();
    }
    noted.forEach(putBack);
    this.cleared.add("notes");
  }

  private undo(undo: NonNullable<Callbacks["undo"]>, state: object, move: unknown): void {
    const from = this.meet(this.print(state)).origins.pop();
    undo(state, move, this.model.data);
    if (!from || this.print(state) === from.print) return;
    this.subject = [from.met, move];
    this.judgeUndo(
      `the move ${show(move)} was made ${at(from.text, from.met)}, and undone it gives ${show({ ...state })}`,
    );
  }

  private judgeUndo(what: string): void {
    if (this.model.layout.undo === "exact") judgeUndo(this.model, () => this.fail(wrongUndo(what)));
  }

  /** Whether the search differs when the callbacks are varied so. It is tried once. */
  private matters(
    suspicion: "moves" | "offers",
    vary: (callbacks: Callbacks) => Partial<Callbacks>,
  ): boolean {
    if (this.cleared.has(suspicion)) return false;
    this.cleared.add(suspicion);
    const [plain, varied] = [undefined, vary].map((vary) =>
      probe(this.model, { nodes: TRIAL_NODES, vary }),
    );
    return firstDifference(plain, varied) >= 0;
  }

  private meet(print: number, before?: Met, move = "", made?: unknown): Met {
    if (!this.met.has(print))
      this.met.set(print, { before, move, made, offers: new Map(), origins: [] });
    return this.met.get(print)!;
  }

  private print(state: object): number {
    const { objects } = this.model;
    const inState = (this.inState = new Set<object>());
    let values = 0;
    const print = digest(
      { ...state },
      {
        identify: (object) => (inState.add(object), objects?.outside.identify(object)),
        onValues: (size) => (values += size),
      },
    );
    this.spend(Math.max(0.5 / CHECKED_CALLS, values / CHECKED_VALUES));
    return print;
  }

  private spend(share: number): void {
    const { model } = this;
    if ((model.layout.checked += share) >= 1 && model.checks === this) model.checks = undefined;
  }

  private reuse(move: unknown, place: string): ProblemError {
    return this.slip(
      `"moves" used one object for several moves ${place}; it is now ${show(move)}. The engine ` +
        "keeps each move, so offer a new object each time",
    );
  }

  private slip(message: string): ProblemError {
    return this.fail(new ProblemError(message));
  }

  /** The next run is to fail in the same way. */
  private fail(error: ProblemError): ProblemError {
    this.model.layout.checked = 0;
    if (!this.subject) return error;
    const [met, ...last] = this.subject;
    return along(error, [...stepsTo(met).map(({ made }) => made), ...last], this.model.problem);
  }
}

function stepsTo(met: Met): Met[] {
  const steps: Met[] = [];
  for (let step = met; step.before; step = step.before) steps.unshift(step);
  return steps;
}

function at(state: string, met: Met): string {
  const moves = stepsTo(met).map(({ move }) => move);
  return moves.length > 0
    ? `in the state ${state}, after the moves [${moves.join(", ")}]`
    : `in the first state, ${state}`;
}

/** `list.map(offer)` and `isFree && offer(move)` return things too. */
function looksLikeMoves(returned: unknown, moves: Callbacks["moves"] | undefined): boolean {
  if (!isObject(returned) || !(Symbol.iterator in returned)) return false;
  for (const item of returned as Iterable<unknown>) {
    if (moves!.length < 2 || (item && item !== true)) return true;
  }
  return false;
}

function isNewState(result: unknown, state: object): boolean {
  if (!isObject(result) || result === state || !isPlain(result)) return false;
  if (Object.values(state).includes(result)) return false;
  const fields = Object.keys(result);
  const isPart = fields.length > 0 && fields.every((field) => Object.hasOwn(state, field));
  return isPart && digest({ ...state, ...result }) !== digest({ ...state });
}
