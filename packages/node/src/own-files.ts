import { readFileSync, realpathSync, statSync } from "node:fs";
import { isBuiltin } from "node:module";
import { dirname, resolve } from "node:path";
import { fileURLToPath } from "node:url";

const IMPORT = /\b(?:from|import|require)\s*\(?\s*(?=["']([^"'\n]+)["'])/g;
const RELATIVE = /^\.\.?(\/|$)/;
const SHARED = /^(backtrail|zod)(\/|$)/;
const ENDINGS = [".ts", ".mts", ".cts", ".tsx", ".js", ".mjs", ".cjs", ".json"];

export interface OwnFiles {
  /** Each file's text, in the order in which they are first imported. */
  texts: string[];
  /** Whether some import is to be found only by a tsconfig's `paths` or `baseUrl`. */
  needsPaths: boolean;
  /** Why a tsconfig that might have helped could not be read. */
  tsconfigFault?: string;
}

type Locate = (specifier: string, importer: string) => string | undefined;

function locateRelative(path: string): string | undefined {
  const candidates = [
    path,
    path.replace(/js$/, "ts"),
    ...ENDINGS.flatMap((ending) => [path + ending, `${path}/index${ending}`]),
  ];
  return candidates.find((candidate) => {
    try {
      return statSync(candidate).isFile();
    } catch {
      return false;
    }
  });
}

/** The texts of a file and of all that it reaches, by relative paths or by what `locate` finds. */
function textsFrom(path: string, locate: Locate): string[] {
  const files = new Set([realpathSync(path)]);
  const texts: string[] = [];
  for (const file of files) {
    const text = readFileSync(file, "utf8").replaceAll("\r\n", "\n");
    texts.push(text);
    for (const [, specifier] of text.matchAll(IMPORT)) {
      if (isBuiltin(specifier) || SHARED.test(specifier)) continue;
      const imported = RELATIVE.test(specifier)
        ? locateRelative(resolve(dirname(file), specifier))
        : locate(specifier, file);
      if (imported) files.add(realpathSync(imported));
    }
  }
  return texts;
}

/**
 * A file and the user's other files that it imports. A tsconfig has a say only where it is needed,
 * so that a plugin which loads without it goes on loading the same modules.
 */
export async function ownFiles(path: string): Promise<OwnFiles> {
  const { createJiti } = await import("jiti");
  const found: OwnFiles = { texts: [], needsPaths: false };

  function find(specifier: string, importer: string, tsconfigPaths: boolean): string | undefined {
    try {
      const jiti = createJiti(importer, { fsCache: false, tsconfigPaths });
      const url = jiti.esmResolve(specifier, { try: true });
      return url?.startsWith("file:") ? fileURLToPath(url) : undefined;
    } catch (error) {
      if (tsconfigPaths) found.tsconfigFault = (error as Error).message;
      return undefined;
    }
  }

  found.texts = textsFrom(path, (specifier, importer) => {
    found.needsPaths ||= !find(specifier, importer, false) && !!find(specifier, importer, true);
    return undefined;
  });
  if (!found.needsPaths) return found;
  found.texts = textsFrom(path, (specifier, importer) => {
    const file = find(specifier, importer, true);
    const isAliased = file !== find(specifier, importer, false);
    return isAliased && !/[\\/]node_modules[\\/]/.test(file ?? "") ? file : undefined;
  });
  return found;
}
