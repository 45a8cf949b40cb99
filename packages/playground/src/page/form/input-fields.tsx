import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Description, Failure, PluginSource } from "../../protocol.ts";
import { type Choices, fitsInAddress } from "../address.ts";
import { exampleIndex, typedOf } from "../setup.ts";
import { Message } from "../shared/message.tsx";
import type { Choose } from "../use-choices.ts";
import { withFlag, withParts } from "./carry.ts";
import { EncodingField } from "./encoding-field.tsx";
import { Select } from "./fields.tsx";
import { FlagField } from "./flag-field.tsx";
import { useFiles } from "./use-files.ts";

export function InputFields(props: {
  plugin: PluginSource;
  description: Description;
  inputError: Failure | undefined;
  suggestions: Record<string, string[]>;
  draft: Choices;
  choose: Choose;
}): VNode {
  const { description, draft, choose } = props;
  const typed = typedOf(draft, description);
  const example = exampleIndex(typed, description);
  const picker = useRef<HTMLInputElement>(null);
  const [fileError, setFileError] = useState<string | undefined>(undefined);
  useEffect(() => setFileError(undefined), [draft]);
  const { flag: faulty, message } = props.inputError ?? {};
  const error = fileError ?? (faulty === undefined ? message : undefined);

  const replace = (change: Partial<Choices>): void =>
    choose({ ...change, instance: undefined }, "replace");

  function pickExample(index: number): void {
    const { parts, flags, strategy } = description.examples[index];
    const origin = { example: index };
    replace({ parts, flags, origin, ...(strategy !== undefined && { strategy: undefined }) });
  }

  const { dragging, recoded, open, cancel } = useFiles({
    plugin: props.plugin,
    most: description.files,
    onRead: (parts) => replace(withParts(draft, description, parts, true)),
    onError: setFileError,
  });

  return (
    <>
      {description.examples.length > 0 && (
        <Select
          label="Example"
          value={String(example)}
          onChange={(index) => pickExample(Number(index))}
        >
          {example < 0 && <option value="-1">Your own input</option>}
          {description.examples.map(({ name }, index) => (
            <option key={index} value={index}>
              {name}
            </option>
          ))}
        </Select>
      )}
      <div class="field">
        <div class="label-row">
          <label for="input-0">Input</label>
          <button
            type="button"
            class="link"
            onClick={cancel ?? ((): void => picker.current?.click())}
          >
            {cancel
              ? "Stop opening"
              : description.files > 1
                ? `Open ${description.files} files…`
                : "Open a file…"}
          </button>
        </div>
        {typed.parts.map((part, index) => (
          <textarea
            key={index}
            id={`input-${index}`}
            aria-label={index === 0 ? undefined : `Input ${index + 1}`}
            aria-invalid={error !== undefined}
            aria-describedby="input-error"
            class={part.trim().includes("\n") ? "lines" : undefined}
            rows={Math.max(
              2,
              Math.min(6, Math.ceil(part.length / 30)),
              part.split("\n", 11).length,
            )}
            autocapitalize="off"
            spellcheck={false}
            value={part}
            onInput={(event) =>
              choose(
                withParts(draft, description, typed.parts.with(index, event.currentTarget.value)),
                "typing",
              )
            }
          />
        ))}
        {error !== undefined && (
          <p id="input-error" class="input-error" role="alert">
            <Message text={error} />
          </p>
        )}
        {!fitsInAddress(draft) && (
          <p class="hint">This input is too long for the address, so a link leaves it out.</p>
        )}
        <input
          ref={picker}
          type="file"
          hidden
          multiple={description.files > 1}
          onChange={({ currentTarget: input }) => {
            open([...(input.files ?? [])]);
            input.value = "";
          }}
        />
      </div>
      {recoded?.texts.every((text) => typed.parts.includes(text)) && (
        <EncodingField recoded={recoded} onChange={(encoding) => open(recoded.files, encoding)} />
      )}
      {Object.entries(description.flags).map(([name, flag]) => (
        <FlagField
          key={name}
          name={name}
          flag={flag}
          value={typed.flags[name]}
          suggestions={props.suggestions[name] ?? []}
          error={name === faulty ? message : undefined}
          onChange={(value) => choose(withFlag(draft, description, name, value), "typing")}
        />
      ))}
      {dragging && <div class="drop-target">Drop to read as {props.plugin.name} input</div>}
    </>
  );
}
