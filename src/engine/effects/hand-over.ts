import path from 'node:path';
import type { WorkResult } from '../../documents/work-result/schema.js';
import type { AgentAnswer, EffectOf, Performed, Result } from '../../run/decide/decision.js';
import type { Notice } from '../../run/notices/notice.js';
import { matchSharers } from '../../run/progress/parallel-steps.js';
import { stageOf } from '../../run/progress/phase.js';
import { type Work, workOf } from '../../run/progress/stage-work.js';
import { packetOf } from '../../run/wording/packet.js';
import { describeGitChange, readGitState } from '../../workspace/git/git-state.js';
import { findDiscrepancies, noteOf } from '../agents/agent-note.js';
import { callExecutor } from '../agents/call-executor.js';
import { requireExecutor } from '../options.js';
import { maskerFor, maskWork } from '../report/mask.js';
import type { Session } from '../session.js';

type Turn = Awaited<ReturnType<typeof takeTurn>>;

/** Gives each step to a worker of its own, and waits for all of them. */
export async function handOver(
  session: Session,
  { steps }: EffectOf<'hand-over'>,
  earlier: Performed[],
): Promise<Result> {
  const packets = earlier.flatMap(({ agentAnswers = [] }) => agentAnswers).length;
  const isShared = steps.length > 1;
  const gitBefore = isShared ? await readGitState(session.repository) : undefined;
  if (isShared) await session.record(...steps.map((step) => ({ type: 'shared' as const, step })));
  // The lock must outlast every worker, even when the call is stopped.
  const settled = await Promise.allSettled(
    steps.map((step, index) => takeTurn(session, step, { isShared, logName: `agent-${packets + index + 1}` })),
  );
  session.observer.forget();
  const turns = settled.map((turn) => {
    if (turn.status === 'rejected') throw turn.reason;
    return turn.value;
  });
  const answers: AgentAnswer[] = [];
  for (const turn of turns) answers.push(await answerOf(session, turn));
  const gitChange = gitBefore && describeGitChange(gitBefore, await readGitState(session.repository));
  return { agentAnswers: answers, gitChange, notices: turns.flatMap(({ notices }) => notices) };
}

/** The packet goes to a model, so its failure is masked. */
async function takeTurn(
  session: Session,
  step: number | null,
  { isShared, logName }: { isShared: boolean; logName: string },
) {
  const { run } = session;
  const { signal, onEvent, agentTimeout = run.settings.agentTimeout } = session.options;
  const work = await maskWork(workOf(run, stageOf(run.round, step)), maskerFor(session.root));
  const notices: Notice[] = [];
  const context = {
    cwd: path.join(session.root, work.workdir),
    logFile: await session.logPath(step, logName),
    signal,
    notify: (message: string) => void notices.push({ kind: 'from-executor', message }),
  };
  onEvent?.({ type: 'agent-started', step, title: work.title });
  const began = performance.now();
  const reply = await callExecutor(requireExecutor(session.options), packetOf(run, work, agentTimeout), context);
  const durationMs = Math.round(performance.now() - began);
  // If the call is killed while the other worker is busy, this one's work need only be verified.
  const isDelivered = 'result' in reply && (reply.result?.status ?? 'complete') === 'complete';
  if (isShared && isDelivered) await session.record({ type: 'delivered', step });
  onEvent?.({ type: 'agent-finished', step, durationMs });
  return { work, reply, durationMs, notices };
}

async function answerOf(session: Session, { work, reply, durationMs }: Turn): Promise<AgentAnswer> {
  const { step } = work;
  if ('breakdown' in reply)
    return { step, durationMs, status: 'failed', reason: reply.breakdown, thrown: reply.thrown };
  const { result, tokens } = reply;
  const note = noteOf(result, work);
  const turn = { step, durationMs, tokens };
  if (!result || !note) return { ...turn, status: 'silent', note, discrepancies: [] };
  const { status, decisionRequested, summary } = result;
  if (status !== 'complete') return { ...turn, status, question: decisionRequested || summary, note };
  return { ...turn, status, note, discrepancies: await compareWithFiles(session, work, result) };
}

async function compareWithFiles({ run, observer }: Session, work: Work, result: WorkResult): Promise<string[]> {
  // A repair's result need not list what an earlier attempt changed.
  if (work.obstacle) return [];
  const stage = stageOf(run.round, work.step);
  const written = new Set(run.writtenByChecks);
  const isAnothers = matchSharers(run, stage);
  const changed = await observer.changedSince(stage.edits?.after ?? stage.start);
  return findDiscrepancies(
    run,
    work,
    result,
    changed.filter((each) => !written.has(each) && !isAnothers(each)),
  );
}
