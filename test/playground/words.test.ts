import { catalog } from "#catalog";
import { describe, expect, test } from "vitest";
import { hasChromium } from "../support/chromium.ts";
import { pick, picture, press, sees, served } from "./harness.ts";

const FIRST_MOVES = {
  cribbage: "take 5♠",
  "domino-chain": "lay 3-2",
  "edit-distance": "replace ‘k’ with ‘s’",
  flatzinc: "holes = 4",
  "graph-coloring": /give vertex \d+ the new color 1/,
  knapsack: "pack book",
  polyomino: /lay [LPUY] from row 1, column 1/,
  queens: "queen on row 1, column 1",
  sierpinski: "go into the top copy",
  "sliding-puzzle": /slide [3456] (up|down|left|right)/,
  "stock-cutting": "open a bar of 2000 and cut 900",
  straight: "start with a joker as 9",
  sudoku: /guess \d in row \d, column \d/,
  tsptw: /visit customer \d/,
};
/** No strategy does less on their examples than dfs. */
const NO_SAVING = ["graph-coloring", "straight", "sudoku"];

describe.runIf(hasChromium("the playground's tests of words"))("the puzzle's language", () => {
  const open = served();
  const watch = (fields) => open({ view: "watch", ...fields });
  const numbersIn = async (page) =>
    (await page.locator(".narration").textContent())
      .replace(/“.*”/, "")
      .match(/[\d.]*\d/g)
      .map(Number);

  test.each(Object.keys(catalog))(
    "%s opens on a search that turns back, in words",
    async (plugin) => {
      const page = await watch({ plugin });
      const first = await picture(page, ".position");
      expect(await page.locator(".state").isVisible()).toBe(false);
      while (!(await page.locator(".narration").textContent()).startsWith("Apply"))
        await press(page, "Step");
      await sees(page, ".narration", FIRST_MOVES[plugin]);
      await expect.poll(() => picture(page, ".position")).not.toBe(first);
      // Marks side by side are alternatives.
      const levels = await page
        .locator(".tree .mark")
        .evaluateAll((marks) => marks.map((mark) => mark.getAttribute("transform").split(" ")[1]));
      expect(levels.length - new Set(levels).size).toBeGreaterThan(3);
      await pick(page, "goal");
      await sees(page, ".solution", /\S/);
      await page.getByText("Fields of the state").click();
      expect(await page.locator(".state").isVisible()).toBe(true);

      await page.getByRole("link", { name: "Compare" }).click();
      await sees(
        page,
        ".status",
        NO_SAVING.includes(plugin)
          ? "The answers agree"
          : /; dfs visits [\d,]+, (1\.[5-9]|[2-9]|\d\d)[\d.]* times as many/,
      );
    },
  );

  test.each([
    [
      "a move that fails",
      { plugin: "sudoku" },
      /^It forces \d+ more digits, and then row 8 has no/,
    ],
    ["a variable", { plugin: "flatzinc" }, "After it, eve has no value left."],
    ["a position", { input: "4" }, "Every square of row 3 is attacked"],
  ])("a dead end blames %s, and marks it in red", async (_, fields, why) => {
    const page = await watch(fields);
    await page.getByLabel("Fold failed subtrees").uncheck();
    await pick(page, "dead-end");
    await sees(page, ".why", why);
    expect(await picture(page, ".position")).toMatch(
      /d="M[^>]*#c0392f|<rect[^>]*#c0392f|#c0392f">eve/,
    );
  });

  test("a root with no move, and a tile that is not tried, have their reasons", async () => {
    const page = await watch({ plugin: "domino-chain", input: "1-2 1-3 1-4" });
    await sees(page, ".why", "4 values (1, 2, 3, 4) appear an odd number of times");
    await page.getByLabel("Input", { exact: true }).fill("1-2 2-3 3-4 4-2 2-5");
    await sees(page, ".why", "Only 1 or 5 can start the chain");
    await pick(page, "open", 1);
    await sees(page, ".why", "2-5 fits, but is not tried yet");
  });

  test("a goal shows its solution, and a bound what it promised against the best", async () => {
    const page = await watch({ plugin: "tsptw", question: "solve" });
    await pick(page, "goal");
    await sees(page, ".narration", "the first solution");
    await sees(page, ".solution", /node\s+arrive/);
    await pick(page, "cut");
    await sees(page, ".narration", "does not beat the best so far");
    const [bound, best] = await numbersIn(page);
    expect(bound).toBeGreaterThanOrEqual(best);
    expect(best).toBeGreaterThanOrEqual(19);
  });

  test("idastar cuts by its pass's threshold", async () => {
    const page = await watch({ plugin: "sliding-puzzle", strategy: "idastar" });
    await pick(page, "cut", -1);
    await sees(page, ".narration", "promises 8 at best, which is past this pass's threshold of 6");
  });

  test("a dominated state has a mark of its own, which points to the better one", async () => {
    const page = await watch({ plugin: "knapsack" });
    await pick(page, "dominated");
    await sees(page, ".narration", /Dominated: the state at node \d+ is at least as good/);
    expect(await page.locator(".tree .twin").count()).toBe(1);
  });

  test("the last node of a pass that is given up is no dead end", async () => {
    const page = await watch({ input: "12", strategy: "restarts", seed: "0" });
    const slider = page.getByLabel("Position in the run");
    let [low, high] = [0, Number(await slider.getAttribute("max"))];
    while (high - low > 1) {
      const middle = (low + high) >> 1;
      await slider.fill(String(middle));
      if (parseInt(await page.locator(".visited-count").textContent()) > 256) high = middle;
      else low = middle;
    }
    await slider.fill(String(low));
    await sees(
      page,
      ".inspector",
      /The pass is given up here, before this node's moves are tried.*Node\s256/,
    );
    expect(await page.locator(".mark.current .glyph.left").count()).toBe(1);
  });

  test("Compare says that a tree was cut short, and draws the one that auto walked", async () => {
    const page = await open({
      view: "compare",
      input: "26",
      strategy: "dfs",
      against: "lds",
      seconds: "0.02",
    });
    await sees(page, ".side .notice", /The time limit cut the tree short after [\d,]+ nodes?/);
    const auto = await open({ view: "compare", input: "6", strategy: "auto", against: "lds" });
    await sees(auto, ".side h2", "auto: dfs");
    await expect.poll(() => auto.locator(".side[aria-label=auto] .tree .glyph").count()).toBe(32);
  });

  test("a constraint model's domains shrink", async () => {
    const page = await watch({ plugin: "flatzinc" });
    const count = async (look) =>
      (await picture(page, ".position")).split(`class="${look}"`).length - 1;
    expect([await count("left"), await count("lost")]).toEqual([2 + 5 * 5, 0]);
    await pick(page, "open", 1);
    // With four holes, no pigeon takes the fifth.
    await expect.poll(() => count("lost")).toBe(1 + 5);
    expect([await count("fixed"), await count("left")]).toEqual([1, 5 * 4]);
  });

  test("a constraint model is seen improving under local, beside its bound", async () => {
    const crates = Array.from({ length: 30 }, (_, index) => `crate${index}`);
    const amounts = (factor, shift) =>
      crates.map((_, index) => 10 + ((factor * (index + shift) ** 2) % 89)).join();
    const input = [
      ...crates.map((name) => `var 0..1: ${name};`),
      "var 0..3000: worth :: output_var;",
      `constraint int_lin_le([${amounts(7, 1)}], [${crates.join()}], 600);`,
      `constraint int_lin_eq([${amounts(13, 9)}, -1], [${crates.join()}, worth], 0);`,
      "solve maximize worth;",
    ].join("\n");
    const page = await watch({ plugin: "flatzinc", input, strategy: "local" });
    await sees(page, "main", /Strategylocal.*Bound[\d,]+.*Best objective and bound.*worth = \d/s);
    await page.locator(".history canvas").waitFor();
  });

  test("annealing's answers can be stepped through, beside the plot of their costs", async () => {
    const page = await watch({ plugin: "tsptw" });
    await page.getByLabel("Example").selectOption({ label: "eleven customers, by annealing" });
    await sees(page, "main", /466 in travel time.*Strategyanneal/);
    await page.locator(".history canvas").waitFor();
    const [costs, pictures] = [[], new Set([await picture(page)])];
    const earlier = Number(await page.getByLabel("Earlier answers").getAttribute("max"));
    expect(earlier).toBeGreaterThan(1);
    for (let frame = 0; frame < earlier; frame++) {
      await page.getByLabel("Earlier answers").fill(String(frame));
      costs.push(Number(/answer: (\d+)/.exec(await page.locator(".status").textContent())[1]));
      pictures.add(await picture(page));
    }
    await page.emulateMedia({ media: "print" });
    expect(await page.locator("body").innerText()).toContain(`An earlier answer: ${costs.at(-1)}`);
    expect(await page.locator("body").innerText()).not.toContain("466");
    const isFalling = costs.every((cost, at) => cost > (costs[at + 1] ?? 466));
    expect([isFalling, pictures.size], String(costs)).toEqual([true, earlier + 1]);
  });
});
