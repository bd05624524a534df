import { findRisks } from '../../checks/guard/guard.js';
import type { WorkFacts } from '../../checks/judge/claims/work.js';
import type { CheckRecord } from '../../run/events.js';
import type { DueCheck } from '../../run/progress/checks.js';
import type { Session } from '../session.js';
import { checkIn } from './run-masked.js';

interface OneCheck {
  step: number | null;
  check: DueCheck;
  logName: string;
  redObservable?: boolean;
  work?: WorkFacts | undefined;
  /** Holds the result against what else the run knows. */
  discount: (result: CheckRecord) => CheckRecord | Promise<CheckRecord>;
}

/** Runs one check in the user's folder, and tells the listener. The caller records the result. */
export async function runOne(session: Session, one: OneCheck): Promise<{ result: CheckRecord; masked: string[] }> {
  const { step, check, redObservable, work } = one;
  const { command, expected, round } = check;
  const { signal, onEvent } = session.options;
  const logFile = await session.logPath(step, one.logName);
  const refusal = command === null ? undefined : await findNewRisk(session, command);
  if (refusal) {
    const unrun = { status: 'FAIL', exitCode: null, reason: refusal, output: '', durationMs: 0 } as const;
    return {
      result: { step: check.step ?? step, ...(round === undefined ? {} : { round }), command, expected, ...unrun },
      masked: [],
    };
  }
  if (command !== null) onEvent?.({ type: 'check-started', step, command });
  const onOutput = onEvent && ((text: string) => onEvent({ type: 'check-output', step, text }));
  const options = { signal, logFile, redObservable, work, onOutput };
  const ran = await checkIn(session.snapshots(), session.run.settings, { command, expected }, options);
  const result = await one.discount({
    step: check.step ?? step,
    ...(round === undefined ? {} : { round }),
    ...ran.result,
  });
  const { output: _output, reason: _reason, ...summary } = result;
  if (command !== null) onEvent?.({ type: 'check-finished', step, check: summary });
  return { result, masked: ran.masked };
}

/** The work may have made a command risky since its plan was loaded, as by writing the script that it starts. */
async function findNewRisk({ run, repository }: Session, command: string): Promise<string | undefined> {
  if (!run.hasAllPeriods || run.allowedRisks.includes(command)) return undefined;
  const { startedAt } = run.earlierRounds[0] ?? run.round;
  const { workdir, env } = run.settings;
  const [risk] = await findRisks({ repository, workdir, env, periods: [[startedAt, Infinity]] }, [command]);
  return risk && `not run, because ${risk.reason}. If a fix plan has this command, the person is asked to allow it`;
}
