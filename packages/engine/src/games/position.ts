import { ProblemError, UsageError } from "../contract/errors.ts";
import { detached } from "../contract/members.ts";
import type { Model } from "../model/model.ts";
import { at, printer, shown } from "../model/prints.ts";
import { checking, setupOf, specialized, type Setup } from "../model/setup.ts";
import { Stepper, type Steps } from "../model/stepper.ts";
import { UndoCheck } from "../model/undo.ts";
import { copyOfMoves } from "../state/copies.ts";
import type { Interner } from "../state/interner.ts";
import type { Layout } from "../state/layout.ts";
import { show } from "../support/show.ts";
import { isEqual } from "../values/equal.ts";
import { isObject } from "../values/objects.ts";
import type { AnyGame } from "./contract.ts";
import { source } from "./rules.loop.generated.ts";
import { rulesLoop } from "./rules.loop.ts";
import { placeOf, ticketOf, type Ticket } from "./ticket.ts";

const EXPECTED = {
  player: '0, 1 or "chance"',
  outcome: "a finite number, or undefined while the game goes on",
  evaluate: "a finite number",
  odds: "a finite number, 0 or more",
  range: "[least, most]",
};
/** An expectation may pass its range by so much of itself, for rounding. */
const ROUNDING = 1e-9;

export interface RulesSetup extends Setup, Pick<AnyGame, keyof typeof EXPECTED> {
  fixed: Setup["fixed"] & Record<"isBoxed" | "hasEvaluate" | "hasOdds" | "hasRange", boolean>;
}

/** What a game says of the place where a position stands. Each game has a private copy. */
export interface Rules {
  readonly isShared: boolean;
  /** NaN while the game goes on. The others are only for such a game. */
  outcome(at: Position): number;
  /** The sign of the values that the mover wants, and 0 for chance. */
  turn(at: Position): number;
  guess(at: Position): number;
  odds(at: Position, move: unknown): number;
  /** Sets the position's `least` and `most`. */
  bound(at: Position): void;
  offer(at: Position, offer: (move: unknown) => void): void;
  /** Writes the key into `live.packed`. */
  pack(at: Position, interner: Interner): void;
}

const copies = /* @__PURE__ */ new WeakMap<Layout, Rules>();

function rulesOf({ game, model, live }: Position): Rules {
  const wrap = checking(model, live.undoes);
  const known = wrap ? undefined : copies.get(model.layout);
  if (known) return known;
  const setup = setupOf(model, model.costs, 0, wrap);
  const has = { hasEvaluate: !!game.evaluate, hasOdds: !!game.odds, hasRange: !!game.range };
  const rules = specialized(source, rulesLoop, model.layout, {
    ...setup,
    fixed: { ...setup.fixed, ...has, isBoxed: model.isBoxed },
    player: detached(game, "player"),
    outcome: detached(game, "outcome"),
    evaluate: detached(game, "evaluate"),
    odds: detached(game, "odds"),
    range: detached(game, "range"),
  });
  if (!wrap) copies.set(model.layout, rules);
  return rules;
}

/** A stepper through a game. Its root is where the moves played so far lead. */
export class Position extends Stepper {
  readonly game: AnyGame;
  /** The moves played so far, each by its place among those offered. */
  readonly played: number[] = [];
  rules: Rules;
  least = -Infinity;
  most = Infinity;
  hasChance = false;
  /** The error to throw if the game has chance too: a weighted sum could then overflow. */
  private overflow: ProblemError | undefined = undefined;

  constructor(game: AnyGame, model: Model, after: readonly unknown[], trustsUndo: boolean) {
    super(model, { packs: true, saves: !trustsUndo });
    this.game = game;
    this.rules = rulesOf(this);
    for (const move of after) this.play(move);
  }

  /** How far it is below the root. */
  get ply(): number {
    return this.depth - this.played.length;
  }

  /** Call it before a spell of work with `rules`. */
  resume(): Steps {
    if (this.rules.isShared && !this.model.checks) this.rules = rulesOf(this);
    return this.enter();
  }

  toRoot(): void {
    while (this.ply > 0) this.pop();
  }

  /** A move that was offered here before, as it is offered now. */
  redeem(ticket: Ticket): unknown {
    const moves = this.moves();
    const place = placeOf(ticket, moves);
    if (place >= 0) return moves[place];
    throw this.fault(
      '"moves" offered other moves than before, or objects in another order,',
      "It must depend on the state and the data alone",
    );
  }

