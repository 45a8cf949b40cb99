import type { VNode } from "preact";
import { type Phase, standingAt, type Step } from "../../tree/timeline.ts";
import { ABOVE, type Tree } from "../../tree/tree.ts";
import { capitalise, formatNumber } from "../shared/format.ts";
import { narrateNode, narrateStep } from "./narration.ts";
import { StateTable } from "./state-table.tsx";

const PHASES: Phase[] = ["save", "mutate", "recurse", "restore"];

/** The state at `node`, with what differs from the state at `from` marked. */
function NodeState(props: { tree: Tree; node: number; from: number; optimizes: boolean }): VNode {
  const { tree, node, from, optimizes } = props;
  const { depth, cost, bound } = tree.recording;
  const facts = [
    `node ${formatNumber(node + 1)}`,
    `depth ${formatNumber(depth[node])}`,
    ...(optimizes && Number.isFinite(cost[node]) ? [`cost ${formatNumber(cost[node])}`] : []),
    ...(optimizes && !Number.isNaN(bound[node]) ? [`bound ${formatNumber(bound[node])}`] : []),
  ];
  return (
    <>
      <p class="facts">{capitalise(facts.join(" · "))}</p>
      <StateTable before={tree.state(from === ABOVE ? node : from)} after={tree.state(node)} />
    </>
  );
}

export function NodeInspector(props: { tree: Tree; node: number; optimizes: boolean }): VNode {
  const { tree, node } = props;
  return (
    <>
      <p class="narration" aria-live="polite">
        {narrateNode(tree, node)}
      </p>
      <NodeState {...props} from={tree.parent[node]} />
    </>
  );
}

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

export function StepInspector(props: {
  tree: Tree;
  step: Step;
  playing: boolean;
  optimizes: boolean;
  undoes: boolean;
}): VNode {
  const { tree, step } = props;
  const from = step.phase === "restore" ? step.node : tree.parent[step.node];
  return (
    <>
      <p class="narration" aria-live={props.playing ? "off" : "polite"}>
        {narrateStep(tree, step, props.undoes)}
      </p>
      <NodeState
        tree={tree}
        node={standingAt(tree, step)}
        from={from}
        optimizes={props.optimizes}
      />
    </>
  );
}
