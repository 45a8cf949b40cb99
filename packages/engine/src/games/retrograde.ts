import type { Run } from "../model/run.ts";
import { rank, settle, Vertex } from "./graph.ts";
import type { Position } from "./position.ts";
import { advanceBy, type Ending, type Searcher } from "./searcher.ts";
import { Index } from "./table.ts";

const VERTEX_BYTES = 280;
const EDGE_BYTES = 16;
/** With chance, bounds that are this part of the value apart have met, or this part of `unit`. */
const PRECISION = 1e-12;
/** So that one vast outcome does not blur the others. */
const MOST_SPREAD = 1e6;

/**
 * Solves a cyclic game whose positions all fit in memory. Alpha-beta cannot: to it a repetition is
 * only a guess, since what that is worth depends on the path, and with chance on the odds.
 */
export class Retrograde implements Searcher {
  readonly position: Position;
  ending: Ending | undefined = undefined;
  private readonly run: Run;
  private readonly index: Index;
  /** By their numbers in the index, and the finished games by their outcomes. */
  private readonly vertices: Vertex[] = [];
  private readonly ends = new Map<number, Vertex>();
  private readonly components: Vertex[][] = [];
  private readonly work = this.solve();
  /** The sizes of the largest outcome, and of the smallest but 0. */
  private scale = 0;
  private smallest = Infinity;
  private depth = 0;

  constructor(run: Run, position: Position) {
    this.run = run;
    this.position = position;
    this.index = new Index(position.live.keyEnd);
  }

  advance(quota: number): boolean {
    const { run, position, index } = this;
    position.resume();
    run.noteTable(index.records.size, index.meter);
    if (index.meter.used + 2 * position.bytes > run.budget.maxBytes / 2) this.ending = "memory";
    return !this.ending && !index.records.reindex() && advanceBy(this.work, quota, run.budget);
  }

  choice(): ReturnType<Searcher["choice"]> {
    if (this.ending !== "solved") return undefined;
    const { position, slack } = this;
    const [root] = this.vertices;
    const met = new Set<Vertex>();
    const line = position.line(() => {
      const vertex = this.vertexHere()!;
      const { turn } = vertex;
      if (met.has(vertex)) return undefined;
      met.add(vertex);
      const winner = this.winner();
      return position.choose(() => {
        const child = this.vertexHere()!;
        if (child.sure(turn) < vertex.sure(turn) - slack) return Infinity;
        // The winner hurries, and the loser holds out.
        return winner === 0 ? 0 : turn === winner ? child.mark : 1 / (1 + child.mark);
      });
    });
    const value = this.winner() === 0 ? 0 : root.low + (root.high - root.low) / 2;
    return { line, value, depth: this.depth };
  }

  private get unit(): number {
    return Math.min(this.scale, MOST_SPREAD * this.smallest);
  }

  private get slack(): number {
    if (!this.position.hasChance) return 0;
    return PRECISION * Math.max(this.unit, Math.abs(this.vertices[0].low));
  }

  private winner(): number {
    const [{ low, high }] = this.vertices;
    return low > 0 ? 1 : high < 0 ? -1 : 0;
  }

  private *solve(): Generator<void> {
    yield* this.explore();
    const [root] = this.vertices;
    const winner = this.winner();
    if (winner !== 0) yield* rank(this.components, winner, root.sure(winner), this.slack);
    const isSettled = root.high - root.low <= this.slack && (winner === 0 || root.mark < Infinity);
    this.ending = isSettled ? "solved" : "incomplete";
  }

  /** Tarjan's algorithm, which settles each strongly connected component as it is completed. */
  private *explore(): Generator<void> {
    const { position, index } = this;
    // In the order in which they were left, which is a good one for sweeps.
    const unsettled: Vertex[] = [];
    const path: { vertex: Vertex; moves: unknown[] }[] = [];
    const open = (): Vertex => {
      const vertex = new Vertex(position.rules.turn(position));
      vertex.place = vertex.reach = unsettled.length + path.length;
      this.vertices[index.records.add(0)] = vertex;
      if (vertex.turn === 0 && position.game.odds) vertex.odds = [];
      const moves = position.moves().reverse();
      index.meter.take(VERTEX_BYTES + moves.length * EDGE_BYTES);
      this.depth = Math.max(this.depth, path.push({ vertex, moves }));
      return vertex;
    };
    index.find(position);
    for (open(); path.length > 0; yield) {
      const { vertex, moves } = path[path.length - 1];
      if (moves.length > 0) {
        const move = moves.pop();
        const weight = vertex.turn === 0 ? position.rules.odds(position, move) : 1;
        if (weight === 0 || !position.push(move)) continue;
        const known = this.vertexHere();
        vertex.next.push(known ?? open());
        vertex.odds?.push(weight);
        if (known) position.pop();
        if (known && known.place >= 0) vertex.reach = Math.min(vertex.reach, known.place);
        continue;
      }
      if (vertex.next.length === 0) throw position.stuck(vertex.turn);
      // A list that has grown keeps room to spare.
      vertex.next = vertex.next.slice();
      vertex.odds = vertex.odds?.slice();
      path.pop();
      unsettled.push(vertex);
      const parent = path.at(-1)?.vertex;
      if (parent) position.pop();
      if (vertex.reach < vertex.place) {
        parent!.reach = Math.min(parent!.reach, vertex.reach);
        continue;
      }
      const component = unsettled.splice(vertex.place - path.length);
      yield* settle(component, this.scale, this.unit);
      for (const member of component) member.place = -1;
      this.components.push(component);
    }
  }

  private vertexHere(): Vertex | undefined {
    const { position, ends } = this;
    const outcome = position.rules.outcome(position);
    if (Number.isNaN(outcome)) {
      const id = this.index.find(position);
      if (id < 0) return undefined;
      position.checkTurn(this.vertices[id].turn);
      return this.vertices[id];
    }
    if (!ends.has(outcome)) {
      ends.set(outcome, new Vertex(1, outcome));
      this.components.push([ends.get(outcome)!]);
      this.index.meter.take(VERTEX_BYTES);
      this.scale = Math.max(this.scale, Math.abs(outcome));
      this.smallest = Math.min(this.smallest, Math.abs(outcome) || Infinity);
    }
    return ends.get(outcome);
  }
}
