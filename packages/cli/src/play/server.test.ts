import { request } from "node:http";
import { afterAll, beforeAll, expect, test } from "vitest";
import { serve } from "./server.ts";

const site = new Map([
  ["index.html", "the page"],
  ["plugin.json", "null"],
  ["chunks/highs.wasm", Uint8Array.of(0, 97, 115, 109)],
]);
const plugin = {
  files: () =>
    new Map([
      ["plugin.json", "{}"],
      ["plugin.js", "the plugin"],
    ]),
  place: (line, column) => `at ${line}:${column}`,
};

let server;
let port;
beforeAll(async () => {
  ({ server } = await serve(site, plugin, 0));
  ({ port } = server.address());
});
afterAll(() => server.close());

/** Unlike `fetch`, this sends the path and the host as they are given. */
function ask(path, { host = `127.0.0.1:${port}`, method = "GET" } = {}) {
  return new Promise((resolve, reject) => {
    const options = { host: "127.0.0.1", port, path, method, headers: { host }, agent: false };
    request(options, async (response) => {
      const body = Buffer.concat(await response.toArray()).toString();
      resolve({ status: response.statusCode, headers: response.headers, body });
    })
      .on("error", reject)
      .end();
  });
}

test("listens on loopback alone", () => {
  expect(server.address().address).toBe("127.0.0.1");
});

test("serves the site and the plugin, with their types", async () => {
  expect((await ask("/")).body).toBe("the page");
  expect((await ask("/", { host: `localhost:${port}` })).body).toBe("the page");
  expect((await ask("/plugin.json")).body).toBe("{}");
  expect((await ask("/place?line=3&column=4")).body).toBe("at 3:4");
  expect((await ask("/chunks/highs.wasm")).headers["content-type"]).toBe("application/wasm");
  expect(await ask("/plugin.js?v")).toMatchObject({
    body: "the plugin",
    headers: { "cross-origin-resource-policy": "same-origin" },
  });
});

test("refuses every other host name", async () => {
  const hosts = [
    `example.test:${port}`,
    `localhost.example.test:${port}`,
    "localhost",
    "localhost:1",
  ];
  for (const host of hosts) expect((await ask("/plugin.js", { host })).status).toBe(403);
});

test.each([
  "/../package.json",
  "/chunks/../../../package.json",
  "/%2e%2e/package.json",
  "/..%5cpackage.json",
  "/chunks",
  "/plugin.js.map",
  "/constructor",
  "/%",
  "//",
])("has nothing at %s", async (path) => {
  expect(await ask(path)).toMatchObject({ status: 404, body: "Not found" });
});

test("takes no writes", async () => {
  expect((await ask("/index.html", { method: "PUT" })).status).toBe(405);
});
