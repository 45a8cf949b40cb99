import { once } from "node:events";
import { ProblemError, UsageError } from "backtrail";
import { InvalidArgumentError } from "commander";
import { createCommand, parse, refuseWords } from "../arguments.ts";
import { EXIT } from "../exit.ts";
import { print, warn } from "../output/streams.ts";
import type { PluginFile } from "../play/plugin-file.ts";
import { serve } from "../play/server.ts";
import { type Files, openingOn, readSite, writeSite } from "../play/site.ts";
import { findPlugin } from "../plugins.ts";
import { causeOf, codeOf } from "../system.ts";

/** The same each time where it can be, so that a saved address still opens. */
const USUAL_PORT = 7150;

function portNumber(text: string): number {
  if (/^\d+$/.test(text) && Number(text) < 65_536) return Number(text);
  throw new InvalidArgumentError("a whole number from 0 to 65535");
}

async function listen(
  site: Files,
  file: PluginFile | undefined,
  port: number | undefined,
): ReturnType<typeof serve> {
  try {
    return await serve(site, file, port ?? USUAL_PORT);
  } catch (error) {
    if (port === undefined) return listen(site, file, 0);
    const cause = codeOf(error) === "EADDRINUSE" ? "it is in use" : causeOf(error);
    throw new UsageError(`cannot serve on port ${port}: ${cause}`);
  }
}

function write(site: Files, file: PluginFile | undefined, folder: string): void {
  if (file?.errors().length) throw new ProblemError(file.errors().join("\n"));
  writeSite(new Map([...site, ...(file?.files() ?? [])]), folder);
  print(`Wrote the playground to ${folder}. Any web server can serve that folder.`);
}

export default async function play(args: string[]): Promise<number> {
  const command = createCommand("play", "[plugin | ./file.ts]")
    .description("Serves the playground on this machine. A plugin file reloads when it is saved.")
    .option("--port <N>", `serve on this port (default: ${USUAL_PORT}, or any free)`, portNumber)
    .option("--out <FOLDER>", "write the page as static files, instead of serving it");
  const { words, options } = parse<{ port?: number; out?: string }>(command, args);
  const { port, out } = options;
  const word = words.at(0);
  refuseWords(command, words.slice(1));
  if (port !== undefined && out !== undefined) {
    throw new UsageError("--out writes files and serves nothing, so it takes no --port");
  }

  // A plugin file runs in the browser only. It may not even compile yet, and the page says why.
  const isFile = word !== undefined && /[./\\]/.test(word);
  const builtIn = word !== undefined && !isFile ? await findPlugin(word) : undefined;
  const site = builtIn ? openingOn(readSite(), builtIn.source) : readSite();
  const bundling = isFile ? await import("../play/plugin-file.ts") : undefined;
  const file = await bundling?.openPluginFile(word!, site, { watched: out === undefined });

  try {
    if (out !== undefined) {
      write(site, file, out);
      return EXIT.answered;
    }
    const { server, address } = await listen(site, file, port);
    print(
      address + (word === undefined ? "" : `#plugin=${encodeURIComponent(file?.name ?? word)}`),
    );
    for (const error of file?.errors() ?? []) warn(error);
    warn("Open that address in a browser. Ctrl-C stops the server.");
    await once(process, "SIGINT");
    server.close().closeAllConnections();
    return EXIT.answered;
  } finally {
    await file?.close();
  }
}
