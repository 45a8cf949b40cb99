import { InputError, UsageError } from "../contract/errors.ts";
import type { Plugin } from "../contract/plugin.ts";
import { tidy } from "./read.ts";

export interface FileText {
  text: string;
  /** Where an encoding other than UTF-8 was taken unasked. */
  notice?: string;
}

/** A short list is too little to tell one code page from another, so the others must be named. */
const DETECTED = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "windows-1252"];

function isAscii(bytes: Uint8Array): boolean {
  for (let at = 0; at < bytes.length; at++) if (bytes[at] === 0 || bytes[at] > 127) return false;
  return true;
}

async function detect(bytes: Uint8Array): Promise<string> {
  const { chardet } = await import("jschardet");
  const { encoding } = chardet.detect(bytes, {
    includeEncodings: DETECTED,
    maxBytes: bytes.length,
  });
  return encoding?.replace("16-", "16") ?? "utf-8";
}

async function decodeText(bytes: Uint8Array, given: string | undefined): Promise<FileText> {
  // The libraries take longer to load than most files to solve, and have nothing to decide here.
  if (given === undefined && isAscii(bytes)) return { text: new TextDecoder().decode(bytes) };
  // Node 20's own decoder takes Windows-1252 for Latin-1.
  const standard = await import("@exodus/bytes/encoding.js");
  const name = standard.labelToName(
    standard.getBOMEncoding(bytes) ?? given ?? (await detect(bytes)),
  );
  if (!name || name === "replacement") {
    throw new UsageError(`--encoding takes a name such as windows-1251, not "${given}"`);
  }
  try {
    const text = new standard.TextDecoder(name, { fatal: true }).decode(bytes);
    if (given !== undefined || name === "UTF-8") return { text };
    return { text, notice: `read as ${name}: if letters look wrong, give another --encoding` };
  } catch {
    throw new InputError(`this is not a text file in ${name}: if it is text, give its --encoding`);
  }
}

/** A file's text. `encoding` is a label of the WHATWG's Encoding Standard. */
export async function decodeFile(
  plugin: Pick<Plugin, "decode">,
  bytes: Uint8Array,
  encoding?: string,
): Promise<FileText> {
  const own = await plugin.decode?.(bytes);
  if (own !== undefined) return { text: own };
  const { text, notice } = await decodeText(bytes, encoding);
  if (text.includes("\0")) throw new InputError("this is not a text file");
  return { text: tidy(text), notice };
}
