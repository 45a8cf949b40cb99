// The `highs` package reads its WebAssembly from a file beside it, which a user's bundler leaves
// behind, and imports Node's modules, which a browser's bundler refuses. So the build gives
// `import("highs")` a module that holds the WebAssembly and needs nothing from its host.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { transform } from "esbuild";
import { inRoot } from "./workspace.js";

const pathOf = (specifier) => fileURLToPath(import.meta.resolve(specifier));

async function glue() {
  const { code } = await transform(
    readFileSync(pathOf("highs"), "utf8").replaceAll(/\bif\(ENVIRONMENT_IS_NODE\)/g, "if(false)"),
    {
      define: { "import.meta.url": '""' },
      minify: true,
    },
  );
  if (code.includes('"node:')) throw new Error("highs still imports from Node");
  return code;
}

let packed;

export const embedHighs = {
  name: "embed-highs",
  setup(bundler) {
    const loader = inRoot("scripts/highs.js");
    bundler.onResolve({ filter: /^highs(\/runtime)?$/ }, ({ path, importer }) => ({
      path: importer === loader ? pathOf(path) : loader,
    }));
    bundler.onLoad({ filter: /highs\.mjs$/ }, async () => ({ contents: await glue() }));
    bundler.onLoad({ filter: /highs\.wasm$/ }, ({ path }) => ({
      contents: (packed ??= gzipSync(readFileSync(path))),
      loader: "base64",
    }));
  },
};
