import { parseAst } from "vitest/node";

interface Statement {
  start: number;
  end: number;
}

const CLAIM_MODULE = new URL("claim.js", import.meta.url).href;

function* statements(node: unknown): Generator<Statement> {
  if (typeof node !== "object" || node === null) return;
  if ("type" in node && node.type === "ExpressionStatement") yield node as unknown as Statement;
  for (const child of Object.values(node)) yield* statements(child);
}

/**
 * Turns each `expression; // => value` into an assertion, and moves no line. An arrow that follows
 * anything else is a claim that never runs, so none goes unchecked.
 */
export function withAssertions(code: string): string {
  const edits = [...statements(parseAst(code, { lang: "ts" }))].flatMap(({ start, end }) => {
    const value = /^[ \t]*\/\/ ?=>(.*)/.exec(code.slice(end))?.[1];
    if (value === undefined) return [];
    const line = code.slice(0, end).split("\n").length;
    const last = code[end - 1] === ";" ? end - 1 : end;
    return [
      { at: start, text: `$claim(${line}, (` },
      { at: last, text: `), (${value}))` },
    ];
  });
  const asserted = edits
    .sort((a, b) => b.at - a.at)
    .reduce((text, edit) => text.slice(0, edit.at) + edit.text + text.slice(edit.at), code);
  const lines = code.split("\n").flatMap((text, index) => (/\/\/ ?=>/.test(text) ? index + 1 : []));
  const names = "claim as $claim, expectClaims as $expectClaims";
  return `import { ${names} } from "${CLAIM_MODULE}"; $expectClaims([${lines.join()}]); ${asserted}`;
}
