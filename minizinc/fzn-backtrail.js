#!/usr/bin/env node
import module from "node:module";

// The solver is imported only now, so that Node keeps its compiled code.
const folder = module.enableCompileCache && (await import("../dist/cache.js")).cacheFolder();
if (folder) module.enableCompileCache(folder);
await import("../dist/flatzinc.entry.js");
