// Instances that give each node's place, and leave the travel times to be worked out.
import { type FlagValues, InputError, type Reading } from "backtrail";
import { readNumber } from "../shared/numbers.ts";
import { numbered } from "../shared/reading.ts";
import {
  cellError,
  commonMark,
  normalize,
  NUMBER,
  readNumber as readCell,
} from "../shared/table/cells.ts";
import { Headings } from "../shared/table/header.ts";
import { choicesOf, type Layout } from "../shared/table/layout.ts";
import { Table } from "../shared/table/table.ts";
import { grouped, plural } from "../shared/text.ts";
import { LIST_WORD, opening, quote, type Word, wordsByLine } from "../shared/words.ts";
import { LONGEST_TIME, MOST_NODES, type TsptwInput } from "./input.ts";

type Role = "x" | "y" | "earliest" | "latest" | "service";
type Place = Record<Role, number> & { line: number | undefined };

export const PLACES: Layout<Role> = {
  roles: {
    x: { headings: ["x(?: ?coord(?:inate)?)?"], isAmount: true },
    y: { headings: ["y(?: ?coord(?:inate)?)?"], isAmount: true },
    earliest: {
      headings: ["(?:earliest|ready|opens?|(?:tw |window )?start)(?: time)?"],
      isAmount: true,
    },
    latest: {
      headings: ["(?:latest|due|deadline|closes?|(?:tw |window )?end)(?: time| date)?"],
      isAmount: true,
    },
    service: { headings: ["service(?: time| duration)?|duration"], isAmount: true },
  },
  required: ["x", "y", "earliest", "latest"],
  thing: "node",
  mostRows: MOST_NODES,
  units: "km|m|min|s|h",
};

const TOO_MANY = `there can be at most ${grouped(MOST_NODES)} nodes`;
const SIGNED = new RegExp(`^(-?)(${NUMBER})$`);

const ROUNDINGS: Record<string, { round(distance: number): number; words: string }> = {
  none: {
    round: (distance) => Math.round(distance * 1e5) / 1e5,
    words: "to 5 decimals (--round changes that)",
  },
  down: { round: Math.floor, words: "rounded down" },
  nearest: { round: Math.round, words: "rounded to the nearest whole number" },
};

/** Seven numbers that start with 0 or 1, with no line of one number above them to start a matrix. */
const SOLOMON_ROW = /^[^\S\n]*[01](?:[^\S\n]+-?[\d.]+){6}[^\S\n]*$/m;

