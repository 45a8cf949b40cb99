// What the checks of installed packages share.
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { inRoot, root } from "./workspace.js";

export const scratch = mkdtempSync(join(tmpdir(), "backtrail-package-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

const tool = (name) => inRoot("node_modules/.bin", name);

export function run(cwd, program, ...args) {
  try {
    return execFileSync(program, args, { cwd, encoding: "utf8", stdio: ["ignore", "pipe", 2] });
  } catch (error) {
    console.error(error.stdout);
    throw new Error(`${program} ${args.join(" ")} failed`);
  }
}

/** The tarball of `backtrail`, or of a package of the workspace, as a publisher would make it. */
export function pack(name) {
  const folder = mkdtempSync(join(scratch, "packed-"));
  const pnpm = ["npx", "--yes", "pnpm@10.34.10", "pack"];
  const [cwd, ...command] = name
    ? [inRoot("packages", name), ...pnpm]
    : [root, "npm", "pack", "--silent"];
  run(cwd, ...command, "--pack-destination", folder);
  return join(folder, readdirSync(folder)[0]);
}

export function lintTarball(tarball) {
  run(root, tool("publint"), "run", tarball, "--strict");
  run(root, tool("attw"), tarball, "--profile", "esm-only");
}

/** A new, empty project, with these installed. */
export function install(...sources) {
  const project = join(mkdtempSync(join(scratch, "installed-")), "project");
  mkdirSync(project);
  writeFileSync(join(project, "package.json"), '{ "private": true, "type": "module" }\n');
  run(project, "npm", "install", "--no-audit", "--no-fund", "--prefer-offline", ...sources);
  return project;
}

export function megabytesOf(project) {
  const files = readdirSync(join(project, "node_modules"), {
    recursive: true,
    withFileTypes: true,
  });
  // A hard link, such as esbuild makes to its binary, takes no room twice.
  const sizes = files
    .filter((file) => file.isFile())
    .map((file) => statSync(join(file.parentPath, file.name)));
  return (
    [...new Map(sizes.map(({ ino, size }) => [ino, size])).values()].reduce(
      (sum, size) => sum + size,
    ) / 1e6
  );
}

export function compile(cwd, ...args) {
  const strictly = ["--strict", "--module", "nodenext", "--target", "es2022"];
  run(cwd, tool("tsc"), ...strictly, "--skipLibCheck", "false", ...args);
}

export async function step(title, action) {
  console.log(title);
  await action();
}
