import { expect, test } from "vitest";
import { Scheduler } from "backtrail";

/** The part of the work that each gets. `turn` gives a turn's work and its gain. */
function shares(scheduler, members, turn = () => [1, 0]) {
  const works = members.map(() => 0);
  for (let turns = 0; turns < 20_000; turns++) {
    const index = members.indexOf(scheduler.next());
    const [work, gain] = turn(index);
    scheduler.record(work, gain);
    works[index] += work;
  }
  const all = works.reduce((sum, work) => sum + work);
  return works.map((work) => work / all);
}

test("with no gains, the rest goes by weight, however long the turns are", () => {
  const members = [
    { floor: 0.2, weight: 1 },
    { floor: 0, weight: 3 },
  ];
  const [first] = shares(new Scheduler(members), members, (index) => [index ? 1 : 50, 0]);
  expect(first).toBeCloseTo(0.2 + 0.8 / 4, 2);
});

test("the rest follows the gains, and a floor holds against them", () => {
  const members = [0.3, 0.02, 0.02].map((floor) => ({ floor, weight: 1 }));
  const scheduler = new Scheduler(members);
  for (const gainer of [1, 2]) {
    const found = shares(scheduler, members, (index) => [1, index === gainer ? 5 : 0]);
    expect(found[0]).toBeGreaterThan(0.299);
    expect(found[gainer]).toBeGreaterThan(0.55);
  }
});

test("one that sits out gets no turn, and is owed nothing for that", () => {
  const members = [1, 0].map((weight) => ({ floor: 0, weight }));
  const scheduler = new Scheduler(members);
  expect(shares(scheduler, members)).toEqual([1, 0]);
  members[1].weight = 1;
  expect(shares(scheduler, members)[1]).toBeCloseTo(0.5, 2);
});

test("it refuses a turn that nobody can take, and work that is no amount", () => {
  expect(() => new Scheduler([{ floor: 0, weight: 0 }]).next()).toThrow(/no member/);
  const scheduler = new Scheduler([{ floor: 0, weight: 1 }]);
  expect(() => scheduler.record(1)).toThrow(/follows "next"/);
  scheduler.next();
  expect(() => scheduler.record(NaN)).toThrow(/finite work/);
});
