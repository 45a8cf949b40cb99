// Reads an .xlsx workbook (ECMA-376), with what a spreadsheet shows and a list of values leaves out.
import { InputError } from "backtrail";
import { type Format, numberFormat, type Numfmt } from "./number-format.ts";
import { addToRuns, openInRuns, type Run } from "./runs.ts";
import { isTrue, openPackage, type Xml } from "./xml.ts";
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

  const [xml, numfmt] = await Promise.all([openPackage(bytes), import("numfmt")]);
  try {
    return workbookText(readSheets(xml, numfmt));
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

function readSheets(xml: Xml, numfmt: Numfmt): Worksheet[] {
  const { path } = linksOf(xml, "").find(({ kind }) => kind === "officeDocument")!;
  const links = linksOf(xml, path);
  const pathOf = (wanted: string): string | undefined =>
    links.find(({ kind }) => kind === wanted)?.path;
  let [isStale, isFrom1904] = [false, false];
  const listed: { name: string; isHidden: boolean; link: Link }[] = [];
  xml(path, {
    open(name, attribute) {
      if (name === "calcPr") isStale = isTrue(attribute("fullCalcOnLoad"));
      if (name === "workbookPr") isFrom1904 = isTrue(attribute("date1904"));
      if (name !== "sheet") return;
      const link = links.find(({ id }) => id === attribute("id"))!;
      const isHidden = (attribute("state") ?? "visible") !== "visible";
      listed.push({ name: attribute("name") ?? "", isHidden, link });
    },
  });
  if (listed.length === 0) throw new Error("there are no sheets");
  const book: Book = {
    strings: readStrings(xml, pathOf("sharedStrings")),
    styles: readStyles(xml, pathOf("styles"), (id, code) =>
      numberFormat(numfmt, id, code, isFrom1904),
    ),
    isStale,
  };
  return listed.flatMap(({ name, isHidden, link }) => {
    if (link.kind !== "worksheet") return { name, isChart: true, text: "" };
    const sheet = readWorksheet(xml, link.path, book);
    return sheet.text.trim() === "" ? [] : { name, ...(isHidden && { isHidden }), ...sheet };
  });
}

function readStrings(xml: Xml, path: string | undefined): Run[][] {
  const strings: Run[][] = [];
  if (path === undefined) return strings;
  xml(path, {
    open(name, attribute) {
      if (name === "si") strings.push([]);
      else if (strings.length > 0) openInRuns(strings.at(-1)!, name, attribute);
    },
    text: (name, text) => name === "t" && addToRuns(strings.at(-1)!, text),
  });
  return strings;
}

function readStyles(
  xml: Xml,
  path: string | undefined,
  formatOf: (id: number, code: string | undefined) => Format,
): Style[] {
  const styles: Style[] = [];
  if (path === undefined) return styles;
  const codes = new Map<number, string | undefined>();
  const struckFonts: boolean[] = [];
  let list = "";
  xml(path, {
    open(name, attribute) {
      const id = Number(attribute("numFmtId") ?? 0);
      if (/^(?:numFmts|fonts|fills|cellStyleXfs|cellXfs|cellStyles|dxfs)$/.test(name)) list = name;
      else if (list === "numFmts") codes.set(id, attribute("formatCode"));
      else if (list === "fonts" && name === "font") struckFonts.push(false);
      else if (list === "fonts" && name === "strike") {
        struckFonts[struckFonts.length - 1] = isTrue(attribute("val") ?? "1");
      } else if (list === "cellXfs" && name === "xf") {
        const isStruck = struckFonts[Number(attribute("fontId") ?? 0)] === true;
        styles.push({ format: formatOf(id, codes.get(id)), isStruck });
      }
    },
  });
  return styles;
}
