import { lacksProgramOrModule } from '../../judge/missing-dependency.js';
import { earlierFailureOf } from '../../machine/checks.js';
import type { CheckRecord } from '../../machine/events.js';
import type { Sight } from '../../machine/stored-values.js';
import { printableLine } from '../../text/printable.js';
import type { Session } from '../session.js';
import { findOtherCheckout } from './other-checkout.js';

/** A pass proves nothing of these files if the check looked at others, or has failed on these very ones. */
export async function weighPass({ run, repository }: Session, result: CheckRecord, now: Sight): Promise<CheckRecord> {
  if (result.command === null || result.status === 'FAIL') return result;
  const failure = earlierFailureOf(run, result, now);
  if (failure && !lacksProgramOrModule(failure)) {
    const reason = `${result.reason}, but it failed earlier with no file changed since: ${failure.reason}`;
    const output = `The earlier failure:\n${failure.output.trimEnd()}\n\nThis run:\n${result.output}`;
    return { ...result, status: 'UNJUDGED', reason, output };
  }
  const checkout = await findOtherCheckout(repository, result.command);
  if (checkout === undefined) return result;
  return {
    ...result,
    status: 'UNJUDGED',
    reason: `${result.reason}, but it names another checkout: ${printableLine(checkout)}`,
  };
}

/** A check that succeeded `when` and does not now. Only a reader can tell whether later work has superseded it. */
export function asBroken(result: CheckRecord, when: string): CheckRecord {
  return {
    ...result,
    status: 'UNJUDGED',
    reason: `it succeeded ${when}, and may be superseded; now: ${result.reason}`,
  };
}
