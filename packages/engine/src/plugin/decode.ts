import { InputError, UsageError } from "../contract/errors.ts";
import type { Plugin } from "../contract/plugin.ts";
import { tidy } from "./read.ts";

export interface FileText {
  text: string;
  /** Where an encoding other than UTF-8 was taken unasked. */
  notice?: string;
}

/** A short list is too little to tell one code page from another, so the others must be named. */
const USUAL = ["utf-8", "windows-1252"];

function isAscii(bytes: Uint8Array): boolean {
  for (let at = 0; at < bytes.length; at++) if (bytes[at] === 0 || bytes[at] > 127) return false;
  return true;
}

/** Of all text, only UTF-16 has zero bytes. */
async function unmarkedUtf16(bytes: Uint8Array): Promise<string | undefined> {
  const zero = bytes.indexOf(0);
  if (zero < 0) return undefined;
  const { default: chardet } = await import("chardet");
  return chardet
    .analyse(bytes.subarray(zero - (zero % 2)).subarray(0, 64))
    .find(({ name, confidence }) => name.startsWith("UTF-16") && confidence > 20)?.name;
}

async function decodeText(bytes: Uint8Array, given: string | undefined): Promise<FileText> {
  // The library takes longer to load than most such files take to solve.
  if (given === undefined && isAscii(bytes)) return { text: new TextDecoder().decode(bytes) };
  // Node 20's own decoder takes Windows-1252 for Latin-1.
  const {
    getBOMEncoding,
    labelToName,
    TextDecoder: Decoder,
  } = await import("@exodus/bytes/encoding.js");
  if (given !== undefined && (labelToName(given) ?? "replacement") === "replacement") {
    throw new UsageError(`--encoding takes a name such as windows-1251, not "${given}"`);
  }
  const known = getBOMEncoding(bytes) ?? given ?? (await unmarkedUtf16(bytes));
  const names = (known ? [known] : USUAL).map((label) => labelToName(label)!);
  for (const name of names) {
    try {
      const text = new Decoder(name, { fatal: true }).decode(bytes);
      if (given !== undefined || name === "UTF-8") return { text };
      return { text, notice: `read as ${name}: if letters look wrong, give another --encoding` };
    } catch {
      // These bytes are not of that encoding.
    }
  }
  throw new InputError(`this is not a text file in ${names.join(" or ")}`);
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
