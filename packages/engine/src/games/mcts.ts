import type { Run } from "../model/run.ts";
import { Random } from "../support/random.ts";
import { backedUp, Bounds } from "./bounds.ts";
import type { Position } from "./position.ts";
import { advanceBy, type Ending, type Searcher } from "./searcher.ts";
import { ticketOf, type Ticket } from "./ticket.ts";

const NODE_BYTES = 200;
const MOST_TREE_BYTES = 256 * 2 ** 20;
/** A playout that is longer is cut off, and guessed. */
const LONGEST_PLAYOUT = 1000;
/** The weight of exploring, for outcomes that span 1. */
const EXPLORATION = 0.8;
const FIRST_REPORT = 64;

/** A position of the tree. */
class Node extends Bounds {
  /** The move that leads here. The root has none. */
  readonly move: Ticket | undefined;
  turn = 0;
  visits = 0;
  mean = 0;
  children: Node[] | undefined = undefined;
  /** For chance: the weight of each child. */
  odds: number[] | undefined = undefined;

  constructor(move: Ticket | undefined, low: number, high: number) {
    super(low, high);
    this.move = move;
  }

  get value(): number {
    return Math.min(this.high, Math.max(this.low, this.mean));
  }

  /** The child that is proved to give the mover most. */
  surest(): Node {
    const { turn } = this;
    return this.children!.reduce((a, b) => (b.sure(turn) > a.sure(turn) ? b : a));
  }
}

/** Monte Carlo tree search by UCT, with random playouts. It backs up proved bounds too, and so can solve. */
export class Mcts implements Searcher {
  readonly position: Position;
  ending: Ending | undefined = undefined;
  private readonly root: Node;
  private readonly run: Run;
  private readonly random: Random;
  private readonly work = this.search();
  /** Of the outcomes so far. */
  private least = Infinity;
  private most = -Infinity;
  private depth = 0;
  private size = 1;

  constructor(run: Run, position: Position) {
    this.run = run;
    this.position = position;
    this.random = new Random(run.options.seed ?? 0);
    this.root = this.nodeHere();
  }

  advance(quota: number): boolean {
    this.position.resume();
    this.run.states = Math.max(this.run.states, this.size);
    this.run.bytes = Math.max(this.run.bytes, this.size * NODE_BYTES);
    return advanceBy(this.work, quota, this.run.budget);
  }

  choice(): ReturnType<Searcher["choice"]> {
    const { root, depth } = this;
    if (root.visits === 0) return undefined;
    let node = root;
    const line = this.position.line(() => {
      if (!node.children) return undefined;
      const { turn } = node;
      node = this.favourite(node);
      // The line of a solved game holds only moves that are proved.
      return this.ending === "solved" && node.sure(turn) < turn * root.low ? undefined : node.move;
    });
    const isMean = root.turn === 0 || root.low === root.high;
    return { line, value: (isMean ? root : this.favourite(root)).value, depth };
  }

  /** The most visited of the moves that may be best, unless a proved one is as good. */
  private favourite(node: Node): Node {
    const { children, turn } = node;
    const surest = node.surest();
    const rivals = children!.filter((child) => child.hope(turn) > surest.sure(turn));
    const busiest = rivals.reduce((a, b) => (b.visits > a.visits ? b : a), rivals[0] ?? surest);
    return surest.sure(turn) >= Math.min(node.hope(turn), turn * busiest.value) ? surest : busiest;
  }

