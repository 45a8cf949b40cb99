// Playwright drives only its own build of Firefox, so Puppeteer drives the installed one.
import { launch } from "puppeteer-core";
import { describe, expect, onTestFinished, test } from "vitest";
import { findProgram, hasProgram } from "../support/chromium.ts";
import { play } from "./harness.ts";

const NAMES = ["firefox-esr", "firefox"];

describe.runIf(hasProgram(NAMES, "the playground's Firefox tests"))("in Firefox", () => {
  test("each view works, and so do Stop and the LP", async () => {
    const [browser, server] = await Promise.all([
      launch({ browser: "firefox", executablePath: findProgram(NAMES) }),
      play(),
    ]);
    onTestFinished(() => Promise.all([browser.close(), server.stop()]));
    const page = await browser.newPage();
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    await page.setViewport({ width: 1280, height: 800 });
    await page.goto(server.address);

    const patience = { timeout: 30_000, interval: 50 };
    const go = (fields) =>
      page.evaluate((hash) => void (location.hash = hash), `#${new URLSearchParams(fields)}`);
    const sees = (text) =>
      expect.poll(() => page.evaluate(() => document.body.textContent), patience).toMatch(text);
    const shows = (selector) =>
      expect
        .poll(
          () =>
            page.evaluate((image) => document.querySelector(image)?.naturalWidth ?? 0, selector),
          patience,
        )
        .toBeGreaterThan(100);

    await sees("Solved");
    await shows(".picture img");
    await go({ view: "watch", input: "6" });
    await shows(".position");
    await page.click("[aria-label=Step]");
    await sees("queen on row 1, column 1");
    await go({ view: "watch", plugin: "domino-chain", input: "1-2 1-3 1-4" });
    await sees("There is no solution: 4 values");
    await go({ plugin: "stock-cutting", input: "4 3" });
    await sees("as in “6000” under Stock");
    await go({ view: "compare", plugin: "sierpinski" });
    await sees("dp visits 10 nodes; dfs visits 40");
    await go({ plugin: "stock-cutting", input: "97x45 610x36 395x31 211x14", "flag.stock": "100" });
    await sees("Optimal: 453 bars");
    await shows(".sheet.whole, .sheet img");
    expect(Buffer.from(await page.pdf()).toString("latin1", 0, 5)).toBe("%PDF-");
    await go({ input: "20", question: "count" });
    await sees(/Searching….*Nodes[1-9]/);
    await page.click(".run-bar .primary");
    await sees("StoppedAt least");
    expect(faults).toEqual([]);
  }, 120_000);
});
