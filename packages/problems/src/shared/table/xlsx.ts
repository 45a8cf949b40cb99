// Reads an .xlsx workbook (ECMA-376), with what a spreadsheet shows and a list of values leaves out.
import { InputError } from "backtrail";
import { openPackage, type Xml } from "./xml.ts";
import { workbookText, type Worksheet } from "./workbook.ts";
import { type Book, readWorksheet, type Style } from "./worksheet.ts";

const ZIP = [0x50, 0x4b, 0x03, 0x04];
const OLD_EXCEL = [0xd0, 0xcf, 0x11, 0xe0];

/** A workbook as text. Any other file is left alone. */
export async function decodeWorkbook(bytes: Uint8Array): Promise<string | undefined> {
  const startsWith = (signature: number[]): boolean =>
    signature.every((byte, at) => bytes[at] === byte);
  if (startsWith(OLD_EXCEL)) {
    throw new InputError(
      "this is an .xls workbook, or one with a password: save it as .xlsx or CSV",
    );
  }
  if (!startsWith(ZIP)) return undefined;
  if (new TextDecoder().decode(bytes.subarray(0, 100)).includes("opendocument")) {
    throw new InputError("this is an OpenDocument file: save it as .xlsx or CSV");
  }

  try {
    return workbookText(readSheets(await openPackage(bytes)));
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError(
      "this is not an .xlsx workbook, or it is damaged: save it again, or as CSV",
    );
  }
}

interface Link {
  id: string;
  /** The last word of its type, such as "worksheet". */
  kind: string;
  path: string;
}

/** The parts that a part refers to. */
function linksOf(xml: Xml, path: string): Link[] {
  const links: Link[] = [];
  xml(path.replace(/[^/]*$/, "_rels/$&.rels"), {
    open(name, attribute) {
      if (name !== "Relationship") return;
      const { pathname } = new URL(attribute("Target") ?? "", `file:///${path}`);
      const kind = attribute("Type")?.split("/").at(-1) ?? "";
      links.push({ id: attribute("Id") ?? "", kind, path: decodeURIComponent(pathname.slice(1)) });
    },
  });
  return links;
}

function readSheets(xml: Xml): Worksheet[] {
  const { path } = linksOf(xml, "").find(({ kind }) => kind === "officeDocument")!;
  const links = linksOf(xml, path);
  const pathOf = (wanted: string): string | undefined =>
    links.find(({ kind }) => kind === wanted)?.path;
  const book: Book = {
    strings: readStrings(xml, pathOf("sharedStrings")),
    styles: readStyles(xml, pathOf("styles")),
    isStale: false,
  };
  const listed: { name: string; isHidden: boolean; link: Link }[] = [];
  xml(path, {
    open(name, attribute) {
      if (name === "calcPr") book.isStale = /^(?:1|true)$/.test(attribute("fullCalcOnLoad") ?? "");
      if (name !== "sheet") return;
      const link = links.find(({ id }) => id === attribute("id"))!;
      const isHidden = (attribute("state") ?? "visible") !== "visible";
      listed.push({ name: attribute("name") ?? "", isHidden, link });
    },
  });
  if (listed.length === 0) throw new Error("there are no sheets");
  return listed.flatMap(({ name, isHidden, link }) => {
    if (link.kind !== "worksheet") return { name, isChart: true, text: "" };
    const sheet = readWorksheet(xml, link.path, book);
    return sheet.text.trim() === "" ? [] : { name, ...(isHidden && { isHidden }), ...sheet };
  });
}

function readStrings(xml: Xml, path: string | undefined): string[] {
  const strings: string[] = [];
  if (path === undefined) return strings;
  xml(path, {
    open: (name) => name === "si" && strings.push(""),
    text: (name, text) => name === "t" && (strings[strings.length - 1] += text),
  });
  return strings;
}

/** The built-in formats of dates and times, those of East Asia included. */
function isDateFormat(id: number, code: string | undefined): boolean {
  if (code !== undefined)
    return /[dmyhs]/i.test(code.replace(/"[^"]*"|\[[^\]]*\]|[\\_*].|general/gi, ""));
  return (
    (id >= 14 && id <= 22) ||
    (id >= 27 && id <= 36) ||
    (id >= 45 && id <= 58 && id !== 48 && id !== 49)
  );
}

function readStyles(xml: Xml, path: string | undefined): Style[] {
  const styles: Style[] = [];
  if (path === undefined) return styles;
  const codes = new Map<number, string | undefined>();
  const struckFonts: boolean[] = [];
  let list = "";
  xml(path, {
    open(name, attribute) {
      const format = (): number => Number(attribute("numFmtId") ?? 0);
      if (/^(?:numFmts|fonts|fills|cellStyleXfs|cellXfs|cellStyles|dxfs)$/.test(name)) list = name;
      else if (list === "numFmts") codes.set(format(), attribute("formatCode"));
      else if (list === "fonts" && name === "font") struckFonts.push(false);
      else if (list === "fonts" && name === "strike") {
        struckFonts[struckFonts.length - 1] = !/^(?:0|false)$/.test(attribute("val") ?? "");
      } else if (list === "cellXfs" && name === "xf") {
        const isStruck = struckFonts[Number(attribute("fontId") ?? 0)] === true;
        styles.push({ isDate: isDateFormat(format(), codes.get(format())), isStruck });
      }
    },
  });
  return styles;
}
