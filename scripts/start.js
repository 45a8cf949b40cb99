// `npm start`: installs and builds if need be, then runs the command, or a short tour where it has no arguments.
import { spawnSync } from "node:child_process";
import { isBuilt } from "./workspace.js";

const TOUR = [
  "straight A 3 joker joker 5",
  "cribbage 5S AH 9S 6H 5H",
  "sierpinski 3",
  "domino-chain 1-4 1-6 2-6 3-4",
  "stock-cutting 4 3 4 1 7 8 --stock 10",
  "compare domino-chain double-4 --question count --strategy dfs --strategy dp --strategy pairings",
];

async function tour(main) {
  for (const line of TOUR) {
    console.log(`$ backtrail ${line}`);
    const exitCode = await main(line.split(" "));
    if (exitCode !== 0) return exitCode;
    console.log();
  }
  console.log("Next: npm start -- --help, or npm start -- new my-puzzle");
  return 0;
}

if (!isBuilt()) {
  // pnpm first installs what is missing. It talks on stderr, so that stdout holds results alone.
  const { status } = spawnSync("npx --yes pnpm@10.34.10 --silent run build", {
    shell: true,
    stdio: ["ignore", 2, 2],
  });
  if (status !== 0) process.exit(status ?? 1);
}

// npm runs scripts in the package's root, but paths mean what they did where the user typed them.
process.chdir(process.env.INIT_CWD ?? ".");
const { main } = await import("../dist/cli.js");
const args = process.argv.slice(2);
process.exitCode = await (args.length > 0 ? main(args) : tour(main));
