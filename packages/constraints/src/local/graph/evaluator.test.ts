import { equal, ok } from "node:assert/strict";
import { expect, test } from "vitest";
import { meaningOf } from "../../core/evaluate.ts";
import { partsFirst, rulesInForce } from "../../core/formula.ts";
import { randomModel, RULE_KINDS, unlessRefused } from "../../fixtures/random-models.ts";
import { compile } from "../../model/compile.ts";
import { Tree } from "../../tree.ts";
import { Evaluator } from "./evaluator.ts";
import { Translation } from "./translation.ts";

const SEEDS = 10 * Number(process.env.PROPERTY_SCALE ?? 1);

function finished(steps) {
  for (let step = steps.next(); ; step = steps.next()) if (step.done) return step.value;
}

/** The formula's value, worked out from nothing. */
function afresh(root, valueOfView) {
  const known = new Map();
  for (const formula of partsFirst([root])) {
    const { kind, operand, parts } = formula;
    const values = parts.map((part) => known.get(part));
    known.set(
      formula,
      kind === "variable" ? valueOfView(operand.view) + operand.offset : meaningOf(formula)(values),
    );
  }
  return known.get(root) + 0;
}

function walk({ build, domains, rules, objective, sense, random }) {
  const compiled = compile(build, { optimizes: true }, false);
  const { network, required, objectives, variables } = compiled;
  const root = new Tree(compiled).first;
  if (!root) return 0;
  const translation = new Translation(network, root);
  const { graph } = translation;
  for (const rule of rulesInForce(required, root)) finished(translation.require(rule));
  const costNode = graph.nodeFor(finished(translation.term(objectives[0].formula)));
  const indexes = new Map(variables.map(({ view }) => [view, translation.variableOf(view)]));
  const evaluator = new Evaluator(graph, [costNode]);
  const valueOfView = (view) =>
    indexes.get(view) < 0 ? translation.ofView(view).constant : evaluator.get(indexes.get(view));
  for (let move = 0; move < 60 && graph.variables.length > 0; move++) {
    for (let left = random.int(1, 3); left > 0; left--) {
      const variable = random.int(0, graph.variables.length - 1);
      const { domain } = graph.variables[variable];
      evaluator.set(variable, domain.at(random.int(0, domain.size - 1)));
      if (random.int(0, 1)) evaluator.settle();
    }
    if (random.int(0, 2) === 0) evaluator.rollback();
    evaluator.settle();
    evaluator.commit();
    const values = variables.map(({ view, offset }) => valueOfView(view) + offset);
    const stated = objective.value(values);
    const isInside = values.every((value, at) => domains[at].includes(value));
    const holds = isInside && rules.every((rule) => rule.value(values)) && !Number.isNaN(stated);
    const distances = evaluator.wiring.rules.map(
      (rule) => evaluator.values[rule] * evaluator.weights[rule],
    );
    const cost = evaluator.values[costNode] + 0;
    equal(evaluator.broken === 0, holds);
    equal(
      required.every(({ rule }) => afresh(rule, valueOfView) === 1),
      holds,
    );
    equal(evaluator.broken, distances.filter(Boolean).length);
    ok(Math.abs(distances.reduce((rest, distance) => rest - distance, evaluator.penalty)) < 1e-4);
    equal(cost, afresh(objectives[0].formula, valueOfView));
    if (holds) equal(cost, (sense === "minimize" ? 1 : -1) * Number(stated) + 0);
  }
  return 1;
}

test.each(RULE_KINDS)(
  "with the rule %s, what moves keep up is what plain JavaScript works out afresh",
  (kind) => {
    let walked = 0;
    for (let seed = 0; seed < SEEDS; seed++) {
      const model = randomModel(seed, ({ rules, rule }, { list }) => [
        rules[kind](1),
        ...list(0, 1, () => rule(2)),
      ]);
      unlessRefused(() => (walked += walk(model)));
    }
    expect(walked).toBeGreaterThan(0);
  },
);
