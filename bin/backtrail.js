#!/usr/bin/env node
import module from "node:module";
import { cacheFolder } from "../dist/cache.js";

// The command is imported only now, so that Node keeps its compiled code too.
const folder = module.enableCompileCache && cacheFolder();
if (folder) module.enableCompileCache(folder);
const { main } = await import("../dist/cli.js");

// Not awaited: the command has its own words for a promise that never settles.
void main(process.argv.slice(2)).then((exitCode) => (process.exitCode = exitCode));
