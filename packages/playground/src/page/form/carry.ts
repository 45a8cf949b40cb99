// Which flags pass from one input to the next.
import type { FlagValues } from "backtrail";
import type { Description } from "../../protocol.ts";
import type { Choices, Origin } from "../address.ts";
import { cleanFlags, exampleIndex, typedOf, valuesOf } from "../setup.ts";

function originOf(choices: Choices, description: Description): Origin {
  if (choices.origin) return choices.origin;
  const example = exampleIndex(typedOf(choices, description), description);
  return example < 0 ? {} : { example };
}

/** Whether half of a text is still there: of a table its rows, and else its words. */
function isTouchedUp(before: string[], after: string[]): boolean {
  const texts = [before, after].map((parts) => parts.join(" ").trim());
  const separator = texts[0].split("\n", 3).length === 3 ? "\n" : /[\s,;]+/;
  const [old, now] = texts.map((text) => new Set(text.split(separator)));
  return [...old].filter((piece) => now.has(piece)).length >= Math.max(old.size, now.size) / 2;
}

/**
 * The choices for a new text. Flags stay while it is only touched up. Another input keeps the user's
 * flags, but for those that name parts of the text, such as columns. Of an example's flags it keeps
 * the settings among which the user has made their own, such as a kerf, and never a list's items.
 */
export function withParts(
  choices: Choices,
  description: Description,
  parts: string[],
  isFile = false,
): Partial<Choices> {
  const typed = typedOf(choices, description);
  const origin = originOf(choices, description);
  // A plugin's file that is loaded again may have fewer examples.
  const example = description.examples.at(origin.example ?? Infinity);
  if (!isFile && isTouchedUp((example ?? typed).parts, parts))
    return { parts, flags: typed.flags, origin };

  const kept = Object.entries(description.flags).map(([name, { type, suggests }]) => {
    const lent = type === "strings" || !origin.isAdjusted ? (example?.flags ?? {}) : {};
    const isKept = (value: string): boolean => !suggests && !valuesOf(lent, name).includes(value);
    return [name, valuesOf(typed.flags, name).filter(isKept)];
  });
  // The first keystrokes of a text each replace it, and must not wipe out the notice of the first.
  const earlier = { ...(!isFile && origin.earlier), ...cleanFlags(typed.flags, description.flags) };
  return { parts, flags: Object.fromEntries(kept), instance: undefined, origin: { earlier } };
}

/** The choices once the user has set a flag. */
export function withFlag(
  choices: Choices,
  description: Description,
  name: string,
  values: string[],
): Partial<Choices> {
  const { parts, flags } = typedOf(choices, description);
  const origin = originOf(choices, description);
  const earlier: FlagValues = { ...origin.earlier, [name]: undefined };
  return {
    parts,
    flags: { ...flags, [name]: values },
    origin: { ...origin, isAdjusted: true, earlier },
  };
}
