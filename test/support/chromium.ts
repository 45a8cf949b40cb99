import { accessSync, constants } from "node:fs";
import { delimiter, join } from "node:path";
import { type Browser, chromium } from "playwright-core";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "chrome.exe"];

// Playwright adds --headless, --no-sandbox and an empty profile itself.
const FLAGS = [
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];

function isExecutable(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

function findChromium(): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter).filter(Boolean);
  return NAMES.flatMap((name) => folders.map((folder) => join(folder, name))).find(isExecutable);
}

/** For `describe.runIf`. Without Chromium it says that `subject` is skipped, or in CI throws. */
export function hasChromium(subject: string): boolean {
  if (findChromium() !== undefined) return true;
  if (process.env.CI) throw new Error(`${subject} need chromium on PATH, and CI may not skip them`);
  // Vitest drops the console output of a file whose tests are all skipped.
  process.stderr.write(`Skipping ${subject}: there is no chromium on PATH.\n`);
  return false;
}

/** The caller closes it. */
export async function launchChromium(): Promise<Browser> {
  const executablePath = findChromium();
  if (executablePath === undefined) throw new Error("there is no chromium on PATH");
  return chromium.launch({ executablePath, args: FLAGS });
}