  private *search(): Generator<boolean | void> {
    const { position, root, run } = this;
    const room = Math.min(MOST_TREE_BYTES, run.budget.maxBytes / 4) / NODE_BYTES;
    for (let rounds = 1, reportAt = FIRST_REPORT; !this.isProved(); rounds++) {
      // With a full tree the playouts still sharpen it, but nothing would end them.
      if (this.size > room && !run.budget.isLimited) return void (this.ending = "memory");
      const path = [root];
      let node = root;
      while (node === root || node.low < node.high) {
        if (!node.children) {
          if (node !== root && (node.visits === 0 || this.size > room)) break;
          yield* this.expand(node);
          this.size += node.children!.length;
        }
        path.push((node = this.select(node)));
        position.push(position.redeem(node.move!));
        yield;
      }
      this.depth = Math.max(this.depth, path.length - 1);
      let value = node.low < node.high ? yield* this.playOut() : node.low;
      this.least = Math.min(this.least, value);
      this.most = Math.max(this.most, value);
      for (let passed; (passed = path.pop()); node = passed) {
        while (position.ply > path.length) position.pop();
        if (passed !== node) {
          const { turn } = passed;
          this.backUp(passed);
          // Only open moves are tried, but the mover would play a proved one that is better.
          if (turn !== 0 && passed.sure(turn) > turn * node.value) value = turn * passed.sure(turn);
        }
        passed.visits++;
        // Here and in `select`, halves cannot overflow.
        passed.mean = 2 * (passed.mean / 2 + (value / 2 - passed.mean / 2) / passed.visits);
      }
      if (rounds < reportAt) continue;
      reportAt *= 2;
      yield true;
    }
    // In a cyclic game a move that keeps a win in hand need not bring it nearer.
    const isWinning = position.game.cyclic && root.turn * root.low > 0;
    const endsGame = (): boolean => {
      position.push(position.redeem(this.favourite(root).move!));
      return position.isGoal();
    };
    this.ending = isWinning && !endsGame() ? "incomplete" : "solved";
  }

  private isProved(): boolean {
    const { turn, low, high, visits } = this.root;
    return (
      low === high && visits > 0 && (turn === 0 || this.root.surest().sure(turn) >= turn * low)
    );
  }

  private nodeHere(move?: Ticket): Node {
    const { position } = this;
    const outcome = position.rules.outcome(position);
    if (!Number.isNaN(outcome)) return new Node(move, outcome, outcome);
    position.rules.bound(position);
    return new Node(move, position.least, position.most);
  }

  private *expand(node: Node): Generator<void> {
    const { position } = this;
    const turn = position.rules.turn(position);
    const children = [];
    const odds: number[] | undefined = turn === 0 ? [] : undefined;
    for (const [index, move] of position.moves().entries()) {
      const ticket = ticketOf(move, index);
      const weight = turn === 0 ? position.rules.odds(position, move) : 1;
      if (weight === 0 || !position.push(move)) continue;
      children.push(this.nodeHere(ticket));
      odds?.push(weight);
      position.pop();
      yield;
    }
    if (children.length === 0) throw position.stuck(turn);
    node.turn = turn;
    node.odds = odds;
    node.children = children;
  }

  private select(node: Node): Node {
    const { turn, visits } = node;
    const children = node.children!;
    if (node.odds) return children[this.draw(node.odds)];
    const halfSpan = Math.max(0, this.most / 2 - this.least / 2) || 0.5;
    const urge = EXPLORATION * Math.sqrt(Math.log(visits + 1));
    const surest = node.surest();
    let [chosen, best] = [surest, -Infinity];
    for (const child of children) {
      if (child.hope(turn) <= surest.sure(turn)) continue;
      if (child.visits === 0) return child;
      const score = (turn * child.value) / 2 / halfSpan + urge / Math.sqrt(child.visits);
      if (score > best || best === -Infinity) [chosen, best] = [child, score];
    }
    return chosen;
  }

  private draw(weights: number[]): number {
    let left = this.random.fraction() * weights.reduce((sum, weight) => sum + weight, 0);
    const drawn = weights.findIndex((weight) => (left -= weight) < 0);
    return drawn >= 0 ? drawn : weights.findLastIndex((weight) => weight > 0);
  }

  private *playOut(): Generator<void, number> {
    const { position } = this;
    const { rules } = position;
    for (let length = 0; ; length++) {
      const outcome = rules.outcome(position);
      if (!Number.isNaN(outcome)) return outcome;
      if (length === LONGEST_PLAYOUT) return rules.guess(position);
      const turn = rules.turn(position);
      const moves = position.moves();
      const weights = turn === 0 ? moves.map((move) => rules.odds(position, move)) : undefined;
      for (;;) {
        const drawn = weights ? this.draw(weights) : this.random.index(moves.length);
        if (drawn < 0 || moves.length === 0) throw position.stuck(turn);
        if (position.push(moves[drawn])) break;
        moves.splice(drawn, 1);
        weights?.splice(drawn, 1);
      }
      yield;
    }
  }

  private backUp(node: Node): void {
    const below = backedUp(node.turn, node.children!, node.odds);
    const [low, high] = [Math.max(node.low, below.low), Math.min(node.high, below.high)];
    if (low > high) this.position.checkRange(low, high);
    node.low = Math.min(low, node.high);
    node.high = Math.max(high, node.low);
  }
}
