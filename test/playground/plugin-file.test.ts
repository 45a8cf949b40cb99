import { once } from "node:events";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { hasChromium, launchChromium } from "../support/chromium.ts";
import { backtrail, picture, play, press, scratchFolder, sees, visit } from "./harness.ts";

const MARKUP = '<img src="x" onerror="document.title=1">';

/** The plugin, in a folder that has no node_modules. */
function copyOfPlugin() {
  const folder = scratchFolder();
  cpSync(new URL("fixtures", import.meta.url), folder, { recursive: true });
  return folder;
}

/** A plain host that keeps the folder under a sub-path. */
async function host(folder, served) {
  const types = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".wasm": "application/wasm",
  };
  const server = createServer(({ url }, response) => {
    const path = url.split("?")[0].replace("/some/where/", "") || "index.html";
    served.push(path);
    response.setHeader("Content-Type", types[extname(path)] ?? "application/json");
    response.end(readFileSync(join(folder, path)));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}/some/where/`;
}

describe.runIf(hasChromium("the playground's plugin file tests"))("a plugin file", () => {
  let browser;
  beforeAll(async () => {
    browser = await launchChromium();
  });
  afterAll(() => browser.close());

  async function open() {
    const folder = copyOfPlugin();
    const server = await play(join(folder, "stairs.ts"));
    onTestFinished(async () => expect(await server.stop()).toEqual([0, null]));
    const page = await visit(browser, server.address);
    await sees(page, ".status h2", "13 solutions");
    return { folder, page, input: page.getByLabel("Input", { exact: true }) };
  }

  test("reloads when an import is saved, and shows its errors", async () => {
    const { folder, page, input } = await open();
    writeFileSync(join(folder, "strides.ts"), "\nexport const STRIDES = [1, 2;");
    await sees(page, ".fault", /^strides\.ts:2:29: Expected "]"/);
    writeFileSync(join(folder, "strides.ts"), "export const STRIDES = [1, 2, 3];");
    await sees(page, ".status h2", "24 solutions");
    await input.fill("13");
    await sees(page, ".fault", /^stairs\.ts:14: .*unlucky/);
    // Its InputError is known for one only if the plugin has the worker's own engine.
    await input.fill("many");
    await sees(page, ".input-error", 'line 1: "many" is no number of stairs');
  });

  test("a result's notices stand above its answer, as text", async () => {
    const { folder, page, input } = await open();
    const file = join(folder, "stairs.ts");
    const noticing = `auto: () => "guess",
      methods: {
        guess: {
          questions: ["count"],
          run: (top) => ({ status: "complete", count: 99n + BigInt(top), notices: top === 6 ? [MARKUP] : undefined }),
        },
      },`;
    writeFileSync(file, readFileSync(file, "utf8").replace("verify() {},", `$& ${noticing}`));
    await sees(page, ".status h2", "105 solutions");
    await sees(page, ".notice", MARKUP);
    await input.fill("7");
    await sees(page, ".status h2", "106 solutions");
    expect(await page.locator(".notice").count()).toBe(0);
  });

  test("its markup stays text, and Stop ends even a loop that never yields", async () => {
    const { page, input } = await open();
    await page.getByLabel("Question").selectOption("solve");
    await sees(page, ".answer pre", MARKUP);
    await sees(page, ".summary", MARKUP);
    expect(await picture(page)).toContain("<script>");
    await page.getByRole("link", { name: "Watch" }).click();
    await press(page, "Step");
    await sees(page, ".narration", MARKUP);
    await sees(page, ".state", "<img src=");
    expect(await page.locator('img[src="x"], main script').count()).toBe(0);
    expect(await page.title()).toBe("Backtrail playground");

    await input.fill("666");
    await sees(page, ".status h2", "Searching");
    await press(page, "Stop");
    await sees(page, ".status h2", "Stopped");
    await input.fill("2");
    await sees(page, ".status h2", "Solved");
  });

  test("a reader that never ends can be stopped", async () => {
    const { page, input } = await open();
    await input.fill("for ever");
    await sees(page, ".status h2", "Reading…");
    await press(page, "Stop");
    await sees(page, ".status", "StoppedThe plugin had not finished reading");
    await input.fill("3");
    await sees(page, ".status h2", "3 solutions");
  });

  test("the static files of a built-in plugin open on it", async () => {
    const folder = join(scratchFolder(), "site");
    backtrail("play", "cribbage", "--out", folder);
    await sees(await visit(browser, await host(folder, [])), ".status h2", "3 solutions");
  });

  test("goes into the static files, which work under a sub-path, highs included", async () => {
    const folder = copyOfPlugin();
    backtrail("play", join(folder, "stairs.ts"), "--out", join(folder, "site"));
    const served = [];
    const address = await host(join(folder, "site"), served);
    await sees(await visit(browser, address), ".status h2", "13 solutions");
    const cutting = { plugin: "stock-cutting", strategy: "columns", "flag.stock": "100" };
    const page = await visit(browser, address, { ...cutting, input: "97x45 610x36 395x31 211x14" });
    await sees(page, ".status h2", "Optimal: 453");
    expect(served).toContainEqual(expect.stringMatching(/^chunks\/highs-/));
  });
});
