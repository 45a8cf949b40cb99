import { catalog } from "#catalog";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import {
  type Asked,
  type Failure,
  isBlank,
  type PluginFile,
  type PluginSource,
  watchable,
} from "../protocol.ts";
import { type Choices, toAddress } from "./address.ts";
import { CompareView } from "./compare/compare-view.tsx";
import { CarryNotice } from "./form/carry-notice.tsx";
import { Form } from "./form/form.tsx";
import { Header } from "./header.tsx";
import { resume } from "./jobs.ts";
import { ReadingBar } from "./reading-bar.tsx";
import { cleanFlags, questionOf, strategiesOf, trialFor, typedOf } from "./setup.ts";
import { flagLabel } from "./shared/format.ts";
import { FlagNames } from "./shared/message.tsx";
import { Fault, Notice, ReadingNotices } from "./shared/messages.tsx";
import { SolveView } from "./solve/solve-view.tsx";
import { useChoices } from "./use-choices.ts";
import { useJob } from "./use-job.ts";
import { usePluginFile } from "./use-plugin-file.ts";
import { WatchView } from "./watch/watch-view.tsx";

const VIEW_COMPONENTS = { solve: SolveView, watch: WatchView, compare: CompareView };

function sourceOf(name: string, file: PluginFile | null): PluginSource {
  if (name !== file?.name) return { name };
  return { name, url: new URL(`plugin.js?${file.version}`, document.baseURI).href };
}

/** The value, or while there is none the last one that came under the same key. */
function useLatest<Value>(value: Value | undefined, key: string): Value | undefined {
  const held = useMemo<{ value?: Value }>(() => ({}), [key]);
  held.value = value ?? held.value;
  return held.value;
}

export function App({ firstFile }: { firstFile: PluginFile | null }): VNode {
  const { file, offline } = usePluginFile(firstFile);
  const { draft, settled, choose } = useChoices();
  const [attempt, setAttempt] = useState(0);
  const [retry, setRetry] = useState(0);

  // Not an effect, since the views' effects start their jobs before one here would run.
  useMemo(resume, [settled, file]);

  // `backtrail play NAME --out` marks the page.
  const name = settled.plugin ?? file?.name ?? document.body.dataset.plugin ?? "queens";
  const plugin = sourceOf(name, file);
  const errors = name === file?.name ? file.errors : [];
  const described = useJob("describe", errors.length === 0 ? { plugin } : undefined, retry);
  const known = useLatest(described.response, name);
  const trial = described.response && trialFor(settled, described.response);
  const opened = useJob("open", trial && { plugin, ...trial }, retry);
  const description = known && { ...known, opening: opened.response };

  const typed = description && typedOf(settled, description);
  const blank = typed !== undefined && isBlank(typed);
  const asked: Asked | undefined =
    described.response && description && typed && !opened.running && !opened.killed
      ? {
          plugin,
          parts: typed.parts,
          flags: cleanFlags(typed.flags, described.response.flags),
          instance: Math.max(0, Math.floor(settled.instance ?? 1) - 1),
          question: questionOf(settled, description),
        }
      : undefined;
  const inspected = useJob("inspect", asked, retry);
  const suggests = Object.values(known?.flags ?? {}).some((flag) => flag.suggests);
  const suggested = useJob(
    "suggest",
    suggests && asked ? { plugin, parts: asked.parts, flags: asked.flags } : undefined,
  );
  const suggestions = useLatest(suggested.response, name) ?? {};
  const inspection = useLatest(inspected.response, name);
  const strategies = strategiesOf(settled, description, inspection?.contestants ?? []);

  // The history entry holds the choices too, for an input that is too long for the address.
  const shared: Choices = { ...settled, plugin: name, ...(asked && typed) };
  useLayoutEffect(
    () => history.replaceState(shared, "", toAddress(shared)),
    [settled, known, asked === undefined],
  );

  const failure: Failure | undefined =
    errors.length > 0
      ? { blame: "code", message: errors.join("\n\n") }
      : (described.failure ?? inspected.failure);
  const notices = inspected.response?.notices ?? [];
  const trees = watchable(inspection?.contestants ?? []);
  const hasNoTree = settled.view === "watch" && !trees.includes(strategies[0]);
  const View = VIEW_COMPONENTS[hasNoTree ? "solve" : settled.view];
  const readers = [described, opened, inspected];
  const { n = 3, seed, seconds } = settled;

  function runAgain(): void {
    choose({});
    setAttempt(attempt + 1);
    if (readers.some(({ killed }) => killed)) setRetry(retry + 1);
  }

  return (
    <FlagNames.Provider value={Object.keys(known?.flags ?? {})}>
      <Header choices={shared} choose={choose} />
      <Form
        names={[...(file ? [file.name] : []), ...Object.keys(catalog)]}
        plugin={plugin}
        description={description}
        inspection={inspection}
        inputError={failure?.blame === "input" && !blank ? failure : undefined}
        suggestions={suggestions}
        draft={draft}
        choose={choose}
        onSubmit={runAgain}
      />
      <main>
        {offline && <Notice>The server has stopped, so {file?.name} no longer reloads.</Notice>}
        {description && <CarryNotice description={description} draft={draft} choose={choose} />}
        {notices.length > 0 && <ReadingNotices notices={notices} />}
        {failure && failure.blame !== "input" ? (
          <Fault failure={failure} />
        ) : asked && inspected.response ? (
          <View
            asked={asked}
            settings={{ strategy: strategies[0], n, seed, seconds }}
            against={strategies[1]}
            unit={inspected.response.unit}
            objective={inspected.response.objective}
            watchable={trees}
            attempt={attempt}
            onRun={runAgain}
          />
        ) : failure ? (
          <p class="empty">
            {blank
              ? "Type an input, or drop a file anywhere on the page."
              : `${failure.flag === undefined ? "The input" : flagLabel(failure.flag)} cannot be read yet.`}
          </p>
        ) : (
          <ReadingBar running={readers.some(({ running }) => running)} onRun={runAgain} />
        )}
      </main>
    </FlagNames.Provider>
  );
}
