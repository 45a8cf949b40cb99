import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import type { Phase } from "../../tree/timeline.ts";
import { ABOVE, type Tree } from "../../tree/tree.ts";
import { formatNumber } from "../shared/format.ts";
import { StateTable } from "./state-table.tsx";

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

/** The state at `node`, with what differs from the state at `from` marked. */
export function Inspector(props: {
  tree: Tree;
  node: number;
  from: number;
  optimizes: boolean;
  children: ComponentChildren;
}): VNode {
  const { tree, node, from, optimizes } = props;
  const { depth, cost, bound } = tree.recording;
  const [binary, setBinary] = useState(false);
  const facts = [
    `Node ${formatNumber(node + 1)}`,
    `depth ${formatNumber(depth[node])}`,
    ...(optimizes && Number.isFinite(cost[node]) ? [`cost ${formatNumber(cost[node])}`] : []),
    ...(optimizes && !Number.isNaN(bound[node]) ? [`bound ${formatNumber(bound[node])}`] : []),
  ];
  return (
    <div class="inspector">
      {props.children}
      <div class="facts">
        <p>{facts.map((fact) => fact.replace(" ", "\u00a0")).join(" · ")}</p>
        <label class="check" title="Show whole numbers in binary, for bit masks">
          <input
            type="checkbox"
            checked={binary}
            onChange={(event) => setBinary(event.currentTarget.checked)}
          />
          Bits
        </label>
      </div>
      <StateTable
        before={tree.state(from === ABOVE ? node : from)}
        after={tree.state(node)}
        write={binary ? inBinary : String}
      />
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
