import type { VNode } from "preact";
import type { Description, Failure, Inspection, PluginSource } from "../../protocol.ts";
import type { Choices } from "../address.ts";
import type { Choose } from "../use-choices.ts";
import { Select } from "./fields.tsx";
import { InputFields } from "./input-fields.tsx";
import { RunFields } from "./run-fields.tsx";

const UNCHOSEN: Partial<Choices> = {
  parts: undefined,
  flags: undefined,
  origin: undefined,
  instance: undefined,
  question: undefined,
  strategy: undefined,
  against: undefined,
};

export function Form(props: {
  names: string[];
  plugin: PluginSource;
  description: Description | undefined;
  inspection: Inspection | undefined;
  inputError: Failure | undefined;
  suggestions: Record<string, string[]>;
  draft: Choices;
  choose: Choose;
  onSubmit(): void;
}): VNode {
  const { names, plugin, description } = props;

  function onKeyDown({ key, ctrlKey, metaKey, target }: KeyboardEvent): void {
    if (key === "Enter" && (ctrlKey || metaKey || target instanceof HTMLInputElement)) {
      props.onSubmit();
    }
  }

  return (
    <aside class="setup" aria-label="Puzzle and input" onKeyDown={onKeyDown}>
      <div>
        <Select
          label="Puzzle"
          value={plugin.name}
          onChange={(name) => props.choose({ ...UNCHOSEN, plugin: name }, "replace")}
        >
          {[...new Set([...names, plugin.name])].map((name) => (
            <option key={name} value={name}>
              {name}
            </option>
          ))}
        </Select>
        <p class="hint summary">{description?.summary}</p>
      </div>
      {description && (
        <>
          <InputFields {...props} description={description} />
          <RunFields {...props} description={description} />
        </>
      )}
    </aside>
  );
}
