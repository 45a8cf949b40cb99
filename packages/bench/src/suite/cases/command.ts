import { execFileSync } from "node:child_process";
import { join } from "node:path";
import type { Case } from "../case.ts";

/** Extra certificates triple Node's own start-up, which would flatter the ratio. */
function node(...args: string[]): string {
  const env = { ...process.env, NODE_EXTRA_CA_CERTS: undefined, NODE_OPTIONS: undefined };
  return execFileSync(process.execPath, args, { env, encoding: "utf8" });
}

export default [
  {
    kind: "ratio",
    name: "command: start-up",
    against: "node -e 0",
    clock: "wall",
    setup: ({ root }) => ({
      subject: () =>
        node(join(root, "bin/backtrail.js"), "count", "queens", "4").startsWith("2 solutions"),
      baseline: () => node("-e", "0") === "",
      expected: true,
      note: "count queens 4",
    }),
  },
] satisfies Case[];
