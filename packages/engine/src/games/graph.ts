// The values of a game's whole graph, in which endless play is worth 0.
import { backedUp, Bounds } from "./bounds.ts";

export class Vertex extends Bounds {
  readonly turn: number;
  next: Vertex[] = [];
  /** For chance: the weight of each of `next`, unless they are equal. */
  odds: number[] | undefined = undefined;
  /** While it is unsettled: how many such vertices were met before it, and the least place that it leads to. */
  place = -1;
  reach = -1;
  /** For `deflate`, and then for `rank`. */
  mark = Infinity;

  constructor(turn: number, value = NaN) {
    super(value, value);
    this.turn = turn;
  }

  limitHope(sign: number, most: number): number {
    const fall = this.hope(sign) - most;
    if (fall <= 0) return 0;
    if (sign > 0) this.high = most;
    else this.low = -most;
    return fall;
  }
}

/** So many updates count as a node. */
const UPDATES = 16;

/** Updates each vertex once, and gives the largest change. The next sweep goes the other way. */
function* sweep(vertices: Vertex[], update: (vertex: Vertex) => number): Generator<void, number> {
  let change = 0;
  vertices.reverse();
  for (let at = 0; at < vertices.length; at++) {
    change = Math.max(change, update(vertices[at]));
    if (at % UPDATES === 0) yield;
  }
  return change;
}

function extreme(vertices: Vertex[], isMost: boolean, of: (vertex: Vertex) => number): number {
  let found = isMost ? -Infinity : Infinity;
  for (const vertex of vertices)
    found = isMost ? Math.max(found, of(vertex)) : Math.min(found, of(vertex));
  return found;
}

function backUp(vertex: Vertex): number {
  const { low, high } = backedUp(vertex.turn, vertex.next, vertex.odds);
  return Math.max(vertex.limitHope(1, high), vertex.limitHope(-1, -low));
}

/**
 * Round a cycle, hopes hold each other up. So where the opponent can keep the play inside the
 * component, whatever chance does, a player can hope only for 0 or for the best way out.
 */
function* deflate(component: Vertex[], sign: number): Generator<void, number> {
  const held = (vertex: Vertex): number => (vertex.place < 0 ? vertex.hope(sign) : vertex.mark);
  yield* sweep(component, (vertex) => (vertex.mark = Math.min(0, vertex.hope(sign))));
  const raise = (vertex: Vertex): number => {
    const { mark, next, turn } = vertex;
    const wayOut = extreme(next, turn !== -sign, held);
    vertex.mark = Math.min(vertex.hope(sign), Math.max(0, wayOut));
    return vertex.mark - mark;
  };
  while ((yield* sweep(component, raise)) > 0);
  return yield* sweep(component, (vertex) => vertex.limitHope(sign, vertex.mark));
}

/**
 * Interval iteration on a strongly connected component, below which all is settled. No outcome
 * there is beyond ±`scale`. Without chance the bounds meet exactly, and with it they are followed
 * down to the rounding of `unit`.
 */
export function* settle(component: Vertex[], scale: number, unit: number): Generator<void> {
  for (const vertex of component) [vertex.low, vertex.high] = [-scale, scale];
  const [first] = component;
  if (component.length === 1 && !first.next.includes(first)) return void backUp(first);
  const least = component.some(({ turn }) => turn === 0) ? (unit * Number.EPSILON) / 4 : 0;
  for (let round = 1; ; round++) {
    const isMoving = (yield* sweep(component, backUp)) > least;
    if (isMoving && round % 32 !== 0) continue;
    const fall = Math.max(yield* deflate(component, 1), yield* deflate(component, -1));
    if (!isMoving && fall <= least) return;
  }
}

/**
 * Marks each vertex with how many moves the player needs to make good a value of `goal`, which is
 * above 0. A move to the least mark makes progress. Components come from the bottom up.
 */
export function* rank(
  components: Vertex[][],
  sign: number,
  goal: number,
  slack: number,
): Generator<void> {
  const lower = (vertex: Vertex): number => {
    const { turn, next, mark, low } = vertex;
    if (vertex.sure(sign) < goal - slack) return 0;
    // A throw that changes the value cannot be put off for ever either.
    const isEnd =
      turn === 0 ? next.some((child) => Math.abs(child.low - low) > slack) : next.length === 0;
    vertex.mark = isEnd ? 0 : 1 + extreme(next, turn === -sign, (child) => child.mark);
    return vertex.mark < mark ? 1 : 0;
  };
  for (const component of components) {
    for (const vertex of component) vertex.mark = Infinity;
    while ((yield* sweep(component, lower)) > 0 && component.length > 1);
  }
}
