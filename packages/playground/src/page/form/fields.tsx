import type { Contestant } from "#engine";
import type { ComponentChildren, VNode } from "preact";
import { useId, useState } from "preact/hooks";

export function Select(props: {
  id?: string;
  label: string;
  value: string;
  onChange(value: string): void;
  children: ComponentChildren;
}): VNode {
  const unique = useId();
  const { id = unique } = props;
  return (
    <div class="field">
      <label for={id}>{props.label}</label>
      <select
        id={id}
        value={props.value}
        onChange={(event) => props.onChange(event.currentTarget.value)}
      >
        {props.children}
      </select>
    </div>
  );
}

export function StrategySelect(props: {
  label: string;
  value: string;
  offered: readonly Contestant[];
  onChange(value: string): void;
}): VNode {
  const options = (kind: Contestant["kind"]): VNode[] =>
    props.offered
      .filter((contestant) => contestant.kind === kind)
      .map(({ name, refusal }) => (
        <option key={name} value={name} disabled={refusal !== undefined} title={refusal}>
          {name}
        </option>
      ));
  const methods = options("method");
  return (
    <Select label={props.label} value={props.value} onChange={props.onChange}>
      {!props.offered.some(({ name }) => name === props.value) && <option>{props.value}</option>}
      {options("strategy")}
      {methods.length > 0 && <optgroup label="This plugin's methods">{methods}</optgroup>}
    </Select>
  );
}

export function NumberField(props: {
  label: string;
  value: number | undefined;
  placeholder: string;
  min: number;
  max?: number;
  step?: "any";
  onChange(value: number | undefined): void;
}): VNode {
  const { label, value, onChange, ...attributes } = props;
  const id = useId();
  // What is half typed, such as "0.", has to stay in the field while it is no number yet.
  const [typing, setTyping] = useState<string | undefined>(undefined);
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <input
        {...attributes}
        id={id}
        type="number"
        value={typing ?? value ?? ""}
        onBlur={() => setTyping(undefined)}
        onInput={({ currentTarget: input }) => {
          setTyping(input.value);
          if (input.validity.valid) onChange(input.value === "" ? undefined : input.valueAsNumber);
        }}
      />
    </div>
  );
}
