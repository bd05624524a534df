import type { ProcessOutcome } from '../../checks/process/run-process.js';
import { plainText } from '../../text/plain-text.js';
import type { AgentPreset, Trouble } from './presets/preset.js';

const LAST_LINES = 5;
/** A stack trace or a line of advice may follow the error. */
const LINES_WITH_THE_ERROR = 25;
/** What a shell or a shim exits with when the program behind it is missing. */
const NOT_STARTED = [126, 127];

/** As the agents and the model providers word it. */
const OUTAGES: { cause: string; wording: RegExp }[] = [
  {
    cause: 'is out of quota',
    wording:
      /hit your [\w ]{0,30}limit|(?:usage|rate)[ _]limit\w* ?(?:has been )?(?:reached|exceeded|error)|RateLimitError|BudgetExceeded|QuotaError|out of (?:quota|credits)|quota (?:is |was )?(?:exceeded|exhausted)|(?:exceeded|exhausted) your [\w ]{0,20}(?:quota|capacity)|RESOURCE_EXHAUSTED|insufficient[ _](?:quota|credits|balance|funds)|credit balance (?:is )?too low|Too Many Requests|Payment Required/i,
  },
  {
    cause: 'is not signed in',
    wording:
      /not (?:logged|signed) in|run \/login|(?:invalid|incorrect|missing) API key|Authentication_?Error|401 Unauthorized/i,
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
  const outage = OUTAGES.find(({ wording }) => wording.test(error));
  return outage && { cause: outage.cause, isOut: true };
}

export function lastLines({ output }: ProcessOutcome, count = LAST_LINES): string {
  return plainText(output).trim().split('\n').slice(-count).join('\n');
}
