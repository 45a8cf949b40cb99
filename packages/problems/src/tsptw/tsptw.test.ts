import { run } from "backtrail";
import fc from "fast-check";
import { expect, test } from "vitest";
import { expectExamples, expectSolutions, refusalOf } from "../shared/fixtures/brute-force.ts";
import plugin, { problem } from "./plugin.ts";
import { readTsptw } from "./read.ts";
import { verifyTour } from "./verify.ts";

/** Every order of the customers that is on time. The input is in whole numbers. */
function allTours({ travel, windows }, tour = [0], time = windows[0][0], cost = 0) {
  const open = [...travel.keys()].filter((node) => !tour.includes(node));
  return (open.length > 0 ? open : [0]).flatMap((node) => {
    const leg = travel.length === 1 ? 0 : travel[tour.at(-1)][node];
    if (time + leg > windows[node][1]) return [];
    if (node === 0) return [{ id: [...tour, 0].join(), cost: cost + leg }];
    const start = Math.max(time + leg, windows[node][0]);
    return allTours({ travel, windows }, [...tour, node], start, cost + leg);
  });
}

/** Matrices that are neither symmetric nor metric, and often hold zeros. */
const instances = (most) =>
  fc
    .tuple(fc.integer({ min: 1, max: most }), fc.constantFrom(2, 9, 20), fc.constantFrom(15, 50))
    .chain(([size, longest, widest]) => {
      const times = (item) => fc.array(item, { minLength: size, maxLength: size });
      const time = (max) => fc.noBias(fc.nat(max));
      const window = fc
        .tuple(time(30), time(widest))
        .map(([opens, width]) => [opens, opens + width]);
      return fc.record({
        travel: times(times(time(longest))),
        windows: times(window).map(([[opens, closes], ...rest]) => [
          [opens >> 3, closes + 35],
          ...rest,
        ]),
      });
    });

test("every question and strategy agrees with brute force, in any unit", async () => {
  await fc.assert(
    fc.asyncProperty(instances(6), fc.constantFrom(1, 10, 3, 1e-9), async (whole, divisor) => {
      const scale = (rows) =>
        rows.map((row) => row.map((time) => (divisor < 1 ? time * 1e9 : time / divisor)));
      const tours = allTours(whole).map(({ id, cost }) => ({ id, cost: scale([[cost]])[0][0] }));
      const input = { travel: scale(whole.travel), windows: scale(whole.windows) };
      await expectSolutions(plugin, input, tours, ({ tour }) => tour.join());
    }),
    { seed: 1, numRuns: 60 },
  );
});

test("tightening and the bound lose no tour of up to nine nodes", async () => {
  await fc.assert(
    fc.asyncProperty(instances(9), async (input) => {
      const tours = allTours(input);
      const least = tours.reduce((best, { cost }) => Math.min(best, cost), Infinity);
      expect((await run(plugin, input, { strategy: "astar" })).cost ?? Infinity).toBe(least);
      expect((await run(plugin, input, { question: "count" })).count).toBe(BigInt(tours.length));
    }),
    { seed: 2, numRuns: 100 },
  );
});

/** The least travel, from a table of every time and cost at which each set can end at each node. */
function leastByTable({ travel, windows }) {
  const size = travel.length;
  const ends = Array.from({ length: size << size }, () => []);
  ends[size].push([0, 0]);
  ends.forEach((pairs, index) => {
    const [visited, at] = [Math.floor(index / size), index % size];
    for (const [time, cost] of pairs) {
      for (let next = 1; next < size; next++) {
        const start = Math.max(time + travel[at][next], windows[next][0]);
        const total = cost + travel[at][next];
        if (visited & (1 << next) || start > windows[next][1]) continue;
        const cell = (visited | (1 << next)) * size + next;
        if (ends[cell].some(([sooner, less]) => sooner <= start && less <= total)) continue;
        ends[cell] = [
          ...ends[cell].filter(([later, more]) => later < start || more < total),
          [start, total],
        ];
      }
    }
  });
  return Math.min(
    ...ends.slice(-size).flatMap((pairs, at) => pairs.map(([, cost]) => cost + travel[at][0])),
  );
}

test("the bound holds where walks can go round in circles", async () => {
  const below = (limit) => fc.noBias(fc.nat(limit));
  const customer = fc.tuple(below(30), below(30), below(60), fc.boolean());
  const customers = fc.array(customer, { minLength: 13, maxLength: 13 });
  await fc.assert(
    fc.asyncProperty(customers, fc.constantFrom(60, 1e9, 1e9), async (drawn, width) => {
      // Two distant clusters, so that a walk would rather stay in one.
      const places = drawn.map(([x, y], node) => [x + (node > 9 ? 40 : 0), y]);
      const travel = places.map(([x, y]) =>
        places.map(([toX, toY]) => Math.round(Math.hypot(x - toX, y - toY))),
      );
      const windows = drawn.map(([, , opens, isFree], node) =>
        isFree || node === 0 ? [0, 1e9] : [opens, opens + width],
      );
      const { cost = Infinity } = await run(plugin, { travel, windows }, { strategy: "astar" });
      expect(cost).toBe(leastByTable({ travel, windows }));
    }),
    { seed: 3, numRuns: 8, endOnFailure: true },
  );
});

