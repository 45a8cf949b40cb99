import { render } from "preact";
import { App } from "./app.tsx";
import { fetchPluginFile } from "./use-plugin-file.ts";

const file = await fetchPluginFile().catch(() => null);
document.getElementById("fallback")?.remove();
render(<App firstFile={file} />, document.body);
