import { ProblemError } from "../contract/errors.ts";
import { isConstant } from "../state/frozen.ts";
import type { State } from "../state/layout.ts";
import { show } from "../support/show.ts";
import { contentsOf, holds, reachable, type Contents } from "../values/contents.ts";
import { digest } from "../values/digest.ts";
import { isObject, isPlain } from "../values/objects.ts";
import { DataWatch, refuseHiddenState } from "./leaks.ts";
import type { Callbacks, Checks, Model } from "./model.ts";
import { asOffered } from "./move-objects.ts";
import { at, printer, shown } from "./prints.ts";
import { differ, probe } from "./probe.ts";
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
  offers: Map<object, Contents>;
}

let isAllowed = true;

/** For tests, whose small problems would otherwise seldom reach a private loop. */
export function allowChecks(allow: boolean): void {
  isAllowed = allow;
}

/** Begins to check a run's first nodes, unless earlier runs have seen enough. */
export function checkFirstNodes(model: Model): void {
  model.checks = undefined;
  if (model.layout.checked >= 1 || !isAllowed) return;
  refuseHiddenState(model);
  model.checks = new Slips(model);
}

/**
 * Watches the first calls for the usual slips. A suspicion alone is no error: much that the
 * contract forbids does no harm, so a trial must first show that it changes the search.
 */
class Slips implements Checks {
  private readonly model: Model;
  private readonly met = new Map<number, Met>();
  /** The last offer of each object, and the objects that were offered again with other contents. */
  private readonly offered = new Map<object, Contents>();
  private readonly reused = new Set<unknown>();
  private readonly cleared = new Set<"moves" | "offers">();
  /** The objects that `apply` has changed, or may have, which is no reuse. */
  private readonly changing = new Set<object>();
  private readonly hasher = printer("lists", (object) => void this.changing.add(object));
  private readonly dataWatch: DataWatch | undefined;
  private hasOffered = false;
  /** The state and the move that are being checked. */
  private subject: [Met, ...unknown[]] | undefined;

  constructor(model: Model) {
    this.model = model;
    this.dataWatch = model.layout.isPure && !model.isBoxed ? undefined : new DataWatch(model);
    this.spend(1 / CHECKED_CALLS);
  }

  wrap(callbacks: Callbacks, undoes: boolean): Callbacks {
    const { model } = this;
    const { moves, apply } = callbacks;
    return {
      ...callbacks,
      moves: (state, offer, data) =>
        model.checks === this
          ? this.moves(moves, state as State, offer)
          : moves(state, offer, data),
      apply: (state, move, data) =>
        model.checks === this
          ? this.apply(apply, state as State, move, undoes)
          : apply(state, move, data),
    };
  }

  checkPath(moves: readonly unknown[]): void {
    const twice = moves.find((move, index) => this.reused.has(move) && moves.indexOf(move) < index);
    this.subject = undefined;
    if (twice !== undefined) throw this.reuse(twice, `on the way to a goal, by ${show(moves)}`);
  }

  private moves(moves: Callbacks["moves"], state: State, offer: (move: unknown) => void): void {
    const { model } = this;
    const before = this.print(state);
    const met = this.meet(before);
    this.subject = [met];
    const place = this.placeOf(state, met);
    const offers = new Map<object, Contents>();
    let count = 0;
    const noteOffer = (move: unknown): void => {
      if (count++ < MOST_OFFERS && isObject(move)) this.noteOffer(move, offers, place);
      offer(move);
    };
    const returned: unknown = moves(state, noteOffer, model.data);
    met.offers = offers;
    this.hasOffered ||= count > 0;
    if (!this.hasOffered && looksLikeMoves(returned, model.problem.moves)) {
      throw this.slip(
        `"moves" returned ${show(returned)} ${place()}, but offered nothing. Call offer(move) ` +
          'for each, or call it "lazyMoves"',
      );
    }
    const after = this.print(state);
    if (after === before) return;
    this.met.set(after, met);
    const twice = ({ moves }: Callbacks): Partial<Callbacks> => ({
      moves: (state, offer, data) => [() => {}, offer].forEach((each) => moves(state, each, data)),
    });
    if (!model.isBoxed && !this.matters("moves", twice)) return;
    throw this.slip(
      `"moves" changed the state to ${shown(model, state)} ${place()}. ` +
        (model.isBoxed ? 'With "next" nothing may change it' : 'Only "apply" may change it'),
    );
  }

  private noteOffer(move: object, offers: Map<object, Contents>, place: () => string): void {
    const last = this.offered.get(move);
    if (last && !holds(move, last)) {
      if (offers.has(move)) throw this.reuse(move, place());
      if (!this.changing.has(move)) this.reused.add(move);
    }
    const contents = contentsOf(move);
    for (const map of [this.offered, offers]) map.set(move, contents);
  }

  private apply(
    apply: Callbacks["apply"],
    state: State,
    move: unknown,
    undoes: boolean,
  ): void | false {
    const { model } = this;
    const before = this.print(state);
    const met = this.meet(before);
    const place = this.placeOf(state, met);
    const text = show(move);
    this.subject = [met, move];
    const held = isObject(move) && this.reused.has(move) && met.offers.get(move);
    if (held && !holds(move, held) && this.matters("offers", asOffered))
      throw this.reuse(move, place());
    const carried = reachable(isObject(move) ? [move] : [], isConstant);
    const old = { ...state };
    const findLeak = undoes ? undefined : this.dataWatch?.before(state, move);
    const result: unknown = apply(state, move, model.data);
    const leak = findLeak?.();
    if (leak !== undefined) {
      throw this.slip(
        `making the move ${text} ${place()} changed an object of the input or of "data" to ${leak}. ` +
          "Neither the state nor the move leads to it, so it is not restored: keep it in the " +
          "state, and change it there",
      );
    }
    const after = this.print(state);
    const changed = [...carried].filter((entry) => !holds(...entry));
    for (const [object] of changed) this.changing.add(object);
    this.spend(carried.size / CHECKED_VALUES);
    if (model.isBoxed && (changed.length > 0 || this.print(old) !== before)) {
      this.dataWatch!.putBack();
      throw this.slip(
        `making the move ${text} ${place()} changed ${changed.length > 0 ? "an object of the move" : "the old state"} ` +
          'in place. A "next" must change nothing. Under withDrafts, offer indexes and change ' +
          "the state through them: the move, class instances and typed arrays get no drafts",
      );
    }
    if (after === before && isNewState(result, state)) {
      throw this.slip(
        `"apply" returned a new state for the move ${text} ${place()}. What it ` +
          'returns is ignored: change the state that it is given, or call it "next"',
      );
    }
    if (!model.layout.hasFieldsOf(state)) throw this.fail(model.layout.otherFields(state));
    if (result !== false) this.meet(after, met, text, move);
    return result as void | false;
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
    return differ(plain, varied);
  }

  private meet(print: number, before?: Met, move = "", made?: unknown): Met {
    if (!this.met.has(print)) this.met.set(print, { before, move, made, offers: new Map() });
    return this.met.get(print)!;
  }

  /** The state is shown as it is now. */
  private placeOf(state: State, met: Met): () => string {
    const text = shown(this.model, state);
    return () =>
      at(
        text,
        stepsTo(met).map(({ move }) => move),
      );
  }

  private print(state: State): number {
    const { hasher } = this;
    const { work } = hasher;
    const print = hasher.of(state);
    this.spend(Math.max(0.5 / CHECKED_CALLS, (hasher.work - work) / CHECKED_VALUES));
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
