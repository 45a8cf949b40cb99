import type { Random } from "backtrail";
import type { Plan } from "./plan.ts";

/** How often a position is overlooked, so that the same stops need not go back the same way. */
const BLINK_RATE = 0.01;
/** Among more stops than this, it looks first beside a stop's neighbours. */
const MOST_SCANNED = 120;
const NEIGHBOURS_TRIED = 30;

export const NOWHERE = -1;

/** After a node, and what that adds to the cost of the legs. */
export interface Position {
  node: number;
  cost: number;
}

/** Finds where a stop can go. */
export class Insertion {
  private readonly plan: Plan;
  private readonly neighbours: readonly (readonly number[])[];
  private readonly random: Random;
  /** What a forbidden leg counts as. */
  private readonly penalty: number;
  private readonly best: Position = { node: NOWHERE, cost: Infinity };
  private all: Position[] | undefined;

  constructor(plan: Plan, neighbours: readonly number[][], penalty: number, random: Random) {
    this.plan = plan;
    this.neighbours = neighbours;
    this.penalty = penalty;
    this.random = random;
  }

  /** It is overwritten by the next call. */
  cheapest(stop: number): Position {
    const { plan, best } = this;
    best.node = NOWHERE;
    best.cost = Infinity;
    if (plan.visited > MOST_SCANNED) this.besideNeighbours(stop);
    this.inRounds(stop, best.node !== NOWHERE);
    return best;
  }

  /** Those that cost less than a limit, cheapest first. */
  positions(stop: number, limit: number): Position[] {
    const all: Position[] = (this.all = []);
    this.best.cost = limit;
    this.inRounds(stop, false);
    this.all = undefined;
    this.plan.work += 10 * all.length;
    return all.sort((one, other) => one.cost - other.cost);
  }

  private besideNeighbours(stop: number): void {
    const { plan } = this;
    const nearby = this.neighbours[stop];
    for (let at = 1; at <= NEIGHBOURS_TRIED; at++) {
      const other = nearby[at];
      if (plan.has(other) && plan.hasRoom(plan.vehicleOf[other], stop))
        this.scan(stop, plan.before[other], 2);
    }
    plan.work += NEIGHBOURS_TRIED;
  }

  private inRounds(stop: number, endsOnly: boolean): void {
    const { plan } = this;
    const { before, places, sizes } = plan;
    const { areAlike } = plan.problem;
    let usedLeft = plan.used;
    let wantsUnused = plan.used < plan.mostUsed;
    for (let vehicle = 0; vehicle < sizes.length && (usedLeft > 0 || wantsUnused); vehicle++) {
      if (sizes[vehicle] > 0) usedLeft--;
      else if (wantsUnused) wantsUnused = !areAlike;
      else continue;
      plan.work++;
      if (!plan.hasRoom(vehicle, stop)) continue;
      this.scan(stop, places + vehicle, endsOnly ? 1 : sizes[vehicle] + 1);
      if (endsOnly) this.scan(stop, before[places + ((vehicle + 1) % sizes.length)], 1);
    }
  }

  /** Tries so many positions in a row. */
  private scan(stop: number, first: number, count: number): void {
    const { plan, best, penalty } = this;
    const { after, placeOf, places, clock } = plan;
    const { costs } = plan.problem;
    const opens = clock ? clock.quantity.least[stop] : 0;
    const closes = clock ? clock.quantity.most[stop] : 0;
    let tried = 0;
    for (let node = first; tried < count; node = after[node], tried++) {
      if (clock && clock.earliest[node] > closes) break;
      if (clock && clock.latest[after[node]] < opens) continue;
      const from = placeOf[node] * places;
      const to = placeOf[after[node]];
      const cost =
        capped(costs[from + stop], penalty) +
        capped(costs[stop * places + to], penalty) -
        capped(costs[from + to], penalty);
      if (cost >= best.cost || !plan.fits(stop, node) || this.random.fraction() < BLINK_RATE)
        continue;
      if (this.all) this.all.push({ node, cost });
      else {
        best.node = node;
        best.cost = cost;
      }
    }
    plan.work += tried;
  }
}

function capped(cost: number, most: number): number {
  return cost < most ? cost : most;
}
