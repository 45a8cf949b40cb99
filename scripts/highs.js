// What `import("highs")` gives once built. embed-highs.js says why.
import createHighs from "highs";
import gzippedBase64 from "highs/runtime";

async function unpack() {
  const text = atob(gzippedBase64);
  const gzipped = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) gzipped[at] = text.charCodeAt(at);
  const stream = new Blob([gzipped]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream).arrayBuffer();
}

export default async function loadHighs() {
  const module = await WebAssembly.compile(await unpack());
  // The hook has no way to report a failure of its own.
  return new Promise((resolve, reject) => {
    const instantiateWasm = (imports, receive) =>
      void WebAssembly.instantiate(module, imports).then(receive).catch(reject);
    createHighs({ instantiateWasm }).then(resolve, reject);
  });
}
