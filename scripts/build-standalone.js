// Builds @backtrail/engine and @backtrail/constraints into their own dist/. Each holds all that it
// needs, so that its tarball installs with no other package at hand.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, posix } from "node:path";
import { build } from "esbuild";
import { inRoot, root, sourceOf, STANDALONE } from "./workspace.js";

const declarationOf = (source) => source.replace(/^packages\//, "").replace(/\.ts$/, ".d.ts");

/** Copies the declarations that an entry point reaches, with `backtrail` turned into a path. */
function copyTypes(entry, outdir) {
  const files = new Set([declarationOf(entry)]);
  for (const file of files) {
    const folder = posix.dirname(file);
    const text = readFileSync(inRoot("dist/types", file), "utf8").replace(
      /(^(?:import|export) .*from |\bimport\()"([^"]+)"/gm,
      (_, before, specifier) => {
        const source = specifier.startsWith(".")
          ? posix.join(folder, specifier)
          : sourceOf(specifier);
        if (!source) throw new Error(`${file} imports "${specifier}", which ${outdir} would lack`);
        const target = declarationOf(source);
        files.add(target);
        const path = posix.relative(folder, target).replace(/\.d\.ts$/, ".js");
        return `${before}"${path.startsWith(".") ? path : `./${path}`}"`;
      },
    );
    const copy = inRoot(outdir, "types", file);
    mkdirSync(dirname(copy), { recursive: true });
    writeFileSync(copy, text);
  }
}

/** It needs the declarations in dist/types. */
export default async function buildStandalone() {
  for (const [name, main] of Object.entries(STANDALONE)) {
    const [entry, outdir] = [`packages/${name}/src/${main}.ts`, `packages/${name}/dist`];
    rmSync(inRoot(outdir), { recursive: true, force: true });
    await build({
      absWorkingDir: root,
      tsconfig: "tsconfig.base.json",
      entryPoints: { index: entry },
      outdir,
      bundle: true,
      format: "esm",
      platform: "neutral",
      target: "node20.19",
      logLevel: "warning",
    });
    copyTypes(entry, outdir);
  }
}
