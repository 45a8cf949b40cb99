import { InputError } from "backtrail";

const MOST_MEGABYTES = 128;

/** Names come without their namespace's prefix. */
export interface Visitor {
  open?(name: string, attribute: (name: string) => string | undefined): unknown;
  text?(name: string, text: string): unknown;
  close?(name: string): unknown;
}

/** Walks one XML file of a zip archive. Throws where it is missing or malformed. */
export type Xml = (path: string, visitor: Visitor) => void;

const local = (name: string): string => name.slice(name.indexOf(":") + 1);

export async function openPackage(bytes: Uint8Array): Promise<Xml> {
  const [{ unzipSync }, { Parser, decode }] = await Promise.all([
    import("fflate"),
    import("saxen"),
  ]);
  // saxen would cut a character beyond U+FFFF down to 16 bits.
  const unescape = (text: string): string =>
    text.includes("&")
      ? decode(
          text.replace(/&#(x[\da-f]{5,6}|\d{5,7});/gi, (whole, code: string) =>
            Number(`0${code}`) > 0xffff ? String.fromCodePoint(Number(`0${code}`)) : whole,
          ),
        )
      : text;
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
    return new TextDecoder().decode(file);
  }

  return (path, visitor) => {
    let inside = "";
    // A phonetic guide is no part of a cell's text.
    let isGuide = false;
    new Parser()
      .on("openTag", (name, attributes) => {
        inside = local(name);
        isGuide ||= inside === "rPh";
        visitor.open?.(inside, (wanted) => {
          const all = attributes();
          const key =
            wanted === "id" ? Object.keys(all).find((each) => local(each) === "id") : wanted;
          return key === undefined || all[key] === undefined ? undefined : unescape(all[key]);
        });
      })
      .on("text", (text) => isGuide || visitor.text?.(inside, unescape(text)))
      .on("cdata", (text) => visitor.text?.(inside, text))
      .on("closeTag", (name) => {
        inside = "";
        isGuide &&= local(name) !== "rPh";
        visitor.close?.(local(name));
      })
      .on("error", (error) => {
        throw error;
      })
      .parse(unpack(path));
  };
}
