#!/usr/bin/env node
// CommonJS, since starting Node's ES module loader slows a short run.
const { launch } = require("../dist/launch.cjs");

void launch(process.argv.slice(2)).then((exitCode) => (process.exitCode = exitCode));
