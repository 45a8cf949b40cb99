import { catalog } from "#catalog";
import { describe, expect, test } from "vitest";
import { hasChromium } from "../support/chromium.ts";
import { picture, press, sees, served } from "./harness.ts";

const SMALLEST_LETTERS = 9;

/** Lays a copy of the picture into the page, where its letters and shapes can be measured. */
function measure(image) {
  const holder = document.body.appendChild(document.createElement("div"));
  holder.innerHTML = decodeURIComponent(image.src.slice(image.src.indexOf(",") + 1));
  const frame = holder.firstChild.getBoundingClientRect();
  const shown = image.getBoundingClientRect();
  const scale = shown.width / frame.width;
  const texts = [...holder.querySelectorAll("text")].filter((text) => !text.closest("defs"));
  const sizes = texts.map(
    (text) =>
      parseFloat(getComputedStyle(text).fontSize) *
      Math.hypot(text.getCTM().a, text.getCTM().b) *
      scale,
  );
  const boxes = (all) => all.map((each) => each.getBoundingClientRect());
  const outside = boxes(texts).filter(
    ({ left, right }) => left < frame.left - 1 || right > frame.right + 1,
  );
  const spans = boxes([...texts, ...[...holder.querySelectorAll("rect")].slice(1)]).map(
    ({ top, bottom }) => [top, bottom].map((y) => (y - frame.top) / frame.width),
  );
  holder.remove();
  let isClipped = shown.right > innerWidth || Math.abs(shown.height / frame.height - scale) > 0.01;
  for (let box = image.parentElement; box !== document.body; box = box.parentElement)
    isClipped ||= getComputedStyle(box).overflow !== "visible";
  return {
    smallest: Math.min(99, ...sizes),
    outside: outside.length,
    isClipped,
    spans,
    bottom: shown.bottom + scrollY,
  };
}

describe.runIf(hasChromium("the playground's tests of pictures"))("pictures", () => {
  const open = served();

  test.each(Object.keys(catalog))(
    "of %s are whole and legible, on a desk and on a phone",
    async (name) => {
      const { examples, svg } = (await catalog[name]()).default;
      const page = await open({ plugin: name });
      for (const [index, { status, name: example }] of examples.entries()) {
        if (status === "infeasible") continue;
        await page.getByLabel("Example").selectOption(String(index));
        await page.locator(".status:not(.busy) h2").waitFor();
        for (const width of [390, 1280]) {
          await page.setViewportSize({ width, height: 800 });
          await expect
            .poll(
              async () => {
                // On a phone the text scrolls sideways, within its card.
                const text = await page
                  .locator(width === 390 ? "html" : ".answer pre")
                  .evaluate((box) => box.scrollWidth - box.clientWidth);
                if (!svg) return { text, outside: 0, isClipped: false, isLegible: true };
                const { smallest, outside, isClipped } = await page
                  .locator(".picture img")
                  .evaluate(measure);
                return { text, outside, isClipped, isLegible: smallest >= SMALLEST_LETTERS };
              },
              { message: `${example} at ${width}`, timeout: 10_000, interval: 20 },
            )
            .toEqual({ text: 0, outside: 0, isClipped: false, isLegible: true });
        }
      }
    },
  );

  test.each([
    ["sierpinski", "3"],
    ["cribbage", "5C 5D 5H 5S JC"],
  ])("of %s %s fit a window of 1280 × 800", async (plugin, input) => {
    const page = await open({ plugin, input });
    await picture(page);
    await expect
      .poll(async () => (await page.locator(".picture img").evaluate(measure)).bottom)
      .toBeLessThanOrEqual(800);
  });

  test("a long plan is printed in strips that fit a page lying down, and cut nothing", async () => {
    const input = Array.from({ length: 40 }, (_, row) => `${3100 + 50 * row} ${40 + row}`).join(
      " ",
    );
    const page = await open({ plugin: "stock-cutting", input, "flag.stock": "6000" });
    await sees(page, ".status h2", "Optimal: 40 bars");
    const { spans } = await page.locator(".picture img").evaluate(measure);
    await page.locator("div.sheet").first().waitFor({ state: "attached" });
    await page.emulateMedia({ media: "print" });
    const strips = await page.locator(".sheet").evaluateAll((all) =>
      all.map((strip) => ({
        tallness: strip.getBoundingClientRect().height / strip.getBoundingClientRect().width,
        isKept: getComputedStyle(strip).breakInside === "avoid",
      })),
    );
    expect(strips.length).toBeGreaterThan(5);
    let cut = 0;
    for (const { tallness, isKept } of strips) {
      // A4 lying down, within its margins and under the headline.
      expect([tallness < 0.6, isKept]).toEqual([true, true]);
      cut += tallness;
      expect(spans.filter(([top, bottom]) => top < cut && cut < bottom)).toEqual([]);
    }
    expect(cut).toBeGreaterThan(Math.max(...spans.flat()));
  });
});

describe.runIf(hasChromium("the playground's tests of Stop"))("nothing is lost", () => {
  const open = served();

  test("Stop keeps what List all has found", async () => {
    const page = await open({ plugin: "polyomino", input: "8x8 dominoes any", question: "all" });
    await sees(page, "main", /Searching…/);
    await picture(page);
    await press(page, "Stop");
    await sees(page, ".status", /^StoppedAt least [\d,]+ solutions/);
    await sees(page, ".answer pre", /[A-Z]/);
  });

  test("thousands of tilings make a small picture, which says so", async () => {
    const page = await open({ plugin: "polyomino", input: "6x6 dominoes any", question: "all" });
    await sees(page, ".status h2", "6,728 solutions");
    const svg = await picture(page);
    expect(svg).toContain("Showing the first 24 of 6,728");
    expect(svg.length).toBeLessThan(500_000);
  });

  test.each([
    [
      "best",
      {
        plugin: "edit-distance",
        input: `${"abc".repeat(20)} ${"bad".repeat(22)}`,
        strategy: "dfs",
      },
      /#1, cost \d+.*#3, cost/s,
    ],
    ["sample", { input: "20" }, /^([^Q]*Q){60}[^Q]*$/],
  ])("Stop keeps what %s has found", async (question, fields, found) => {
    const page = await open({ ...fields, question });
    await sees(page, ".figures", /Nodes[\d,]{7}/);
    await press(page, "Stop");
    await sees(page, ".status h2", "Stopped");
    await sees(page, ".answer pre", found);
    if (question === "sample") await sees(page, ".notice", "only the first that were found");
  });
});
