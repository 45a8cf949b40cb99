// Builds @backtrail/engine and @backtrail/constraints into their own dist/. Each holds all that its
// main entry needs, so that its tarball installs with no other package at hand.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, posix } from "node:path";
import { build } from "esbuild";
import { inRoot, readJson, root, sourceOf, STANDALONE, writeModules } from "./workspace.js";

const declarationOf = (source) => source.replace(/^packages\//, "").replace(/\.ts$/, ".d.ts");

/** Copies the declarations that the entry points reach, with `backtrail` turned into a path. */
function copyTypes(entries, outdir, peers) {
  const files = new Set(entries.map(declarationOf));
  for (const file of files) {
    const folder = posix.dirname(file);
    const text = readFileSync(inRoot("dist/types", file), "utf8").replace(
      /(^(?:import|export) .*from |\bimport\()"([^"]+)"/gm,
      (whole, before, specifier) => {
        if (peers.includes(specifier)) return whole;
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
  for (const [name, files] of Object.entries(STANDALONE)) {
    const outdir = `packages/${name}/dist`;
    const entryPoints = Object.entries(files).map(([out, file]) => ({
      in: `packages/${name}/src/${file}.ts`,
      out,
    }));
    const peers = Object.keys(readJson("packages", name, "package.json").peerDependencies ?? {});
    rmSync(inRoot(outdir), { recursive: true, force: true });
    const bundle = await build({
      absWorkingDir: root,
      tsconfig: "tsconfig.base.json",
      entryPoints,
      outdir,
      bundle: true,
      // The entry points share one instance of the engine.
      splitting: true,
      external: peers,
      format: "esm",
      platform: "neutral",
      target: "node20.19",
      write: false,
      logLevel: "warning",
    });
    writeModules(bundle);
    copyTypes(
      entryPoints.map((entry) => entry.in),
      outdir,
      peers,
    );
  }
}
