import { createContext, type VNode } from "preact";
import { useContext } from "preact/hooks";
import { flagWord } from "../../protocol.ts";
import { flagLabel } from "./format.ts";

/** The plugin's flags, each of which has a field in the form. */
export const FlagNames = createContext<string[]>([]);

/** A flag outside quotes, and its value where that is a number, a `key=value`, or the place of an error. */
const MENTION =
  /(?<![^\s(])(--[a-z][\w-]*)(?: ((?<=^\S+ )\d[^"]*?(?=: ")|\d[\w.]*\b|[\w-]+=[\w.-]*\w|"[\w-]+=[^"]*"))?/;

/** The id of a flag's field, or of its menu for a key. */
export function fieldId(name: string, key = ""): string {
  return `flag-${name}-${key}`;
}

function Mention({ name, given = "" }: { name: string; given?: string }): VNode {
  const [, key, value = given] = /^"?([\w-]+)=(.*?)"?$/.exec(given) ?? [];
  // Capitals stand for any value, as in ROLE=HEADER.
  const isPattern = /^[A-Z]{3,}$/.test(value);
  const hasMenu = key !== undefined && key === key.toLowerCase();
  const field = (): HTMLElement | null =>
    document.getElementById(fieldId(name, key)) ?? document.getElementById(fieldId(name));
  return (
    <>
      {value && !isPattern && `“${value}” under `}
      <button type="button" class="link" onClick={() => field()?.focus()}>
        {flagLabel(name)}
        {hasMenu && `: ${key}`}
      </button>
    </>
  );
}

/** A message that was written for the command. Each flag in it becomes a link to its field. */
export function Message({ text }: { text: string }): VNode {
  const names = [...useContext(FlagNames), "encoding"];
  const pieces = text.split(MENTION);
  const shown = pieces.map((piece, at) => {
    if (at % 3 !== 1) return at % 3 === 0 && piece;
    const name = names.find((each) => flagWord(each) === piece);
    const given = pieces.at(at + 1);
    if (name === undefined) return given ? `${piece} ${given}` : piece;
    return <Mention key={at} name={name} given={given} />;
  });
  return <>{shown}</>;
}
