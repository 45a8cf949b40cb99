import { dirname } from "node:path";
import { inspect } from "node:util";

/** The first frame that lies in the plugin's folder, as "file:line". */
function place(error: unknown, source: string): string | undefined {
  if (!(error instanceof Error)) return undefined;
  const frames = (error.stack ?? "").split("\n").filter((line) => /^\s+at /.test(line));
  const own = frames.find(
    (frame) =>
      frame.includes(source) ||
      (frame.includes(dirname(source)) && !/node_modules|[\\/]dist[\\/]|node:/.test(frame)),
  );
  return place(error.cause, source) ?? own?.match(/([^\\/(]+:\d+):\d+\)?$/)?.[1];
}

/** An error as one line, with the user's own file and line where the stack has them. */
export function describeError(error: unknown, source: string): string {
  const message = error instanceof Error ? error.message || error.name : `threw ${inspect(error)}`;
  const where = dirname(source) === "." ? undefined : place(error, source);
  return message.replace(/\s*\n\s*/g, " ") + (where ? ` (${where})` : "");
}
