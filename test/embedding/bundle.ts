import { cpSync } from "node:fs";
import { build, type BuildOptions } from "esbuild";
import { Project } from "../support/project.ts";

export function projectWithFixtures(): Project {
  const project = new Project();
  cpSync(new URL("fixtures", import.meta.url), project.folder, { recursive: true });
  return project;
}

/** By default for a browser, where esbuild refuses any import of Node's own modules. */
export async function bundle(
  project: Project,
  contents: string,
  options: BuildOptions = {},
): Promise<string> {
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: project.folder },
    bundle: true,
    platform: "browser",
    format: "esm",
    logLevel: "silent",
    ...options,
    write: false,
  });
  return outputFiles[0].text;
}

/** Runs the survey in Node, with the package left to Node to load. */
export async function surveyInNode(project: Project, format: "esm" | "cjs", ...flags: string[]) {
  const file = format === "esm" ? "survey.mjs" : "survey.cjs";
  const main = `import { survey } from "./survey.ts"; survey().then(console.log);`;
  project.write(file, await bundle(project, main, { format, packages: "external" }));
  const { ok, stdout, stderr } = await project.node(...flags, file);
  if (!ok || stderr) throw new Error(stderr);
  return JSON.parse(stdout);
}
