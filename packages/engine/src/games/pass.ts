import type { Position } from "./position.ts";
import { ENTRY, type Table } from "./table.ts";
import { hashOf, ticketOf, type Ticket } from "./ticket.ts";

const NO_PAGE = /* @__PURE__ */ new Float64Array(0);
const SLOTS = 256;

/** An open node. Its values are the mover's, and at a chance node player 0's. */
export class Frame {
  turn = 0;
  depth = 0;
  /** The window as it was given, and as it has narrowed. */
  givenAlpha = NaN;
  givenBeta = NaN;
  alpha = NaN;
  beta = NaN;
  /** What was proved before its moves were tried. */
  least = NaN;
  most = NaN;
  /** Of the moves so far: the best value and the best proved bounds, or for chance their weighted sums. */
  best = NaN;
  low = NaN;
  high = NaN;
  weight = NaN;
  totalWeight = NaN;
  /** The moves that gave `best` and `low`, by their places among those offered. */
  bestMove = -1;
  sureMove = -1;
  /** Its part of the pass's lists, and how far it has come. */
  first = 0;
  next = 0;
  end = 0;
  /** Whether the current move has a null window. */
  isScouting = false;
  /** The shallowest ply that a line below it came back to. */
  repeats = 0;
  /** The pass's count as it opened. */
  horizons = 0;
  page: Float64Array = NO_PAGE;
  at = 0;
}

/** The whole state of an alpha-beta search, so that it can pause at any node. */
export class Pass {
  readonly position: Position;
  readonly table: Table;
  /**
   * Where this is a player's sign, the pass asks only what that player can force within its depth:
   * whatever is cut off counts against them, and nothing from another depth is used.
   */
  readonly racer: number;
  readonly frames = [new Frame()];
  /** For each open node: its moves as offered, their slots in `history`, and the order to try them in. */
  readonly offered: unknown[] = [];
  readonly slots: number[] = [];
  readonly order: number[] = [];
  count = 0;
  /** For the moves of the root. */
  tickets: Ticket[] = [];
  readonly offer = (move: unknown): void => void (this.offered[this.count++] = move);
  /** For each player and slot: how well such moves have cut. */
  readonly history = new Float64Array(2 * SLOTS);
  depth = 0;
  ply = 0;
  /** For the node that is next entered. These and the root's results are player 0's. */
  alpha = -Infinity;
  beta = Infinity;
  /** How often a deeper search might have seen more. */
  horizons = 0;
  value = NaN;
  low = NaN;
  high = NaN;

  constructor(position: Position, table: Table, racer = 0) {
    this.position = position;
    this.table = table;
    this.racer = racer;
  }

  begin(depth: number, alpha = -Infinity, beta = Infinity): void {
    this.depth = depth;
    this.alpha = alpha;
    this.beta = beta;
    this.horizons = 0;
  }

  /** Gives up the open nodes. */
  abandon(): void {
    for (const { page, at } of this.frames.slice(0, this.ply)) page[at + ENTRY.ply] = 0;
    this.ply = this.count = 0;
    this.position.toRoot();
  }

  deepen(): Frame {
    return this.frames[this.frames.push(new Frame()) - 1];
  }

  /** The table's move first, then by history, and then as offered. */
  sort({ first, end, turn }: Frame, hint: number): void {
    const { offered, slots, order, history } = this;
    const side = turn > 0 ? 0 : SLOTS;
    // An expectation is always summed in one order, and a long list would be slow to sort.
    const isSorted = turn !== 0 && end - first <= SLOTS;
    if (first === 0) this.tickets = offered.slice(0, end).map(ticketOf);
    let lead = first;
    for (let at = first; at < end; at++) {
      const move = offered[at];
      const slot = side + ((typeof move === "number" ? move : hashOf(move)) & (SLOTS - 1));
      let to = at;
      slots[at] = slot;
      if (at - first === hint) for (lead++; to > first; to--) order[to] = order[to - 1];
      else if (isSorted)
        for (; to > lead && history[slots[order[to - 1]]] < history[slot]; to--)
          order[to] = order[to - 1];
      order[to] = at;
    }
  }

  /** Learns from the move that has just cut a node short. */
  reward({ next, depth }: Frame): void {
    this.history[this.slots[this.order[next - 1]]] += depth * depth;
  }
}
