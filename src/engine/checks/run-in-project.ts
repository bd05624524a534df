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
