// Writes docs/api from the doc comments of the public entry points. `--check` fails if it is stale.
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Application } from "typedoc";
import generate from "../generate.js";
import { inRoot, readJson, sourceOf } from "../workspace.js";

const entries = Object.keys(readJson("package.json").exports)
  .filter((path) => !/\*|\.json/.test(path))
  .map((path) => `backtrail${path.slice(1)}`);

generate();
const out = mkdtempSync(join(tmpdir(), "backtrail-api-"));
process.on("exit", () => rmSync(out, { recursive: true }));
const app = await Application.bootstrapWithPlugins({
  plugin: [import.meta.resolve("typedoc-plugin-markdown").replace("file://", "")],
  entryPoints: entries.map((entry) => inRoot(sourceOf(entry))),
  tsconfig: inRoot("tsconfig.json"),
  name: "API reference",
  out,
  readme: "none",
  // The type checker's own run is the judge of that.
  skipErrorChecking: true,
  excludeInternal: true,
  excludePrivate: true,
  excludeProtected: true,
  excludeExternals: true,
  disableSources: true,
  validation: { notExported: false },
  logLevel: "Warn",
  router: "module",
  flattenOutputFiles: true,
  hidePageHeader: true,
  hideBreadcrumbs: true,
  useCodeBlocks: true,
  expandParameters: true,
  parametersFormat: "table",
  interfacePropertiesFormat: "table",
  classPropertiesFormat: "table",
  typeDeclarationFormat: "table",
  tableColumnSettings: { hideInherited: true, hideOverrides: true, hideDefaults: true },
  groupOrder: ["Functions", "Variables", "Classes", "*"],
});
const project = await app.convert();
for (const module of project.children) {
  // TypeDoc names a module by its path under packages/, less any "/index".
  const files = [".ts", "/index.ts"].map((ending) => `packages/${module.name}${ending}`);
  module.name = entries.find((entry) => files.includes(sourceOf(entry)));
}
await app.generateOutputs(project);

const folder = inRoot("docs/api");
for (const name of readdirSync(out)) {
  // A signature already shows its type parameters.
  const text = readFileSync(join(out, name), "utf8").replaceAll(
    /^#+ Type Parameters\n\n(\|.*\n)+\n/gm,
    "",
  );
  if (!process.argv.includes("--check")) writeFileSync(join(folder, name), text);
  else if (readFileSync(join(folder, name), "utf8") !== text) {
    console.error(`docs/api/${name} is stale: run npm run docs`);
    process.exitCode = 1;
  }
}
