import type { VNode } from "preact";
import type { Shown, Snapshot } from "../../tree/snapshot.ts";
import { formatNumber, shorten } from "../shared/format.ts";

const MOST_CELLS = 128;
const LONGEST_VALUE = 200;

interface Props<Value> {
  before: Shown | undefined;
  after: Value;
  write(text: string): string;
}

function differs(before: Shown | undefined, after: Shown): boolean {
  if (typeof before !== "object" || typeof after !== "object") return before !== after;
  return before.length !== after.length || after.some((cell, index) => cell !== before[index]);
}

/** A long collection shows its start, and what changed beyond that. */
function Cells({ before, after, write }: Props<readonly string[]>): VNode {
  const old = typeof before === "object" ? before : [];
  const all = Array.from({ length: Math.max(old.length, after.length) }, (_, index) => index);
  const changed = all.filter((index) => index >= MOST_CELLS && old[index] !== after[index]);
  const shown = [...all.slice(0, MOST_CELLS), ...changed.slice(0, MOST_CELLS)];
  return (
    <span class="cells">
      {all.length === 0 && <i>empty</i>}
      {shown.map((index) => {
        const text = shorten(write(after[index] ?? old[index]), LONGEST_VALUE);
        const place = index < MOST_CELLS ? "" : `[${index}] `;
        if (index >= after.length) return <del key={index}>{text}</del>;
        if (old[index] === after[index]) return <span key={index}>{text}</span>;
        return (
          <mark key={index} title={`[${index}] was ${old[index] ?? "absent"}`}>
            {place + text}
          </mark>
        );
      })}
      {shown.length < all.length && <i>{formatNumber(all.length - shown.length)} more</i>}
    </span>
  );
}

function Value({ before, after, write }: Props<Shown>): VNode {
  if (typeof after === "object") return <Cells before={before} after={after} write={write} />;
  const text = shorten(write(after), LONGEST_VALUE);
  if (before === after) return <>{text}</>;
  return (
    <>
      {typeof before === "string" && (
        <span class="was">{shorten(write(before), LONGEST_VALUE)} → </span>
      )}
      <mark>{text}</mark>
    </>
  );
}

export function StateTable(props: {
  before: Snapshot;
  after: Snapshot;
  write(text: string): string;
}): VNode {
  const { before, after, write } = props;
  return (
    <dl class="state" tabIndex={0} aria-label="State">
      {[...after].map(([field, value]) => (
        <div key={field} class={differs(before.get(field), value) ? "changed" : undefined}>
          <dt>{field}</dt>
          <dd>
            <Value before={before.get(field)} after={value} write={write} />
          </dd>
        </div>
      ))}
    </dl>
  );
}
