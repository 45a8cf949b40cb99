import type { Question } from "backtrail";
import type { VNode } from "preact";
import type { Description, Inspection } from "../../protocol.ts";
import { type Choices, QUESTION_LABELS } from "../address.ts";
import { offeredIn, questionOf, questionsFor, strategiesOf } from "../setup.ts";
import { formatNumber } from "../shared/format.ts";
import type { Choose } from "../use-choices.ts";
import { NumberField, Select, StrategySelect } from "./fields.tsx";

export function RunFields(props: {
  description: Description;
  inspection: Inspection | undefined;
  draft: Choices;
  choose: Choose;
}): VNode {
  const { draft, choose } = props;
  const { contestants = [], instances = 1, questions } = props.inspection ?? {};
  const question = questionOf(draft, props.description);
  const offered = offeredIn(draft.view, contestants);
  const strategies = strategiesOf(draft, props.description, contestants);
  const timeLimit = (
    <NumberField
      label="Time limit (s)"
      value={draft.seconds}
      placeholder="default"
      min={0.001}
      step="any"
      onChange={(seconds) => choose({ seconds }, "typing")}
    />
  );

  return (
    <div class="run-fields">
      <Select
        label="Question"
        value={question}
        onChange={(value) => choose({ question: value as Question })}
      >
        {questionsFor(draft.view)
          .filter((name) => name === question || (questions?.includes(name) ?? true))
          .map((name) => (
            <option key={name} value={name}>
              {QUESTION_LABELS[name]}
            </option>
          ))}
      </Select>
      {draft.view === "compare" && timeLimit}
      <StrategySelect
        label="Strategy"
        value={strategies[0]}
        offered={offered}
        onChange={(strategy) => choose({ strategy })}
      />
      {draft.view === "compare" && (
        <StrategySelect
          label="Against"
          value={strategies[1]}
          offered={offered}
          onChange={(against) => choose({ against })}
        />
      )}
      {draft.view !== "compare" && timeLimit}
      {(question === "best" || question === "sample") && (
        <NumberField
          label="How many"
          value={draft.n}
          placeholder="3"
          min={1}
          max={1000}
          onChange={(n) => choose({ n }, "typing")}
        />
      )}
      {(question === "sample" ||
        contestants.some(({ name, isSeeded }) => isSeeded && strategies.includes(name))) && (
        <NumberField
          label="Seed"
          value={draft.seed}
          placeholder="0"
          min={0}
          onChange={(seed) => choose({ seed }, "typing")}
        />
      )}
      {instances > 1 && (
        <NumberField
          label={`Instance (of ${formatNumber(instances)})`}
          value={draft.instance && Math.min(draft.instance, instances)}
          placeholder="1"
          min={1}
          max={instances}
          onChange={(instance) => choose({ instance }, "typing")}
        />
      )}
    </div>
  );
}
