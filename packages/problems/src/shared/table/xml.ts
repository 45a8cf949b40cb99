import { InputError } from "backtrail";

const MOST_MEGABYTES = 128;

export type Attribute = (name: string) => string | undefined;

/** Names come without their namespace's prefix. */
export interface Visitor {
  open?(name: string, attribute: Attribute): unknown;
  text?(name: string, text: string): unknown;
  close?(name: string): unknown;
}

/** Walks one XML file of a zip archive. Throws where it is missing or malformed. */
export type Xml = (path: string, visitor: Visitor) => void;

const local = (name: string): string => name.slice(name.indexOf(":") + 1);
const isId = (name: string): boolean => /^(?!xmlns:)(?:.+:)?id$/.test(name);

export const isTrue = (text = ""): boolean => /^\s*(?:1|true)\s*$/.test(text);

/** A phonetic guide, extensions, and markup for newer programs, which has a fallback beside it. */
const SKIPPED = new Set(["rPh", "extLst", "Choice"]);

export async function openPackage(bytes: Uint8Array): Promise<Xml> {
  const [{ unzipSync }, { default: saxes }, { getEncoding }] = await Promise.all([
    import("fflate"),
    import("saxes"),
    import("encoding-sniffer/sniffer"),
  ]);
  let bytesLeft = MOST_MEGABYTES * 2 ** 20;

  function unpack(path: string): string {
    const files = unzipSync(bytes, {
      filter({ name, originalSize }) {
        if (name.replaceAll("\\", "/").toLowerCase() !== path.toLowerCase()) return false;
        if ((bytesLeft -= originalSize) >= 0) return true;
        throw new InputError(
          `this workbook unpacks to more than the limit of ${MOST_MEGABYTES} MB`,
        );
      },
    });
    const [file] = Object.values(files);
    if (!file) throw new Error(`${path} is missing`);
    return new TextDecoder(getEncoding(file, { defaultEncoding: "utf-8" })).decode(file);
  }

  return (path, visitor) => {
    let inside = "";
    let skippedDepth = 0;
    const parser = new saxes.SaxesParser();
    parser.on("opentag", ({ name, attributes }) => {
      inside = local(name);
      if (skippedDepth > 0 || SKIPPED.has(inside)) skippedDepth++;
      else {
        visitor.open?.(
          inside,
          (wanted) =>
            attributes[wanted === "id" ? (Object.keys(attributes).find(isId) ?? "") : wanted],
        );
      }
    });
    const onText = (text: string): unknown => skippedDepth > 0 || visitor.text?.(inside, text);
    parser.on("text", onText);
    parser.on("cdata", onText);
    parser.on("closetag", ({ name }) => {
      inside = "";
      if (skippedDepth > 0) skippedDepth--;
      else visitor.close?.(local(name));
    });
    parser.write(unpack(path).trimStart()).close();
  };
}
