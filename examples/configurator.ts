// A bicycle configurator. After each click it lists what can still be chosen, and why the rest cannot.
// Run it with: npx jiti examples/configurator.ts
import { constraints, type Rule, session } from "backtrail/constraints";

/** By part: the price of each option. */
const CATALOGUE: Record<string, Record<string, number>> = {
  frame: { steel: 349.9, aluminium: 499.9, carbon: 1290 },
  drive: { chain: 59.95, belt: 189.95 },
  gears: { single: 19.99, derailleur: 149.99, hub: 329.99 },
  motor: { none: 0, rear: 620, middle: 980 },
  rack: { none: 0, rear: 44.5 },
};
const BUDGET = 1800;

const bicycle = constraints((m, catalogue: typeof CATALOGUE) => {
  const names = Object.keys(catalogue);
  const parts = Object.fromEntries(
    names.map((name) => [name, m.oneOf(Object.keys(catalogue[name]))]),
  );
  const { frame, drive, gears, motor, rack } = parts;
  m.require(drive.eq("belt").implies(gears.ne("derailleur")), "a belt cannot change sprockets");
  m.require(gears.eq("hub").implies(motor.ne("rear")), "the rear hub holds gears or a motor");
  m.require(motor.ne("none").implies(gears.ne("single")), "a motor needs gears");
  m.require(frame.eq("carbon").implies(rack.eq("none")), "carbon takes no rack");
  const price = m.sum(names.map((name) => parts[name].map((option) => catalogue[name][option])));
  m.require(price.le(BUDGET), "the budget");
  m.minimize(price);
  return parts;
});

const shop = session(bicycle, CATALOGUE);
const picks = new Map<string, Rule>();
for (const [clicked, chosen] of [
  ["drive", "belt"],
  ["motor", "none"],
  ["rack", "rear"],
]) {
  picks.set(clicked, shop.variables[clicked].eq(chosen));
  console.log(`Click ${clicked}: ${chosen}. From ${shop.solve(picks.values()).cost}.`);
  const { values } = shop.possible(picks.values());
  for (const [part, options] of Object.entries(CATALOGUE)) {
    if (picks.has(part)) continue;
    for (const option of Object.keys(options).filter((each) => !values[part].includes(each))) {
      const { labels } = shop.findConflict([...picks.values(), shop.variables[part].eq(option)]);
      console.log(`  no ${option} ${part}: ${labels.join("; ")}`);
    }
  }
}
