import type { ProcessOutcome } from '../../checks/process/run-process.js';
import { plainText } from '../../text/plain-text.js';
import type { AgentPreset, Trouble } from './presets/preset.js';

const LAST_LINES = 5;
/** A stack trace or a line of advice may follow the error. */
const LINES_WITH_THE_ERROR = 25;
/** What a shell or a shim exits with when the program behind it is missing. */
const NOT_STARTED = [126, 127];

/** As the agents and the model providers word it. */
const OUTAGES: { cause: string; wordings: RegExp[] }[] = [
  {
    cause: 'is out of quota',
    wordings: [
      /(?:hit|reached) your [\w '’.]{0,40}(?:limit|cap|budget)\b|reached the spend limit/i,
      /(?:usage|rate|hour|session|weekly)[ _]limit\w* ?(?:has been )?(?:reached|exceeded|error)/i,
      /out of (?:extra )?(?:usage|quota|credits)|requires usage credits|include (?:extra )?usage/i,
      /usage (?:is paused|allocation has been disabled|limit is set to)/i,
      /quota (?:is |was )?(?:exceeded|exhausted)|(?:exceeded|exhausted) your [\w ]{0,20}(?:quota|capacity)/i,
      /insufficient[ _](?:quota|credits|balance|funds)|credit balance (?:is )?too low/i,
      /RateLimitError|BudgetExceeded|QuotaError|RESOURCE_EXHAUSTED|Too Many Requests|Payment Required/i,
    ],
  },
  {
    cause: 'is not signed in',
    wordings: [
      /not (?:logged|signed) in|run \/login|(?:log|sign) in again/i,
      /(?:access|OAuth|refresh) token (?:could not be refreshed|has expired|(?:has been |was )?revoked)/i,
      /(?:invalid|incorrect|missing) API key|Authentication_?Error|401 Unauthorized/i,
    ],
  },
];

/** Why an agent's process did not do its work, if it did not. */
export function findTrouble(preset: AgentPreset, outcome: ProcessOutcome, seconds: number): Trouble | undefined {
  const { startError, timedOut, signal, exitCode } = outcome;
  if (startError !== null) return { cause: `could not be started: ${startError}`, isOut: true };
  if (timedOut) return { cause: `did not finish within ${seconds} s`, isOut: false };
  if (exitCode === null) return { cause: `was ended by ${signal}`, isOut: false };
  const own = preset.findTrouble?.(outcome);
  if (own || exitCode === 0) return own;
  const exited = { cause: `exited with code ${exitCode}`, isOut: NOT_STARTED.includes(exitCode) };
  const outage = findOutage(lastLines(outcome, LINES_WITH_THE_ERROR));
  return outage ? { ...outage, cause: `${outage.cause}, and ${exited.cause}` } : exited;
}

/** Only for the text of an error: an agent that works on a rate limiter prints the same words. */
export function findOutage(error: string): Trouble | undefined {
  const outage = OUTAGES.find(({ wordings }) => wordings.some((wording) => wording.test(error)));
  return outage && { cause: outage.cause, isOut: true };
}

export function lastLines({ output }: ProcessOutcome, count = LAST_LINES): string {
  return plainText(output).trim().split('\n').slice(-count).join('\n');
}
