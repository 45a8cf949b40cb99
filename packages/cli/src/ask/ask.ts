import { isAbsolute } from "node:path";
import { type Question, type RunResult, UsageError } from "backtrail";
import { resultToJson } from "#engine";
import { parseWithPlugin } from "../arguments.ts";
import { EXIT } from "../exit.ts";
import { gatherInstances, type Instance, isInputError } from "../input/gather.ts";
import { jsonText } from "../output/harmless.ts";
import { grouped } from "../output/format.ts";
import { clearStatus, print, readerHasLeft, warn } from "../output/streams.ts";
import { misplacedCommand } from "../plugins.ts";
import { answersText, foundIn } from "./answers.ts";
import { type Document, planDocuments, writeDocuments } from "./documents.ts";
import { type Interrupt, interrupter, watchInterrupt } from "./interrupt.ts";
import type { Job } from "./job.ts";
import { Listing } from "./listing.ts";
import {
  askCommand,
  type AskOptions,
  checkOptions,
  runOptions,
  settleStrategy,
  unusableFlags,
} from "./options.ts";
import { showProgress } from "./progress.ts";
import { runInstance } from "./run.ts";
import { readStarts, runFrom } from "./start.ts";
import { summary } from "./summary.ts";

/** A document is made from all of its solutions at once, so they must fit in memory. */
const MAX_KEPT = 1_000_000;
/** However short the time limit, an ordinary file is still read. */
const LEAST_READING_MS = 1000;
const QUICK_READING_MS = 100;

function show(job: Job, { input, notices }: Instance, result: RunResult): void {
  if (job.options.json) return print(jsonText(resultToJson(result, notices)));
  if (result.solutions) {
    const listing = new Listing(job, input, result);
    for (const found of result.solutions) listing.add(found);
    listing.flush();
  } else {
    for (const { answer } of foundIn(result))
      print(answersText(job.plugin, [answer], input, result));
  }
  print(summary(result));
  tell(result);
}

function tell({ notices = [] }: RunResult): void {
  for (const notice of notices) warn(`backtrail: ${notice}`);
}

async function answer(
  job: Job,
  instance: Instance,
  documents: Document[],
  signal: Interrupt,
): Promise<RunResult> {
  const options = {
    ...runOptions(job.question, job.options),
    signal,
    onProgress: showProgress,
  };
  const result = await runFrom(job, instance.input, options, (given) =>
    runInstance(job, instance, given),
  );
  show(job, instance, result);
  const answers = foundIn(result).map((found) => found.answer);
  writeDocuments(job, documents, answers, instance.input, result);
  return result;
}

async function listAll(
  job: Job,
  instance: Instance,
  documents: Document[],
  interrupt: Interrupt,
): Promise<RunResult> {
  const listing = new Listing(job, instance.input);
  const kept: unknown[] = [];
  const result = await runInstance(job, instance, {
    ...runOptions(job.question, job.options),
    signal: {
      get aborted() {
        return interrupt.aborted || (documents.length === 0 && readerHasLeft());
      },
    },
    onProgress(progress) {
      listing.flushIfDue();
      showProgress(progress);
    },
    onSolution(found) {
      if (!readerHasLeft()) listing.add(found);
      if (documents.length > 0 && kept.push(found.answer) > MAX_KEPT) {
        const tooMany = `over ${grouped(MAX_KEPT)} solutions do not fit in ${documents[0].path}`;
        throw new UsageError(`${tooMany}; use sample or a limit`);
      }
    },
  }).finally(() => listing.flush());
  if (!job.options.json) print(summary(result));
  else if (result.status === "stopped" && !readerHasLeft()) warn(`backtrail: ${summary(result)}`);
  tell(result);
  writeDocuments(job, documents, kept, instance.input, result);
  return result;
}

/** A slow reading counts against the time limit, but leaves the search a quarter of it. */
function afterReading(job: Job, { readMs = 0 }: Instance): Job {
  const { timeLimit } = job.options;
  if (timeLimit === undefined || readMs <= QUICK_READING_MS) return job;
  const left = Math.max(timeLimit / 4, timeLimit - (readMs - QUICK_READING_MS) / 1000);
  return { ...job, options: { ...job.options, timeLimit: left } };
}

/** For a file that the time limit left no time to read. */
async function giveUp(job: Job, instance: Instance): Promise<RunResult> {
  const { plugin, question, options } = job;
  const result: RunResult = {
    plugin: plugin.name,
    question,
    strategy: options.strategy ?? "auto",
    status: "stopped",
    reason: "time",
    ...((question === "count" || question === "all") && { atLeast: 0n }),
    stats: { nodes: 0, ms: instance.readMs ?? 0 },
  };
  if (question !== "all" || !options.json) show(job, instance, result);
  return result;
}

/** A new model that runs out of memory has often only left out `cyclic`. */
function suspectCycle({ source, plugin }: Job): void {
  if (!isAbsolute(source) || plugin.problem.cyclic) return;
  warn('backtrail: if a state can come back, declare "cyclic: true"; backtrail check tells');
}

async function answerEach(job: Job, instances: Instance[], interrupt: Interrupt): Promise<number> {
  const documents = planDocuments(job, instances);
  const { start } = job.options;
  const starts = start === undefined ? [] : await readStarts(start, job.plugin, instances.length);
  const respond = job.question === "all" ? listAll : answer;
  let exitCode: number = EXIT.answered;
  for (const [index, instance] of instances.entries()) {
    // Quick instances never let the event loop turn, and so would not hear a signal.
    if (index > 0) await new Promise((turned) => setImmediate(turned));
    if (interrupt.aborted) {
      warn(
        `backtrail: stopped by ${interrupter()} after ${index} of ${instances.length} instances`,
      );
      return EXIT.stopped;
    }
    if (instances.length > 1 && !job.options.json) print(`${index ? "\n" : ""}${instance.name}`);
    const next = instance.wasStopped ? giveUp : respond;
    const { status, reason } = await next(
      { ...afterReading(job, instance), start: starts[index] },
      instance,
      documents[index],
      interrupt,
    );
    if (reason === "memory") suspectCycle(job);
    const isUnread = readerHasLeft() && documents[index].length === 0;
    const wasCutShort = isUnread && reason === "aborted" && !interrupt.aborted;
    if (status === "stopped" && !wasCutShort) exitCode = EXIT.stopped;
    if (isUnread) break;
  }
  return exitCode;
}

/** Asks a question, or else the plugin's own, of every instance that the arguments give. */
export async function ask(asked: Question | undefined, args: string[]): Promise<number> {
  const parsed = await parseWithPlugin<AskOptions>(askCommand(asked), args, unusableFlags);
  const { source, words } = parsed;
  const { plugin, options } = await settleStrategy(parsed.plugin, parsed.options);
  const question = asked ?? plugin.question ?? "solve";
  checkOptions(plugin, question, options);
  const limitMs = Math.max(LEAST_READING_MS, 1000 * (options.timeLimit ?? Infinity));
  const instances = await gatherInstances({ ...parsed, plugin }, words, limitMs).catch(
    (error: unknown) => {
      // Only now, since such a word may be input, as to edit-distance.
      throw (isInputError(error) && !asked && misplacedCommand(words[0])) || error;
    },
  );
  if (options.checkpoint !== undefined && instances.length > 1) {
    throw new UsageError(`a checkpoint holds one instance, but there are ${instances.length}`);
  }
  const interrupt = watchInterrupt();
  try {
    return await answerEach({ source, plugin, question, options }, instances, interrupt);
  } finally {
    clearStatus();
    await interrupt.close();
  }
}
