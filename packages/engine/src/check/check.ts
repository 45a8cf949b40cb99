import { InputError } from "../contract/errors.ts";
import type { Plugin } from "../contract/plugin.ts";
import type { AnyProblem } from "../contract/problem.ts";
import { withStrategies } from "../plugin/contestants.ts";
import { checkPlugin } from "../plugin/define.ts";
import { isObject } from "../values/objects.ts";
import { yieldToEventLoop } from "../support/event-loop.ts";
import { Jury } from "./agreement.ts";
import { type Case, checkOptions, readCases, wrap } from "./cases.ts";
import type { CheckOptions, CheckReport, Law } from "./contract.ts";
import { checkExpectations, checkRendering, checkWords } from "./examples.ts";
import { Violation } from "./findings.ts";
import { checkModel, type Subject, type Truth } from "./model.ts";
import { Session } from "./session.ts";

const OF_EVERY_PROBLEM: Law[] = [
  "callbacks",
  "deterministic",
  "read-only",
  "data",
  "fields",
  "moves",
  "engine",
  "agreement",
];

function lawsOf({ undo, minimize, maximize, key, dominance, allows, cyclic }: AnyProblem): Law[] {
  const objective = minimize ?? maximize;
  const declared = {
    undo,
    bound: objective?.remainingBound ?? objective?.scoreBound,
    key,
    dominance,
    allows,
    cycles: !cyclic,
    duplicates: !cyclic,
  };
  return [
    ...OF_EVERY_PROBLEM,
    ...(Object.keys(declared) as (keyof typeof declared)[]).filter((law) => declared[law]),
  ];
}

/** The plugin's problem, and each other that a method has for this input. */
function modelsOf(plugin: Plugin, input: unknown, isBare: boolean): [string, Subject][] {
  const verify = isBare
    ? undefined
    : (answer: unknown): number | void => plugin.verify(input, answer);
  const isListed = (["best", "count", "all", "sample"] as const).some(
    (question) => plugin.refuse?.(input, { question, svg: false }) === undefined,
  );
  const models: [string, Subject][] = [["", { problem: plugin.problem, counts: isListed, verify }]];
  for (const [name, method] of Object.entries(plugin.methods ?? {})) {
    const { problem, questions } = method;
    if (!problem || models.some(([, model]) => model.problem === problem)) continue;
    if ((method.supports?.(input) ?? true) !== true) continue;
    const counts = questions.some((question) => question !== "solve");
    models.push([`, in the method "${name}"`, { problem, counts, verify }]);
  }
  return models;
}

async function checkModels(session: Session, cases: Case[], isBare: boolean): Promise<void> {
  const { plugin, findings } = session;
  for (const method of Object.values(plugin.methods ?? {}))
    if (method.problem) await method.load?.();
  const jobs = cases.flatMap((each) =>
    modelsOf(plugin, each.input, isBare).map((model) => [each, ...model] as const),
  );
  for (const [index, [each, place, model]] of jobs.entries()) {
    findings.input = each.name + place;
    for (const law of lawsOf(model.problem))
      if (law !== "duplicates" || model.counts) findings.tried(law, 0);
    try {
      // As much time again is kept for the strategies.
      const truth = checkModel(
        model,
        each.input,
        session,
        session.share(jobs.length - index + cases.length),
      );
      each.truth ??= truth;
    } catch (error) {
      if (!(error instanceof InputError && each.example)) throw error;
      throw new Violation("examples", `prepare refuses it: ${error.message}`);
    }
    await yieldToEventLoop();
  }
}

async function checkRuns(session: Session, cases: Case[]): Promise<void> {
  const { plugin, findings } = session;
  const jury = new Jury(session);
  for (const [index, { name, raw, input, example, truth }] of cases.entries()) {
    findings.input = name;
    const results = await jury.hear(
      raw,
      input,
      truth as Truth,
      session.share(cases.length - index).ms,
    );
    checkRendering(plugin, input, results);
    checkWords(plugin, input);
    if (example === undefined) continue;
    if (checkExpectations(example, jury)) findings.tried("examples");
    else findings.leaveOpen("examples", `${name} was not answered within the budget`);
  }
  if (jury.silent.length > 0)
    findings.leaveOpen(
      "agreement",
      `${jury.silent.join(", ")} answered no input within the budget`,
    );
}

export async function checkLaws(subject: unknown, options: CheckOptions): Promise<CheckReport> {
  checkOptions(options);
  const isBare = !(isObject(subject) && "problem" in subject);
  if (!isBare) checkPlugin(subject as Plugin);
  const given = isBare ? wrap(subject as AnyProblem, options) : (subject as Plugin);
  const session = new Session(withStrategies(given, options.strategies ?? []), options);
  const { findings, plugin } = session;
  // Whether duplicates matter depends on what the plugin refuses for each input.
  for (const law of lawsOf(plugin.problem)) if (law !== "duplicates") findings.tried(law, 0);
  if (!isBare) findings.tried("verify", 0);

  const cases = await readCases(session);
  if (cases.length === 0) findings.leaveAllOpen("there is no example to try");
  try {
    await checkModels(session, cases, isBare);
  } catch (error) {
    if (!(error instanceof Violation)) throw error;
    findings.add(error);
    findings.leaveAllOpen(`mend "${error.law}" first`);
  }
  try {
    // Strategies that rely on a broken law would only repeat it, less clearly.
    if (!findings.failed) await checkRuns(session, cases);
  } catch (error) {
    if (!(error instanceof Violation)) throw error;
    findings.add(error);
  }
  for (const law of findings.failed ? (["agreement", "examples"] as const) : []) {
    findings.leaveOpen(law, `mend "${findings.failed}" first`);
  }
  return findings.report();
}
