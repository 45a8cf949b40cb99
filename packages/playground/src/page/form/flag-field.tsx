import type { FlagValues } from "backtrail";
import type { VNode } from "preact";
import type { Flag } from "../../protocol.ts";
import { flagLabel } from "../shared/format.ts";
import { fieldId, Message } from "../shared/message.tsx";
import { Select } from "./fields.tsx";

interface Props {
  name: string;
  flag: Flag;
  value: FlagValues[string];
  suggestions: string[];
  error: string | undefined;
  onChange(value: string[]): void;
}

const keyOf = (pair: string): string => pair.slice(0, pair.indexOf("=") + 1);

/** A menu for each key of suggestions like `length=Size`. */
function Menus({ name, words, suggestions, onChange }: Props & { words: string[] }): VNode {
  return (
    <div class="menus">
      {[...new Set(suggestions.map(keyOf))].map((key) => {
        const chosen = words.find((word) => keyOf(word) === key) ?? "";
        const others = words.filter((word) => word !== chosen);
        const pairs = new Set([...suggestions, chosen].filter((pair) => keyOf(pair) === key));
        return (
          <Select
            key={key}
            id={fieldId(name, key.slice(0, -1))}
            label={key.slice(0, -1)}
            value={chosen}
            onChange={(pair) => onChange([...others, pair].filter(Boolean))}
          >
            <option value="">automatic</option>
            {[...pairs].map((pair) => (
              <option key={pair} value={pair}>
                {pair.slice(key.length)}
              </option>
            ))}
          </Select>
        );
      })}
    </div>
  );
}

export function FlagField(props: Props): VNode {
  const { suggestions, error } = props;
  const { type, help } = props.flag;
  const id = fieldId(props.name);
  const label = flagLabel(props.name);
  const words = [props.value ?? []].flat().map(String);
  const spare = type === "strings" ? words.at(-1) !== "" : words.length === 0;
  const shown = spare ? [...words, ""] : words;
  const hasMenus = type === "strings" && suggestions.length > 0 && suggestions.every(keyOf);
  const aria = {
    "aria-describedby": `${id}-error ${id}-help`,
    "aria-invalid": error !== undefined,
  };

  return (
    <div class={`flag ${type}`}>
      <label for={id}>{label}</label>
      <div class="flag-values">
        {type === "boolean" ? (
          <input
            {...aria}
            id={id}
            type="checkbox"
            checked={words[0] === "true"}
            onChange={(event) => props.onChange(event.currentTarget.checked ? ["true"] : [])}
          />
        ) : (
          shown.map((word, index) => (
            <input
              {...aria}
              key={index}
              id={index === 0 ? id : undefined}
              type="text"
              list={`${id}-list`}
              aria-label={index === 0 ? undefined : `${label} ${index + 1}`}
              placeholder={index === 0 ? undefined : "another"}
              autocapitalize="off"
              spellcheck={false}
              value={word}
              onInput={(event) => props.onChange(shown.with(index, event.currentTarget.value))}
            />
          ))
        )}
      </div>
      {suggestions.length > 0 && !hasMenus && (
        <datalist id={`${id}-list`}>
          {suggestions.map((value) => (
            <option key={value} value={value} />
          ))}
        </datalist>
      )}
      {hasMenus && <Menus {...props} words={words} />}
      {error !== undefined && (
        <p id={`${id}-error`} class="input-error" role="alert">
          <Message text={error} />
        </p>
      )}
      <p id={`${id}-help`} class="hint">
        <Message text={help} />
      </p>
    </div>
  );
}
