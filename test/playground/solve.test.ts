import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { catalog } from "#catalog";
import { readInstances } from "#engine";
import { run } from "backtrail";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { toAddress } from "../../packages/playground/src/page/address.ts";
import { hasChromium, launchChromium } from "../support/chromium.ts";
import {
  backtrail,
  download,
  drop,
  picture,
  play,
  press,
  scratchFolder,
  sees,
  visit,
} from "./harness.ts";

async function pictureInNode(name, text, flags) {
  const { default: plugin } = await catalog[name]();
  const [{ raw, input }] = await readInstances(plugin, [text], flags);
  const result = await run(plugin, raw);
  return plugin.svg(
    (result.solutions ?? [result]).map(({ answer }) => answer),
    input,
    result,
    { width: 900 },
  );
}

describe.runIf(hasChromium("the playground's Solve tests"))("Solve", () => {
  let browser;
  let server;
  beforeAll(async () => {
    [browser, server] = await Promise.all([launchChromium(), play()]);
  });
  afterAll(() => Promise.all([browser.close(), server.stop()]));

  test("solves and draws each founding puzzle", async () => {
    const page = await visit(browser, server.address);
    await sees(page, ".status h2", "Solved");
    for (const [name, text, headline, flags] of [
      ["straight", "A 3 joker joker 5", "Solved", {}],
      ["cribbage", "5C 5D 5H 5S JC", "8 solutions", {}],
      ["sierpinski", "6", "729 solutions", {}],
      ["domino-chain", "1-4 1-6 2-6 3-4", "Solved", {}],
      ["stock-cutting", "4 3 4 1 7 8", "Optimal: 3", { stock: ["10"] }],
    ]) {
      const fragment = toAddress({ view: "solve", plugin: name, parts: [text], flags });
      await page.evaluate((hash) => (location.hash = hash), fragment);
      await sees(page, ".status h2", headline);
      expect(await picture(page)).toBe(await pictureInNode(name, text, flags));
    }
  });

  test("Stop ends a count of 20 queens, and the page goes on working", async () => {
    const page = await visit(browser, server.address, { input: "20", question: "count" });
    await sees(page, ".figures", /Nodes[1-9]/);
    await page.getByRole("button", { name: "Stop" }).click();
    await sees(page, ".status", /^StoppedAt least/);
    await page.getByLabel("Input", { exact: true }).fill("8");
    await sees(page, ".status h2", "92 solutions");
  });

  test("a long optimisation shows its progress, and Stop keeps the best so far", async () => {
    const input = Array.from({ length: 25 }, (_, place) => 24 - place).join(" ");
    const page = await visit(browser, server.address, {
      plugin: "sliding-puzzle",
      strategy: "beam",
      input,
    });
    await sees(page, "main", /Searching…Best so far \d+.*Bound\d+Gap/);
    await page.locator(".history canvas").waitFor();
    await press(page, "Stop");
    await sees(page, ".status", /^StoppedBest so far \d+ slides, not proved optimal/);
    await sees(page, ".answer pre", /\w/);
  });

  test("the text of a long list has every solution, though its picture has not", async () => {
    const page = await visit(browser, server.address, {
      plugin: "polyomino",
      input: "6x10",
      question: "all",
    });
    await sees(page, ".status h2", "9,356 solutions");
    expect(new Set((await download(page, "Text")).split("\n\n")).size).toBe(9356);
  });

  test("a maximised value is no cost", async () => {
    const page = await visit(browser, server.address, { plugin: "knapsack", question: "best" });
    await sees(page, ".answer pre", /^#1, value \d/);
    await page.getByRole("link", { name: "Watch" }).click();
    await sees(page, ".facts", /value\s0/);
  });

  test("on a phone the result is in reach of the form, and a plan's lines stay whole", async () => {
    const page = await visit(browser, server.address, { plugin: "stock-cutting" });
    await page.setViewportSize({ width: 390, height: 600 });
    await page.getByLabel("Example").selectOption({ label: "two offcuts on the shelf" });
    await sees(page, ".status h2", "Optimal: 42.5");
    const isInView = (selector) =>
      page
        .locator(selector)
        .evaluate((each) => each.getBoundingClientRect().top < innerHeight - 20);
    expect([await isInView(".status h2"), await isInView(".answer")]).toEqual([true, false]);
    await page.getByLabel("Go to the result").click();
    expect([await isInView(".status h2"), await isInView(".answer")]).toEqual([true, true]);
    const hidden = await page
      .locator(".answer pre")
      .evaluate((pre) => pre.scrollWidth - pre.clientWidth);
    expect(hidden).toBeGreaterThan(0);
  });

  test("a port that is taken is named", () => {
    const { port } = new URL(server.address);
    expect(backtrail("play", "--port", port)).toBe(
      `backtrail: cannot serve on port ${port}: it is in use\n`,
    );
  });

  test("a bad input gets the command's message", async () => {
    const page = await visit(browser, server.address, { plugin: "cribbage", input: "5S 1X" });
    const message = backtrail("cribbage", "5S 1X").replace("backtrail: ", "").trim();
    expect(message).toContain("1X");
    await sees(page, ".input-error", message);
  });

  test("the address holds the view, and Back returns to what was typed", async () => {
    const page = await visit(browser, server.address);
    await page.getByLabel("Input", { exact: true }).fill("7");
    await page.getByLabel("Question").selectOption("count");
    await page.getByLabel("Strategy").selectOption("dp");
    await sees(page, ".status h2", "40 solutions");
    const other = await visit(browser, page.url());
    await sees(other, "main", /40 solutions.*Strategydp/);
    await other.getByLabel("Puzzle", { exact: true }).selectOption("cribbage");
    await sees(other, ".status h2", "3 solutions");
    await other.goBack();
    await sees(other, ".status h2", "40 solutions");
  });

  test("a dropped workbook is read, and says how", async () => {
    const workbook = "../../packages/problems/src/stock-cutting/fixtures/bench.xlsx";
    const page = await visit(browser, server.address, {
      plugin: "stock-cutting",
      input: "",
      "flag.stock": "6000",
    });
    await drop(page, "bench.xlsx", readFileSync(new URL(workbook, import.meta.url)));
    await sees(page, ".answer pre", "Rail, top");
    await sees(page, ".reading", "as the length");
    const hidden = workbook.replace("bench", "hidden-row");
    await drop(page, "hidden-row.xlsx", readFileSync(new URL(hidden, import.meta.url)));
    await sees(page, ".reading", "read the hidden row 3");
  });

  test("a dropped file that is not UTF-8 can be opened in another encoding", async () => {
    const page = await visit(browser, server.address, {
      plugin: "stock-cutting",
      input: "",
      "flag.stock": "6000",
    });
    await drop(
      page,
      "list.csv",
      Buffer.from("Length;Material\n700;\xd1\xee\xf1\xed\xe0\n", "latin1"),
    );
    await sees(page, ".setup .notice", "list.csv: read as windows-1252");
    await page.getByLabel("Encoding").selectOption("windows-1251");
    await sees(page, ".answer pre", "Сосна");
  });

  test("a dropped cut list becomes the command's plan, with its labels as text", async () => {
    const label = "<img src=x onerror=alert(1)>";
    const rows = Array.from({ length: 30 }, (_, row) => `${3100 + 50 * row};1;Tür ${row}`);
    const list = Buffer.from(
      ["Length;Qty;Label", `5900;1;${label}`, ...rows].join("\r\n"),
      "latin1",
    );
    const page = await visit(browser, server.address, { plugin: "stock-cutting" });
    await drop(page, "list.csv", list);
    await sees(page, ".input-error", "Stock");
    await page.getByLabel("Stock", { exact: true }).fill("6000");
    await sees(page, ".status h2", "Optimal: 31");
    await sees(page, ".answer pre", label);
    expect(await page.locator('img[src="x"]').count()).toBe(0);

    const folder = scratchFolder();
    const [file, svg, csv] = ["list.csv", "plan.svg", "plan.csv"].map((name) => join(folder, name));
    writeFileSync(file, list);
    backtrail("stock-cutting", file, "--stock", "6000", "--svg", svg, "--csv", csv);
    expect(await picture(page)).toContain("Tür 29");
    expect(await download(page, "SVG")).toBe(readFileSync(svg, "utf8"));
    expect((await download(page, "CSV")).trim()).toBe(readFileSync(csv, "utf8").trim());

    await page.emulateMedia({ media: "print" });
    expect(await page.locator(".setup").isVisible()).toBe(false);
    expect(await page.locator(".sheet:visible").count()).toBeGreaterThan(1);
  });
});
