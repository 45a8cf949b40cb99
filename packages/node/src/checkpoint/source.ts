import { isAbsolute } from "node:path";
import { ownFiles } from "../own-files.ts";
import { digest } from "./digest.ts";

/**
 * A digest of a plugin's file and the user's other files that it imports, wherever they lie.
 * A built-in plugin has none, since its text changes with each build.
 */
export async function sourceDigest(source: string): Promise<string | undefined> {
  if (!isAbsolute(source)) return undefined;
  const { texts } = await ownFiles(source);
  return digest(texts.map(digest).join());
}
