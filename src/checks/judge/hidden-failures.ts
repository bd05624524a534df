import { type Claim, claimsSuccess } from '../expectations/claim.js';
import {
  hasRole,
  isCounter,
  isDeliberateFailure,
  isProbe,
  isQuiet,
  programOf,
  successorOf,
} from '../programs/roles.js';
import type { SimpleCommand } from '../shell/command-line.js';
import type { Evidence } from './evidence.js';
import { type Failure, isPlainNo } from './failures.js';
import { doubt, fail, type Objection, quote } from './objection.js';

type Known = Failure & { command: SimpleCommand };
type Excuse = (failure: Known, evidence: Evidence) => boolean;

const SIGPIPE_STATUS = 141;
const SIGTERM_STATUS = 143;
const BROKEN_PIPE = /EPIPE|Broken ?pipe/i;
const READS_STATUS = /\$\?|\$\{\?\}|PIPESTATUS/;
const STORES_STATUS = /^(?:local )?(?<variable>\w+)=\S+$/;
const NOT_A_NAME = /\W+/;
const READS_PIPE_STATUS = /PIPESTATUS/;

/** The ways in which a status other than 0 is part of a command that works. */
const EXCUSES: Excuse[] = [
  isAnswerInOutput,
  isClosedPipe,
  isNegated,
  isTestedCondition,
  isGuard,
  hasFallback,
  isStatusRead,
  isStoppedJob,
];

/** The failures that the exit code does not show, and that the command does not deal with. */
export function findHiddenFailures(evidence: Evidence): Objection[] {
  const { failures, decisive, claims } = evidence;
  const hidden = failures.find(({ command, ...rest }) => {
    if (decisive && command === decisive.command) return false;
    return !command || !EXCUSES.some((excuse) => excuse({ command, ...rest }, evidence));
  });
  if (!hidden) return [];
  const { command, status, inverted } = hidden;
  const what = command ? quote(`${inverted ? '! ' : ''}${command.text}`) : 'a part of the command';
  const reason = `${what} failed (exit ${status}), and ${describeCover(command)} hid that`;
  // Nobody adds `| tail` to allow a failure. `|| true` and `;` may be meant to, so a reader decides.
  const onlyTrimmed =
    command?.after === '|' &&
    hasRole(command.pipeline.at(-1), 'filter') &&
    !isProbe(command) &&
    status !== SIGPIPE_STATUS;
  return onlyTrimmed && claims.some(claimsSuccess) ? fail(reason) : doubt(reason);
}

function describeCover(command: SimpleCommand | undefined): string {
  if (command?.after === '|') return 'the pipe';
  if (command?.after === '||') return '`||`';
  return command?.substituted ? '`$( )`' : 'what came after it';
}

/** "No match" and "different" are no failure when they show in output that is judged or used. */
function isAnswerInOutput(failure: Known, { outputMatters, claims, stderr }: Evidence): boolean {
  const { command } = failure;
  if (!isPlainNo(failure, stderr)) return false;
  if (command.substituted || claims.some(({ kind }) => kind === 'matches')) return true;
  if (isQuiet(command)) return false;
  if (command.after === '|') return outputMatters || isProbe(command.pipeline.at(-1));
  return command.after === '||' || isCounter(command) ? outputMatters : claims.some(({ kind }) => kind === 'no-output');
}

/** `head` and `grep -q` close the pipe once they have enough. Tests that were cut short have not passed. */
function isClosedPipe({ command, status }: Known, { stderr, claims, testCommands }: Evidence): boolean {
  const readers = command.pipeline.slice(command.pipeline.indexOf(command) + 1);
  const closed =
    status === SIGPIPE_STATUS || (BROKEN_PIPE.test(stderr) && readers.some((reader) => hasRole(reader, 'impatient')));
  const runsTests = testCommands.some((tests) => tests.command === command);
  return closed && !runsTests && !claims.some(({ kind }) => kind === 'tests-pass');
}

function isNegated({ command, inverted }: Known): boolean {
  return command.negated && !command.condition && !inverted && command.after !== '|';
}

/** `if make; then echo ok; fi` hides the failure, unless a branch fails the check or prints the answer. */
function isTestedCondition({ command, inverted }: Known, { commands, claims }: Evidence): boolean {
  const conditional = command.conditionals.at(-1);
  if (!command.condition || !conditional || (command.after === '|' && !isProbe(command))) return false;
  const isRetried = conditional.type === 'While' && conditional.kind === 'until';
  if (inverted || isRetried || isProbe(command)) return true;
  return commands
    .filter(({ conditionals }) => conditionals.includes(conditional))
    .some((branch) => isDeliberateFailure(branch) || printsAnswer(branch, claims));
}

/** In `grep -q secret file && exit 1`, to fail is the good case. */
function isGuard({ command }: Known, { commands }: Evidence): boolean {
  if (command.after !== '&&') return false;
  // It may say what is wrong first: `&& { echo found; exit 1; }`.
  const later = commands.slice(commands.indexOf(command) + 1);
  const action = later.find((next) => next.before === '||' || isDeliberateFailure(next) || !hasRole(next, 'inert'));
  return isDeliberateFailure(action) && action?.before !== '||';
}

/** `a || b` holds when a only asks a question, or when b prints the very answer that is expected. */
function hasFallback({ command }: Known, { commands, claims }: Evidence): boolean {
  let current: SimpleCommand | undefined = command;
  while (current?.after === '&&') current = successorOf(current, commands)?.pipeline.at(-1);
  const fallback = current?.after === '||' ? successorOf(current, commands) : undefined;
  if (!fallback) return false;
  if (!hasRole(fallback, 'inert'))
    return isProbe(command) || (hasRole(command, 'listing') && programOf(fallback) === programOf(command));
  const saysNothing = isProbe(command) && command.after === '&&' && claims.some(({ kind }) => kind === 'no-output');
  return saysNothing || printsAnswer(fallback, claims);
}

/** `cmd; echo $?` hands the status on to the output, and `cmd; test $? -eq 2` to a test. */
function isStatusRead({ command, status }: Known, { commands, claims }: Evidence): boolean {
  const reader = successorOf(command, commands);
  if (!reader || !(command.after === '|' ? READS_PIPE_STATUS : READS_STATUS).test(reader.text)) return false;
  const variable = STORES_STATUS.exec(reader.text)?.groups?.variable;
  const users = variable ? commands.filter(({ text }) => text.split(NOT_A_NAME).includes(variable)) : [reader];
  return (
    users.some((user) => hasRole(user, 'question')) ||
    claims.some((claim) => claim.kind === 'pattern' || (claim.kind === 'text' && claim.text.includes(String(status))))
  );
}

/** The `echo none` of a check that expects `none`. */
function printsAnswer(command: SimpleCommand, claims: Claim[]): boolean {
  if (!hasRole(command, 'inert')) return false;
  const printed = command.words.slice(1).join(' ');
  return claims.some((claim) => claim.kind === 'text' && claim.where !== 'nowhere' && printed.includes(claim.text));
}

/** `kill $pid; wait $pid` */
function isStoppedJob({ command, status }: Known): boolean {
  return programOf(command) === 'wait' && status === SIGTERM_STATUS;
}
