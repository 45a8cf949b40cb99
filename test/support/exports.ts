import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { API, type Checker, type Symbol, SymbolFlags } from "typescript/sync";

export interface Export {
  /** As in "./node runAtScale". */
  name: string;
  symbol: Symbol;
}

/** Each entry point of a built package, with the file of its types. */
function entryPoints(root: string): [entry: string, file: string][] {
  const { exports } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
  return Object.entries<{ types?: string; default: string }>(exports).flatMap(
    ([entry, { types, default: code }]) => {
      if (types === undefined) return [];
      const names = entry.includes("*") ? readdirSync(join(root, code, "..")) : [""];
      return names
        .map((file) => file.replace(/\.js$/, ""))
        .map((name): [string, string] => [
          entry.replace("*", name),
          join(root, types.replace("*", name)),
        ]);
    },
  );
}

/** Shows the compiler's view of all that a built package exports. */
export function withExports<Result>(
  root: string,
  look: (exports: Export[], checker: Checker) => Result,
): Result {
  const api = new API({ cwd: root });
  try {
    const entries = entryPoints(root);
    const options = { strict: true, module: "nodenext", target: "es2023", types: [] };
    const { options: parsed } = api.parseJsonConfigFileContent(
      { compilerOptions: options, files: [] },
      { configDirectory: root },
    );
    const program = api.createProgram(
      entries.map(([, file]) => file),
      parsed,
    );
    const { checker } = program.getProject();
    const exports = entries.flatMap(([entry, file]) =>
      checker
        .getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(file)!)!)
        .map((symbol) => ({
          name: `${entry} ${symbol.name}`,
          symbol: symbol.flags & SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol,
        })),
    );
    return look(exports, checker);
  } finally {
    api.close();
  }
}
