import { InputError, LimitError } from "../contract/errors.ts";
import type { Example, FlagValues, Plugin, Reading } from "../contract/plugin.ts";
import { messageOf } from "./issues.ts";
import {
  breaksBetween,
  dropNulls,
  noticeRepeatedKeys,
  opensAsObject,
  parseJson,
  pathText,
} from "./json-input.ts";
import { toJson } from "./json.ts";

/** `raw` is what the schema was given, and `input` what it gave. */
export interface Instance {
  raw: unknown;
  input: unknown;
  text: string;
  /** What the reader passed over or assumed, a sentence each. */
  notices: string[];
}

/** Of one instance. Any more are only counted. */
const MOST_NOTICES = 100;

export async function validateInput<Input>(
  plugin: Pick<Plugin<Input>, "input">,
  raw: unknown,
): Promise<Input> {
  const result = await plugin.input["~standard"].validate(raw);
  if (!result.issues) return result.value;
  const [issue] = result.issues;
  const path = (issue.path ?? []).map((step) => (typeof step === "object" ? step.key : step));
  const found = path.reduce((value, key): unknown => Reflect.get(Object(value), key), raw);
  const message = messageOf(issue, found);
  throw new InputError(path.length > 0 ? `${pathText(path)}: ${message}` : message);
}

/** Without a byte-order mark, and with one kind of line break. */
export function tidy(text: string): string {
  const bare = text.startsWith("\uFEFF") ? text.slice(1) : text;
  if (!bare.includes("\r")) return bare;
  // In slices, since millions of replacements at once would fill the heap.
  const slices: string[] = [];
  for (let start = 0, end = 0; start < bare.length; start = end) {
    end = start + 2 ** 16 + (bare[start + 2 ** 16] === "\n" ? 1 : 0);
    slices.push(bare.slice(start, end).split(/\r\n?/).join("\n"));
  }
  return slices.join("");
}

/** What is given for one instance. */
interface Source {
  text: string;
  flags: FlagValues;
  parts: readonly string[];
  json: ReturnType<typeof parseJson>;
  /** The lines of the file above the text. */
  linesAbove: number;
  deadline: number;
}

/** A `Reading` for one instance, with the list that it fills. */
function startReading({ linesAbove, deadline }: Source): Reading & { list(): string[] } {
  const notices: string[] = [];
  let total = 0;
  return {
    notice(message, { line } = {}) {
      if (++total > MOST_NOTICES) return;
      notices.push(line === undefined ? message : `line ${linesAbove + line}: ${message}`);
    },
    check() {
      if (performance.now() < deadline) return;
      throw new LimitError("the time limit was reached while the input was read", "time");
    },
    list: () =>
      total > MOST_NOTICES ? [...notices, `and ${total - MOST_NOTICES} more notices`] : notices,
  };
}

