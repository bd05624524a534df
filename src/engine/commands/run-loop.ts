import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { codeBlock, prose, writeMarkdown } from '../../documents/markdown/write.js';
import { PlanrelayError } from '../../errors.js';
import { requireOpenRun } from '../../run/decide/guards.js';
import { readOpenRun } from '../../run/store/open-run.js';
import type { LoopOptions, LoopReport } from '../loop/options.js';
import { resume, takeReply, waitsForPerson } from '../loop/take-reply.js';
import { addNotices } from '../report/notices.js';
import { withRepository } from '../session.js';
import { askArchitect } from './ask-architect.js';
import { checkOptions, PLAN_OPTIONS, wrongArgument } from './check-options.js';
import { readStatus } from './read-status.js';

const MAX_ROUNDS = 10;
const LOOP_OPTIONS = ['maxRounds', 'reply', 'approve', 'answer', 'executor', 'agentTimeout', 'jobs'];

/**
 * Takes a job from its goal to ACCEPT, and returns the last report, which is `ok` only then. It stops early at a decision
 * that is the person's, and after `maxRounds`. With `null` it goes on from `reply`, or with the open run.
 */
export async function runLoop(goal: string | null, options: LoopOptions): Promise<LoopReport> {
  checkOptions(options ?? {}, [...PLAN_OPTIONS, ...LOOP_OPTIONS]);
  if (typeof options?.architect !== 'function') throw wrongArgument('architect', 'a function', options?.architect);
  const root = await withRepository(options, async (repository) => repository.root);
  const maxRounds = options.maxRounds ?? MAX_ROUNDS;
  let rounds = 0;
  const take = async (reply: string): Promise<LoopReport> => ({ ...(await takeReply(reply, root, options)), reply });
  const consult = async (message: string, report: LoopReport | null) => {
    rounds += 1;
    const reply = await options.architect(message, { report, signal: options.signal });
    if (typeof reply !== 'string') throw wrongArgument('architect', 'a function that returns a string', reply);
    return take(reply);
  };
  const begin = async () => {
    if (goal !== null) return consult(await writeRequest(goal, root, options), null);
    if (typeof options.reply === 'string') return take(options.reply);
    requireOpenRun((await readOpenRun(root)) ?? null);
    const status = await readStatus(options);
    return status.action.markdown ? consult(await withAttachments(status, root), status) : resume(options);
  };

  let report: LoopReport = await begin();
  while (isArchitectsTurn(report)) {
    if (rounds >= maxRounds) return { ...addNotices(report, [{ kind: 'round-limit', maxRounds }]), ok: false };
    report = await consult(await withAttachments(report, root), report);
  }
  return { ...report, ok: wasAccepted(report) };
}

async function writeRequest(goal: string, root: string, options: LoopOptions): Promise<string> {
  if ((await readOpenRun(root))?.round.stepwise) {
    throw new PlanrelayError('RUN_OPEN', 'a run is still open, and a new job never replaces one', {
      hint: 'give `null` as the goal to go on with that run, or end it with `abortRun`',
    });
  }
  return (await askArchitect(goal, { ...options, instructions: options.instructions ?? true })).markdown;
}

function isArchitectsTurn(report: LoopReport): boolean {
  const { type, markdown } = report.action;
  return Boolean(markdown) && !(type === 'send_review' && waitsForPerson(report));
}

/** A function cannot be handed files, and a review without its patch cannot be judged. */
async function withAttachments({ action }: LoopReport, root: string): Promise<string> {
  const attached = (action.attachments ?? []).map(async (file) =>
    writeMarkdown([prose(`Attached, ${file}:`), codeBlock(await readFile(path.join(root, file), 'utf8'), 'text')]),
  );
  return [action.markdown, ...(await Promise.all(attached))].join('\n');
}

/** An earlier job's ACCEPT stays the last word until a new run starts. */
function wasAccepted({ action, noticeData }: LoopReport): boolean {
  const isPassedOver = noticeData.some(({ kind }) => kind === 'already-loaded' || kind === 'own-message');
  return action.reason === 'accepted' && !isPassedOver;
}
