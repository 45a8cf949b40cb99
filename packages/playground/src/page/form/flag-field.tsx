import type { FlagValues } from "backtrail";
import type { VNode } from "preact";
import { useId } from "preact/hooks";
import type { Flag } from "../../protocol.ts";

/** Labelled as on the command line, which is how error messages name it. */
export function FlagField(props: {
  name: string;
  flag: Flag;
  value: FlagValues[string];
  onChange(value: string[]): void;
}): VNode {
  const { type, help } = props.flag;
  const id = useId();
  const label = `--${props.name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;
  const words = [props.value ?? []].flat().map(String);
  const spare = type === "strings" ? words.at(-1) !== "" : words.length === 0;
  const shown = spare ? [...words, ""] : words;

  return (
    <div class="flag">
      <label for={id}>{label}</label>
      <div class="flag-values">
        {type === "boolean" ? (
          <input
            id={id}
            type="checkbox"
            aria-describedby={`${id}-help`}
            checked={words[0] === "true"}
            onChange={(event) => props.onChange(event.currentTarget.checked ? ["true"] : [])}
          />
        ) : (
          shown.map((word, index) => (
            <input
              key={index}
              id={index === 0 ? id : undefined}
              type="text"
              aria-label={index === 0 ? undefined : `${label} ${index + 1}`}
              aria-describedby={`${id}-help`}
              placeholder={index === 0 ? undefined : "another"}
              autocapitalize="off"
              spellcheck={false}
              value={word}
              onInput={(event) => props.onChange(shown.with(index, event.currentTarget.value))}
            />
          ))
        )}
      </div>
      <p id={`${id}-help`} class="hint">
        {help}
      </p>
    </div>
  );
}