async function attempt(plugin: Plugin, raw: unknown): Promise<{ input: unknown } | InputError> {
  try {
    return { input: await validateInput(plugin, raw) };
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}

/** The instance, or the error to give if the plugin's own reader has no better one. */
async function readJson(plugin: Plugin, source: Source): Promise<Instance | InputError> {
  const { text, json } = source;
  if (json instanceof InputError) return json;
  const reading = startReading(source);
  reading.check();
  let valid = await attempt(plugin, json.value);
  const nulls = valid instanceof InputError ? dropNulls(json.value) : [];
  if (nulls.length > 0) {
    valid = await attempt(plugin, json.value);
    const others = nulls.length > 3 ? ` and ${nulls.length - 3} more` : "";
    reading.notice(`null counts as left out, in ${nulls.slice(0, 3).join(", ")}${others}`);
  }
  if (valid instanceof InputError) return valid;
  noticeRepeatedKeys(text, reading);
  return { raw: json.value, input: valid.input, text, notices: reading.list() };
}

async function readOne(plugin: Plugin, source: Source): Promise<Instance> {
  const { text, flags, parts } = source;
  const json = await readJson(plugin, source);
  const fits = !(json instanceof InputError);
  const hasFlags = Object.values(flags).some((value) => value !== undefined);
  if (fits && !(hasFlags && plugin.read)) return json;
  const [isObject, isList] = [opensAsObject(text), /^\s*\[/.test(text)];
  if (!plugin.read) {
    if (isObject || /^\s*[[{]/.test(text) || !(source.json instanceof InputError)) throw json;
    throw new InputError(`not valid JSON, and ${plugin.name} has no "read" for other text`);
  }
  try {
    const reading = startReading(source);
    const raw = await plugin.read(text, flags, parts, reading);
    return { raw, input: await validateInput(plugin, raw), text, notices: reading.list() };
  } catch (error) {
    if (!(error instanceof InputError) || !(isObject || isList)) throw error;
    if (!fits) throw isObject ? json : error;
    // The text alone is fine, so either a flag is at fault or the reader does not take JSON.
    if (/--\w/.test(error.message)) throw error;
    throw new InputError("these flags do not apply to JSON input; put their values in the JSON");
  }
}

/** A line with a letter or a digit that is no comment. */
const WORDY_LINE = /^[^#\n\p{L}\p{N}]*[\p{L}\p{N}].*/gmu;

/** The lines that `split` left out. */
class Gaps {
  private count = 0;
  private first = "";

  add(gap: string, linesAbove: number): void {
    for (const { 0: content, index } of gap.matchAll(WORDY_LINE)) {
      if (this.count++ > 0) continue;
      const line = linesAbove + breaksBetween(gap, 0, index) + 1;
      this.first = `line ${line} (${JSON.stringify(content.trim().slice(0, 40))})`;
    }
  }

  get notices(): string[] {
    if (this.count === 0) return [];
    const others = this.count > 1 ? ` and ${this.count - 1} more` : "";
    return [`passed over ${this.first}${others}, outside any instance`];
  }
}

/**
 * Reads words, or decoded files, into the instances that they hold. A reader that takes longer than
 * `limitMs` over one of them may throw a `LimitError`.
 */
export async function readInstances(
  plugin: Plugin,
  words: readonly string[],
  flags: FlagValues = {},
  limitMs = Infinity,
): Promise<Instance[]> {
  const parts = words.map(tidy);
  const text = parts.join(" ");
  // Two empty texts are something to compare.
  const isPair = (plugin.files ?? 1) > 1 && parts.length > 1;
  if (text.trim() === "" && !isPair) throw new InputError("the input is empty");
  const deadline = (): number => performance.now() + limitMs;
  const whole: Source = {
    deadline: deadline(),
    text,
    flags,
    parts,
    json: parseJson(text),
    linesAbove: 0,
  };
  const isJson = /^\s*[[{]/.test(text) && !(whole.json instanceof InputError);
  const pieces = plugin.split && !isJson ? plugin.split(text) : [text];
  if (pieces.length === 0) throw new InputError("the input holds no instance");
  if (pieces.length === 1 && pieces[0] === text) return [await readOne(plugin, whole)];

  const instances: Instance[] = [];
  let gaps: Gaps | undefined = new Gaps();
  let [offset, linesAbove] = [0, 0];
  for (const piece of pieces) {
    const start = text.indexOf(piece, offset);
    // A `split` that rewrites its pieces leaves no way to tell what lay between them.
    if (start < 0) gaps = undefined;
    else {
      gaps?.add(text.slice(offset, start), linesAbove);
      linesAbove += breaksBetween(text, offset, start);
    }
    try {
      const source = {
        text: piece,
        flags,
        parts: [piece],
        json: parseJson(piece),
        deadline: deadline(),
      };
      instances.push(await readOne(plugin, { ...source, linesAbove: start < 0 ? 0 : linesAbove }));
    } catch (error) {
      if (!(error instanceof InputError) || (start < 0 && pieces.length === 1)) throw error;
      if (start < 0) throw new InputError(`instance ${instances.length + 1}: ${error.message}`);
      const line = linesAbove + (error.line ?? 1);
      throw new InputError(error.message, { line, column: error.column });
    }
    if (start < 0) continue;
    offset = start + piece.length;
    linesAbove += breaksBetween(text, start, offset);
  }
  gaps?.add(text.slice(offset), linesAbove);
  instances[0].notices.unshift(...(gaps?.notices ?? []));
  return instances;
}

export async function readExample(plugin: Plugin, example: Example): Promise<Instance> {
  if (example.text === undefined) {
    const [raw, text] = [example.input, JSON.stringify(toJson(example.input))];
    return { raw, input: await validateInput(plugin, raw), text, notices: [] };
  }
  const isWords = (plugin.files ?? 1) > 1 && !example.text.includes("\n");
  const [first] = await readInstances(
    plugin,
    isWords ? example.text.split(" ") : [example.text],
    example.flags,
  );
  return first;
}
