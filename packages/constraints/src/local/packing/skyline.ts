import type { Entry, Piece, Placement, Pose, Sheet } from "./pieces.ts";

/** How well a pose fits a gap: it fills its width, and its top is level with a neighbour or the ceiling. */
const [FILLS, LEVEL] = [2, 1];
const BEST_FIT = FILLS + 2 * LEVEL;
const GAP_WORK = 40;

type Candidate = Pick<Placement, "piece" | "pose">;

/** Best fit on a skyline: the lowest gap takes the piece that fits it best, and of equals the first in order. */
export class Skyline {
  work = 0;
  private readonly pieces: readonly Piece[];
  /** By piece, during a call. */
  private readonly isPlaced: Uint8Array;
  /** Stretch `at` is from `edges[at]` to `edges[at + 1]`. The first and the last are walls. */
  private edges: number[] = [];
  private levels: number[] = [];
  private open: Candidate[] = [];
  /** Those that have only one place, which all others keep clear of. */
  private pinned: Candidate[] = [];

  constructor(pieces: readonly Piece[]) {
    this.pieces = pieces;
    this.isPlaced = new Uint8Array(pieces.length);
  }

  /** Lays pieces on the `index`-th sheet, and parts the order into those that it has `taken` and the `rest`. */
  fill(
    index: number,
    sheet: Sheet,
    order: readonly Entry[],
  ): { placed: Placement[]; taken: Entry[]; rest: Entry[] } {
    const { isPlaced } = this;
    this.begin(index, sheet, order);
    const { open, levels, edges } = this;
    const placed: Placement[] = [];
    while (open.length > 0) {
      let gap = 1;
      for (let at = 2; at < levels.length; at++) if (levels[at] < levels[gap]) gap = at;
      if (levels[gap] >= sheet.ceiling) break;
      this.work += GAP_WORK + open.length;
      const placement = this.due(gap) ?? this.bestFit(gap, sheet.ceiling);
      if (!placement) {
        this.raise(gap, edges[gap], edges[gap + 1], this.nextLevel(gap));
        continue;
      }
      const { piece, pose, x, y } = placement;
      placed.push(placement);
      isPlaced[piece] = 1;
      this.raise(gap, x, x + pose.width, y + pose.height);
      let kept = 0;
      for (const candidate of open) if (candidate.piece !== piece) open[kept++] = candidate;
      while (open.length > kept) open.pop();
    }
    const taken = order.filter(({ piece }) => isPlaced[piece]);
    const rest = order.filter(({ piece }) => !isPlaced[piece]);
    for (const { piece } of placed) isPlaced[piece] = 0;
    return { placed, taken, rest };
  }

  private begin(index: number, { left, right, floor }: Sheet, order: readonly Entry[]): void {
    this.edges = [left, left, right, right];
    this.levels = [Infinity, floor, Infinity];
    this.open = [];
    this.pinned = [];
    for (const { piece, turn } of order) {
      const poses = this.pieces[piece].poses[index] ?? [];
      for (let at = 0; at < poses.length; at++)
        this.open.push({ piece, pose: poses[(turn + at) % poses.length] });
      if (poses.length === 1 && isPinned(poses[0])) this.pinned.push({ piece, pose: poses[0] });
    }
  }

  /** A pinned piece that lies on the gap. */
  private due(gap: number): Placement | undefined {
    const { edges, levels } = this;
    for (const { piece, pose } of this.pinned) {
      const { minX: x, minY: y, width } = pose;
      if (y === levels[gap] && x >= edges[gap] && x + width <= edges[gap + 1])
        return { piece, pose, x, y };
    }
    return undefined;
  }

  /** It goes beside the higher neighbour. */
  private bestFit(gap: number, ceiling: number): Placement | undefined {
    const { open, edges, levels } = this;
    const [from, to, y] = [edges[gap], edges[gap + 1], levels[gap]];
    const lower = Math.min(levels[gap - 1], levels[gap + 1]);
    const higher = Math.max(levels[gap - 1], levels[gap + 1]);
    let best: Placement | undefined;
    for (let at = 0, bestFit = -1; at < open.length && bestFit < BEST_FIT; at++) {
      const { piece, pose } = open[at];
      const { width } = pose;
      const top = y + pose.height;
      if (width > to - from || top > ceiling || y < pose.minY || y > pose.maxY) continue;
      let fit = top === higher || top === ceiling ? LEVEL : 0;
      if (width === to - from) fit += top === lower ? FILLS + LEVEL : FILLS;
      if (fit <= bestFit) continue;
      const x = Math.max(
        pose.minX,
        Math.min(pose.maxX, levels[gap - 1] === higher ? from : to - width),
      );
      if (x < from || x + width > to || !this.isClear(x, x + width, y, top)) continue;
      best = { piece, pose, x, y };
      bestFit = fit;
    }
    return best;
  }

  private isClear(left: number, right: number, bottom: number, top: number): boolean {
    return this.pinned.every(
      ({ pose: { minX, minY, width, height } }) =>
        right <= minX || left >= minX + width || top <= minY || bottom >= minY + height,
    );
  }

  /** A gap that nothing fits is given up as far as its lower neighbour, or until another piece may start. */
  private nextLevel(gap: number): number {
    const { levels } = this;
    let next = Math.min(levels[gap - 1], levels[gap + 1]);
    for (const { pose } of this.open) if (pose.minY > levels[gap]) next = Math.min(next, pose.minY);
    return next;
  }

  /** Raises a part of the gap. */
  private raise(gap: number, from: number, to: number, level: number): void {
    const { edges, levels } = this;
    if (to < edges[gap + 1]) this.split(gap, to);
    if (from > edges[gap]) this.split(gap++, from);
    levels[gap] = level;
    if (level === Infinity) return;
    if (levels[gap + 1] === level) this.join(gap);
    if (levels[gap - 1] === level) this.join(gap - 1);
  }

  private split(stretch: number, edge: number): void {
    const { edges, levels } = this;
    for (let at = levels.length; at > stretch; at--) {
      levels[at] = levels[at - 1];
      edges[at + 1] = edges[at];
    }
    edges[stretch + 1] = edge;
  }

  /** With the next. */
  private join(stretch: number): void {
    const { edges, levels } = this;
    for (let at = stretch + 1; at + 1 < levels.length; at++) {
      levels[at] = levels[at + 1];
      edges[at] = edges[at + 1];
    }
    edges[levels.length - 1] = edges[levels.length];
    levels.pop();
    edges.pop();
  }
}

function isPinned({ minX, maxX, minY, maxY }: Pose): boolean {
  return minX === maxX && minY === maxY;
}
