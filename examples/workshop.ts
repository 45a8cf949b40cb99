// A week's orders on a workshop's machines, with changeovers between materials and no work at night.
// Run it with: npx jiti examples/workshop.ts
import { solve } from "backtrail";
import { constraints, type Task, type Term } from "backtrail/constraints";

interface Order {
  name: string;
  material: string;
  /** In minutes from Monday at 08:00. */
  due: number;
  /** For each step in turn: the machines that can do it, and how long each takes. */
  steps: { machine: string; minutes: number }[][];
}

const [DAY, SHIFT, CHANGEOVER] = [24 * 60, 8 * 60, 20];
const nights = [0, 1, 2, 3, 4].map((day) => [day * DAY + SHIFT, (day + 1) * DAY] as const);

const week = constraints((m, orders: Order[]) => {
  const tasks: (Task & { machine: string; material: string })[] = [];
  const plan = orders.map(({ name, material, due, steps }) => {
    let end: Term | undefined;
    const placed = steps.map((ways) => {
      const [way, start] = [m.oneOf(ways), m.int(0, 4 * DAY + SHIFT)];
      for (const one of ways) {
        const { machine, minutes } = one;
        tasks.push({ start, duration: minutes, when: way.eq(one), machine, material });
      }
      if (end) m.require(start.ge(end));
      end = start.plus(way.map(({ minutes }) => minutes));
      return { way, start };
    });
    return { name, placed, late: m.max([end!.minus(due), 0]) };
  });
  for (const machine of new Set(tasks.map((task) => task.machine))) {
    const queue = tasks.filter((task) => task.machine === machine);
    m.require(
      m.noOverlap(queue, {
        setup: (before, after) => (before.material === after.material ? 0 : CHANGEOVER),
        closed: nights,
      }),
    );
  }
  m.minimize(m.sum(plan.map(({ late }) => late)));
  return plan;
});

const orders = Array.from({ length: 24 }, (_, at): Order => {
  const minutes = 30 + ((17 * at) % 45);
  return {
    name: `#${at + 1}`,
    material: ["steel", "brass", "alloy"][at % 3],
    due: (at % 4) * DAY + SHIFT,
    steps: [
      [{ machine: "saw", minutes: Math.round(minutes / 2) }],
      [
        { machine: "new lathe", minutes: minutes + 30 },
        { machine: "old lathe", minutes: 2 * minutes + 30 },
      ],
      [{ machine: "mill", minutes }],
    ],
  };
});

// A limit on nodes gives the same plan on any machine. In a service, give it `ms`.
const { answer, cost } = solve(week, orders, { limit: { nodes: 20_000 } });
if (!answer) throw new Error("no plan was found");
const clock = (time: number): string =>
  `${["Mon", "Tue", "Wed", "Thu", "Fri"][Math.floor(time / DAY)]} ${new Date((time + 8 * 60) * 60_000).toISOString().slice(11, 16)}`;
for (const { name, placed } of answer)
  console.log(name, placed.map(({ way, start }) => `${way.machine} ${clock(start)}`).join(", "));
console.log(`Minutes late in all: ${cost}`);
