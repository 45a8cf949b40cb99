import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Description, PluginSource, Typed } from "../../protocol.ts";
import { type Choices, fitsInAddress } from "../address.ts";
import { exampleIndex, typedOf } from "../setup.ts";
import type { Choose } from "../use-choices.ts";
import { Select } from "./fields.tsx";
import { FlagField } from "./flag-field.tsx";
import { useFiles } from "./use-files.ts";

export function InputFields(props: {
  plugin: PluginSource;
  description: Description;
  inputError: string | undefined;
  draft: Choices;
  choose: Choose;
}): VNode {
  const { description, draft, choose } = props;
  const typed = typedOf(draft, description);
  const example = exampleIndex(typed, description);
  const picker = useRef<HTMLInputElement>(null);
  const [fileError, setFileError] = useState<string | undefined>(undefined);
  useEffect(() => setFileError(undefined), [draft]);
  const error = fileError ?? props.inputError;

  const replace = ({ parts, flags }: Typed): void =>
    choose({ parts, flags, instance: undefined }, "replace");
  const edit = (change: Partial<Typed>): void => choose({ ...typed, ...change }, "typing");

  const { dragging, open } = useFiles({
    plugin: props.plugin,
    most: description.files,
    // An example's kerf or stock must not pass into the user's own list unasked.
    onRead: (parts) => replace({ parts, flags: example < 0 ? typed.flags : {} }),
    onError: setFileError,
  });

  return (
    <>
      {description.examples.length > 0 && (
        <Select
          label="Example"
          value={String(example)}
          onChange={(index) => replace(description.examples[Number(index)])}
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
          <button type="button" class="link" onClick={() => picker.current?.click()}>
            {description.files > 1 ? `Open ${description.files} files…` : "Open a file…"}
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
            onInput={(event) => edit({ parts: typed.parts.with(index, event.currentTarget.value) })}
          />
        ))}
        <p id="input-error" class="input-error" role="alert">
          {error}
        </p>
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
      {Object.entries(description.flags).map(([name, flag]) => (
        <FlagField
          key={name}
          name={name}
          flag={flag}
          value={typed.flags[name]}
          onChange={(value) => edit({ flags: { ...typed.flags, [name]: value } })}
        />
      ))}
      {dragging && <div class="drop-target">Drop to read as {props.plugin.name} input</div>}
    </>
  );
}
