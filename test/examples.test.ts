import { execFileSync } from "node:child_process";
import { count } from "backtrail";
import { expect, test } from "vitest";
import { root } from "../packages/cli/src/fixtures/command.ts";
import { sudokuAsCover } from "../packages/problems/src/sudoku/cover.ts";

function linesOf(example, ...args) {
  const command = [`${root}node_modules/jiti/lib/jiti-cli.mjs`, `examples/${example}.ts`, ...args];
  return execFileSync(process.execPath, command, { cwd: root, encoding: "utf8" })
    .trimEnd()
    .split("\n");
}

test("the rota keeps its rules, and shares 125 hours evenly among five", () => {
  const lines = linesOf("rota");
  expect(lines.pop()).toBe("Nobody works more than 25 hours.");
  const days = lines.map((line) =>
    /^\w+ {2}early (\w) {2}late (\w) {2}night (\w)$/.exec(line).slice(1),
  );
  const away = { A: [0], B: [2, 3], C: [], D: [4], E: [1] };
  const hours = { A: 0, B: 0, C: 0, D: 0, E: 0 };
  days.forEach((nurses, day) => {
    expect(new Set(nurses).size).toBe(3);
    expect(nurses).not.toContain(days[day - 1]?.[2]);
    nurses.forEach((nurse, shift) => {
      expect(away[nurse]).not.toContain(day);
      hours[nurse] += [7, 8, 10][shift];
    });
  });
  expect(Object.values(hours)).toEqual([25, 25, 25, 25, 25]);
});

test("a generated sudoku has one solution, and more without any one clue", () => {
  const lines = linesOf("sudoku-generator", "7");
  const grid = lines.slice(0, 9).map((line) => line.split(" ").map((cell) => Number(cell) || 0));
  const solutions = (rows) => count(sudokuAsCover, { grid: rows }, { atMost: 2 }).count;
  const spared = grid.flatMap((cells, row) =>
    cells.flatMap((digit, column) =>
      digit ? solutions(grid.with(row, cells.with(column, 0))) : [],
    ),
  );
  expect([solutions(grid), new Set(spared)]).toEqual([1n, new Set([2n])]);
  expect(lines[9]).toBe(`# ${spared.length} clues, seed 7`);
});

test("the strategy of one's own finds a knight's tour", () => {
  const lines = linesOf("own-strategy");
  expect(lines.pop()).toBe("A tour of 64 squares, after 232 nodes.");
  const steps = lines.flatMap((line) => line.trim().split(/ +/).map(Number));
  expect(steps.toSorted((a, b) => a - b)).toEqual(Array.from({ length: 64 }, (_, at) => at + 1));
  for (let step = 1; step < 64; step++) {
    const [from, to] = [steps.indexOf(step), steps.indexOf(step + 1)];
    expect(((from % 8) - (to % 8)) ** 2 + ((from >> 3) - (to >> 3)) ** 2).toBe(5);
  }
});

test("the server answers one client while another's search runs, and ends that when it leaves", () => {
  expect(linesOf("server")).toEqual(['{"status":"optimal","cost":6}', "aborted"]);
});

test("the reducer's bug is found by the fewest actions", () => {
  expect(linesOf("reducer")).toEqual([
    "add, add, add, coupon, remove, remove, pay",
    "The customer pays -3.",
  ]);
});

test("drafts fill the order from frozen depots, which keep their stock", () => {
  const lines = linesOf("drafts");
  const last = lines.pop();
  const picks = lines.map((line) => line.match(/\d+/g).map(Number));
  expect(picks.map(([product]) => product)).toEqual([3, 17, 3, 28]);
  for (const [product, depot, before, after] of picks) {
    expect([before, after]).toEqual([((depot + 3) * (product + 7)) % 101, before - 85]);
  }
  expect(last).toBe(`Depots used: ${new Set(picks.map(([, depot]) => depot)).size}`);
});

test("the logic puzzle has one solution", () => {
  expect(linesOf("logic-puzzle").join(" ")).toMatch(
    /^1. Ben, with plum.*Ada, with walnut.*Cleo, with ginger.*Solutions: 1$/,
  );
});

test("the rota with wishes breaks only the two that matter least", () => {
  // Three work each day, so of three who want Saturday off, and Sunday, one each must give way.
  expect(linesOf("rota-with-wishes").at(-1)).toBe("Penalty 3, for: Cy has Sat off; Di has Sun off");
});

