import { InputError, UsageError } from "backtrail";
import type { Failure } from "../protocol.ts";

/** The user's own file and line, which the server finds in the bundle's source map. */
async function placeInPlugin(error: unknown): Promise<string | undefined> {
  if (!(error instanceof Error)) return undefined;
  const frame = /\/plugin\.js\?[^:\s]*:(\d+):(\d+)/.exec(error.stack ?? "");
  if (frame === null) return placeInPlugin(error.cause);
  const response = await fetch(`place?line=${frame[1]}&column=${frame[2]}`).catch(() => undefined);
  // A static host has no such answer, and may send its front page instead.
  const isPlace = response?.ok && response.headers.get("Content-Type")?.startsWith("text/plain");
  return isPlace ? response.text() : undefined;
}

/** An input error that is a flag's fault. */
export class FlagError extends InputError {
  readonly flag: string;

  constructor(flag: string, error: InputError) {
    super(error.message, error);
    this.flag = flag;
  }
}

/** `context` says what the plugin's code was doing. */
export async function describeFailure(error: unknown, context?: string): Promise<Failure> {
  if (error instanceof InputError) {
    const { line, column, message } = error;
    const place = line === undefined ? "" : `line ${line}${column ? `, column ${column}` : ""}: `;
    const flag = error instanceof FlagError ? error.flag : undefined;
    return { blame: "input", message: place + message, flag };
  }
  if (error instanceof UsageError) return { blame: "usage", message: error.message };
  const place = await placeInPlugin(error);
  const message = error instanceof Error ? error.message : String(error);
  return { blame: "code", message: [place, context, message].filter(Boolean).join(": ") };
}
