// Runs beside a block of the docs, and writes each of its wrong claims to stderr.
import { inspect, isDeepStrictEqual } from "node:util";

const unreached = new Set();
const show = (value) => inspect(value, { depth: null, breakLength: Infinity, compact: true });

function fail(line, message) {
  console.error(`line ${line}: ${message}`);
  process.exitCode = 1;
}

export function expectClaims(lines) {
  for (const line of lines) unreached.add(line);
  process.on("exit", (code) => {
    if (code === 0) for (const line of unreached) fail(line, "this line never ran");
  });
}

export function claim(line, actual, claimed) {
  unreached.delete(line);
  if (isDeepStrictEqual(actual, claimed)) return;
  fail(line, `the value is ${show(actual)}, not ${show(claimed)}`);
}
