import { isAbsolute } from "node:path";
import { ownFiles } from "../own-files.ts";
import { digest } from "./digest.ts";

export function textsDigest(texts: string[]): string {
  return digest(texts.map(digest).join());
}

/**
 * A digest of a plugin's file and the user's other files that it imports, wherever they lie.
 * A built-in plugin has none, since its text changes with each build.
 */
export async function sourceDigest(source: string): Promise<string | undefined> {
  return isAbsolute(source) ? textsDigest((await ownFiles(source)).texts) : undefined;
}