/** Solomon's columns, a table or bare places, or `undefined` for any other text. */
export function readPlaces(
  text: string,
  flags: FlagValues,
  reading: Reading,
): TsptwInput | undefined {
  const choices = choicesOf(flags, [PLACES]);
  const top = opening(text);
  const row = SOLOMON_ROW.exec(top);
  const above = top.slice(0, row?.index);
  const isSolomon =
    row !== null &&
    choices.size === 0 &&
    (/\bxcoord\b.*\bdemand\b/i.test(above) || !/^\s*\d|\bx\b/im.test(above));
  const headings = new Headings(PLACES, choices);
  const header = isSolomon ? undefined : headings.find({ text });
  let places: Place[] | undefined;
  if (isSolomon) places = readSolomon(text, reading);
  else if (header) places = readTable(new Table({ text }, header, headings, reading));
  else if (choices.size > 0 || /^\s*"?\p{L}.*[,;\t]/u.test(top))
    throw headings.missing({ text }, "x,y,earliest,latest");
  else if (top.length < 2 ** 16)
    places = readBare(wordsByLine(text, LIST_WORD, { words: 2 ** 16, message: TOO_MANY }), reading);
  return places && toInput(places, String(flags.round ?? "none"), reading);
}

/** The number of nodes, then `x y earliest latest` for each, perhaps after its number. */
function readBare([first, ...rows]: Word[][], reading: Reading): Place[] | undefined {
  const width = rows[0]?.length;
  const isNumbered =
    width === 5 && rows.every(([{ text }], at) => Number(text) === Number(rows[0][0].text) + at);
  if (first?.length !== 1 || Number(first[0].text) !== rows.length || rows.length > MOST_NODES)
    return undefined;
  if (!(width === 4 || isNumbered) || rows.some((row) => row.length !== width)) return undefined;
  // So many numbers also make a matrix with its windows, or one that has lost them.
  const isMatrix =
    width === rows.length + 2 ||
    (width === rows.length && rows.every((row, at) => Number(row[at].text) === 0));
  if (isMatrix) return undefined;
  reading.notice(
    "took each node's last four numbers for x, y, the earliest time and the latest time",
  );
  return rows.map((row) => {
    const [x, y, earliest, latest] = PLACES.required.map((role, at) =>
      readValue(row[width - 4 + at], role),
    );
    return { x, y, earliest, latest, service: 0, line: row[0].line };
  });
}

function readValue(word: Pick<Word, "text"> & Partial<Word>, role: Role): number {
  const isTime = role !== "x" && role !== "y";
  const what = isTime ? `the ${role} time` : `the ${role} coordinate`;
  return readNumber(word, what, { min: isTime ? 0 : -LONGEST_TIME, max: LONGEST_TIME });
}

function readTable(table: Table<Role>): Place[] {
  const cells = table.rows.flatMap((row) =>
    table.headings.roles.flatMap((role) => table.cell(row, role) ?? []),
  );
  const mark = commonMark(cells) ?? (table.separator === "," ? "." : undefined);
  return table.rows.map((row) => {
    const value = (role: Role): number => {
      const cell = table.required(row, role);
      const [, sign, digits] = SIGNED.exec(normalize(cell.text)) ?? [];
      if (digits === undefined) throw cellError(cell, "is not a number");
      return readValue({ text: sign + readCell(cell, digits, mark), line: row.line }, role);
    };
    const service = table.cell(row, "service") ? value("service") : 0;
    return {
      x: value("x"),
      y: value("y"),
      earliest: value("earliest"),
      latest: value("latest"),
      service,
      line: row.line,
    };
  });
}

/** `number x y demand ready due service`, under any titles. Dumas ends the list with a node 999. */
function readSolomon(text: string, reading: Reading): Place[] {
  const most = {
    words: 8 * MOST_NODES,
    message: TOO_MANY,
  };
  const lines = wordsByLine(text, LIST_WORD, most);
  const start = lines.findIndex((line) => line.length === 7 && /^[01]$/.test(line[0].text));
  const rows = lines.slice(start);
  const last = rows.at(-1)!;
  const hasEnd = last[0].text === "999" && last.slice(1).every((word) => Number(word.text) === 0);
  const places = rows.slice(0, hasEnd ? -1 : undefined).map((row, index): Place => {
    const { line } = row[0];
    if (row.length !== 7) {
      const wanted = "a node's number, x, y, demand, ready time, due date and service time";
      throw new InputError(`expected ${wanted}, but found ${plural(row.length, "word")}`, { line });
    }
    const number = Number(rows[0][0].text) + index;
    if (Number(row[0].text) !== number)
      throw new InputError(`expected node ${number}, not ${quote(row[0].text)}`, row[0]);
    const [x, y, earliest, latest, service] = (
      ["x", "y", "earliest", "latest", "service"] as const
    ).map((role, at) => readValue(row[at < 2 ? at + 1 : at + 2], role));
    return { x, y, earliest, latest, service, line };
  });
  const passed = [...lines.slice(0, start), ...(hasEnd ? [last] : [])].map(([{ line }]) => line);
  reading.notice(
    "took the columns for number, x, y, demand, ready time, due date and service time; demand plays no part",
  );
  if (passed.length > 0)
    reading.notice(`passed over ${numbered("line", passed)}, outside the list of nodes`);
  return places;
}

function toInput(places: readonly Place[], rounding: string, reading: Reading): TsptwInput {
  if (!Object.hasOwn(ROUNDINGS, rounding)) {
    throw new InputError(`--round must be none, down or nearest, not ${quote(rounding)}`);
  }
  const { round, words } = ROUNDINGS[rounding];
  const windows = places.map(({ earliest, latest, line }, node): [number, number] => {
    if (earliest <= latest) return [earliest, latest];
    throw new InputError(
      `node ${node}'s window closes at ${latest}, before it opens at ${earliest}`,
      { line },
    );
  });
  const travel = places.map((from) =>
    places.map((to) =>
      from === to
        ? 0
        : ROUNDINGS.none.round(round(Math.hypot(from.x - to.x, from.y - to.y)) + from.service),
    ),
  );
  const service = places.some((place) => place.service > 0)
    ? ", plus the service time at its start, so the cost includes service"
    : "";
  reading.notice(
    `took the first node for the depot, node 0, and each travel time for the straight distance, ${words}${service}`,
  );
  return { travel, windows };
}
