import { InputError } from "../contract/errors.ts";
import type { Plugin } from "../contract/plugin.ts";

/** Bytes 0x80 to 0x9f, where it differs from Latin-1. Node 20's decoder does not know that. */
const WINDOWS_1252 = "€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ";

const [NEWLINE, RETURN] = [10, 13];

function utf16Order(bytes: Uint8Array): "utf-16le" | "utf-16be" | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  // Without a mark, UTF-16 shows by the zero byte of each ASCII letter.
  const pairs = Math.min(bytes.length >> 1, 512);
  const zeros = [0, 0];
  for (let index = 0; index < pairs * 2; index++) if (bytes[index] === 0) zeros[index & 1]++;
  if (zeros[1] > pairs / 2 && zeros[0] <= pairs / 16) return "utf-16le";
  return zeros[0] > pairs / 2 && zeros[1] <= pairs / 16 ? "utf-16be" : undefined;
}

/** Done on the bytes, since millions of replacements in a string would fill the heap. */
function withoutReturns(bytes: Uint8Array): Uint8Array {
  if (!bytes.includes(RETURN)) return bytes;
  const kept = new Uint8Array(bytes.length);
  let length = 0;
  for (let at = 0; at < bytes.length; at++) {
    if (bytes[at] !== RETURN) kept[length++] = bytes[at];
    else if (bytes[at + 1] !== NEWLINE) kept[length++] = NEWLINE;
  }
  return kept.subarray(0, length);
}

function decodeText(file: Uint8Array): string {
  const order = utf16Order(file);
  if (order) return new TextDecoder(order).decode(file);
  // Enough for the caller to refuse it, without decoding all of it first.
  if (file.subarray(0, 2 ** 16).includes(0)) return "\0";
  const bytes = withoutReturns(file);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    const units = new Uint16Array(bytes);
    for (let at = 0; at < units.length; at++) {
      if (units[at] >> 5 === 4) units[at] = WINDOWS_1252.charCodeAt(units[at] - 0x80);
    }
    return new TextDecoder("utf-16le").decode(units);
  }
}

/** A file's text, in whichever of the usual encodings it was saved. */
export async function decodeFile(
  plugin: Pick<Plugin, "decode">,
  bytes: Uint8Array,
): Promise<string> {
  const own = await plugin.decode?.(bytes);
  if (own !== undefined) return own;
  const text = decodeText(bytes);
  if (text.includes("\0")) throw new InputError("this is not a text file");
  return text;
}
