import { InputError } from "../contract/errors.ts";
import type { Example, FlagValues, Plugin } from "../contract/plugin.ts";
import { messageOf } from "./issues.ts";
import { toJson } from "./json.ts";

/** `raw` is what the schema was given, and `input` what it gave. */
export interface Instance {
  raw: unknown;
  input: unknown;
  text: string;
}

export async function validateInput<Input>(
  plugin: Pick<Plugin<Input>, "input">,
  raw: unknown,
): Promise<Input> {
  const result = await plugin.input["~standard"].validate(raw);
  if (!result.issues) return result.value;
  const [issue] = result.issues;
  const message = messageOf(issue);
  const place = (issue.path ?? [])
    .map((step) => (typeof step === "object" ? step.key : step))
    .map((key) => (typeof key === "number" ? `[${key}]` : `.${String(key)}`))
    .join("")
    .replace(/^\./, "");
  throw new InputError(place ? `${place}: ${message}` : message);
}

function tidy(text: string): string {
  return text.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");
}

function linesBefore(text: string, offset: number): number {
  let lines = 0;
  for (let at = text.indexOf("\n"); at >= 0 && at < offset; at = text.indexOf("\n", at + 1))
    lines++;
  return lines;
}

function parseJson(text: string): { value: unknown } | InputError {
  try {
    return { value: JSON.parse(text) };
  } catch (error) {
    const { message } = error as SyntaxError;
    const position = /position (\d+)/.exec(message)?.[1];
    const offset = /end of JSON/.test(message) ? text.trimEnd().length : Number(position);
    const cause = message
      .replace(/ in JSON at position.*| is not valid JSON$/s, "")
      .replace(/\s+/g, " ");
    const place = Number.isNaN(offset) ? {} : { line: linesBefore(text, offset) + 1 };
    return new InputError(`not valid JSON: ${cause}`, place);
  }
}

async function instanceOf(plugin: Plugin, raw: unknown, text: string): Promise<Instance> {
  return { raw, input: await validateInput(plugin, raw), text };
}

/** The instance, or the error to give if the plugin's own reader has no better one. */
async function readJson(plugin: Plugin, text: string): Promise<Instance | InputError> {
  const parsed = parseJson(text);
  if (parsed instanceof InputError) return parsed;
  try {
    return await instanceOf(plugin, parsed.value, text);
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}

async function readOne(
  plugin: Plugin,
  text: string,
  flags: FlagValues,
  parts: readonly string[],
): Promise<Instance> {
  const json = await readJson(plugin, text);
  const fits = !(json instanceof InputError);
  const hasFlags = Object.values(flags).some((value) => value !== undefined);
  if (fits && !(hasFlags && plugin.read)) return json;
  if (!plugin.read) {
    if (/^\s*[[{]/.test(text) || !(parseJson(text) instanceof InputError)) throw json;
    throw new InputError(`not valid JSON, and ${plugin.name} has no "read" for other text`);
  }
  try {
    return await instanceOf(plugin, await plugin.read(text, flags, parts), text);
  } catch (error) {
    const isObject = /^\s*\{\s*["}]/.test(text);
    if (!(error instanceof InputError) || !(isObject || /^\s*\[/.test(text))) throw error;
    if (!fits) throw isObject ? json : error;
    // The text alone is fine, so either a flag is at fault or the reader does not take JSON.
    if (/--\w/.test(error.message)) throw error;
    throw new InputError("these flags do not apply to JSON input; put their values in the JSON");
  }
}

/** Reads words, or decoded files, into the instances that they hold. */
export async function readInstances(
  plugin: Plugin,
  parts: readonly string[],
  flags: FlagValues = {},
): Promise<Instance[]> {
  const tidied = parts.map(tidy);
  const text = tidied.join(" ");
  // Two empty texts are something to compare.
  const isPair = (plugin.files ?? 1) > 1 && tidied.length > 1;
  if (text.trim() === "" && !isPair) throw new InputError("the input is empty");
  const isJson = /^\s*[[{]/.test(text) && !(parseJson(text) instanceof InputError);
  const texts = plugin.split && !isJson ? plugin.split(text) : [text];
  if (texts.length === 0) throw new InputError("the input holds no instance");
  const instances: Instance[] = [];
  let offset = 0;
  for (const piece of texts) {
    const start = text.indexOf(piece, offset);
    if (start >= 0) offset = start + piece.length;
    try {
      instances.push(await readOne(plugin, piece, flags, piece === text ? tidied : [piece]));
    } catch (error) {
      if (!(error instanceof InputError) || piece === text) throw error;
      if (start < 0 && texts.length === 1) throw error;
      if (start < 0) throw new InputError(`instance ${instances.length + 1}: ${error.message}`);
      const line = linesBefore(text, start) + (error.line ?? 1);
      throw new InputError(error.message, { line, column: error.column });
    }
  }
  return instances;
}

export async function readExample(plugin: Plugin, example: Example): Promise<Instance> {
  if (example.text === undefined) {
    return instanceOf(plugin, example.input, JSON.stringify(toJson(example.input)));
  }
  const isWords = (plugin.files ?? 1) > 1 && !example.text.includes("\n");
  const [first] = await readInstances(
    plugin,
    isWords ? example.text.split(" ") : [example.text],
    example.flags,
  );
  return first;
}
