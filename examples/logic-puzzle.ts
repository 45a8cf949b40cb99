// A logic puzzle, written clue by clue, and a proof that it has one solution.
// Run it with: npx jiti examples/logic-puzzle.ts
import { count, solve } from "backtrail";
import { constraints } from "backtrail/constraints";

// Four friends each finished a race in a different place, and each ate a different cake afterwards.
const race = constraints((m) => {
  const runner = (name: string) => ({
    name,
    place: m.int(1, 4),
    cake: m.oneOf(["lemon", "plum", "walnut", "ginger"]),
  });
  const all = ["Ada", "Ben", "Cleo", "Dev"].map(runner);
  const [ada, ben, cleo, dev] = all;
  m.require(m.allDifferent(all.map(({ place }) => place)));
  m.require(m.allDifferent(all.map(({ cake }) => cake)));

  m.require(ada.place.eq(ben.place.plus(1)), "Ada finished just behind Ben");
  m.require(cleo.place.in([1, 4]).not(), "Cleo was neither first nor last");
  m.require(dev.cake.ne("walnut").and(cleo.cake.ne("walnut")), "Cleo and Dev avoid nuts");
  for (const { place, cake } of all) {
    m.require(place.eq(1).eq(cake.eq("plum")), "the winner had plum cake");
    m.require(cake.eq("ginger").implies(place.lt(dev.place)), "whoever had ginger beat Dev");
  }
  return all;
});

const result = solve(race, undefined);
if (result.status === "solved") {
  for (const { place, name, cake } of result.answer.toSorted((a, b) => a.place - b.place)) {
    console.log(`${place}. ${name}, with ${cake} cake`);
  }
}
const counted = count(race, undefined, { atMost: 2 });
console.log(counted.status === "complete" ? `Solutions: ${counted.count}` : "Several solutions");
