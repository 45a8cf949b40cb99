// The parts of two bookcases and a desk, cut from as little plywood as may be.
// Run it with: npx jiti examples/plywood.ts
import { solve } from "backtrail";
import { constraints } from "backtrail/constraints";

interface Part {
  name: string;
  length: number;
  breadth: number;
  /** Its length must follow the grain, which runs along the sheet. */
  shows?: boolean;
}

// In millimetres. The saw takes a kerf from each part, but none at the sheet's far edges.
const KERF = 3;
const [LENGTH, BREADTH] = [2440 + KERF, 1220 + KERF];
const MOST_SHEETS = 8;

const plywood = constraints((m, parts: Part[]) => {
  const cuts = parts.map(({ name, length, breadth, shows }) => {
    const isTurned = m.bool();
    const [sheet, x, y] = [m.int(0, MOST_SHEETS - 1), m.int(0, LENGTH), m.int(0, BREADTH)];
    const width = m.element([length, breadth], isTurned).plus(KERF);
    const height = m.element([breadth, length], isTurned).plus(KERF);
    m.require(x.plus(width).le(LENGTH).and(y.plus(height).le(BREADTH)));
    if (shows) m.require(isTurned.not());
    // With the sheets laid end to end, one rule serves them all.
    const box = { x: sheet.times(LENGTH).plus(x), y, width, height };
    return { box, place: { name, sheet, x, y, isTurned } };
  });
  m.require(m.noOverlap2D(cuts.map(({ box }) => box)));
  // This also leaves as long an offcut as it can on the last sheet.
  m.minimize(m.max(cuts.map(({ box }) => box.x.plus(box.width))));
  return cuts.map(({ place }) => place);
});

const times = (count: number, part: Part): Part[] => Array<Part>(count).fill(part);
const parts = [
  ...times(4, { name: "side", length: 1800, breadth: 300, shows: true }),
  ...times(12, { name: "shelf", length: 764, breadth: 280 }),
  ...times(2, { name: "plinth", length: 764, breadth: 80 }),
  { name: "desk top", length: 1400, breadth: 700, shows: true },
  ...times(2, { name: "desk leg", length: 720, breadth: 650 }),
  ...times(6, { name: "drawer side", length: 500, breadth: 120 }),
];

const { answer, cost } = solve(plywood, parts, { limit: { nodes: 20_000 } });
if (!answer || cost === undefined) throw new Error("no plan was found");
const sheets = Math.ceil(cost / LENGTH);
for (let sheet = 0; sheet < sheets; sheet++) {
  console.log(`Sheet ${sheet + 1}`);
  for (const { name, x, y, isTurned } of answer.filter((place) => place.sheet === sheet))
    console.log(`  ${name} at ${x}, ${y}${isTurned ? ", turned" : ""}`);
}
console.log(`${sheets} sheets, with ${sheets * LENGTH - cost} mm left of the last.`);
