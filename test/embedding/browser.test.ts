import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { hasChromium, launchChromium } from "../support/chromium.ts";
import { bundle, projectWithFixtures, surveyInNode } from "./bundle.ts";
import { ANSWERS, CUT } from "./expected.ts";

const PAGE = `<!doctype html><link rel="icon" href="data:,"><script type="module" src="main.js"></script>`;
const NO_EVAL = "script-src 'self'";
const SURVEY = `import { survey } from "./survey.ts"; survey().then(console.info);`;

describe.runIf(hasChromium("the tests of bundles in a browser"))("in Chromium", () => {
  let project, browser, inNode;
  beforeAll(async () => {
    project = projectWithFixtures();
    [browser, inNode] = await Promise.all([launchChromium(), surveyInNode(project, "esm")]);
  });
  afterAll(async () => {
    await browser?.close();
    project.remove();
  });

  /** The JSON that the page logs. It runs its scripts itself, since the policy does not bind `evaluate`. */
  async function visit(scripts, policy?) {
    const server = createServer(({ url }, response) => {
      const script = scripts[url!.slice(1)];
      if (policy) response.setHeader("content-security-policy", policy);
      response.setHeader("content-type", `text/${script ? "javascript" : "html"}; charset=utf-8`);
      response.end(script ?? PAGE);
    }).listen(0, "127.0.0.1");
    await once(server, "listening");
    const page = await browser.newPage();
    onTestFinished(async () => {
      await page.close();
      server.close();
    });
    const logged = new Promise<string>((resolve, reject) => {
      page.on("pageerror", reject);
      page.on("console", (message) => /^[[{]/.test(message.text()) && resolve(message.text()));
    });
    const address = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
    const [text] = await Promise.all([logged, page.goto(address)]);
    return JSON.parse(text);
  }

  const expected = (loop) => ({ answers: ANSWERS, nodes: inNode.nodes, loops: [loop] });

  test.for([
    ["plain", {}],
    ["minified", { minify: true }],
    ["with --keep-names", { keepNames: true }],
    ["minified with --keep-names", { minify: true, keepNames: true }],
    ["as a minified script for ES2020", { minify: true, format: "iife", target: "es2020" }],
  ] as const)("a bundle gives Node's answers from as many nodes: %s", async ([, options]) => {
    const scripts = { "main.js": await bundle(project, SURVEY, options) };
    expect(await visit(scripts)).toEqual(expected("private"));
  });

  test.for([NO_EVAL, "require-trusted-types-for 'script'"])(
    "so do the shared loops, under the policy %s",
    async (policy) => {
      const scripts = { "main.js": await bundle(project, SURVEY, { minify: true }) };
      expect(await visit(scripts, policy)).toEqual(expected("shared"));
    },
  );

  test("an app that cuts stock by the LP needs no settings and no other file", async () => {
    const main = await bundle(project, `import "./cut-stock.ts";`, { format: "iife" });
    expect(await visit({ "main.js": main })).toEqual(CUT);
  });

  test("the policy sees one violation, however many problems are solved", async () => {
    const main = `
      import { survey } from "./survey.ts";
      let violations = 0;
      document.addEventListener("securitypolicyviolation", () => violations++);
      survey().then(() => console.info(JSON.stringify({ violations })));`;
    const scripts = { "main.js": await bundle(project, main) };
    expect(await visit(scripts, NO_EVAL)).toEqual({ violations: 1 });
  });

  test("a worker gives the same answers", async () => {
    const worker = `import { survey } from "./survey.ts"; survey().then((text) => postMessage(text));`;
    const scripts = {
      "main.js": `new Worker("worker.js", { type: "module" }).onmessage = ({ data }) => console.info(data);`,
      "worker.js": await bundle(project, worker, { minify: true }),
    };
    expect(await visit(scripts)).toEqual(expected("private"));
  });

  async function effectsOf(library) {
    const main = `
      import { sideEffects } from "./watch.js";
      import "./library.js";
      console.info(JSON.stringify(sideEffects()));`;
    const watch = await bundle(project, `export * from "./watch.js";`);
    return visit({ "main.js": main, "watch.js": watch, "library.js": library });
  }

  test("importing all of it adds no global, patches nothing, and starts or compiles nothing", async () => {
    const options = { treeShaking: false, ignoreAnnotations: true };
    const library = await bundle(project, `export * from "backtrail";`, options);
    expect(await effectsOf(library)).toEqual([]);
    const busy = `${library}; setTimeout(() => {}); new Function(""); Array.prototype.last = 1;`;
    expect(await effectsOf(busy)).toEqual(["setTimeout", "Function", "last"]);
  });
});
