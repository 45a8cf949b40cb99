import type { Limits } from "backtrail";
import { byDeadline, farthestCustomers, type Network } from "./network.ts";

const MOST_ROUNDS = 8;

/**
 * Narrows the windows and removes arcs, keeping every tour that was on time. The result has its
 * customers in order of deadline, or no arcs at all where a window has closed up.
 */
export function tighten(loose: Network, limits?: Limits): Network {
  let network = byDeadline(loose);
  for (let round = 0; round < MOST_ROUNDS; round++) {
    removeArcs(network, limits);
    const narrowed = narrowWindows(network);
    if (network.earliest.some((time, node) => time > network.latest[node])) {
      network.travel.fill(Infinity);
      break;
    }
    if (!narrowed) break;
    network = byDeadline(network);
  }
  return network;
}

/** An arc goes if it is late, or if some customer fits neither before it nor after it. */
function removeArcs(network: Network, limits: Limits | undefined): void {
  const { size, travel, shortest, earliest, latest } = network;
  const farthest = farthestCustomers(network);
  const end = size - 1;

  function isUsable(from: number, to: number, length: number): boolean {
    const start = Math.max(earliest[to], earliest[from] + length);
    if (start > latest[to]) return false;
    const lastDeparture = Math.min(latest[from], latest[to] - length);
    for (let other = 1; other < end && latest[other] < start + farthest[to]; other++) {
      if (other === from || other === to) continue;
      if (earliest[other] + shortest[other * size + from] <= lastDeparture) continue;
      if (start + shortest[to * size + other] > latest[other]) return false;
    }
    return true;
  }

  for (let from = 0; from < end; from++) {
    limits?.check();
    for (let to = 1; to < size; to++) {
      const arc = from * size + to;
      if (travel[arc] < Infinity && !isUsable(from, to, travel[arc])) travel[arc] = Infinity;
    }
  }
}

/** Returns whether any window changed. */
function narrowWindows({ size, travel, shortest, earliest, latest }: Network): boolean {
  let narrowed = false;
  for (let node = 1; node < size - 1; node++) {
    let [opens, closes] = [earliest[node], latest[node]];
    let [firstArrival, lastArrival] = [Infinity, -Infinity];
    let [firstUsefulDeparture, lastDeparture] = [Infinity, -Infinity];
    for (let other = 0; other < size; other++) {
      if (other === node) continue;
      const [inward, outward] = [other * size + node, node * size + other];
      firstArrival = Math.min(firstArrival, earliest[other] + travel[inward]);
      lastDeparture = Math.max(lastDeparture, latest[other] - travel[outward]);
      if (travel[inward] < Infinity) {
        lastArrival = Math.max(lastArrival, latest[other] + travel[inward]);
      }
      if (travel[outward] < Infinity) {
        firstUsefulDeparture = Math.min(firstUsefulDeparture, earliest[other] - travel[outward]);
      }
      // Where one order of the two is late, the other order holds in every tour.
      if (earliest[node] + shortest[outward] > latest[other]) {
        opens = Math.max(opens, earliest[other] + shortest[inward]);
      }
      if (earliest[other] + shortest[inward] > latest[node]) {
        closes = Math.min(closes, latest[other] - shortest[outward]);
      }
    }
    closes = Math.min(closes, lastDeparture);
    // To wait here instead of at the next node changes no tour, and makes more states equal.
    opens = Math.max(opens, firstArrival, Math.min(closes, firstUsefulDeparture));
    closes = Math.min(closes, Math.max(opens, lastArrival));
    narrowed ||= opens > earliest[node] || closes < latest[node];
    earliest[node] = opens;
    latest[node] = closes;
    if (opens > closes) break;
  }
  return narrowed;
}
