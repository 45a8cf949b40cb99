import { once } from "node:events";
import { createServer, type IncomingMessage, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { extname } from "node:path";
import type { PluginFile } from "./plugin-file.ts";
import type { Files } from "./site.ts";

const LOOPBACK = "127.0.0.1";

const TYPES: Record<string, string> = {
  ".html": "text/html; charset=utf-8",
  ".css": "text/css; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".json": "application/json",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

const HEADERS = {
  "Cache-Control": "no-store",
  // A worker takes its policy from here, and compiles the engine's loops. The page has a
  // stricter one of its own.
  "Content-Security-Policy":
    "default-src 'self'; script-src 'self' 'unsafe-eval'; img-src 'self' data:; frame-ancestors 'none'",
  // Or another site could load the user's plugin as a script.
  "Cross-Origin-Resource-Policy": "same-origin",
  "X-Content-Type-Options": "nosniff",
};

interface Answer {
  status: number;
  body: Uint8Array | string;
  type?: string;
}

/** A site that points its own name at this machine still sends that name. */
function isOwnHost({ headers: { host = "" }, socket: { localPort } }: IncomingMessage): boolean {
  const withPort = host.includes(":") ? host : `${host}:80`;
  return [LOOPBACK, "localhost"].some((name) => withPort.toLowerCase() === `${name}:${localPort}`);
}

function answer(request: IncomingMessage, site: Files, plugin: PluginFile | undefined): Answer {
  if (!isOwnHost(request)) return { status: 403, body: "This server answers to its own name only" };
  if (request.method !== "GET" && request.method !== "HEAD") {
    return { status: 405, body: "This server only hands out files" };
  }
  const [target, query] = (request.url ?? "").split("?");
  const path = target === "/" ? "index.html" : target.slice(1);
  const fields = new URLSearchParams(query);
  const body =
    path === "place"
      ? plugin?.place(Number(fields.get("line")), Number(fields.get("column")))
      : (plugin?.files().get(path) ?? site.get(path));
  if (body === undefined) return { status: 404, body: "Not found" };
  return { status: 200, body, type: TYPES[extname(path)] };
}

/** Serves the site on loopback. Port 0 takes any that is free. */
export async function serve(
  site: Files,
  plugin: PluginFile | undefined,
  port: number,
): Promise<{ server: Server; address: string }> {
  const server = createServer((request, response) => {
    const { status, body, type = "text/plain; charset=utf-8" } = answer(request, site, plugin);
    response.writeHead(status, { ...HEADERS, "Content-Type": type, Allow: "GET, HEAD" }).end(body);
  });
  await once(server.listen(port, LOOPBACK), "listening");
  return { server, address: `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/` };
}
