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

export function findProgram(names: string[]): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter).filter(Boolean);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(isExecutable);
}

/** For `describe.runIf`. Without the program it says that `subject` is skipped, or in CI throws. */
export function hasProgram(names: string[], subject: string): boolean {
  if (findProgram(names) !== undefined) return true;
  if (process.env.CI)
    throw new Error(`${subject} need ${names[0]} on PATH, and CI may not skip them`);
  // Vitest drops the console output of a file whose tests are all skipped.
  process.stderr.write(`Skipping ${subject}: there is no ${names[0]} on PATH.\n`);
  return false;
}

export function hasChromium(subject: string): boolean {
  return hasProgram(NAMES, subject);
}

/** The caller closes it. */
export async function launchChromium(): Promise<Browser> {
  const executablePath = findProgram(NAMES);
  if (executablePath === undefined) throw new Error("there is no chromium on PATH");
  return chromium.launch({ executablePath, args: FLAGS });
}
