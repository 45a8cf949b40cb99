import { describe, expect, test } from "vitest";
import { hasChromium } from "../support/chromium.ts";
import { backtrail, press, sees, served } from "./harness.ts";

function nodesOf(...args) {
  return JSON.parse(backtrail(...args, "--json")).stats.nodes;
}

describe.runIf(hasChromium("the playground's Watch tests"))("Watch and Compare", () => {
  const open = served();
  const watch = (fields) => open({ view: "watch", ...fields });

  test.each(["solve", "count"])(
    "stepping 4 queens to %s shows stats.nodes nodes",
    async (question) => {
      const nodes = nodesOf(question, "queens", "4", "--strategy", "dfs");
      const page = await watch({ input: "4", question });
      await sees(page, ".visited-count", `1 of ${nodes} nodes`);
      const seen = await page
        .getByRole("button", { name: "Step", exact: true })
        .evaluate(async (step) => {
          const steps = [];
          while (step.ariaDisabled === "false") {
            step.click();
            await new Promise((rendered) => setTimeout(rendered));
            const phase = document.querySelector(".phases [aria-current]").textContent;
            steps.push({ phase, drawn: document.querySelectorAll(".mark.visited").length });
          }
          return steps;
        });
      expect(seen.slice(0, 3).map(({ phase }) => phase)).toEqual(["save", "mutate", "recurse"]);
      expect(seen.filter(({ phase }) => phase === "mutate").map(({ drawn }) => drawn)).toEqual(
        Array.from({ length: nodes - 1 }, (_, index) => index + 2),
      );
      expect(await page.locator(".tree .glyph.goal").count()).toBe(question === "count" ? 2 : 1);
      await press(page, "Rewind");
      await sees(page, ".visited-count", `1 of ${nodes} nodes`);
    },
  );

  test("plays to the end, folds, and shows a node by mouse or by keyboard", async () => {
    const page = await watch({ input: "4", question: "count" });
    await page.getByLabel("Speed").selectOption("1000");
    await press(page, "Play");
    await sees(page, ".visited-count", /^(\d+) of \1 nodes/);
    await page.getByLabel("Fold failed subtrees").check();
    expect(await page.locator(".tree .glyph.failed").count()).toBeGreaterThan(0);
    await page.locator(".tree .glyph.goal").first().click();
    await sees(page, ".inspector", /A goal.*depth\s4/s);
    expect(await page.locator(".state mark").count()).toBeGreaterThan(0);
    await page.keyboard.press("ArrowUp");
    await sees(page, ".facts", /depth\s3/);
  });

  test("marks a cut by a bound, and shows that bound", async () => {
    const page = await watch({ plugin: "edit-distance" });
    await page.locator(".mark:has(.cut)").first().dispatchEvent("click");
    await sees(page, ".inspector", /bound promises \d at best.*bound\s\d/);
  });

  test("a tree is cut off at 100,000 nodes, with a notice, and stays responsive", async () => {
    const page = await watch({ input: "12", question: "count" });
    await sees(page, ".notice", "cut off after 100,000 nodes");
    for (const folds of [true, false]) {
      await page.getByLabel("Fold failed subtrees").setChecked(folds);
      await page.getByLabel("Position in the run").fill("200000");
      await sees(page, ".visited-count", /^5\d,\d{3} of 100,000/);
      // What a step costs is what it draws, and that does not grow with the tree.
      expect(await page.locator(".mark").count()).toBeLessThan(1000);
    }
    const sizes = await page.locator(".mark.subtree text").allTextContents();
    expect(sizes.length).toBeGreaterThan(10);
    expect(sizes).toHaveLength(await page.locator(".mark.subtree").count());
    await press(page, "To the end");
    await sees(page, ".visited-count", "100,000 of 100,000");
  });

  test("Compare shows dp reuse what dfs repeats", async () => {
    const input = "3S 3H 3D 3C 6S 6H 6D 6C";
    const [dfs, dp] = ["dfs", "dp"].map((name) =>
      nodesOf("count", "cribbage", input, "--strategy", name),
    );
    const page = await open({
      view: "compare",
      plugin: "cribbage",
      input,
    });
    await sees(page, ".status", `The answers agreedp visits ${dp} nodes; dfs visits ${dfs}`);
    const marks = (side, kind) =>
      page.locator(`.side[aria-label=${side}] .tree .glyph${kind}`).count();
    expect([await marks("dfs", ""), await marks("dp", "")]).toEqual([dfs, dp]);
    expect([await marks("dfs", ".reused"), await marks("dp", ".repeat")]).toEqual([0, 0]);
    expect(await marks("dfs", ".repeat")).toBeGreaterThan(0);
    expect(await marks("dp", ".reused")).toBeGreaterThan(0);
  });

  test("every view fits a phone's width", async () => {
    const page = await open({ plugin: "stock-cutting" });
    await page.setViewportSize({ width: 340, height: 700 });
    // Whatever this machine's fonts are, some phone's are wider.
    await page.evaluate(() => (document.body.style.letterSpacing = "1px"));
    for (const view of ["Watch", "Compare", "Solve"]) {
      await page.getByRole("link", { name: view }).click();
      await page.locator(".status.good").waitFor();
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(340);
    }
  });
});
