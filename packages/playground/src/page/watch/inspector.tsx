import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import type { Asked, Objective } from "../../protocol.ts";
import type { Phase } from "../../tree/timeline.ts";
import { ABOVE, type Tree } from "../../tree/tree.ts";
import { formatNumber, shorten } from "../shared/format.ts";
import { Message } from "../shared/message.tsx";
import { Fault, Notice } from "../shared/messages.tsx";
import { sourceOf } from "../shared/svg-source.ts";
import { useSlow } from "../shared/use-slow.ts";
import { StateTable } from "./state-table.tsx";
import { useLook } from "./use-look.ts";

const LONGEST_SOLUTION = 5000;
const PHASES: Phase[] = ["save", "mutate", "recurse", "restore"];

export function Phases({ phase }: { phase: Phase | undefined }): VNode {
  return (
    <ol class="phases">
      {PHASES.map((name) => (
        <li key={name} aria-current={name === phase ? "step" : undefined}>
          {name}
        </li>
      ))}
    </ol>
  );
}

/** The position at `node`, and its fields, with what differs from the state at `from` marked. */
export function Inspector(props: {
  asked: Asked;
  tree: Tree;
  node: number;
  from: number;
  objective: Objective | undefined;
  children: ComponentChildren;
}): VNode {
  const { tree, node, from, objective } = props;
  const { depth, cost, bound } = tree.recording;
  const [binary, setBinary] = useState(false);
  const { look, failure, killed, isStale } = useLook(props.asked, tree.path(node));
  const isSlow = useSlow("look") && isStale;
  const [isOpen, setOpen] = useState<boolean | undefined>(undefined);
  const facts = [
    `Node ${formatNumber(node + 1)}`,
    `depth ${formatNumber(depth[node])}`,
    ...(objective && Number.isFinite(cost[node])
      ? [`${objective} ${formatNumber(cost[node])}`]
      : []),
    ...(objective && !Number.isNaN(bound[node]) ? [`bound ${formatNumber(bound[node])}`] : []),
  ];
  return (
    <div class="inspector" aria-busy={isStale}>
      <div class="telling">
        {props.children}
        {look?.why && !isStale && (
          <p class="why">
            <Message text={look.why} />
          </p>
        )}
      </div>
      {failure && <Fault failure={failure} />}
      {isSlow && <Notice>The plugin is still drawing this position…</Notice>}
      {killed && (
        <Notice>Stopped before the plugin had drawn the position. Run tries again.</Notice>
      )}
      {look?.svg !== undefined && !isSlow && (
        <img class="position" src={sourceOf(look.svg)} alt="The position at this node" />
      )}
      {look?.solution && !isStale && (
        <pre class="solution" tabIndex={0} aria-label="Solution">
          {shorten(look.solution, LONGEST_SOLUTION)}
        </pre>
      )}
      <p class="facts">{facts.map((fact) => fact.replace(" ", "\u00a0")).join(" · ")}</p>
      <details open={isOpen ?? (look !== undefined && look.svg === undefined)}>
        <summary
          onClick={(event) => {
            event.preventDefault();
            setOpen(!event.currentTarget.closest("details")!.open);
          }}
        >
          Fields of the state
        </summary>
        <label class="check" title="Show whole numbers in binary, for bit masks">
          <input
            type="checkbox"
            checked={binary}
            onChange={(event) => setBinary(event.currentTarget.checked)}
          />
          Bits
        </label>
        <StateTable
          before={tree.state(from === ABOVE ? node : from)}
          after={tree.state(node)}
          write={binary ? inBinary : String}
        />
      </details>
    </div>
  );
}

function inBinary(text: string): string {
  if (!/^-?\d+$/.test(text)) return text;
  const value = BigInt(text);
  if (value < -(2n ** 31n)) return text;
  const digits = (value < 0n ? BigInt.asUintN(32, value) : value).toString(2);
  return digits.padStart(Math.ceil(digits.length / 8) * 8, "0");
}
