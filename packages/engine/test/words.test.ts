import { check, definePlugin, defineProblem, exactCover, formatCheck, run } from "backtrail";
import { expect, test } from "vitest";
import { Replay } from "#engine";

const change = {
  initial: (sum) => ({ left: sum }),
  moves: ({ left }, offer) =>
    [4, 3, 1].filter((coin) => coin <= left).forEach((coin) => offer(coin)),
  apply(state, coin) {
    state.left -= coin;
  },
  isGoal: ({ left }) => left === 0,
};
const pluginOf = (problem, more) =>
  definePlugin({
    name: "change",
    summary: "",
    input: { "~standard": { validate: (value) => ({ value }) } },
    problem: defineProblem({ ...change, ...problem }),
    verify: (_, coins) => coins.length,
    describe: (coin, { left }, _, sum) => `pay ${coin} of ${left} of ${sum}`,
    examples: [{ input: 8 }],
    ...more,
  });
const failing = defineProblem({
  ...change,
  apply: (state, coin) => (coin === 4 ? false : change.apply(state, coin)),
});
const pessimist = {
  minimize: { cost: () => 1, remainingBound: ({ left }) => Math.ceil(left / 3) },
};

test("check names moves in the plugin's words, or else the problem's", async () => {
  expect(formatCheck(await check(pluginOf(pessimist)))).toContain(
    '"pay 4 of 8 of 8", "pay 4 of 4 of 8"',
  );
  const problem = defineProblem({ ...change, ...pessimist, describe: (coin) => `a ${coin}` });
  expect(formatCheck(await check(problem, { inputs: [8] }))).toContain('"a 4", "a 4"');
});

test.each([
  ["a wrong bound", pessimist, /is not optimistic.*words: pay 4 of 8 of 8; pay 4 of 4 of 8$/],
  [
    "a slip",
    {
      apply: (state, coin) =>
        state.left < 8 ? { left: state.left - coin } : void (state.left -= coin),
    },
    /returned a new state.*words: pay 4 of 8 of 8; pay 4 of 4 of 8$/,
  ],
])("the error for %s has the same words", async (_, problem, message) => {
  await expect(run(pluginOf(problem), 8, { strategy: "dfs" })).rejects.toThrow(message);
});

test.each([
  [{ describe: (coin) => coin.name.length }, "describe threw"],
  [{ draw: () => 7 }, "draw returned no string"],
  [{ draw: (state) => String(state.left--) }, "draw changed the state"],
  [{ whyNot: (state) => String(state.left--) }, "whyNot changed the state"],
  [{ problem: failing, why: (_, state) => String(state.left--) }, "why changed the state"],
])("check tries the words themselves", async (words, message) => {
  const { laws } = await check(pluginOf({}, words));
  expect(laws.find(({ status }) => status === "failed")?.message).toContain(message);
});

test("an exact cover names an option by its label, or its items, and counts what is left", () => {
  const options = [{ items: ["a", "b"], label: "both" }, ["a"], ["b", "<c>"], ["<c>"]];
  const problem = exactCover({ primary: ["a", "b", "<c>"], options });
  const replay = new Replay(problem, undefined);
  const names = options.map((_, move) =>
    replay.look((state, __, data) => problem.describe(move, state, data)),
  );
  expect(names).toEqual(["both", "cover a", "cover b, <c>", "cover <c>"]);
  const chips = () =>
    Array.from(replay.look(problem.draw).matchAll(/>([^<>]+)<\/text/g), ([, text]) => text).slice(
      1,
    );
  expect(chips()).toEqual(["a: 2", "b: 2", "&#60;c&#62;: 2"]);
  replay.push([0, 1].find((index) => replay.move(index) === 0));
  expect(chips()).toEqual(["a", "b", "&#60;c&#62;: 1"]);
});

test.each([0, 3000])("an exact cover names the item that starves, among %d others", (others) => {
  const more = Array.from({ length: others }, (_, item) => item);
  const problem = exactCover({
    primary: ["a", "b", "c", ...more],
    options: [
      ["a", "b"],
      ["b", "c"],
      ["a", "c"],
      ...more.flatMap((item) => [[item], [item], [item]]),
    ],
  });
  const replay = new Replay(problem, undefined);
  const said = replay.push(0)
    ? replay.look(problem.whyNot)
    : replay.look((state, _, data) => problem.why(replay.move(0), state, data));
  expect(said).toBe(
    others
      ? "It rules out every option that could still cover c."
      : "No option is left to cover c.",
  );
});

test("an error has no words for a move that cannot be told from its neighbour", async () => {
  const problem = {
    initial: () => ({ left: 2, bins: [{ load: 0 }, { load: 0 }] }),
    moves: ({ bins }, offer) => bins.forEach((bin) => offer(bin)),
    apply(state, bin) {
      state.left--;
      bin.load++;
    },
    minimize: { cost: () => 1, remainingBound: ({ left }) => 2 * left },
  };
  const describe = (bin, { bins }) => `bin ${bins.indexOf(bin)}`;
  await expect(run(pluginOf(problem, { describe }), 8, { strategy: "dfs" })).rejects.toThrow(
    /reach a goal with 2$/,
  );
});