test("a tail that goes round in circles puts no price on the depot", async () => {
  let seed = 1;
  const coordinate = () => (seed = (seed * 48_271) % 2_147_483_647) % 50;
  const places = Array.from({ length: 16 }, () => [coordinate(), coordinate()]);
  const travel = places.map(([x, y]) =>
    places.map(([toX, toY]) => Math.round(Math.hypot(x - toX, y - toY))),
  );
  // The optimum is from Held and Karp's table.
  expect((await run(plugin, { travel, windows: places.map(() => [0, 1e9]) })).cost).toBe(159);
});

test("on a line of seventy customers the bound is tight at the start", async () => {
  const places = Array.from({ length: 71 }, (_, node) => (node * 29) % 71);
  const travel = places.map((from) => places.map((to) => Math.abs(from - to)));
  const windows = places.map((place) => (place === 0 ? [0, 200] : [place, place + 8]));
  const data = problem.prepare({ travel, windows });
  expect(problem.minimize.remainingBound(problem.initial(data), data)).toBe(140);
  expect(await run(plugin, { travel, windows })).toMatchObject({ status: "optimal", cost: 140 });
});

test("with no deadlines at all the bound is still nearly tight", async () => {
  const places = Array.from({ length: 24 }, (_, node) => [
    (node % 6) * 10,
    Math.floor(node / 6) * 13,
  ]);
  const travel = places.map(([x, y]) =>
    places.map(([toX, toY]) => Math.abs(x - toX) + Math.abs(y - toY)),
  );
  const data = problem.prepare({ travel, windows: places.map(() => [0, 1e9]) });
  // Sixteen steps along the rows and eight between them make a tour of 264.
  const bound = problem.minimize.remainingBound(problem.initial(data), data);
  expect(bound).toBeGreaterThan(250);
  expect(bound).toBeLessThanOrEqual(264);
});

test("the examples hold", () => expectExamples(plugin));

const TEXT = "3\n0 1 2\n3 0 4.5\n5 6 0\n0 50\n5 8\n0 20\n";
const INPUT = readTsptw(TEXT);

test("a file reads the same however it is laid out", () => {
  expect(INPUT.travel[1]).toEqual([3, 0, 4.5]);
  expect(INPUT.windows[1]).toEqual([5, 8]);
  for (const text of [
    `${TEXT}# Sum of service times: 5`,
    TEXT.replaceAll("\n", " "),
    TEXT.replaceAll(" ", ","),
  ]) {
    expect(readTsptw(text)).toEqual(INPUT);
  }
});

test.each([
  ["3\n0 1 2\n3 0 4", "3: the input ends after 2 of 3 rows of travel times"],
  [TEXT.slice(0, -5), "6: the input ends after 2 of 3 windows"],
  [TEXT.replace("3 0 4.5", "3 0"), "3: node 1's row has 2 numbers, but needs 3"],
  [TEXT.replace("4.5\n", "\n4.5 "), "3: node 1's row has 2 numbers, but needs 3"],
  [`${TEXT}7 9`, '8: "7" follows the last of the 3 windows'],
  [TEXT.replace("4.5", "4,5"), '3: a travel time must be a number, not "4,5"'],
  [TEXT.replace("5 8", "8 5"), "6: node 1's window closes at 5, before it opens at 8"],
  ["100000", '1: the number of nodes must be from 1 to 1000, not "100000"'],
])("%j is refused", (text, message) => {
  expect(refusalOf(readTsptw, text)).toBe(message);
});

test("JSON must have a square matrix", async () => {
  await expect(run(plugin, { ...INPUT, travel: [[0], [0], [0]] })).rejects.toThrow("square");
});

test("the verifier drives the tour itself", () => {
  expect(verifyTour(INPUT, { tour: [0, 1, 2, 0], arrivals: [0, 1, 9.5, 14.5] })).toBe(10.5);
  const wrong = (input, tour, arrivals) => () => verifyTour(input, { tour, arrivals });
  expect(wrong(INPUT, [0, 1, 1, 0], [])).toThrow("once");
  expect(wrong(INPUT, [0, 1, 2, 0], [0, 1, 5.5, 10.5])).toThrow("not at 5.5");
  const early = { ...INPUT, windows: INPUT.windows.with(1, [5, 7]) };
  expect(wrong(early, [0, 2, 1, 0], [0, 2, 8, 11])).toThrow("too late");
});

test("the timetable and the chart show the wait", async () => {
  const { answer } = await run(plugin, INPUT);
  expect(plugin.text([answer], INPUT).split("\n")[2]).toBe("    1       1     4      5       8");
  expect(plugin.svg([answer], INPUT).match(/<circle/g)).toHaveLength(4);
});
