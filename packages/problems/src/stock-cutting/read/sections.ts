// An order knows only materials, so a section becomes part of its material's name.
import type { Reading } from "backtrail";
import { listed } from "../../shared/reading.ts";
import { cellError, normalize } from "../../shared/table/cells.ts";
import { quote } from "../../shared/words.ts";
import type { Draft, Row, Section } from "./draft.ts";

const AMOUNT = String.raw`\d{1,6}(?:[.,/]\d{1,6}| \d\/\d\d?)?`;
/** Such as 40x40x3, IPE 200 or Ø20. */
export const SIZE = new RegExp(
  String.raw`${AMOUNT}(?: ?(?:mm|")? ?[x×*] ?${AMOUNT})+|(?:\b(?:ipe|ipn|upn|upe|he[abm]|dn)|[ø⌀]) ?${AMOUNT}`,
  "i",
);
export const PROFILE =
  /\b(?:tube|tubing|pipe|angle|flat|round|square|channel|rod|rebar|[scr]hs|hss|pfc|rs[aj]|u[bc]|ipe|ipn|upn|upe|he[abm]|dn|rohr|winkel|flach)(?![a-z])|\b[lwc] ?\d+ ?[x×]|[ø⌀]|\b[1-6] ?x ?(?:[2-9]|1[02])\b/i;

export const MATERIAL =
  /\b(?:oak|pine|spruce|fir|larch|cedar|ash|beech|birch|maple|walnut|cherry|poplar|teak|mahogany|(?:hard|soft)wood|steel|stainless|alumini?um|brass|copper|pvc|eiche|fichte|kiefer|buche|stahl)\b/i;

/** "Pine 70 × 70 mm" and "pine 70x70" have one key. */
function keyOf(name: string | undefined = ""): string {
  return normalize(name)
    .replace(/(?<=\d) ?mm\b/g, "")
    .replace(/(?<=[\d"]) ?[x×*] ?(?=\d)/g, "x")
    .replace(/(?<=\d),(?=\d)/g, ".")
    .replace(/(\.\d*?)0+\b/g, "$1")
    .replace(/\.(?!\d)/g, "")
    .replace(/(?<!\d) | (?!\d)/g, "");
}

/** The size in a description, apart from the piece's own length, if it has one. */
export function sizeIn(text: string, length: string): string | undefined {
  const size = text.length < 200 ? SIZE.exec(text)?.[0] : undefined;
  if (size === undefined) return undefined;
  const across = keyOf(withoutLength(size, length, 2)).split("x");
  return `${PROFILE.exec(text)?.[0].replace(/[\d ].*/, "") ?? ""} ${across.sort().join("x")}`;
}

/** "1200x40x20" is the section "40x20" of a piece that is 1200 long. */
export function withoutLength(size: string, length: string, fewest = 3): string {
  const sides = size.split(/ ?[x×*] ?/i);
  const at = sides.length < fewest ? -1 : sides.findIndex((side) => keyOf(side) === keyOf(length));
  return at < 0 ? size : sides.toSpliced(at, 1).join("x");
}

/** A bar can be turned, so its width and thickness may come either way round. */
export function sectionOf([width, thickness, ...others]: readonly string[]): Section | undefined {
  const short = (text: string): string => text.replace(/^~ ?|(?<=\d) ?mm$/g, "");
  const isNumber = (text: string): boolean => /^[\d.,]+$/.test(short(text));
  const words = others.filter((text) => text && !isNumber(text));
  const numbers = others.filter(isNumber).map(short);
  const sides = [width, thickness].filter(Boolean).map(short);
  const sizes = [...numbers, ...sides];
  const name = [...words, sizes.join(sizes.join().includes(" ") ? " x " : "x")].join(" ").trim();
  const key = [...others, ...(numbers.length > 0 ? sides : sides.map(keyOf).sort())];
  return name === "" ? undefined : { name, key: key.map(keyOf).filter(Boolean).join("x") };
}

/** "Red oak", "RedOak" and "RED OAK." are one material. */
function materialKey(material: string | undefined = ""): string {
  return material
    .normalize("NFKC")
    .toLowerCase()
    .replace(/(?<!\d)\s+|\s+(?!\d)|\.$/g, "");
}

/** The pieces that may share a bar. */
interface Group {
  material: string;
  section: Section | undefined;
  name: string;
}

/** Gives each row the name of its material, spelt as it first was, and of its section. */
export function settleMaterials(draft: Draft, reading: Reading): Draft {
  const spellings = new Map<string, string>();
  const spell = (material = ""): string => {
    const key = materialKey(material);
    if (!spellings.has(key)) spellings.set(key, material);
    return spellings.get(key)!;
  };
  const groups = new Map<string, Group>();
  const ofPieces = draft.pieces.map(({ material: given, section }) => {
    const material = spell(given);
    const key = `${material}\n${section?.key ?? ""}`;
    const name = `${material} ${section?.name ?? ""}`.trim();
    if (!groups.has(key)) groups.set(key, { material, section, name });
    return groups.get(key)!;
  });
  const all = [...groups.values()];
  const sources = new Map<Group, Row>();
  const stock = draft.stock.flatMap((row) => {
    if (!row.material && !row.section) return row;
    const name = `${row.material ?? ""} ${row.section?.name ?? ""}`.trim();
    const served = groupsFor({ ...row, material: spell(row.material) }, all);
    if (served.length === 0) {
      reading.notice(`no piece is of ${quote(name)}, so that stock is not used`);
      return { ...row, material: row.section ? name : spell(row.material) };
    }
    if (served.length > 1 && row.quantity) {
      const names = listed(served.map((group) => quote(group.name)));
      throw cellError(row.length, `is limited stock, so it must name one of ${names}`);
    }
    for (const group of served) refuseMixture(group, row, sources);
    return served.map((group) => ({ ...row, material: group.name }));
  });
  const pieces = draft.pieces.map(({ length, quantity, label }, index) => ({
    length,
    quantity,
    label,
    material: ofPieces[index].name,
  }));
  return { ...draft, pieces, stock };
}

/** The groups that stock with a material or a section can serve. */
function groupsFor({ material, section }: Row, groups: readonly Group[]): Group[] {
  const names = ({ material, section }: Pick<Row, "material" | "section">): string[] =>
    [section?.name, section?.key].map((text) => keyOf(material) + keyOf(text));
  const own = names({ material, section });
  const same = groups.filter((group) =>
    section || group.section
      ? names(group).some((name) => own.includes(name))
      : group.material === material,
  );
  if (same.length > 0) return same;
  const isSection = (group: Group, text: string): boolean =>
    names({ section: group.section }).includes(keyOf(text));
  return groups.filter((group) => {
    if (!section) return group.material === material || isSection(group, material!);
    if (!group.section) return !material || group.material === material;
    const agrees = isSection(group, section.key) || isSection(group, section.name);
    return agrees && (!material || !group.material);
  });
}

/** Pieces that do not say what they are made of cannot choose between two kinds of stock. */
function refuseMixture(group: Group, row: Row, sources: Map<Group, Row>): void {
  if (!row.section) return;
  const first = sources.get(group) ?? row;
  sources.set(group, first);
  const lacks =
    !group.section && first.section?.key !== row.section.key
      ? "section"
      : !group.material && materialKey(first.material) !== materialKey(row.material) && "material";
  if (!lacks) return;
  const pieces = `the pieces${group.name && ` of ${quote(group.name)}`}`;
  throw cellError(
    row.length,
    `is stock of a second ${lacks}, but ${pieces} do not say which they need`,
  );
}
