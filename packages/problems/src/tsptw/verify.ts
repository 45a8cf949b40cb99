import type { TsptwAnswer, TsptwInput } from "./input.ts";

/** Drives the tour, and returns its travel time. */
export function verifyTour({ travel, windows }: TsptwInput, answer: TsptwAnswer): number {
  const { tour, arrivals } = answer;
  const size = travel.length;
  if (tour[0] !== 0 || tour.at(-1) !== 0) throw new Error("the tour is not from depot to depot");
  if (tour.length !== size + 1 || !travel.every((_, node) => tour.includes(node))) {
    throw new Error("the tour does not visit each customer once");
  }
  // Times count to 15 digits of the last deadline, and each leg may be off in the last of them.
  const slack = 2e-14 * tour.length * Math.max(1, ...windows.map(([, latest]) => latest));
  let time = windows[0][0];
  let total = 0;
  tour.forEach((node, stop) => {
    const leg = stop === 0 || size === 1 ? 0 : travel[tour[stop - 1]][node];
    const [earliest, latest] = windows[node];
    time += leg;
    total = Number((total + leg).toPrecision(15));
    if (time > latest + slack) throw new Error(`node ${node} is reached at ${time}, too late`);
    if (!(Math.abs(arrivals[stop] - time) <= slack)) {
      throw new Error(`node ${node} is reached at ${time}, not at ${arrivals[stop]}`);
    }
    time = Math.max(time, earliest);
  });
  return total;
}
