import { transform } from "esbuild";
import type { Project } from "../support/project.ts";
import { withAssertions } from "./assertions.ts";
import type { Block } from "./page.ts";

function nameOf({ page, line }: Block): string {
  return `${page.replace(/\W/g, "-")}-${line}`;
}

/** Blank lines put the code where it is on its page, so every tool reports the page's lines. */
function sourceOf({ line, code }: Block): string {
  return `${"\n".repeat(line - 1)}${code}\n`;
}

/** The type errors of all blocks, each as "page:line: message". */
export async function typeFaults(project: Project, blocks: Block[]): Promise<string[]> {
  const byFile = new Map(
    blocks.filter(({ isTyped }) => isTyped).map((block) => [`${nameOf(block)}.ts`, block]),
  );
  for (const [file, block] of byFile) project.write(file, sourceOf(block));
  const errors = await project.typeErrors([...byFile.keys()]);
  return errors.map(({ file, line, message }) => `${byFile.get(file)!.page}:${line}: ${message}`);
}

/** Runs a block in a process of its own, and gives its wrong claims or what it threw. */
export async function runFaults(project: Project, block: Block): Promise<string[]> {
  const name = nameOf(block);
  try {
    const { code } = await transform(withAssertions(sourceOf(block)), {
      loader: "ts",
      target: "node20",
      sourcefile: `${name}.ts`,
      sourcemap: "inline",
    });
    project.write(`${name}.js`, code);
  } catch (error) {
    return [`${block.page}:${block.line}: ${String(error)}`];
  }
  const { ok, stderr } = await project.node("--enable-source-maps", `${name}.js`);
  if (ok) return [];
  const wrong = [...stderr.matchAll(/^line (\d+: .*)/gm)].map(([, at]) => `${block.page}:${at}`);
  if (wrong.length > 0) return wrong;
  const line = new RegExp(`${name}\\.ts:(\\d+)`).exec(stderr)?.[1] ?? block.line;
  return [`${block.page}:${line}: ${/^\w*Error\b.*/m.exec(stderr)?.[0] ?? stderr}`];
}
