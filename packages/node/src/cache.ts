import { mkdirSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";

/**
 * Where compiled code is kept between runs. Since that code is run, the folder is not the shared
 * temporary one, and there is none if another user owns it, as may be under `sudo`.
 */
export function cacheFolder(): string | undefined {
  const { env } = process;
  try {
    const base = env.XDG_CACHE_HOME || env.LOCALAPPDATA || join(homedir(), ".cache");
    const folder = join(base, "backtrail");
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    return !process.geteuid || statSync(folder).uid === process.geteuid() ? folder : undefined;
  } catch {
    return undefined;
  }
}
