import { fileURLToPath } from "node:url";
import { describe, expect, test } from "vitest";
import { hasChromium } from "../support/chromium.ts";
import { PATIENCE, pick, sees, served } from "./harness.ts";

describe.runIf(hasChromium("the playground's tests of faults"))("a faulty plugin", () => {
  const open = served(fileURLToPath(new URL("fixtures/faulty.ts", import.meta.url)));
  const stop = (page) => page.getByRole("button", { name: "Stop", exact: true });

  test.each([
    ["apply", "watch", "Reading…", "Stopped"],
    ["describe", "compare", "Searching…", "Not compared"],
    ["draw", "watch", "still drawing this position", "Stopped before the plugin had drawn"],
    ["text", "solve", "Drawing…", "Stopped"],
    ["suggest", "solve", "Solved", "Solved"],
  ])("one press of Stop ends a loop in %s, in %s", async (callback, view, before, after) => {
    const page = await open({ view, input: `${callback} loops` });
    await sees(page, "main", before);
    await stop(page).click();
    await sees(page, "main", after);
    await expect.poll(() => stop(page).isDisabled(), PATIENCE).toBe(true);
    await page.getByLabel("Input", { exact: true }).fill("all is well");
    await page.locator(".status.good").waitFor();
  });

  test("a throw in describe has its file and line", async () => {
    const page = await open({ view: "watch", input: "describe throws" });
    await sees(page, ".fault", /^faulty\.ts:6: .*out of words$/);
  });

  test("a throw in why has its file and line, at the move that fails", async () => {
    const page = await open({ view: "watch", input: "why throws", question: "count" });
    await pick(page, "dead-end");
    await sees(page, ".fault", /^faulty\.ts:6: out of words$/);
  });

  test("the question that an address opens does not depend on the search's speed", async () => {
    const page = await open({ view: "watch" });
    await sees(page, ".status", "1 solutiondfs visited 4 nodes");
  });
});
