import type { Limits } from "backtrail";
import type { Network } from "./network.ts";
import { type Tail, walkFinder } from "./walks.ts";

/**
 * A Lagrangian bound. Each customer has a price, and what is left of a tour travels no less than
 * the prices of the unvisited customers plus the cheapest tail. That holds for any prices; good
 * ones make the cheapest walk look like a tour.
 */
export interface Bound {
  /** In grains, so that a state holds their sum as a small integer. */
  prices: Int32Array;
  /** The ticks in a grain. */
  grain: number;
  /** A node's tails lie from `firstTail[node]` to before `firstTail[node + 1]`, cheapest last. */
  firstTail: Int32Array;
  deadlines: Float64Array;
  costs: Float64Array;
}

type Step = Pick<Tail, "deadline" | "cost">;

const FREE: Step = { deadline: Infinity, cost: 0 };
const MOST_ROUNDS = 150;
const MOST_WORK = 1.5e7;
/** What a step aims to gain, as a share of the bound. */
const FIRST_STRIDE = 0.05;
const LAST_STRIDE = 2e-4;
/** Rounds without a gain after which the stride shrinks. */
const PATIENCE = 2;
/** The share of the last direction that a new one keeps, which damps zigzags. */
const MOMENTUM = 0.6;

/** Tunes the prices by subgradient ascent, within a fixed amount of work. */
export function buildBound(network: Network, limits?: Limits): Bound {
  const { size, latest } = network;
  const entries = cheapestEntries(network);
  const longestTour = Math.min(latest[size - 1], size * longestArc(network));
  const grain = 2 ** Math.max(-6, Math.ceil(Math.log2(longestTour)) - 24);
  // However the search for prices goes, their sum stays a small integer of grains.
  const highest = Math.floor(2 ** 30 / size) * grain;
  const inGrains = (price: number): number =>
    Math.floor(Math.max(-highest, Math.min(highest, price)) / grain) * grain;

  // Under these prices no arc costs less than nothing, so a tail of 0 is a bound already.
  let prices = entries.map(inGrains);
  let best = { prices, value: -Infinity, tails: Array.from(prices, (): Step[] => [FREE]) };
  const findWalks = walkFinder(network);
  const direction = new Float64Array(size);
  let stride = FIRST_STRIDE;
  let workLeft = MOST_WORK;
  for (let round = 0, idle = 0; round < MOST_ROUNDS && stride > LAST_STRIDE; round++) {
    limits?.check();
    const walks = findWalks(prices, workLeft);
    if (walks === undefined) break;
    workLeft -= walks.work;
    const { tails, witness } = walks;
    const value = prices.reduce((sum, price) => sum + price, witness?.cost ?? Infinity);
    if (tails && value > best.value) {
      best = { prices, value, tails };
      idle = 0;
    } else if (++idle === PATIENCE) {
      stride *= 0.6;
      idle = 0;
    }
    if (witness === undefined) break;
    const missing = missingVisits(witness, size);
    if (missing.every((visits) => visits === 0)) break;
    missing.forEach((visits, node) => (direction[node] = visits + MOMENTUM * direction[node]));
    const step = (stride * Math.max(best.value, 1)) / Math.max(1, Math.hypot(...direction) ** 2);
    prices = prices.map((price, node) => inGrains(price + step * direction[node]));
  }
  return flatten(best.prices, best.tails, grain);
}

/** The cheapest arc into each customer, and 0 for the depot. */
function cheapestEntries({ size, travel }: Network): Float64Array {
  const entries = new Float64Array(size).fill(Infinity, 1, size - 1);
  travel.forEach((length, arc) => (entries[arc % size] = Math.min(entries[arc % size], length)));
  return entries;
}

function longestArc({ travel }: Network): number {
  return travel.reduce((most, length) => (length < Infinity && length > most ? length : most), 0);
}

/** For each customer, 1 less the number of times that the walk visits it. */
function missingVisits(walk: Tail, size: number): Int32Array {
  const missing = new Int32Array(size).fill(1);
  for (let tail: Tail | undefined = walk; tail; tail = tail.rest) missing[tail.node]--;
  // The start has no price, and a tail that goes round in circles has not come from it.
  missing[0] = 0;
  return missing;
}

function flatten(prices: Float64Array, tails: Step[][], grain: number): Bound {
  const firstTail = new Int32Array(tails.length + 1);
  tails.forEach((steps, node) => (firstTail[node + 1] = firstTail[node] + steps.length));
  const steps = tails.flat();
  return {
    prices: Int32Array.from(prices, (price) => price / grain),
    grain,
    firstTail,
    deadlines: Float64Array.from(steps, ({ deadline }) => deadline),
    costs: Float64Array.from(steps, ({ cost }) => cost),
  };
}

/** The least travel, in ticks, from a node at a time through customers with these prices in all. */
export function leastTravel(bound: Bound, node: number, time: number, prices: number): number {
  const { firstTail, deadlines } = bound;
  let low = firstTail[node];
  let high = firstTail[node + 1];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (deadlines[middle] >= time) low = middle + 1;
    else high = middle;
  }
  if (low === firstTail[node]) return Infinity;
  return Math.max(0, Math.ceil(bound.costs[low - 1] + prices * bound.grain));
}
