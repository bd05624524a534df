import type { RunEvent } from '../events.js';
import { hasFailure, nameOf, stageOf } from '../progress/phase.js';
import type { RunState } from '../state.js';
import { type AgentAnswer, type Decision, record } from './decision.js';
import type { Facts } from './facts.js';
import { findUnasked } from './packets.js';

const IN_THE_STASH = "The stash may hold the other worker's edits, and your own: see `git stash show`";

/** Deals with the latest answers of executors: first the halts, then each step's checks. `undefined` once that is done. */
export function takeAnswers(run: RunState, facts: Facts): Decision | undefined {
  const { performed } = facts;
  const at = performed.findLastIndex(({ type }) => type === 'hand-over');
  const { agentAnswers: answers = [], gitChange } = performed[at] ?? {};
  const since = performed.slice(at + 1);
  const [first] = answers;
  if (!first) return undefined;
  if (gitChange !== undefined) {
    const warning = gitChange.includes('the stash') ? `. ${IN_THE_STASH}` : '';
    const reason = `a worker changed git's state: ${gitChange}${warning}`;
    return since.length > 0 ? undefined : record({ type: 'halted', step: first.step, cause: 'git_changed', reason });
  }
  if (since.length === 0) return record(...answers.flatMap((answer) => haltFor(run, facts, answer)));

  // Each answer takes two effects: its checks, and what they say of its note.
  const delivered = answers.filter((answer) => 'discrepancies' in answer);
  const answer = delivered[Math.floor((since.length - 1) / 2)];
  if (!answer) return undefined;
  const { step, status, note, discrepancies } = answer;
  const last = since.at(-1);
  if (last?.type !== 'serve') return { type: 'serve', request: { type: 'next', step, note } };
  const isContradicted = status === 'complete' && hasFailure(last.checks?.filter((check) => check.step === step) ?? []);
  const contradiction = isContradicted ? [`${nameOf(answer)}: the agent reported complete, but a check failed.`] : [];
  return record(
    ...[...contradiction, ...discrepancies].map((text): RunEvent => ({ type: 'noted', source: 'observed', text })),
  );
}

function haltFor(run: RunState, facts: Facts, answer: AgentAnswer): RunEvent[] {
  const { step } = answer;
  if (answer.status === 'failed') return [{ type: 'halted', step, cause: 'agent_failed', reason: answer.reason }];
  if (answer.status !== 'blocked' && answer.status !== 'needs_decision') return [];
  const { status: cause, question, note } = answer;
  const need = cause === 'blocked' ? 'is blocked' : 'needs a decision';
  const noted: RunEvent = { type: 'noted', source: 'claimed', text: `${nameOf(answer)}: ${note.text}` };
  if (cause === 'blocked' && findUnasked(run, facts, stageOf(run.round, step))) return [noted];
  return [noted, { type: 'halted', step, cause, reason: `the agent ${need}: ${question}`, question }];
}
