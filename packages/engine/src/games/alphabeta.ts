import type { Run } from "../model/run.ts";
import { privateCopy } from "../support/compile.ts";
import { source } from "./alphabeta.loop.generated.ts";
import { alphaBetaLoop } from "./alphabeta.loop.ts";
import { Pass } from "./pass.ts";
import type { Position, Rules } from "./position.ts";
import type { Ending, Searcher } from "./searcher.ts";
import { ENTRY, Table } from "./table.ts";
import type { Ticket } from "./ticket.ts";

const MOST_TABLE_BYTES = 256 * 2 ** 20;
const FRAME_BYTES = 400;
const MOVE_BYTES = 48;
/** The depth goes up by more than 1 while a pass is less than this many times as large as the last. */
const SLOW_GROWTH = 1.5;
/** Two ways to one expectation may differ by so much of it. */
const ROUNDING = 1e-14;

const loops = /* @__PURE__ */ new WeakMap<Rules, ReturnType<typeof alphaBetaLoop>>();

function loopOf(rules: Rules): ReturnType<typeof alphaBetaLoop> {
  if (!loops.has(rules)) {
    const make = rules.isShared ? alphaBetaLoop : privateCopy(source, alphaBetaLoop);
    loops.set(rules, make(rules, ENTRY));
  }
  return loops.get(rules)!;
}

/**
 * Iterative deepening. In a cyclic game a move can keep a win in hand for ever, so a proved win is
 * followed by a race: a second deepening, which finds the move that wins soonest.
 */
export class AlphaBeta implements Searcher {
  readonly position: Position;
  readonly table: Table;
  ending: Ending | undefined = undefined;
  private readonly run: Run;
  private readonly mostDepth: number;
  private pass: Pass;
  /** The choice so far, and the depth of the last whole pass. */
  private move: Ticket | undefined = undefined;
  private value = NaN;
  private depth = 0;
  private isExact = false;
  /** Whether it is proved that the chosen move gives the mover that value, and that none gives more. */
  private isSure = false;
  private isMost = false;
  private stride = 1;
  private nodes = 0;
  private lastNodes = 0;

  constructor(run: Run, position: Position, mostDepth: number, table?: Table) {
    this.run = run;
    this.position = position;
    this.mostDepth = mostDepth;
    this.table = table ?? new Table(position.live.keyEnd);
    this.pass = new Pass(position, this.table);
    this.begin(1);
  }

  advance(quota: number): boolean {
    const { run, position, pass } = this;
    const { budget } = run;
    const { table } = pass;
    position.resume();
    run.noteTable(table.index.records.size, table.index.meter);
    const room = budget.maxBytes / 4;
    if (position.bytes + pass.ply * FRAME_BYTES + pass.count * MOVE_BYTES > room)
      this.ending = "memory";
    if (this.ending || !table.tidy(Math.min(MOST_TABLE_BYTES, room))) return false;
    const nodes = loopOf(position.rules)(pass, quota);
    budget.nodes += nodes;
    this.nodes += nodes;
    if (pass.ply > 0) return false;
    if (pass.racer === 0) this.endPass();
    else this.endLap();
    return pass.racer === 0;
  }

  choice(): ReturnType<Searcher["choice"]> {
    const { pass, position } = this;
    const [root] = pass.frames;
    // The last choice was tried first, so whatever leads a broken pass is at least as well founded.
    if (pass.ply > 0 && pass.racer === 0 && root.bestMove >= 0) this.adopt(root.turn * root.best);
    if (pass.ply > 0) pass.abandon();
    if (Number.isNaN(this.value)) return undefined;
    const met = new Set<number>();
    const line = position.line((ply) => {
      const id = this.table.index.find(position);
      if (ply > 0 && (met.has(id) || id < 0 || (ply >= this.depth && !this.isExact)))
        return undefined;
      met.add(id);
      return ply === 0 ? this.move : position.choose(() => (this.keepsValue() ? 0 : Infinity));
    });
    return { line, value: this.value, depth: this.depth };
  }

  /** Whether its proofs outweigh another search's guess at the value. */
  outweighs(guess: number): boolean {
    const { turn } = this.pass.frames[0];
    const isLoss = this.isMost && turn * this.value < 0;
    return isLoss || (this.isSure && turn * this.value >= turn * guess);
  }

  private begin(depth: number, alpha?: number, beta?: number): void {
    if (this.pass.depth >= this.mostDepth) this.ending = "depth";
    else this.pass.begin(Math.min(depth, this.mostDepth), alpha, beta);
  }

  private adopt(value: number): void {
    const { turn, low, bestMove, sureMove } = this.pass.frames[0];
    this.isSure = low >= turn * value && sureMove >= 0;
    this.move = this.pass.tickets[this.isSure ? sureMove : bestMove];
    this.value = value;
  }

  private endPass(): void {
    const { pass, position, nodes } = this;
    const { game } = position;
    const { turn } = pass.frames[0];
    this.adopt(pass.value);
    this.depth = pass.depth;
    this.isMost = turn !== 0 && pass.value === (turn > 0 ? pass.high : pass.low);
    this.isExact = pass.low === pass.high && (turn === 0 || this.isSure);
    if (this.isExact && game.cyclic && turn * pass.value > 0) {
      this.pass = new Pass(position, new Table(position.live.keyEnd), turn);
      this.beginLap();
    } else if (this.isExact) this.ending = "solved";
    else if (pass.horizons === 0) this.ending = "incomplete";
    else {
      // With no `evaluate`, a pass serves only to find the short proofs.
      const [shortest, part] = game.evaluate ? [1, 16] : [2, 2];
      const longer = Math.min(2 * this.stride, Math.ceil(pass.depth / part));
      this.stride = Math.max(shortest, nodes < SLOW_GROWTH * this.lastNodes ? longer : 0);
      this.lastNodes = nodes;
      this.nodes = 0;
      this.begin(pass.depth + this.stride);
    }
  }

  private beginLap(): void {
    const { depth, racer } = this.pass;
    const [below, goal] = [2, 1].map((times) => this.value * (1 - times * ROUNDING));
    if (racer > 0) this.begin(depth + 1, below, goal);
    else this.begin(depth + 1, goal, below);
  }

  private endLap(): void {
    const { frames, horizons } = this.pass;
    const [{ best, givenBeta, bestMove }] = frames;
    if (best >= givenBeta) {
      this.move = this.pass.tickets[bestMove];
      this.ending = "solved";
    } else if (horizons === 0) this.ending = "incomplete";
    else this.beginLap();
  }

  /** Whether the position is known to be worth what the root is. A move's place is no guide, since a key may fold symmetries. */
  private keepsValue(): boolean {
    const { position, table, value, isExact } = this;
    const { rules } = position;
    const outcome = rules.outcome(position);
    if (!Number.isNaN(outcome)) return outcome === value;
    if (!isExact && position.ply === this.depth) return rules.guess(position) === value;
    const id = table.index.find(position);
    if (id < 0) return false;
    table.open(id);
    const { page, at } = table;
    const areBoth = (low: number, high: number): boolean =>
      page[at + low] === value && page[at + high] === value;
    const isGuessed = !isExact && page[at + ENTRY.depth] > 0;
    position.checkTurn(page[at + ENTRY.turn]);
    return (
      areBoth(ENTRY.low, ENTRY.high) || (isGuessed && areBoth(ENTRY.guessLow, ENTRY.guessHigh))
    );
  }
}
