import { catalog } from "#catalog";
import { readInstances, Replay, validateInput, wordsOf } from "#engine";
import { expect, test } from "vitest";

const MOST_NODES = 100;

/** Inputs for the kinds of dead end that the examples lack. */
const MORE = {
  "graph-coloring": [{ text: "a b\nb c\nc d\nd e\ne a", flags: { colors: "2" } }],
  polyomino: [{ text: "4x15" }],
  "sliding-puzzle": [{ text: "1 0 2 3", flags: { width: "4" } }],
  "stock-cutting": [{ text: "6 6 5 4", flags: { stock: ["1x10", "2x6"] } }],
  sudoku: [{ text: "12.. ..3. ..4. ...." }],
};
/** Every move of theirs succeeds, and every position has a move. */
const WITHOUT = ["edit-distance", "knapsack", "sierpinski"];

/** What is said at each of the first nodes, and whether the node is a dead end. */
async function sayings(name, { text, flags = {}, input: raw }) {
  const { default: plugin } = await catalog[name]();
  const input =
    text === undefined
      ? await validateInput(plugin, raw)
      : (await readInstances(plugin, [text], flags))[0].input;
  const { why, whyNot, draw } = wordsOf(plugin, input);
  const replay = new Replay(plugin.problem, input);
  const said = [];
  (function visit() {
    if (replay.solution()) return;
    const isDead = !replay.has(0);
    const explained = isDead && replay.depth === 0 && plugin.explain?.(input);
    said.push({ isDead, words: explained || replay.look((...here) => whyNot?.(...here)) });
    for (let index = 0; said.length < MOST_NODES && replay.has(index); index++) {
      if (replay.push(index)) {
        visit();
        replay.pop();
        continue;
      }
      replay.look((state, moves, data) => {
        const [before, move] = [structuredClone(state), replay.move(index)];
        said.push({ isDead: true, words: why(move, state, data) });
        expect(draw(state, moves, data, move)).not.toBe(draw(state, moves, data));
        expect(state).toEqual(before);
      });
    }
  })();
  return said;
}

test.each(Object.keys(catalog))("every dead end of %s says why", async (name) => {
  const { examples } = (await catalog[name]()).default;
  const all = await Promise.all(
    [...examples, ...(MORE[name] ?? [])].map((each) => sayings(name, each)),
  );
  const said = all.flat().filter(({ isDead }) => isDead);
  expect(said.length > 0).toBe(!WITHOUT.includes(name));
  for (const { words } of said) expect(words).toMatch(/^(?!.*(undefined|NaN)).{10}/);
});

test("tsptw blames a customer only by the input's own windows", async () => {
  // After 1, at 10, each of the others is in time, but not both. After 2, at 15, it is 25 at 3.
  const travel = [0, 1, 2, 3].map((from) => [0, 1, 2, 3].map((to) => (from === to ? 0 : 10)));
  const windows = [
    [0, 100],
    [0, 20],
    [15, 25],
    [0, 24],
  ];
  const { default: plugin } = await catalog.tsptw();
  const input = { travel, windows };
  const words = new Replay(plugin.problem, input).look(wordsOf(plugin, input).whyNot);
  expect(words).toContain("after 1 it would be too late to reach all the rest");
  expect(words).toMatch(/after 2 it would be too late for [13]/);
});
