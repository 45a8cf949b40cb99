// What a release shows its users: the pages of its manual, and the programs in them.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { runFaults, typeFaults } from "../docs/blocks.ts";
import { type Block, readPage } from "../docs/page.ts";
import { Project } from "../support/project.ts";

function filesIn(root: string, folder: string, ending: string): string[] {
  return readdirSync(join(root, folder), { recursive: true, encoding: "utf8" })
    .filter((file) => file.endsWith(ending))
    .map((file) => `${folder}/${file}`)
    .sort();
}

function userPages(root: string): string[] {
  const pages = ["README.md", ...filesIn(root, "docs", ".md")];
  return pages.filter((page) => !["docs/internals.md", "docs/benchmarks.md"].includes(page));
}

/** The words of the manual's code and headings. */
export function namesShown(root: string): Set<string> {
  const text = userPages(root)
    .map((page) => readFileSync(join(root, page), "utf8"))
    .join("\n");
  const code = text.match(/```.*?```|`[^`\n]+`|^#+ [^\n]+/gms)!;
  return new Set(code.join(" ").match(/\w+/g));
}

export function programsOf(root: string): Block[] {
  const examples = filesIn(root, "examples", ".ts").map((page) => ({
    page,
    line: 1,
    code: readFileSync(join(root, page), "utf8"),
    isTyped: true,
  }));
  // The API reference shows signatures, and pieces of programs.
  const pages = userPages(root).filter((page) => !page.startsWith("docs/api/"));
  return [...pages.flatMap((page) => readPage(root, page).blocks), ...examples];
}

/** How the released programs fail today. One that is still shown has its own test. */
export async function programFaults(released: Block[], today: Block[]): Promise<string[]> {
  const gone = released.filter(({ code }) => !today.some((shown) => shown.code === code));
  if (gone.length === 0) return [];
  const project = new Project();
  try {
    const faults = gone.some(({ isTyped }) => isTyped) ? await typeFaults(project, gone) : [];
    for (const program of gone) faults.push(...(await runFaults(project, program)));
    return faults;
  } finally {
    project.remove();
  }
}
