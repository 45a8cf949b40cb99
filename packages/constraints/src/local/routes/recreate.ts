import type { Random } from "backtrail";
import { Insertion, NOWHERE, type Position } from "./insertion.ts";
import type { Plan } from "./plan.ts";
import { MOST_PARTNERS, type SideRules } from "./side.ts";

/** How often the first few optional stops go in whatever they cost, since a far group pays only as a whole. */
const EAGER_RATE = 0.3;
/** Of the positions that side rules are asked about: so many in each round, or in all if that is more. */
const [TRIES_A_ROUND, TRIES_IN_ALL] = [4, 24];
/** A stop and its partners are tried in no more rounds than this. */
const MOST_BARRED = 12;

/** Puts stops back one by one, each where it then costs least. */
export class Recreation {
  private readonly plan: Plan;
  private readonly side: SideRules;
  private readonly random: Random;
  private readonly insertion: Insertion;
  /** What a breach of a rule counts as. */
  private readonly penalty: number;
  /** Keys by place, for the order in which stops go back. Undefined leaves it to chance. */
  private readonly orders: (readonly number[] | undefined)[];

  constructor(
    plan: Plan,
    side: SideRules,
    neighbours: readonly number[][],
    penalty: number,
    random: Random,
  ) {
    const { next, distance, demands, depots, quantities } = plan.problem;
    this.plan = plan;
    this.side = side;
    this.random = random;
    this.penalty = penalty;
    this.insertion = new Insertion(plan, neighbours, penalty, random);
    const near = next.map((_, place) => distance[depots[0] * next.length + place]);
    const [far, heavy] = [near, demands].map((keys) => keys.map((key) => -key));
    const tight = quantities.map(({ least, most }) => most.map((end, at) => end - least[at]));
    this.orders = [undefined, undefined, undefined, heavy, heavy, far, far, near, ...tight];
  }

  /** Gives up once it is plain that the plan will cost more than the limit. */
  putBack(stops: number[], limit: number): void {
    const { plan, side, random } = this;
    let eager = random.fraction() < EAGER_RATE ? stops.length ** random.fraction() : 0;
    const onlyRises = !side.matter && stops.every((stop) => plan.isNeeded(stop));
    // They come nearest first, which suits a group that is to open a round.
    const isOpening = eager > 0 && !plan.isNeeded(stops[0]) && random.index(2) === 0;
    if (side.matter) for (const stop of stops) side.setWaiting(stop, true);
    for (const stop of isOpening ? stops : this.queued(stops)) {
      this.place(stop, eager-- >= 1);
      if (onlyRises && plan.cost + side.cost > limit) return;
    }
  }

  private queued(stops: number[]): number[] {
    const { orders, random } = this;
    const keys = orders[random.index(orders.length)];
    random.shuffle(stops);
    return keys ? stops.sort((one, other) => keys[one] - keys[other]) : stops;
  }

  /** The stop is to be waiting, if side rules matter. */
  place(stop: number, isEager: boolean): void {
    const { plan, side } = this;
    if (side.matter) {
      if (side.isWaiting[stop]) this.placeWithPartners(stop, isEager);
      return;
    }
    const { node, cost } = this.insertion.cheapest(stop);
    if (cost < (isEager ? Infinity : plan.costOf(stop, stop))) plan.insert(stop, node);
  }

  /** Its partners follow it at once. If that breaks a rule, it tries another round. */
  private placeWithPartners(stop: number, isEager: boolean): void {
    const { plan, side } = this;
    const partners = side.partners[stop]?.filter((other) => side.isWaiting[other]) ?? [];
    const group = [stop, ...partners.slice(0, MOST_PARTNERS)];
    const { breach } = side;
    const barred: number[] = [];
    for (;;) {
      for (const each of group) this.placeBySideRules(each, isEager, each === stop ? barred : []);
      const isDone = group.length === 1 || !plan.has(stop) || side.breach <= breach;
      if (isDone || barred.push(plan.vehicleOf[stop]) === MOST_BARRED) return;
      plan.undo(group.filter((each) => plan.has(each)).length);
      for (const each of group) side.setWaiting(each, true);
    }
  }

  /** Takes it that side rules can only add to a position's cost, so that few positions need be tried. */
  private placeBySideRules(stop: number, isEager: boolean, barred: readonly number[]): void {
    const { plan, side, insertion } = this;
    const before = this.sideCost();
    side.setWaiting(stop, false);
    let best = NOWHERE;
    let least = isEager ? Infinity : plan.costOf(stop, stop) + this.sideCost() - before;
    const attempt = ({ node, cost }: Position): void => {
      if (node === NOWHERE || barred.includes(plan.vehicleOf[node])) return;
      plan.insert(stop, node);
      const total = cost + this.sideCost() - before;
      plan.undo(1);
      if (total < least) [best, least] = [node, total];
    };
    const cheapest = { ...insertion.cheapest(stop) };
    attempt(cheapest);
    if (least > cheapest.cost) {
      const most = side.seeOnlyVehicles
        ? 1
        : Math.max(TRIES_A_ROUND, TRIES_IN_ALL / (plan.used + 1));
      const tries = plan.sizes.map(() => 0);
      for (const position of insertion.positions(stop, least)) {
        if (position.cost >= least) break;
        if (tries[plan.vehicleOf[position.node]]++ < most && position.node !== cheapest.node)
          attempt(position);
      }
    }
    if (best !== NOWHERE) plan.insert(stop, best);
  }

  private sideCost(): number {
    return this.side.cost + this.penalty * this.side.breach;
  }
}
