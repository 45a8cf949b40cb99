import { describe, expect, test } from "vitest";
import { hasChromium } from "../support/chromium.ts";
import { drop, PATIENCE, sees, served } from "./harness.ts";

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
    ["Kerf", { input: "4 3", "flag.stock": "10", "flag.kerf": "wide" }],
    ["Stock", { input: "4 3", "flag.stock": "ten" }],
    ["Stock", { input: "4 3" }],
    ["Unit", { input: "4 3", "flag.stock": "10", "flag.unit": "ell" }],
    ["Input", { input: "4 three", "flag.stock": "10", "flag.kerf": "1" }],
    ["Capacity", { plugin: "knapsack", input: "value,weight\n1,2", "flag.capacity": "-3" }],
    ["Rule", { plugin: "straight", input: "2 3 4 5 6", "flag.rule": "house" }],
    ["Size", { plugin: "sierpinski", input: "2", "flag.size": "0" }],
  ])("an error marks %s", async (label, fields) => {
    const page = await open({ plugin: "stock-cutting", ...fields });
    await expect.poll(() => marked(page), PATIENCE).toEqual([label]);
  });

  test("a stock is readable in its field", async () => {
    const page = await open({ plugin: "stock-cutting" });
    await field(page, "Example").selectOption({ label: "two offcuts on the shelf" });
    await field(page, "Stock").fill("2x2100@42.50:walnut");
    const hidden = await page
      .locator(".flag input[type=text]")
      .evaluateAll((all) => all.map((each) => each.scrollWidth - each.clientWidth));
    expect(Math.max(...hidden)).toBe(0);
  });

  const flags = (page) =>
    page
      .locator(".flag input[type=text]")
      .evaluateAll((all) => all.flatMap(({ value }) => value || []));
  const carried = (page) =>
    page
      .locator(".carried label")
      .evaluateAll((all) => all.map((each) => [each.textContent, each.control.checked]));

  test("a new list keeps the settings that the user has adjusted, and no offcut of an example", async () => {
    const page = await open({ plugin: "stock-cutting" });
    for (const replace of [
      () => field(page, "Input").fill("1500 700"),
      () => drop(page, "list.txt", Buffer.from("3x1200 2x850 2x1900")),
    ]) {
      await field(page, "Example").selectOption({ label: "two offcuts on the shelf" });
      await field(page, "Input").fill("3x1200 2x850 2x1800");
      await field(page, "Stock").fill("4800");
      expect(await flags(page)).toEqual(["4800", "2x2100@0", "3", "5", "500"]);
      await replace();
      await expect
        .poll(() => carried(page), PATIENCE)
        .toEqual([
          ["Stock 4800", true],
          ["Stock 2x2100@0", false],
          ["Kerf 3", true],
          ["Trim 5", true],
          ["Min offcut 500", true],
        ]);
      expect(await flags(page)).toEqual(["4800", "3", "5", "500"]);
    }
    await sees(page, ".status h2", "Optimal: 2 bars");
  });

  test("an example's flags leave with it in sight, and can be had back", async () => {
    const page = await open({ plugin: "stock-cutting" });
    await field(page, "Example").selectOption({ label: "inches" });
    await drop(page, "list.txt", Buffer.from("2x48in"));
    await sees(page, ".input-error", "there is no stock");
    expect(await flags(page)).toEqual([]);
    await field(page, "Stock 8'").check();
    await sees(page, ".status h2", "Optimal: 1 bar");
    await field(page, "Kerf 1/8").check();
    await sees(page, ".status h2", "Optimal: 2 bars");
  });

  test("a column's role stays with its own list", async () => {
    const page = await open({ plugin: "stock-cutting", input: "", "flag.stock": "1000" });
    const next = "Length,Qty\n900,20\n800,9";
    for (const replace of [
      () => drop(page, "next.csv", Buffer.from(next)),
      () => field(page, "Input").fill(next),
    ]) {
      await drop(page, "first.csv", Buffer.from("Length,Qty\n900,2\n700,3"));
      await sees(page, ".status h2", "Optimal: 5 bars");
      await field(page, "quantity").selectOption({ label: "none" });
      await sees(page, ".status h2", "Optimal: 2 bars");
      await replace();
      await sees(page, ".status h2", "Optimal: 29 bars");
      expect(await carried(page)).toContainEqual(["Column quantity=none", false]);
    }
  });

  test.each(["1x10 2x6", "2 400 x"])("an error in the stock %s quotes all of it", async (stock) => {
    const page = await open({ plugin: "stock-cutting", input: "6 5", "flag.stock": stock });
    await sees(page, ".input-error", `“${stock}” under Stock: "`);
  });

  test("a list with no header offers letters, and its errors lead to the menus", async () => {
    const input = "Rail,900,3\nA,800,2";
    const page = await open({ plugin: "stock-cutting", input, "flag.stock": "2000" });
    await sees(page, ".input-error", /; Column: length names one$/);
    await field(page, "length").waitFor();
    await page.locator(".input-error button").click();
    await sees(page, "select:focus", /^automaticABC$/);
    await field(page, "length").selectOption("length=B");
    await sees(page, ".input-error", "give “C” under Column: quantity, or “none” under Column");
    await field(page, "quantity").selectOption("quantity=C");
    await sees(page, ".status h2", "Optimal: 3 bars");
    expect(await page.locator("body").textContent()).not.toContain("--");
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
