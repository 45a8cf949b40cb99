import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import GithubSlugger from "github-slugger";
import { marked, type Token } from "marked";

export interface Block {
  page: string;
  /** The line of the page on which the code starts. */
  line: number;
  code: string;
  /** JavaScript is run, but has no types to check. */
  isTyped: boolean;
}

export interface Page {
  blocks: Block[];
  links: { line: number; target: string }[];
  anchors: string[];
}

function plainText(token: Token): string {
  if ("tokens" in token && token.tokens) return token.tokens.map(plainText).join("");
  return token.type === "html" || !("text" in token) ? "" : token.text;
}

export function readPage(folder: string, page: string): Page {
  const text = readFileSync(join(folder, page), "utf8").replaceAll("\r\n", "\n");
  const found: Page = { blocks: [], links: [], anchors: [] };
  const slugger = new GithubSlugger();
  // Tokens have no positions but come in order, so each is looked for after the one before.
  let offset = 0;
  const lineOf = (part: string): number => {
    const start = text.indexOf(part, offset);
    if (start >= 0) offset = start + part.length;
    return text.slice(0, offset).split("\n").length;
  };
  void marked.walkTokens(marked.lexer(text), (token) => {
    if (token.type === "code") {
      const line = lineOf(token.raw.trimStart().split("\n")[0]) + 1;
      const [language, ...marks] = (token.lang ?? "").split(/\s+/);
      if (["ts", "typescript", "js"].includes(language) && !marks.includes("fragment")) {
        found.blocks.push({ page, line, code: token.text, isTyped: language !== "js" });
      }
    } else if (token.type === "link" || token.type === "image") {
      found.links.push({ line: lineOf(token.raw.split("\n")[0]), target: token.href });
    } else if (token.type === "html") {
      for (const [whole, target] of token.raw.matchAll(/\b(?:href|src)="([^"]*)"/g)) {
        found.links.push({ line: lineOf(whole), target });
      }
    } else if (token.type === "heading") {
      found.anchors.push(slugger.slug(plainText(token)));
    }
  });
  return found;
}

/** The relative links and images that lead to no file, or to no heading of a page. */
export function brokenLinks(folder: string, page: string): string[] {
  const anchors = new Map<string, string[]>();
  const anchorsOf = (file: string): string[] =>
    anchors.get(file) ?? anchors.set(file, readPage(folder, file).anchors).get(file)!;
  return readPage(folder, page).links.flatMap(({ line, target }) => {
    if (/^([a-z][a-z+]*:|\/\/)/i.test(target)) return [];
    const [path, anchor] = target.split("#").map(decodeURIComponent);
    const file = path ? join(dirname(page), path) : page;
    if (!existsSync(join(folder, file))) return `${page}:${line}: there is no ${target}`;
    if (!anchor || !file.endsWith(".md") || anchorsOf(file).includes(anchor)) {
      return [];
    }
    return `${page}:${line}: there is no heading for ${target}`;
  });
}
