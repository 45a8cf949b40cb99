import { isBuiltin } from "node:module";
import { fileURLToPath } from "node:url";
import type { OnResolveResult, Plugin } from "esbuild";
import type { Files } from "./site.ts";

const OUR_FOLDER = fileURLToPath(new URL(".", import.meta.url));
const REQUIRED = "required";

function notInBrowser(name: string): OnResolveResult {
  return {
    errors: [{ text: `${name} cannot be imported in the playground, which runs in a browser` }],
  };
}

/** As for the command, a plugin file needs nothing installed to import `backtrail` or `zod`. */
export function sharedImports(site: Files): Plugin {
  return {
    name: "shared-imports",
    setup(build): void {
      // Left out of the bundle, so that the plugin and the worker have one engine between them.
      build.onResolve({ filter: /^backtrail(\/|$)/ }, ({ path, kind }) => {
        if (!site.has(`modules/${path}.js`)) return notInBrowser(path);
        if (kind === "require-call") return { path, namespace: REQUIRED };
        return { path: `./modules/${path}.js`, external: true };
      });
      build.onLoad({ filter: /./, namespace: REQUIRED }, ({ path }) => ({
        contents: `import * as all from ${JSON.stringify(path)}; module.exports = all;`,
      }));

      build.onResolve({ filter: /^zod(\/|$)/ }, async ({ path, kind, resolveDir, pluginData }) => {
        if (pluginData === "plain") return undefined;
        const own = await build.resolve(path, { kind, resolveDir, pluginData: "plain" });
        if (own.errors.length === 0) return own;
        return build.resolve(path, { kind, resolveDir: OUR_FOLDER, pluginData: "plain" });
      });

      // A library may have its own stand-in for a browser, or may never take that branch.
      build.onResolve({ filter: /^[^./]/ }, ({ path, kind, importer }) => {
        if (!isBuiltin(path)) return undefined;
        if (kind === "dynamic-import") return { path, external: true };
        return importer.includes("node_modules") ? undefined : notInBrowser(path);
      });
    },
  };
}
