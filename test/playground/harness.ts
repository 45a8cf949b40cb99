import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import type { Browser, Page } from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { launchChromium } from "../support/chromium.ts";

const COMMAND = fileURLToPath(new URL("../../bin/backtrail.js", import.meta.url));
export const PATIENCE = { timeout: 20_000, interval: 20 };

/** The built command's stdout, or its stderr where it fails. */
export function backtrail(...args: string[]): string {
  try {
    return execFileSync(process.execPath, [COMMAND, ...args], { encoding: "utf8", stdio: "pipe" });
  } catch (error) {
    return (error as { stderr: string }).stderr;
  }
}

export async function play(
  ...args: string[]
): Promise<{ address: string; stop(): Promise<unknown> }> {
  const child = spawn(process.execPath, [COMMAND, "play", "--port", "0", ...args], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  const exited = once(child, "exit");
  const [address] = await Promise.race([once(createInterface(child.stdout), "line"), exited]);
  if (typeof address !== "string") throw new Error(`backtrail play ended with ${address}`);
  return {
    address,
    stop() {
      child.kill("SIGINT");
      return exited;
    },
  };
}

export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), "backtrail-playground-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

/** Fails the test if the page throws, logs an error, or asks for anything outside its own folder. */
export async function visit(
  browser: Browser,
  address: string,
  fields?: Record<string, string>,
): Promise<Page> {
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
  const faults: string[] = [];
  const home = address.split("#")[0];
  page.setDefaultTimeout(PATIENCE.timeout);
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  page.on("request", (request) => {
    const url = request.url();
    if (!url.startsWith(home) && !/^(data|blob):/.test(url)) faults.push(`asked for ${url}`);
  });
  onTestFinished(async () => {
    await page.close();
    expect(faults).toEqual([]);
  });
  await page.goto(fields ? `${home}#${new URLSearchParams(fields)}` : address);
  return page;
}

/** Waits until the first match of the selector has this text. */
export async function sees(page: Page, selector: string, text: string | RegExp): Promise<void> {
  await expect
    .poll(async () => (await page.locator(selector).allTextContents()).at(0) ?? "", PATIENCE)
    .toMatch(text);
}

export function press(page: Page, name: string): Promise<void> {
  return page.getByRole("button", { name, exact: true }).dispatchEvent("click");
}

/** The markup of the answer's picture, or another, once the browser has drawn it. */
export async function picture(page: Page, selector = ".picture img"): Promise<string> {
  const source = await page.locator(selector).evaluate(async (image: HTMLImageElement) => {
    await image.decode();
    return image.src;
  });
  return decodeURIComponent(source.slice(source.indexOf(",") + 1));
}

export async function download(page: Page, kind: string): Promise<string> {
  const [file] = await Promise.all([
    page.waitForEvent("download"),
    press(page, `Download ${kind}`),
  ]);
  return readFileSync(await file.path(), "utf8");
}

export async function drop(page: Page, name: string, bytes: Uint8Array): Promise<void> {
  await page.getByLabel("Input", { exact: true }).waitFor();
  await page.evaluate(
    ([fileName, content]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([new Uint8Array(content)], fileName));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    },
    [name, [...bytes]] as const,
  );
}

/** Serves the playground for the tests around it, and gives the means to open it. */
export function served(...args: string[]): (fields?: Record<string, string>) => Promise<Page> {
  let browser: Browser;
  let server: Awaited<ReturnType<typeof play>>;
  beforeAll(async () => {
    [browser, server] = await Promise.all([launchChromium(), play(...args)]);
  });
  afterAll(() => Promise.all([browser.close(), server.stop()]));
  return (fields) => visit(browser, server.address, fields);
}

/** Shows a node of the tree by its mark, and waits for its picture. */
export async function pick(page: Page, kind: string, place = 0): Promise<void> {
  await page.locator(`.tree .mark:has(.glyph.${kind})`).nth(place).dispatchEvent("click");
  await page.locator(".inspector[aria-busy=false]").waitFor();
}