test("the plywood's 27 parts take the three sheets that their area needs", () => {
  const lines = linesOf("plywood");
  expect(lines.at(-1)).toMatch(/^3 sheets/);
  expect(lines.filter((line) => line.includes(" at "))).toHaveLength(27);
  expect(lines.join("\n")).not.toMatch(/^ {2}(side|desk top) .*turned/m);
});

test("the workshop has all of its 24 orders done in time", () => {
  const lines = linesOf("workshop");
  expect(lines.pop()).toBe("Minutes late in all: 0");
  expect(lines.filter((line) => /saw .*lathe .*mill \w+ (0[89]|1[0-5])/.test(line))).toHaveLength(
    24,
  );
});

test("the rounds take an urgent order, and change no more than that needs", () => {
  expect(linesOf("rounds").at(-1)).toMatch(
    /^With the urgent order: \d+ km, and the next stop changes for [01] of 60$/,
  );
});

test("the resolver installs, and says why it cannot", () => {
  const [installed, , ...reasons] = linesOf("version-resolver");
  expect(installed).toMatch(/^Install web 1, http 1, orm \d/);
  expect(reasons).toContain("- http 2 needs core 3");
  expect(reasons.join()).not.toContain("log");
});

test("the configurator prices each click, and says why an option is gone", () => {
  const lines = linesOf("configurator");
  // Steel, a belt and a single gear, and then a rack.
  expect(lines[0]).toBe("Click drive: belt. From 559.84.");
  expect(lines.slice(-3)).toEqual([
    "Click rack: rear. From 604.34.",
    "  no carbon frame: carbon takes no rack",
    "  no derailleur gears: a belt cannot change sprockets",
  ]);
});

test("the miracle sudoku has its published solution, and no other", () => {
  const lines = linesOf("miracle-sudoku");
  expect([lines[0], lines[9]]).toEqual(["4 8 3 7 2 6 1 5 9", "Solutions: 1"]);
});

test("the vans deliver each order once, before and after a change, within 5% of the best plan known", () => {
  const plans = linesOf("deliveries").join("\n").split("\n\n");
  plans.forEach((plan, changes) => {
    const vans = [...plan.matchAll(/^van \d+: (.*)/gm)].map(([, stops]) =>
      stops.split(" ").map((name) => Number(name.slice(1))),
    );
    const crates = (order) => (order === 51 ? 4 : 1 + (((order - 1) * 5) % 9));
    expect(vans.flat().toSorted((a, b) => a - b)).toEqual(
      Array.from({ length: 50 }, (_, at) => at + 1 + changes),
    );
    for (const van of vans)
      expect(van.reduce((sum, order) => sum + crates(order), 0)).toBeLessThanOrEqual(40);
    expect(Number(/([\d.]+) km/.exec(plan)[1])).toBeLessThan(375);
  });
  expect(plans).toHaveLength(2);
});

test("Pig is solved, with the odds that value iteration gives", () => {
  const goal = 20;
  const wins = new Float64Array(goal ** 3);
  const at = (mine, theirs, sum) => (mine * goal + theirs) * goal + sum;
  const read = (mine, theirs, sum) => (mine + sum >= goal ? 1 : wins[at(mine, theirs, sum)]);
  for (let round = 0; round < 100; round++) {
    for (const index of wins.keys()) {
      const [mine, theirs, sum] = [goal ** 2, goal, 1].map(
        (unit) => Math.floor(index / unit) % goal,
      );
      if (mine + sum >= goal) continue;
      const rolls = [2, 3, 4, 5, 6].reduce((all, face) => all + read(mine, theirs, sum + face), 0);
      const hold = sum > 0 ? 1 - read(theirs, mine + sum, 0) : 0;
      wins[index] = Math.max(hold, (rolls + 1 - read(theirs, mine, 0)) / 6);
    }
  }
  expect(linesOf("pig", `${goal}`)).toEqual([
    `To 20, the first player wins ${(100 * wins[0]).toFixed(2)}% of games (solved).`,
  ]);
});

test("Connect Four refuses a bad column, and beats a player who fills columns from the left", () => {
  const input = "x1234567".replace(/./g, "$&\n".repeat(6));
  const command = [`${root}node_modules/jiti/lib/jiti-cli.mjs`, "examples/connect-four.ts", "300"];
  const text = execFileSync(process.execPath, command, { cwd: root, encoding: "utf8", input });
  expect(text).toContain("Give a column from 1 to 7");
  expect(text).toMatch(/I win\.\n$/);
});

test("two pieces of 36 and two of 14 are worth more than a bar once a 36 fetches 3,801", () => {
  expect(linesOf("pricing")).toEqual(["6199 prices pay, the least by cutting 0 2 0 2."]);
});
