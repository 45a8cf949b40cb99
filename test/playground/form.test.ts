import { describe, expect, test } from "vitest";
import { hasChromium } from "../support/chromium.ts";
import { drop, sees, served } from "./harness.ts";

describe.runIf(hasChromium("the playground's form tests"))("the form", () => {
  const open = served();
  const field = (page, label) => page.getByLabel(label, { exact: true });
  const marked = (page) =>
    page
      .locator("[aria-invalid=true]")
      .evaluateAll((all) => all.flatMap((each) => each.labels[0]?.textContent ?? []));

  test("a cut list's columns can be given other roles, and the notices follow", async () => {
    const input = "Length,Finished,Qty\n1200,900,2\n1100,800,2";
    const page = await open({ plugin: "stock-cutting", input, "flag.stock": "2000" });
    await sees(page, ".status h2", "Optimal: 4 bars");
    await sees(page, ".reading", "A (Length) as the length");
    await field(page, "length").selectOption({ label: "Finished" });
    await sees(page, ".status h2", "Optimal: 2 bars");
    await sees(page, ".reading", "B (Finished) as the length");
  });

  test("a column can be chosen where no heading is known", async () => {
    const page = await open({
      plugin: "stock-cutting",
      input: "Foo,Bar\n3,900\n1,800",
      "flag.stock": "2000",
    });
    await sees(page, ".input-error", "no column is headed");
    await field(page, "length").selectOption({ label: "Bar" });
    await field(page, "quantity").selectOption({ label: "Foo" });
    await sees(page, ".status h2", "Optimal: 2 bars");
  });

  test.each([
    ["--kerf", { input: "4 3", "flag.stock": "10", "flag.kerf": "wide" }],
    ["--stock", { input: "4 3", "flag.stock": "ten" }],
    ["--stock", { input: "4 3" }],
    ["--unit", { input: "4 3", "flag.stock": "10", "flag.unit": "ell" }],
    ["Input", { input: "4 three", "flag.stock": "10", "flag.kerf": "1" }],
    ["--capacity", { plugin: "knapsack", input: "value,weight\n1,2", "flag.capacity": "-3" }],
    ["--rule", { plugin: "straight", input: "2 3 4 5 6", "flag.rule": "house" }],
    ["--size", { plugin: "sierpinski", input: "2", "flag.size": "0" }],
  ])("an error marks %s", async (label, fields) => {
    const page = await open({ plugin: "stock-cutting", ...fields });
    await expect.poll(() => marked(page), { timeout: 20_000 }).toEqual([label]);
  });

  test("a stock is readable in its field", async () => {
    const page = await open({ plugin: "stock-cutting" });
    await field(page, "Example").selectOption({ label: "two offcuts on the shelf" });
    await field(page, "--stock").fill("2x2100@42.50:walnut");
    const hidden = await page
      .locator(".flag input[type=text]")
      .evaluateAll((all) => all.map((each) => each.scrollWidth - each.clientWidth));
    expect(Math.max(...hidden)).toBe(0);
  });

  test("an example's flags outlast a touch-up, and do not pass into the user's list", async () => {
    const page = await open({ plugin: "stock-cutting" });
    const flags = () =>
      Promise.all(["--stock", "--kerf", "--trim"].map((label) => field(page, label).inputValue()));
    for (const replace of [
      () => field(page, "Input").fill("1500 700"),
      () => drop(page, "list.txt", Buffer.from("3x1200 2x850 2x1900")),
    ]) {
      await field(page, "Example").selectOption({ label: "two offcuts on the shelf" });
      await field(page, "Input").fill("3x1200 2x850 2x1800");
      await field(page, "--kerf").fill("2");
      expect(await flags()).toEqual(["6000@42.50", "2", "5"]);
      await replace();
      await expect.poll(flags).toEqual(["", "2", ""]);
    }
  });

  test.each([
    ["stock-cutting", ["Solve"]],
    ["queens", ["Solve", "Count", "List all", "Sample"]],
    ["knapsack", ["Solve", "Count", "List all", "Best few", "Sample"]],
    ["sliding-puzzle", ["Solve", "List all", "Best few"]],
  ])("%s offers only the questions that it answers", async (plugin, questions) => {
    const page = await open({ plugin });
    await page.locator(".status.good").waitFor();
    expect(await field(page, "Question").locator("option").allTextContents()).toEqual(questions);
  });

  test("Back after a change of view returns to the user's work", async () => {
    const page = await open();
    await field(page, "Question").selectOption("count");
    await field(page, "Input").fill("7");
    await page.getByRole("link", { name: "Watch" }).click();
    await sees(page, ".visited-count", "of 552 nodes");
    await page.goBack();
    await sees(page, "nav [aria-current]", "Solve");
    await sees(page, ".status h2", "40 solutions");
  });
});
