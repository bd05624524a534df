import type { EffectOf, Result } from '../../run/decide/decision.js';
import type { CheckRecord } from '../../run/events.js';
import { stageOf } from '../../run/progress/phase.js';
import { runOne } from '../checks/run-in-project.js';
import type { Session } from '../session.js';

/** Runs a command of a step's Change. The log says so first, so that after a kill it is not run again unasked. */
export async function executeCommand(
  session: Session,
  { step, command }: EffectOf<'execute-command'>,
): Promise<Result> {
  const logName = `command-${stageOf(session.run.round, step).executed.length + 1}`;
  await session.record({ type: 'command-started', step });
  session.observer.forget();
  const startedAt = Date.now();
  const { result, masked } = await runOne(session, {
    step,
    check: { command, expected: 'exit 0' },
    logName,
    discount: judgeByExitCode,
  });
  await session.record({ type: 'command-ended', step, result, masked, period: [startedAt, Date.now()] });
  return result.status === 'FAIL' ? { checks: [result] } : { notices: [{ kind: 'command-executed', step, command }] };
}

/** It is work and no check, so what it prints says nothing. */
function judgeByExitCode(result: CheckRecord): CheckRecord {
  if (result.exitCode === 0) return { ...result, status: 'PASS', reason: 'exit 0' };
  return {
    ...result,
    status: 'FAIL',
    reason: `${result.reason}. This is a command of the step's Change, and nothing after it was done`,
  };
}
