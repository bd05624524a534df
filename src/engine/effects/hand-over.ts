import path from 'node:path';
import { callExecutor } from '../../agents/call-executor.js';
import type { WorkResult } from '../../documents/work-result/schema.js';
import type { AgentAnswer, EffectOf, Result } from '../../machine/decide/decision.js';
import { activeStage } from '../../machine/progress.js';
import { type Work, workOf } from '../../machine/work.js';
import { packetOf } from '../../wording/packet.js';
import { claimOf, findDiscrepancies } from '../agent-claims.js';
import { maskerFor, maskWork } from '../mask-report.js';
import { requireExecutor } from '../options.js';
import type { Session } from '../session.js';

/** Gives the current step to the executor as a work packet, with its failure masked. */
export async function handOver(session: Session, { step }: EffectOf<'hand-over'>): Promise<Result> {
  const { run } = session;
  const { signal, onEvent, agentTimeout = run.settings.agentTimeout } = session.options;
  const work = await maskWork(workOf(run, activeStage(run.round)), maskerFor(session.root));
  const notices: string[] = [];
  session.packets += 1;
  const context = {
    cwd: path.join(session.root, work.workdir),
    logFile: await session.logPath(step, `agent-${session.packets}`),
    signal,
    notify: (text: string) => void notices.push(text),
  };
  onEvent?.({ type: 'agent-started', step, title: work.title });
  const began = performance.now();
  const answer = await callExecutor(requireExecutor(session.options), packetOf(run, work, agentTimeout), context);
  onEvent?.({ type: 'agent-finished', step, durationMs: Math.round(performance.now() - began) });
  session.observer.forget();
  if ('breakdown' in answer)
    return { answer: { status: 'failed', reason: answer.breakdown, thrown: answer.thrown }, notices };
  return { answer: { ...(await weigh(session, work, answer.result)), tokens: answer.tokens }, notices };
}

async function weigh(session: Session, work: Work, result: WorkResult | null): Promise<AgentAnswer> {
  const claim = claimOf(result, work);
  if (!result || !claim) return { status: 'silent', claim, discrepancies: [] };
  const { status, decisionRequested, summary } = result;
  if (status !== 'complete') return { status, question: decisionRequested || summary, claim };
  // A repair's result need not list what an earlier attempt changed.
  if (work.obstacle) return { status, claim, discrepancies: [] };
  const { run } = session;
  const written = new Set(run.writtenByChecks);
  const changed = await session.observer.changedSince(activeStage(run.round).start);
  const own = changed.filter((each) => !written.has(each));
  return { status, claim, discrepancies: findDiscrepancies(run, work, result, own) };
}
