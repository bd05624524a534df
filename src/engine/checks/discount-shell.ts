import { claimsSuccess } from '../../checks/expectations/claim.js';
import type { Expectation } from '../../checks/expectations/expectation.js';
import type { Judgement } from '../../checks/judge/objection.js';
import type { TracedOutcome } from '../../checks/process/run-traced.js';
import { readCommandLine } from '../../checks/shell/command-line.js';
import { isPlainChain, isPortable } from '../../checks/shell/portable.js';

type Ran = { command: string; expectation: Expectation; outcome: TracedOutcome };

const SHELL_SYNTAX_ERROR = /sh: .*syntax error/i;

/** Takes back a judgement that may be the doing of the shell or the wrapper, and not of the command. */
export function discountShell(judgement: Judgement, ran: Ran): Judgement {
  const reason = findShellFault(judgement, ran);
  return reason === null ? judgement : { status: 'UNJUDGED', reason };
}

function findShellFault({ status, reason }: Judgement, { command, expectation, outcome }: Ran): string | null {
  if (outcome.shellFault !== null) return outcome.shellFault;
  if (status === 'UNJUDGED' || outcome.exitCode === null) return null;
  if (outcome.hasBash) return status === 'PASS' ? outcome.tracerFault : null;
  if (!isPortable(command) || SHELL_SYNTAX_ERROR.test(outcome.stderr))
    return `${reason}, but the command may be written for bash, and there is none`;

  const hasFailedOutright = status === 'FAIL' && outcome.exitCode !== 0 && expectation.some(claimsSuccess);
  // What "no match" or an expected failure means depends on which command it came from.
  const isStatusClear = isPlainChain(command) && (outcome.exitCode === 0 || readCommandLine(command).length === 1);
  return hasFailedOutright || isStatusClear
    ? null
    : `${reason}, but without bash a failure inside the command would go unseen`;
}