  /** The move that leads to the least `rate`, unless each has Infinity. None is below 0. */
  choose(rate: () => number): Ticket | undefined {
    let chosen: Ticket | undefined;
    let least = Infinity;
    for (const [index, move] of this.moves().entries()) {
      const ticket = ticketOf(move, index);
      if (!this.push(move)) continue;
      const rated = rate();
      this.pop();
      if (rated < least) [chosen, least] = [ticket, rated];
      if (least === 0) break;
    }
    return chosen;
  }

  /** From the root, the moves that `pick` gives, until none, chance or the end. */
  line(pick: (ply: number) => Ticket | undefined): unknown[] {
    const line = [];
    this.toRoot();
    this.resume();
    while (Number.isNaN(this.rules.outcome(this)) && this.rules.turn(this) !== 0) {
      const ticket = pick(line.length);
      if (!ticket) break;
      const move = this.redeem(ticket);
      // The caller's is a move that `apply` has left no note on.
      line.push(isObject(move) ? copyOfMoves(this.live, [this.redeem(ticket)])[0] : move);
      this.push(move);
    }
    this.toRoot();
    return line;
  }

  /** Throws if the search has done what was not restored. Its result must wait for this. */
  confirm(): void {
    this.enter();
    if (!this.live.saves) new UndoCheck(this.model, this.live).confirm(this.path, false);
    this.live.confirm(true);
  }

  bad(callback: keyof typeof EXPECTED, value: unknown, moves: unknown[] = []): ProblemError {
    const what = [show(value), ...moves.map((move) => `for the move ${show(move)}`)].join(" ");
    return this.fault(`"${callback}" returned ${what}`, `It must return ${EXPECTED[callback]}`);
  }

  noteHuge(callback: keyof typeof EXPECTED, value: unknown): void {
    this.overflow ??= this.fault(
      `"${callback}" returned ${show(value)}`,
      "In a game with chance, values and odds must lie within ±1e150",
    );
    if (this.hasChance) throw this.overflow;
  }

  noteChance(): void {
    this.hasChance = true;
    if (this.overflow) throw this.overflow;
  }

  stuck(turn: number): ProblemError {
    return this.fault(
      turn === 0 ? "chance has no move with odds above 0" : "there is no legal move",
      turn === 0
        ? 'Give such a position an "outcome", or some move odds'
        : 'A move for which "apply" or "next" returns false is illegal. Give such a position an "outcome", or offer a move that passes',
    );
  }

  /** For a position whose key was met before, with this turn, if that is known. */
  checkTurn(turn: number): void {
    if (Number.isNaN(turn) || this.rules.turn(this) === turn) return;
    throw this.fault("one key has two players", '"key" must tell whose turn it is');
  }

  undeclaredCycle(): ProblemError {
    return this.fault(
      "a position came back",
      'If positions can, declare `cyclic: true`; if not, "key" leaves out a field that makes progress',
    );
  }

  /** For a proof that puts the least above the most. */
  checkRange(low: number, high: number): void {
    if (low - high <= ROUNDING * Math.max(1, Math.abs(low))) return;
    throw this.fault(
      `the value is both at least ${low} and at most ${high}`,
      'Either "range" is too narrow, or "key" leaves something out',
    );
  }

  private fault(what: string, help: string): ProblemError {
    return new ProblemError(`${what} ${this.place()}. ${help}`);
  }

  private place(): string {
    const moves = this.path.map((move) => show(move));
    return at(shown(this.model, this.live.state), moves);
  }

  /** The place of a legal move that equals this one. Two that do must come to the same thing. */
  private findLike(move: unknown, moves: unknown[]): number {
    const places = [...moves.keys()].filter((place) => isEqual(moves[place], move));
    if (places.length < 2) return places[0] ?? -1;
    const hasher = printer("lists");
    const byState = new Map<number, number>();
    for (const place of places) {
      if (!this.push(this.moves()[place])) continue;
      byState.set(hasher.of(this.live.state), place);
      this.pop();
    }
    if (byState.size < 2) return [...byState.values()][0] ?? -1;
    throw new UsageError(
      `after[${this.depth}], ${show(move)}, fits several moves ${this.place()}. ` +
        "Offer moves that differ in what they hold, such as indexes",
    );
  }

  private play(move: unknown): void {
    const moves = this.moves();
    let index = moves.indexOf(move);
    if (index < 0) index = this.findLike(move, moves);
    if (index >= 0 && this.push(moves[index])) return void this.played.push(index);
    const why = this.isGoal() ? "comes when the game is over" : "is not a legal move";
    throw new UsageError(`after[${this.depth}], ${show(move)}, ${why} ${this.place()}`);
  }
}
